"""Work that no socket waits on: deadlines, deals, ranking and recording.

Any node may do any of it, and doing it twice is harmless, so none of it is lost with a node.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from spider_race.protocol.refusals import Refused
from spider_race.server.core.advance import Advanced
from spider_race.server.core.commands import Tick
from spider_race.server.services.changes import RoomChanges
from spider_race.server.services.dealer import Dealer
from spider_race.server.services.lease import Lease
from spider_race.server.services.ranker import Ranker
from spider_race.server.solving.solver import SolverBusy
from spider_race.server.store.errors import StoreError
from spider_race.server.store.rooms import Rooms
from spider_race.server.tasks import Tasks

logger = logging.getLogger(__name__)

_POLL: Final = 0.25
_DUE_AT_ONCE: Final = 10


class FollowUps:
    def __init__(
        self,
        node: str,
        rooms: Rooms,
        changes: RoomChanges,
        dealer: Dealer,
        ranker: Ranker,
        lease: Lease,
        tasks: Tasks,
    ) -> None:
        self._node, self._rooms, self._changes = node, rooms, changes
        self._dealer, self._ranker, self._lease, self._tasks = dealer, ranker, lease, tasks
        self._doing: set[str] = set()

    async def poll_deadlines(self) -> None:
        while True:
            due = await self._lease.retry(partial(self._rooms.claim_due, _DUE_AT_ONCE))
            ticks = (self._changes.insist(room_id, Tick()) for room_id in due)
            await asyncio.gather(*ticks, return_exceptions=True)
            if len(due) < _DUE_AT_ONCE:
                await asyncio.sleep(_POLL)

    async def poll_unrecorded(self) -> None:
        """Pick up the results whose own node died between storing and recording them."""
        while True:
            await asyncio.sleep(2)
            for race in await self._lease.retry(self._ranker.overdue):
                self._once(f"record {race}", partial(self._ranker.record, race))

    def room_written(self, _: int, advanced: Advanced) -> None:
        """Start whatever a room that this node has just written is waiting for."""
        room, call, race = advanced.room, advanced.room.call, advanced.room.running
        if call and call.dealer == self._node:
            self._once(f"deal {room.id} {call.number}", partial(self._dealer.deal, room, call))
        if race and race.sealed_at is not None:
            self._once(f"rank {race.id}", partial(self._ranker.rank, room.id, race))
        if result := advanced.finished:
            self._once(f"record {result.race}", partial(self._ranker.record, result.race))

    def _once(self, name: str, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await work()
            except (StoreError, Refused, SolverBusy) as error:
                # The room's deadline, or the queue of results, brings it round again.
                logger.warning("Could not %s a race yet: %s", name.partition(" ")[0], error)
            finally:
                self._doing.remove(name)

        if name not in self._doing:
            self._doing.add(name)
            self._tasks.spawn(run())
