"""Work that no socket waits on: deadlines, deals, ranking and recording.

Any node may do any of it, and doing it twice is harmless, so none of it is lost with a node.
"""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from spider_race.engine.game import Game
from spider_race.engine.seeds import SECRET_BYTES, Seed, parse_seed, seed_text
from spider_race.protocol.refusals import Refused
from spider_race.server.core import log
from spider_race.server.core.commands import Deal, Finish, Tick
from spider_race.server.core.life import Advanced
from spider_race.server.core.room import SECOND, Call, Member, Race, Room
from spider_race.server.node.ids import new_id
from spider_race.server.node.live_race import script_until
from spider_race.server.solving.solver import SolverBusy
from spider_race.server.store.database import StoreError
from spider_race.server.store.results import pack_actions

if TYPE_CHECKING:
    from spider_race.server.node.node import Node

logger = logging.getLogger(__name__)

_POLL: Final = 0.25
_DUE_AT_ONCE: Final = 10
_SEATS_AT_ONCE: Final = 8


class Chores:
    def __init__(self, node: Node) -> None:
        self._node, self._store = node, node.store
        self._doing: set[str] = set()

    async def poll_deadlines(self) -> None:
        changes = self._node.changes
        while True:
            due = await self._node.lease.retry(lambda: self._store.rooms.claim_due(_DUE_AT_ONCE))
            await asyncio.gather(
                *(changes.insist(code, Tick()) for code in due), return_exceptions=True
            )
            if len(due) < _DUE_AT_ONCE:
                await asyncio.sleep(_POLL)

    async def poll_unrecorded(self) -> None:
        """Pick up the results whose own node died between storing and recording them."""
        while True:
            await asyncio.sleep(2)
            overdue = partial(self._store.results.unrecorded, self._store.now() - 2 * SECOND)
            for race in await self._node.lease.retry(overdue):
                self._once(f"record {race}", partial(self._record, race))

    def follow_up(self, advanced: Advanced) -> None:
        """Start whatever a room that this node has just written is waiting for."""
        room, race = advanced.room, advanced.room.running
        if room.call and room.call.dealer == self._node.id:
            self._once(f"deal {room.code} {room.call.number}", partial(self._deal, room, room.call))
        if race and race.sealed_at is not None:
            self._once(f"rank {race.id}", partial(self._rank, room.code, race))
        if advanced.finished:
            self._node.metrics.races.inc()
            self._once(
                f"record {advanced.finished.id}", partial(self._record, advanced.finished.id)
            )

    def _once(self, name: str, chore: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await chore()
            except (*StoreError, Refused, SolverBusy) as error:
                # The room's deadline, or the queue of results, brings it round again.
                logger.warning("Could not %s a race yet: %s", name.partition(" ")[0], error)
            finally:
                self._doing.remove(name)

        if name not in self._doing:
            self._doing.add(name)
            self._node.spawn(run())

    async def _deal(self, room: Room, call: Call) -> None:
        seed, race = await self._seed(room), new_id()

        async def lines(actions: log.TimedActions) -> list[int]:
            game, played = Game.from_seed(seed, room.options.suits, room.options.rules), []
            for start in range(0, len(actions), 1000):
                played += log.lines_of(game, actions[start : start + 1000])
                await asyncio.sleep(0)
            return played

        scripts = [await lines(await self._script(room, seed, who)) for who in call.scripted]
        opening = await lines([(0, action) for action in room.opening]) if room.opening else []
        await self._store.logs.prepare(race, scripts, opening)
        await self._node.changes.submit(room.code, Deal(call.number, race, seed_text(seed)))

    async def _seed(self, room: Room) -> Seed:
        suits, dailies = room.options.suits, self._store.dailies
        if room.seed is not None:
            return parse_seed(room.seed)
        if room.day:
            while not (seed := await dailies.get(room.day, suits, "seed")):
                found = seed_text(await self._node.solver.winnable(suits))
                await dailies.replace(room.day, suits, "seed", "", found)
            return parse_seed(seed)
        if room.options.winnable:
            return await self._node.solver.winnable(suits)
        return secrets.token_bytes(SECRET_BYTES)

    async def _script(self, room: Room, seed: Seed, who: Member) -> log.TimedActions:
        if who.recording:
            try:
                return await self._store.results.actions(*who.recording)
            except Refused:
                return []  # The replay expired while the room waited, so the ghost sits still.
        options, variant = room.options, secrets.randbits(32)
        level = who.level or "easy"
        return await self._node.solver.bot(seed, options.suits, options.rules, level, variant)

    async def _rank(self, code: str, race: Race) -> None:
        """The race is sealed, so its logs are final."""
        seats = range(len(race.racers))
        scripts = await self._store.logs.scripts(race.id) if not race.racers[0].is_person else {}
        rows, replays, too_fast = [], [], set()
        for start in seats[::_SEATS_AT_ONCE]:
            firsts = dict.fromkeys(seats[start : start + _SEATS_AT_ONCE], 0)
            for seat, lines in (await self._store.logs.read(race.id, firsts)).items():
                if seat in scripts:
                    lines = script_until(race, scripts[seat], race.ends_at)
                actions = log.timed_actions(race, seat, lines)
                rows.append(log.last_row(race, seat, max(0, len(lines) - 1), lines))
                replays.append(pack_actions(actions))
                if log.too_fast(actions):
                    too_fast.add(seat)
                await asyncio.sleep(0)
        await self._node.changes.submit(code, Finish(race.id, rows, too_fast), replays=replays)

    async def _record(self, race: str) -> None:
        await self._store.logs.retire(race)
        await self._store.results.record(race)
