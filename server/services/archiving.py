"""The loop that moves races to the archive when they are due. Every node runs it."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from spider_race.protocol.refusals import Refused
from spider_race.server.core.times import SECOND
from spider_race.server.store.errors import StoreError
from spider_race.server.store.mover import Mover

_POLL_SECONDS: Final = 1
_RACES_AT_ONCE: Final = 20
_EXPIRY_SECONDS: Final = 600
_SOONEST_MS: Final = 2 * SECOND
"""A backup reads the archive just after Redis, and must not find a race there that still ran."""


class Archiving:
    def __init__(
        self, mover: Mover, now: Callable[[], int], after_seconds: float, replay_ms: int
    ) -> None:
        self._mover, self._now, self._replay_ms = mover, now, replay_ms
        self._after_ms = max(_SOONEST_MS, round(after_seconds * SECOND))
        self._expiry_due = 0.0

    async def run(self) -> None:
        while True:
            began, more = time.monotonic(), False
            # The link logs a failing archive, and the lease a failing Redis.
            with suppress(Refused, StoreError):
                more = await self._step()
            # A backlog takes at most half of the node's time.
            await asyncio.sleep(time.monotonic() - began if more else _POLL_SECONDS)

    async def _step(self) -> bool:
        """Whether more is waiting."""
        due = self._now() - self._after_ms
        moved = await self._mover.move(due, _RACES_AT_ONCE, self._replay_ms)
        await self._mover.forget_deleted()
        if time.monotonic() >= self._expiry_due:
            if await self._mover.drop_expired():
                return True
            self._expiry_due = time.monotonic() + _EXPIRY_SECONDS
        return moved == _RACES_AT_ONCE
