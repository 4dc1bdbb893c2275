"""Decides when each room's progress goes out. Sends are a node's largest cost, so they give way."""

import asyncio
import time
from collections import deque
from typing import Final, Protocol

from spider_race.server.metrics import Metrics

_SPARE: Final = 0.15
_LOADED: Final = 0.30
"""The shares of a core between which the interval stretches from its shortest to its longest."""
_GRAIN: Final = 0.01
_SAMPLE: Final = 0.25


class Paced(Protocol):
    """A room's audience."""

    unsent_since: float

    def send_progress(self) -> None: ...


class Pacer:
    """Each room waits from its own first change, so rooms do not all send at once."""

    def __init__(self, shortest: float, longest: float) -> None:
        """The interval stretches between these seconds as the node gets busier."""
        self._shortest, self._longest = shortest, max(shortest, longest)
        self._loop = asyncio.get_running_loop()
        self.interval = shortest
        self._queue: deque[tuple[float, Paced]] = deque()
        self._hurried: set[Paced] = set()
        self._timer: asyncio.TimerHandle | None = None

    def schedule(self, audience: Paced) -> None:
        if not self._queue:
            self._wake_in(self.interval)
        audience.unsent_since = time.monotonic()
        self._queue.append((audience.unsent_since, audience))

    def hurry(self, audience: Paced) -> None:
        """A cleared run, a win or a stop goes out as soon as its batch has been taken in."""
        if not self._hurried:
            self._loop.call_soon(self._send_hurried)
        self._hurried.add(audience)

    async def watch_load(self, metrics: Metrics) -> None:
        load = 0.0
        while True:
            began, cpu = time.monotonic(), time.thread_time()
            await asyncio.sleep(_SAMPLE)
            took = time.monotonic() - began
            metrics.loop_lag.observe(max(0, took - _SAMPLE))
            metrics.count_commits()
            load += ((time.thread_time() - cpu) / took - load) / 4
            stretch = min(1, max(0, (load - _SPARE) / (_LOADED - _SPARE)))
            self.interval = self._shortest + stretch * (self._longest - self._shortest)

    def _send_hurried(self) -> None:
        while self._hurried:
            self._hurried.pop().send_progress()

    def send_due(self) -> None:
        """The committer calls this after its acks, so a busy node sends all in one burst."""
        queue, changed_by = self._queue, time.monotonic() - self.interval + _GRAIN / 2
        due = []
        while queue and queue[0][0] <= changed_by:
            since, audience = queue.popleft()
            if since == audience.unsent_since:  # Else those rows have gone already, in a hurry.
                due.append(audience)
        self._wake_in(max(1.5 * _GRAIN, queue[0][0] - changed_by) if queue else None)
        for audience in due:
            audience.send_progress()

    def _wake_in(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self.send_due) if seconds else None
