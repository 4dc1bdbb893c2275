"""A server under test, with all its processes and its Redis on one core."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import psutil

from benchmarks.compare.colyseus_racer import ColyseusRacer
from benchmarks.faults.program import ROOT, Program
from spider_race.server.bench.own_server import wait_for_solver
from spider_race.server.bench.racer import Racer
from spider_race.server.bench.spider_racer import SpiderRacer
from spider_race.server.hosting.redis_process import PID_FILE, RedisProcess
from spider_race.server.hosting.redis_program import find_program
from tests.ports import free_port

COLYSEUS: Final = ROOT / "benchmarks" / "colyseus"
RUNTIMES: Final = ("node", "bun")
"""What Colyseus runs on. Each has a folder with its packages, among them the runtime itself."""
_QUIET_SHARE: Final = 0.05
_QUIET_WITHIN_SECONDS: Final = 20


@dataclass(frozen=True)
class Side:
    title: str
    runtime: str | None = None
    """Set for Colyseus."""
    stores: bool = True
    nodes: int = 1
    env: Mapping[str, str] = field(default_factory=dict)


_EVERY_100_MS: Final = {"SPIDER_RACE_PROGRESS_LOADED_MS": "100"}
SIDES: Final = {
    "ours": Side("Spider Race"),
    "node": Side("Colyseus on Node", runtime="node", stores=False),
    "bun": Side("Colyseus on Bun", runtime="bun", stores=False),
    "ours_equal": Side("Spider Race, equal work", env=_EVERY_100_MS),
    "node_equal": Side("Colyseus on Node, equal work", runtime="node"),
    "bun_equal": Side("Colyseus on Bun, equal work", runtime="bun"),
    # With the interval fixed, two lightly loaded nodes send no more often than one busy node.
    "ours_two_nodes": Side("Spider Race, equal work, two nodes", nodes=2, env=_EVERY_100_MS),
}


@dataclass
class Stand:
    racer: type[Racer]
    urls: list[str] = field(default_factory=list)
    servers: list[psutil.Process] = field(default_factory=list)
    redis: psutil.Process | None = None

    def processes(self) -> Iterator[tuple[str, psutil.Process]]:
        for server in self.servers:
            yield "server", server
            yield from (("children", child) for child in server.children(recursive=True))
        if self.redis:
            yield "redis", self.redis

    def memory(self) -> Counter[str]:
        """The resident bytes of each part, less mapped files, which the kernel drops at will."""
        total: Counter[str] = Counter()
        for part, process in self.processes():
            memory = process.memory_info()
            total[part] += memory.rss - memory.shared
        return total

    @contextmanager
    def metered(self, seconds: dict[str, float]) -> Iterator[None]:
        """Fill `seconds` with the CPU time, user and system, that each part uses meanwhile."""
        parts = list(self.processes())
        before = _cpu_ns(parts)
        yield
        seconds.update({part: (ns - before[part]) / 1e9 for part, ns in _cpu_ns(parts).items()})

    async def share_of_core(self, seconds: float) -> float:
        used: dict[str, float] = {}
        with self.metered(used):
            await asyncio.sleep(seconds)
        return sum(used.values()) / seconds


def _cpu_ns(parts: list[tuple[str, psutil.Process]]) -> Counter[str]:
    total: Counter[str] = Counter()
    for part, process in parts:
        # What clock_getcpuclockid(3) returns. /proc counts only in steps of 10 ms.
        total[part] += time.clock_gettime_ns(~process.pid << 3 | 2)
    return total


def install_colyseus(runtime: str) -> None:
    folder = COLYSEUS / runtime
    stamp, wanted = folder / "node_modules" / ".installed", folder / "package.json"
    if not stamp.exists() or stamp.read_text() != wanted.read_text():
        command = ["npm", "install", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=folder, stdout=sys.stderr, check=True)
        stamp.write_text(wanted.read_text())


@asynccontextmanager
async def standing(side: Side) -> AsyncIterator[Stand]:
    """Start a side, warm and quiet. Meanwhile, this process keeps to another core."""
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        raise SystemExit("This needs two cores: one for the server, and one for the generator.")
    stand = Stand(ColyseusRacer if side.runtime else SpiderRacer)
    async with AsyncExitStack() as stack:
        stack.callback(os.sched_setaffinity, 0, cores)
        # What starts from here on inherits the core.
        os.sched_setaffinity(0, cores[-1:])
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="spider-race-compare-")))
        socket = folder / "redis.sock"
        if side.stores:
            redis = RedisProcess(find_program(), folder, socket)
            stack.callback(redis.stop)
            redis.wait_until_ready()
            stand.redis = psutil.Process(int((folder / PID_FILE).read_text()))
        for number in range(side.nodes):
            env = {"NODE_ENV": "production", **side.env}
            program = Program(_command(side, socket), env, folder / f"{number}.log", "is ready")
            stack.push_async_callback(_stop, program)
            await program.start()
            stand.servers.append(psutil.Process(program.pid))
            stand.urls.append(re.findall(r"is ready: (\S+)", program.log.read_text())[0])
        os.sched_setaffinity(0, cores[:1])
        if not side.runtime:
            await asyncio.gather(*map(wait_for_solver, stand.urls))
        for _ in range(2 * _QUIET_WITHIN_SECONDS):
            if await stand.share_of_core(0.5) < _QUIET_SHARE:
                break
        yield stand


def _command(side: Side, socket: Path) -> list[str]:
    if side.runtime:
        folder = COLYSEUS / side.runtime
        # Bun's transport does not tell which port it was given.
        port = free_port()
        words = [folder / "node_modules" / ".bin" / side.runtime, folder / "server.js", port]
        return [*map(str, words), *([str(socket)] if side.stores else [])]
    serve = str(Path(sys.executable).with_name("spider-race"))
    stores = ["--redis-url", f"unix://{socket}", "--data-dir", str(socket.parent)]
    return [serve, "serve", "--port", "0", *stores]


async def _stop(program: Program) -> None:
    # Its data is thrown away, and a polite stop would first see thousands of racers out.
    await program.stop(signal.SIGKILL)
    if errors := program.log.read_text().partition("Traceback")[2]:
        print(f"The server logged an error:{errors[:2000]}", file=sys.stderr)
