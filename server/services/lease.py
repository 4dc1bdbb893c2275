"""This node's standing with Redis: its lease, its subscription, and whether writes work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypeVar

from spider_race.server.store.errors import StoreError
from spider_race.server.store.leases import Leases
from spider_race.server.store.news import Listener

logger = logging.getLogger(__name__)
T = TypeVar("T")

_RETRY: Final = 0.1
_AFTER_LEAVING_MS: Final = 2000
"""Long enough for a node's players to reach another before they count as away."""


class Lease:
    def __init__(self, leases: Leases, node: str, seconds: float) -> None:
        self._leases, self._node, self._seconds = leases, node, seconds
        self.working = False
        """The latest test write succeeded."""
        self.subscribed = asyncio.Event()
        self._suspect = asyncio.Event()
        self._tested = asyncio.Event()

    @property
    def healthy(self) -> bool:
        return self.working and self.subscribed.is_set()

    def failed(self, error: Exception) -> None:
        """Some call to Redis failed: find out now whether Redis is at fault."""
        logger.debug("A call to Redis failed: %s", error)
        self._suspect.set()

    async def until_working(self) -> None:
        """Wait for the next test write that succeeds."""
        await self._tested.wait()

    async def retry(self, work: Callable[[], Awaitable[T]]) -> T:
        """Do something that is safe to repeat, however long Redis is away."""
        while True:
            try:
                return await work()
            except StoreError as error:
                self.failed(error)
                await self.until_working()

    async def hold(self, on_working: Callable[[bool], None], on_lost: Callable[[], None]) -> None:
        """`on_working` hears when writes stop and start to work, and `on_lost` when the other
        nodes have taken this one for dead."""
        began, reported = False, None

        def set_working(working: bool, remark: str) -> None:
            nonlocal reported
            if working != reported:
                self.working = reported = working
                if remark:
                    logger.warning("%s", remark)
                on_working(working)

        while True:
            self._suspect.clear()
            try:
                held = await self._leases.renew(self._node, round(self._seconds * 1000))
            except StoreError as error:
                set_working(False, f"Redis is not taking writes: {error}")
                await asyncio.sleep(_RETRY)
                continue
            if began and not held:
                logger.warning("This node was taken for dead. Its players will join again.")
                on_lost()
            set_working(True, "Redis is taking writes again." if began else "")
            began = True
            tested, self._tested = self._tested, asyncio.Event()
            tested.set()
            await asyncio.sleep(_RETRY)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds / 4):
                    await self._suspect.wait()

    async def listen(self, listener: Listener) -> None:
        """The listener sets `subscribed`."""
        while True:
            try:
                await self._leases.listen(listener)
            except StoreError as error:
                self.subscribed.clear()
                self.failed(error)
                await asyncio.sleep(_RETRY)

    async def give_up(self) -> None:
        with suppress(StoreError):
            await self._leases.shorten(self._node, _AFTER_LEAVING_MS)
