"""Async access to the archive: each call runs in a thread, with a timeout."""

import asyncio
import time
from collections.abc import Callable
from typing import Final, TypeVar

from anyio import CapacityLimiter, to_thread

from spider_race.server.archive.errors import ArchiveAway
from spider_race.server.archive.queries import Archive

T = TypeVar("T")

_THREADS: Final = 3


class ArchiveThreads:
    def __init__(self, archive: Archive, timeout: float, pause: float = 1) -> None:
        """After a failure, calls fail at once for `pause` seconds."""
        self._archive, self._timeout, self._pause = archive, timeout, pause
        self._threads = CapacityLimiter(_THREADS)
        self._failure: str | None = None
        self._retry_at = 0.0

    async def ask(self, call: Callable[[Archive], T], *, timeout: float | None = None) -> T:
        if self._failure:
            if time.monotonic() < self._retry_at:
                raise ArchiveAway(self._failure)
            # This call tests whether the archive is back. Other calls fail at once meanwhile.
            self._retry_at = time.monotonic() + self._timeout
        try:
            answer = await self._in_thread(call, timeout or self._timeout)
        except ArchiveAway as error:
            self._failure, self._retry_at = str(error), time.monotonic() + self._pause
            raise
        self._failure = None
        return answer

    async def _in_thread(self, call: Callable[[Archive], T], timeout: float) -> T:
        # Unlike asyncio's threads, anyio's do not keep the process from ending when one is stuck.
        try:
            async with asyncio.timeout(timeout):
                return await to_thread.run_sync(
                    call, self._archive, abandon_on_cancel=True, limiter=self._threads
                )
        except TimeoutError:
            raise ArchiveAway(f"The archive at {self._archive.place} does not answer.") from None
