"""A node's background tasks, and work that several callers share."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Hashable, Iterable
from functools import partial
from typing import Any, Generic, TypeVar

logger = logging.getLogger(__name__)
T = TypeVar("T")


class Tasks:
    """Each runs until it ends or the node stops."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, T], *, awaited: bool = False) -> asyncio.Task[T]:
        """Start a task. With `awaited`, its failure is left for its waiters to report."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(partial(self._ended, awaited))
        return task

    def keep_running(self, loop: Callable[[], Awaitable[None]]) -> None:
        """Run a background loop, and restart it if it fails, or else the node would stay up but
        stop working."""

        async def restarting() -> None:
            while True:
                try:
                    await loop()
                except Exception:
                    logger.exception("A background loop failed, and starts again.")
                    await asyncio.sleep(1)

        self.spawn(restarting())

    async def cancel_all(self) -> None:
        while self._running:  # A task may start another as it ends.
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)

    def _ended(self, awaited: bool, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception() and not awaited:
            logger.error("A task failed.", exc_info=task.exception())


class SharedWork(Generic[T]):
    """Callers who ask for the same thing share one computation and its cached answer."""

    def __init__(self, tasks: Tasks, kept_seconds: float = 0) -> None:
        self._tasks, self._kept_seconds = tasks, kept_seconds
        self._work: dict[Hashable, asyncio.Task[T]] = {}

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key not in self._work:
            self._work[key] = self._tasks.spawn(work(), awaited=True)
            self._work[key].add_done_callback(partial(self._done, key))
        return await asyncio.shield(self._work[key])

    def _done(self, key: Hashable, task: asyncio.Task[T]) -> None:
        failed = task.cancelled() or task.exception()
        task.get_loop().call_later(0 if failed else self._kept_seconds, self._work.pop, key)


class Batches(Generic[T]):
    """Works on one batch at a time. The items that arrive meanwhile make up the next."""

    def __init__(self, tasks: Tasks, work: Callable[[list[T]], Awaitable[None]]) -> None:
        self._tasks, self._work = tasks, work
        self._turn = asyncio.Lock()
        self._items: list[T] = []
        self._next: asyncio.Task[None] | None = None

    async def add(self, item: T) -> None:
        """Returns, or raises, when the work on the item's batch does."""
        self._items.append(item)
        self._next = self._next or self._tasks.spawn(self._work_on_next(), awaited=True)
        await asyncio.shield(self._next)

    async def _work_on_next(self) -> None:
        async with self._turn:
            items, self._items, self._next = self._items, [], None
            await self._work(items)


async def in_slices(steps: Iterable[T], size: int = 1000) -> list[T]:
    """Collect what a long computation yields, and let the loop have a turn after each slice."""
    done = []
    for count, step in enumerate(steps, 1):
        done.append(step)
        if count % size == 0:
            await asyncio.sleep(0)
    return done
