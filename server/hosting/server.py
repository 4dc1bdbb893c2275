"""A whole server: the port, a Redis, and one node or several."""

from contextlib import nullcontext
from functools import partial

from spider_race.server.hosting.greeting import greet
from spider_race.server.hosting.listener import listen
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.hosting.process import prepare_process, unwind_on_signals
from spider_race.server.hosting.workers import run_workers
from spider_race.server.node.run import run_node
from spider_race.server.settings import Settings


def run_server(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl-C. Redis stops last, because the nodes flush to it."""
    prepare_process()
    unwind_on_signals()
    given = settings.redis_url
    with (
        listen(settings.host, settings.port) as listener,
        nullcontext(given) if given else private_redis(settings.data_dir) as redis_url,
    ):
        host, port = listener.getsockname()[:2]
        actual = settings.model_copy(update={"redis_url": redis_url, "host": host, "port": port})
        run = run_node if settings.workers == 1 else run_workers
        run(actual, listener, partial(greet, settings, host, port))
