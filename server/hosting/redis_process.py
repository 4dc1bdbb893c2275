"""One run of a Redis or Valkey program on a data folder."""

import os
import re
import time
from pathlib import Path

import psutil

from spider_race.server.errors import CannotStart
from spider_race.server.hosting.child import Child
from spider_race.server.store.private_socket import POLL_SECONDS, answers

DURABLE = {
    "appendonly": "yes",
    # An ack promises that the action is on disk.
    "appendfsync": "always",
    "maxmemory-policy": "noeviction",
    # Redis and Valkey can open each other's folders only while these hold no RDB data.
    "aof-use-rdb-preamble": "no",
    "save": "",
}
PID_FILE = "redis.pid"
LOG_FILE = "redis.log"
_DAMAGE = re.compile(r"check-aof|AOF manifest|reading the append only file|file .* doesn't exist")


def stop_leftover(folder: Path) -> None:
    """Stop a Redis that a killed server left here: two on one folder would corrupt its log."""
    try:
        leftover = psutil.Process(int((folder / PID_FILE).read_text()))
        # After a reboot, this process id may belong to another program.
        if Path(leftover.cwd()) != folder or not leftover.name().startswith(("redis", "valkey")):
            return
        leftover.terminate()
        leftover.resume()
        while leftover.is_running() and leftover.status() != psutil.STATUS_ZOMBIE:
            time.sleep(POLL_SECONDS)
    except (FileNotFoundError, ValueError, psutil.Error):
        return


class RedisProcess(Child):
    def __init__(self, program: str, folder: Path, socket: Path) -> None:
        self._socket = socket
        self._log = folder / LOG_FILE
        options = DURABLE | {
            "port": "0",
            "unixsocket": str(socket),
            "unixsocketperm": "600",
            "pidfile": PID_FILE,
            "loglevel": "warning",
            # Redis would take a damaged length for the file's end, and drop all that follows it.
            "aof-load-truncated": "no",
        }
        arguments = [part for name, value in options.items() for part in (f"--{name}", value)]
        with self._log.open("wb") as log:
            # Some builds refuse to start under a locale that is not installed.
            env = os.environ | {"LC_ALL": "C"}
            super().__init__([program, *arguments], cwd=folder, stdout=log, stderr=log, env=env)

    def found_damage(self) -> bool:
        """Whether it ended because it could not read its files."""
        return bool(_DAMAGE.search(self._log.read_text(errors="replace")))

    def last_words(self) -> str:
        if self.process.returncode < 0:
            return f"it was ended by signal {-self.process.returncode}"
        lines = self._log.read_text(errors="replace").strip().splitlines()
        return f"{lines[-1] if lines else 'it gave no reason'} (see {self._log})"

    def wait_until_ready(self) -> None:
        # No deadline: replaying a long log takes as long as it takes.
        while not answers(self._socket):
            if not self.running:
                raise CannotStart(f"The private Redis did not start: {self.last_words()}")
            time.sleep(POLL_SECONDS)
