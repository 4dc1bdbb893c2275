"""Spreads a crowd's worth of small jobs over turns of the loop, so that moves get in between."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Final

_SECONDS_A_TURN: Final = 0.0005
"""The system calls that the jobs cause come after this, and take up to ten times as long."""


class Errands:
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
            self._jobs.popleft()()
            while self._jobs and time.monotonic() < until:
                self._jobs.popleft()()
        finally:
            self._running = False
            self._schedule()
