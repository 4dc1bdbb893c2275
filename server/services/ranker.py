"""Ranks a sealed race from its logs, records its result, and sends it to the archive."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from spider_race.protocol.refusals import Refused
from spider_race.server.core import log
from spider_race.server.core.commands import Rank
from spider_race.server.core.race import Race
from spider_race.server.core.times import SECOND
from spider_race.server.services.changes import RoomChanges
from spider_race.server.services.scripts import Scripts
from spider_race.server.store.logs import Logs
from spider_race.server.store.outbox import Outbox
from spider_race.server.store.results import Recorder, pack_actions

_SEATS_AT_ONCE: Final = 8


class Ranker:
    def __init__(
        self,
        changes: RoomChanges,
        logs: Logs,
        scripts: Scripts,
        recorder: Recorder,
        outbox: Outbox,
        now: Callable[[], int],
    ) -> None:
        self._changes, self._logs, self._scripts = changes, logs, scripts
        self._recorder, self._outbox, self._now = recorder, outbox, now

    async def rank(self, room_id: str, race: Race) -> None:
        """The race is sealed, so its logs are final."""
        seats = range(len(race.racers))
        scripts = await self._scripts.of(race)
        rows, replays, too_fast = [], [], set()
        for start in seats[::_SEATS_AT_ONCE]:
            firsts = dict.fromkeys(seats[start : start + _SEATS_AT_ONCE], 0)
            for seat, lines in (await self._logs.read(race.id, firsts)).items():
                if seat in scripts:
                    deadline = race.deadline_of(race.racers[seat])
                    lines = log.script_until(race, seat, scripts[seat], deadline)
                actions = log.timed_actions(race, seat, lines)
                rows.append(log.last_row(race, seat, max(0, len(lines) - 1), lines))
                replays.append(pack_actions(actions))
                if log.too_fast(actions):
                    too_fast.add(seat)
                await asyncio.sleep(0)
        await self._changes.submit(room_id, Rank(race.id, rows, replays, too_fast))

    async def record(self, race: str) -> None:
        await self._logs.retire(race)
        # `send_race` first records the race in careers. If the archive is away, the race then waits
        # in the outbox.
        with suppress(Refused):
            await self._outbox.send_race(race)

    async def overdue(self) -> list[str]:
        """The races that should have been recorded by now."""
        return await self._recorder.unrecorded(self._now() - 2 * SECOND)
