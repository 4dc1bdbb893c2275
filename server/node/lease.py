"""This node's standing with Redis: its lease, its subscription, and whether writes work."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Final, TypeVar

from websockets import CloseCode

from spider_race.protocol.events import Storage
from spider_race.server.gateway.frames import framed
from spider_race.server.store import news
from spider_race.server.store.database import StoreError

if TYPE_CHECKING:
    from spider_race.server.node.node import Node

logger = logging.getLogger(__name__)
T = TypeVar("T")

_RETRY: Final = 0.1


class Lease:
    def __init__(self, node: Node) -> None:
        self._node = node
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

    async def hold(self) -> None:
        node, lease = self._node, self._node.settings.lease_seconds
        began = False
        while True:
            self._suspect.clear()
            try:
                held = await node.store.rooms.renew_lease(node.id, round(lease * 1000))
            except StoreError as error:
                self._set_working(False, f"Redis is not taking writes: {error}")
                await asyncio.sleep(_RETRY)
                continue
            if began and not held:
                logger.warning("This node was taken for dead. Its players will join again.")
                for session in list(node.sessions):
                    session.close(CloseCode.SERVICE_RESTART)
            self._set_working(True, "Redis is taking writes again." if began else "")
            began = True
            tested, self._tested = self._tested, asyncio.Event()
            tested.set()
            await asyncio.sleep(_RETRY)
            with suppress(TimeoutError):
                async with asyncio.timeout(lease / 4):
                    await self._suspect.wait()

    async def listen(self) -> None:
        while True:
            try:
                await news.listen(self._node.store.database, self._node)
            except StoreError as error:
                self.subscribed.clear()
                self.failed(error)
                await asyncio.sleep(_RETRY)

    def _set_working(self, working: bool, remark: str) -> None:
        if working != self.working:
            self.working = working
            if remark:
                logger.warning("%s", remark)
            notice = framed(Storage(working=working))
            for session in self._node.sessions:
                session.send(notice)
