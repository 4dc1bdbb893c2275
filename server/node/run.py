"""Runs one node on a listening socket, until it is told to stop."""

import asyncio
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

import uvicorn
from prometheus_client import start_http_server

from spider_race.server.errors import CannotStart
from spider_race.server.gateway.connection import Connection
from spider_race.server.node.node import Node
from spider_race.server.settings import Settings
from spider_race.server.store.store import Store
from spider_race.server.web.app import make_app
from spider_race.server.web.requests import guarded_http


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, node: Node, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._node, self._on_ready = node, on_ready

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own would raise the signal again, and so skip the node's clean-up."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        await self._node.send_everyone_elsewhere()
        await super().shutdown(sockets)


def run_node(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None], worker: int = 0
) -> None:
    """Serve until SIGTERM or SIGINT. Raises `CannotStart` if the node cannot."""
    with asyncio.Runner(loop_factory=uvicorn.Config("").get_loop_factory()) as runner:
        runner.run(_serve(settings, listener, on_ready, worker))


async def _serve(
    settings: Settings, listener: socket.socket, on_ready: Callable[[], None], worker: int
) -> None:
    assert settings.redis_url is not None
    async with Store(settings.redis_url, settings.redis_timeout_seconds) as store:
        if not worker:
            await store.warn_of_risks()
        node = Node(settings, store)
        if settings.metrics_port is not None:
            _serve_metrics(node, settings.metrics_port + worker)
        config = uvicorn.Config(
            make_app(node),
            http=guarded_http(settings, node.errands),
            # uvicorn hands the gateway each upgraded socket, and then has no part in its messages.
            ws=cast(Any, partial(Connection, node)),
            lifespan="off",
            log_config=None,
            log_level="error",
            # Paths hold room codes, and forwarded addresses are the gateway's to judge.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            date_header=False,
            timeout_graceful_shutdown=2,
            backlog=4096,
        )
        async with node.running():
            await _Server(config, node, on_ready).serve([listener])


def _serve_metrics(node: Node, port: int) -> None:
    try:
        start_http_server(port, node.settings.metrics_host, node.metrics.registry)
    except OSError as error:
        raise CannotStart(f"Cannot serve metrics on port {port}: {error.strerror}.") from None
