"""A node: its parts, and what it does with what other nodes publish."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, Final, TypeVar

from websockets import CloseCode

from spider_race.protocol.events import Said
from spider_race.server.core.career import SUIT_COUNTS
from spider_race.server.core.room import ROOM_RECORD
from spider_race.server.gateway.arrivals import Arrivals
from spider_race.server.gateway.frames import framed
from spider_race.server.gateway.session import Session
from spider_race.server.gateway.slow_lane import SlowLane
from spider_race.server.node.archive import Archive
from spider_race.server.node.audience import Audience
from spider_race.server.node.changes import Changes
from spider_race.server.node.chores import Chores
from spider_race.server.node.committer import Committer
from spider_race.server.node.errands import Errands
from spider_race.server.node.feeds import Feeds
from spider_race.server.node.garbage import ration_full_collections
from spider_race.server.node.ids import new_id
from spider_race.server.node.lease import Lease
from spider_race.server.node.live_race import LiveRace
from spider_race.server.node.metrics import Metrics
from spider_race.server.node.pacer import Pacer
from spider_race.server.settings import Settings
from spider_race.server.solving.solver import Solver
from spider_race.server.store.database import StoreError
from spider_race.server.store.news import read_batch
from spider_race.server.store.store import Store

logger = logging.getLogger(__name__)
T = TypeVar("T")

_LEASE_AFTER_LEAVING_MS: Final = 2000
_SOCKETS_A_TURN: Final = 100


class Node:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.id = new_id(8)
        self.settings, self.store = settings, store
        self.serials = count(1)
        self.sessions: set[Session] = set()
        self.sockets_from: Counter[str] = Counter()
        self.audiences: dict[str, Audience] = {}
        self.races: dict[str, LiveRace] = {}
        self.leaving = False
        self._tasks: set[asyncio.Task[Any]] = set()
        self._rereading: asyncio.Task[None] | None = None
        self.slow_lane = SlowLane()
        self.errands = Errands()
        self.arrivals = Arrivals()
        self.metrics = Metrics()
        self.solver = Solver()
        self.lease = Lease(self)
        self.committer = Committer(self)
        self.pacer = Pacer(self)
        self.changes = Changes(self)
        self.chores = Chores(self)
        self.feeds = Feeds(self)
        self.archive = Archive(self)
        self.metrics.sockets.set_function(lambda: len(self.sessions))
        self.metrics.rooms.set_function(lambda: len(self.audiences))
        self.metrics.storing.set_function(lambda: self.lease.working)
        self.metrics.progress_interval.set_function(lambda: self.pacer.interval)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loops = (
            *(self.lease.hold, self.lease.listen, self.committer.run, self.pacer.watch_load),
            *(self.chores.poll_deadlines, self.chores.poll_unrecorded, self.feeds.run),
            *(self._keep_sockets_alive, partial(ration_full_collections, self.sessions)),
        )
        for loop in loops:
            self.spawn(_keep_going(loop))
        try:
            # A Redis that is full lets the node start all the same, and /healthz says so.
            with suppress(TimeoutError):
                async with asyncio.timeout(self.settings.redis_timeout_seconds):
                    await self.lease.until_working()
                    await self.lease.subscribed.wait()
            self.solver.start()
            yield
        finally:
            while self._tasks:  # A task may start another as it ends.
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks, timeout=0.1)
            with suppress(*StoreError):
                # Long enough for its players to reach another node before they count as away.
                await self.store.rooms.shorten_lease(self.id, _LEASE_AFTER_LEAVING_MS)
            await self.solver.close()

    async def send_everyone_elsewhere(self) -> None:
        """Take no more actions, store and acknowledge those already taken, and close."""
        self.leaving = True
        await self.committer.turn()
        for session in list(self.sessions):
            session.close(CloseCode.SERVICE_RESTART)

    def spawn(self, work: Coroutine[Any, Any, T], *, awaited: bool = False) -> asyncio.Task[T]:
        """Run work until the node stops. If it is `awaited`, others report its failure."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(partial(self._ended, awaited))
        return task

    def _ended(self, awaited: bool, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception() and not awaited:
            logger.error("A task failed.", exc_info=task.exception())

    async def _keep_sockets_alive(self) -> None:
        """One round for all: a timer for each socket would be a tenth of its memory."""
        while True:
            await asyncio.sleep(self.settings.keepalive_seconds)
            for number, session in enumerate(list(self.sessions), 1):
                if session.connection:
                    session.connection.keep_alive()
                if number % _SOCKETS_A_TURN == 0:
                    await asyncio.sleep(0)

    def subscribed(self) -> None:
        self.lease.subscribed.set()
        self.feeds.changed(lobby=True, suits=SUIT_COUNTS)
        if self._rereading:
            self._rereading.cancel()
        self._rereading = self.spawn(self._reread_rooms())

    async def _reread_rooms(self) -> None:
        for audience in list(self.audiences.values()):
            await self.lease.retry(audience.reread)

    def batch_stored(self, batch: bytes) -> None:
        self.arrivals.add(self._take_batch, batch, may_wait=True)

    def _take_batch(self, batch: bytes) -> None:
        races, (at, actions) = self.races, read_batch(batch)
        for race, seat, number, entry in actions:
            if live := races.get(race):
                live.stored(seat, number, at, entry)

    def news(self, kind: str, subject: str, body: bytes) -> None:
        self.arrivals.add(partial(self._take_news, kind, subject), body, may_wait=False)

    def _take_news(self, kind: str, subject: str, body: bytes) -> None:
        audience = self.audiences.get(subject)
        if kind == "room" and audience:
            version, _, record = body.partition(b" ")
            if int(version) > audience.version:
                audience.update(int(version), ROOM_RECORD.validate_json(record))
        elif kind == "said" and audience:
            said = Said.model_validate_json(body)
            hearers = [s for s in audience.sessions if s.insider or said.text is None]
            audience.broadcast(framed(said), hearers)
        elif kind == "lobby":
            self.feeds.changed(lobby=True)
        elif kind == "board":
            self.feeds.changed(suits=(int(subject),))
        elif kind == "player":
            self.feeds.changed(suits=SUIT_COUNTS)
            for session in self.sessions:
                if session.player.player == subject:
                    self.spawn(self.lease.retry(session.reread_player))


async def _keep_going(loop: Callable[[], Awaitable[None]]) -> None:
    """A fault in one of the node's loops must not leave it up and deaf."""
    while True:
        try:
            await loop()
        except Exception:
            logger.exception("A background loop failed, and starts again.")
            await asyncio.sleep(1)
