"""Real servers for tests: `spider-race serve` in a process of its own, on a real Redis."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from redis import Redis

from spider_race.server.archive.address import archive_in
from spider_race.server.archive.connection import transaction
from spider_race.server.archive.dialects import dialect_of
from spider_race.server.settings import Settings
from spider_race.server.store import keys
from spider_race.server.store.store import Store


class Server:
    def __init__(self, process, url, redis_url, log, archive_url=None):
        self.process, self.url, self.redis_url, self._log = process, url, redis_url, log
        self.archive_url = archive_url
        self.redis = Redis.from_url(redis_url, decode_responses=True)

    @property
    def log(self):
        return self._log.read_text()

    def get(self, path, headers=None):
        """The status, headers and body of a GET."""
        request = urllib.request.Request(self.url + path, headers=headers or {})
        try:
            with urllib.request.urlopen(request, timeout=10) as response:
                return response.status, response.headers, response.read()
        except urllib.error.HTTPError as error:
            with error:
                return error.code, error.headers, error.read()

    def json(self, path):
        return json.loads(self.get(path)[2])

    def live_seed(self, race_id):
        """A race's secret seed, which only someone who can read Redis can know."""
        for key in self.redis.scan_iter(keys.room("*"), count=1000):
            if self.redis.hget(key, "race") == race_id:
                return json.loads(self.redis.hget(key, "record"))["race"]["seed"]
        raise LookupError(race_id)

    def pass_time(self, seconds):
        """Move the game's clock on, by less than a day in all, on a test's own Redis.

        It leaves the mark of a write that was made while Redis's clock was that far ahead.
        """
        lead = float((self.redis.get(keys.CLOCK) or "0 0").split()[1])
        now, micro = self.redis.time()
        self.redis.set(keys.CLOCK, f"{(now + seconds) * 1000 + micro // 1000} {lead}")

    def command(self, *words):
        """Run a `spider-race` command against this server's stores."""
        return spider_race(*words, "--redis-url", self.redis_url, "--archive-url", self.archive_url)

    @contextmanager
    def sql(self):
        """A transaction on the archive."""
        dialect = dialect_of(self.archive_url, 30)
        with transaction(dialect, writes=True) as connection:
            yield connection
        dialect.engine.dispose()


COMMAND = Path(sys.executable).with_name("spider-race")


def spider_race(*words):
    return subprocess.run([COMMAND, *map(str, words)], capture_output=True, text=True, timeout=120)


def store_on(redis_url, archive_url, **settings):
    settings = {"redis_timeout_seconds": 30} | settings
    return Store(Settings(redis_url=redis_url, archive_url=archive_url, **settings))


@contextmanager
def serving(redis_url, folder, **settings):
    """Run a node with some settings. It fails the test if it logs a traceback.

    Its archive is in `folder`, unless the settings name another.
    """
    settings = {"archive_url": archive_in(folder)} | settings
    environment = {f"SPIDER_RACE_{name.upper()}": str(value) for name, value in settings.items()}
    log = folder / f"node-{len(list(folder.glob('node-*.log')))}.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [COMMAND, "serve", "--port", "0", "--redis-url", redis_url],
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            found = (re.search(r"http://\S+", line) for line in process.stdout)
            link = next(filter(None, found), None)
            assert link, log.read_text()
            server = Server(process, link[0].rstrip("/"), redis_url, log, settings["archive_url"])
            with server.redis:
                yield server
        finally:
            process.send_signal(signal.SIGTERM)
            try:
                process.wait(30)
            finally:
                process.kill()
    assert "Traceback" not in log.read_text(), log.read_text()
