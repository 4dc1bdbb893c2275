"""Gathers what sockets send and nodes publish, so that it is handled in bursts.

Code that runs once for each waking of the loop runs from cold caches, at several times its cost.
An action has to wait for the next commit anyway, so it waits here, unread, and loses no time.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from typing import Final

logger = logging.getLogger(__name__)

_SECONDS_A_TURN: Final = 0.004
"""Enough for all that a full node gathers for a commit. A crowd's rest waits for the next turn."""


class Arrivals:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[tuple[Callable[[bytes], None], bytes]] = deque()
        self._gathering = self._hurried = False

    def add(self, take: Callable[[bytes], None], data: bytes, may_wait: object) -> None:
        """All is handed over in the order in which it came."""
        self._waiting.append((take, data))
        if not (may_wait and self._gathering):
            self.hurry()

    def hurry(self) -> None:
        if not self._hurried:
            self._hurried = True
            self._loop.call_soon(self._hand_over)

    def gather(self, seconds: float) -> asyncio.Future[None]:
        """Keep back what may wait. The future is done once that has been handed over."""
        self._gathering, gathered = True, self._loop.create_future()
        self._loop.call_later(seconds, self._end_gathering, gathered)
        return gathered

    def _end_gathering(self, gathered: asyncio.Future[None]) -> None:
        self._gathering = False
        self._hand_over()
        if not gathered.done():
            gathered.set_result(None)

    def _hand_over(self) -> None:
        waiting, until = self._waiting, time.monotonic() + _SECONDS_A_TURN
        self._hurried = False
        while waiting:
            take, data = waiting.popleft()
            try:
                take(data)
            except Exception:
                logger.exception("A message could not be handled.")
            if time.monotonic() > until:
                self.hurry()
                return
