"""Spreads a crowd's worth of small jobs over turns of the loop, so that moves get in between."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Final

_SECONDS_A_TURN: Final = 0.0005
"""The system calls that the jobs cause come after this, and take up to ten times as long."""
_JOBS_A_TURN: Final = 32
"""For jobs that take no time themselves, such as asking the loop to close a socket."""


class JobQueue:
    """Jobs run in the order in which they were added."""

    def __init__(self) -> None:
        self._jobs: deque[Callable[[], object]] = deque()
        self._running = False

    def add(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        self._schedule()

    def _schedule(self) -> None:
        if self._jobs and not self._running:
            self._running = True
            asyncio.get_running_loop().call_soon(self._run)

    def _run(self) -> None:
        until = time.monotonic() + _SECONDS_A_TURN
        try:
            for _ in range(_JOBS_A_TURN):
                self._jobs.popleft()()
                if not self._jobs or time.monotonic() > until:
                    break
        finally:
            self._running = False
            self._schedule()
