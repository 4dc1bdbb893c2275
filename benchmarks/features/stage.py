"""A server, clients for it, and a stopwatch that prints each figure as a row of a table."""

import asyncio
import statistics
import subprocess
import time
import urllib.request
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from multiprocessing.sharedctypes import Synchronized
from typing import Any

from redis import Redis

from benchmarks.features.probe import probing
from spider_race.protocol.client import Client
from spider_race.server.bench.own_server import COMMAND, Served, serving
from spider_race.server.hosting.private_redis import reach_redis


def row(feature: str, interface: str, figure: str, held: str = "") -> None:
    print(f"| {feature} | {interface} | {figure} | {held} |", flush=True)


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{1000 * seconds:.{seconds < 0.01:d}f} ms"


def run(*words: object) -> None:
    subprocess.run([COMMAND, *map(str, words)], check=True, capture_output=True)


class Stage:
    def __init__(
        self, served: Served, redis: Redis, held: "Synchronized[float]", stack: AsyncExitStack
    ) -> None:
        self.served, self.url, self.redis = served, served.url, redis
        self.held, self._stack = held, stack

    async def guest(self, **how: Any) -> Client:
        return await self._stack.enter_async_context(Client.connect(self.url, **how))

    async def guests(self, count: int) -> list[Client]:
        return await in_groups(self.guest(name=f"Player {n}") for n in range(count))

    async def get(self, path: str) -> bytes:
        def fetch() -> bytes:
            with urllib.request.urlopen(self.url + path) as response:
                return bytes(response.read())

        return await asyncio.to_thread(fetch)

    async def time(
        self, feature: str, interface: str, work: Callable[[], Awaitable[object]], times: int = 1
    ) -> None:
        """Print the median time, and the longest that the node's loop was held meanwhile."""
        await asyncio.sleep(0.3)  # Lets the set-up's after-effects pass.
        self.held.value, took = 0, []
        for _ in range(times):
            began = time.perf_counter()
            await work()
            took.append(time.perf_counter() - began)
        await asyncio.sleep(0.2)
        row(feature, interface, duration(statistics.median(took)), duration(self.held.value))


async def in_groups(work: Iterable[Awaitable[Any]], size: int = 50) -> list[Any]:
    jobs, done = list(work), []
    for start in range(0, len(jobs), size):
        done += await asyncio.gather(*jobs[start : start + size])
    return done


async def reach(phase: str, clients: Iterable[Client]) -> None:
    for client in clients:
        await client.wait_for(lambda client=client: client.phase == phase, 120)  # type: ignore[misc]


async def finish(last: Client) -> str:
    """Stop the last game of a race, and return the race's id once it has a result."""
    await last.stop()
    await reach("finished", [last])
    assert last.race
    return last.race.id


@asynccontextmanager
async def stage(**settings: str) -> AsyncIterator[Stage]:
    async with AsyncExitStack() as stack:
        # The larger burst only lets long games be set up quickly.
        settings |= {"ACTION_BURST": "20000"}
        environment = {f"SPIDER_RACE_{name}": value for name, value in settings.items()}
        served = stack.enter_context(serving(environment))
        url = stack.enter_context(reach_redis(None, served.data_dir))
        redis = stack.enter_context(Redis.from_url(url, socket_timeout=60))
        held = stack.enter_context(probing(served.url, served.pid))
        ready = Stage(served, redis, held, stack)
        await (await ready.guest()).practise()  # Waits for the solver to warm up.
        yield ready
