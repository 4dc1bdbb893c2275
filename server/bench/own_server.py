"""A real `spider-race serve` for a benchmark to measure."""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final, NamedTuple

import psutil

from spider_race.protocol.client import Client
from spider_race.server.bench.wire import Stopped

COMMAND: Final = str(Path(sys.executable).with_name("spider-race"))


class Served(NamedTuple):
    url: str
    pid: int
    data_dir: Path

    def cpu_seconds(self) -> Counter[str]:
        """What the node, its Redis and its solver have each used so far."""
        node, used = psutil.Process(self.pid), Counter[str]()
        for process in (node, *node.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                solver = "spider_race.server.solving.worker" in process.cmdline()
                part = "node" if process is node else "solver" if solver else "redis"
                used.update({part: sum(process.cpu_times()[:2])})
        return used


@contextmanager
def serving(environment: Mapping[str, str] | None = None) -> Iterator[Served]:
    """With its private Redis on a new folder, and default settings but for `environment`."""
    # An operator's own variables could point it at their real Redis or archive.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith("SPIDER_RACE_")
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [COMMAND, "serve", "--port", "0", "--data-dir", folder],
            env=inherited | dict(environment or {}),
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            links = (re.search(r"http://\S+", line) for line in server.stdout or ())
            if not (link := next(filter(None, links), None)):
                raise Stopped("The server did not start.")
            yield Served(link[0].rstrip("/"), server.pid, Path(folder))
        finally:
            server.terminate()


@contextmanager
def serving_on_one_core() -> Iterator[Served]:
    """Meanwhile this process keeps to the other cores. Only Linux lets us choose them."""
    if sys.platform != "linux":
        with serving() as served:
            yield served
        return
    *others, last = cores = sorted(os.sched_getaffinity(0))
    try:
        os.sched_setaffinity(0, [last])
        with serving() as served:
            os.sched_setaffinity(0, others or cores)
            yield served
    finally:
        os.sched_setaffinity(0, cores)


async def wait_for_solver(url: str) -> None:
    """A winnable deal comes only from a solver that has warmed up."""
    async with Client.connect(url) as client:
        await client.create_room(countdown=0)
        await client.start()
        await client.wait_for(lambda: client.phase == "racing")
        await client.stop()
