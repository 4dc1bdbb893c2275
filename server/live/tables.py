"""Racers' tables, for those who may watch them. While nobody asks, they cost nothing."""

import asyncio
from collections.abc import Callable
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.replay import replay
from spider_race.protocol.events import SeatTable, Tables
from spider_race.server.core import log
from spider_race.server.core.views import may_see_tables
from spider_race.server.live.audience import Audience
from spider_race.server.live.frames import framed
from spider_race.server.live.live_race import LiveRace, LiveRaces
from spider_race.server.live.pacer import Pacer
from spider_race.server.live.visit import Visit
from spider_race.server.services.lease import Lease
from spider_race.server.tasks import Tasks

_SEATS_AT_ONCE: Final = 5
"""Logs replayed before the loop gets a turn."""


class TableFeed:
    def __init__(
        self,
        audience: Audience,
        *,
        races: LiveRaces,
        pacer: Pacer,
        lease: Lease,
        tasks: Tasks,
        now: Callable[[], int],
    ) -> None:
        self._audience, self._races, self._pacer = audience, races, pacer
        self._lease, self._tasks, self._now = lease, tasks, now
        self._viewers: dict[Visit, bool] = {}
        """Who asked for tables, and whether they have had them all."""
        self._live: LiveRace | None = None
        self._games: dict[int, tuple[int, Game]] = {}
        """For each seat, how many lines of its log are played, and its game."""
        self._stale = False
        self._refreshing: asyncio.Task[None] | None = None

    def add(self, visit: Visit) -> None:
        self._viewers[visit] = False
        self.refresh()

    def remove(self, visit: Visit) -> None:
        self._viewers.pop(visit, None)
        if not self._viewers:
            self._live, self._games = None, {}

    def refresh(self) -> None:
        self._stale = True
        if self._viewers and not self._refreshing:
            self._refreshing = self._tasks.spawn(self._lease.retry(self._keep_up))

    async def _keep_up(self) -> None:
        while self._stale:
            live = self._audience.live
            if live and live.loading:
                await asyncio.wait([live.loading])
            self._stale = False
            wanted = live is not None and bool(self._allowed(live))
            if live is not self._live or not wanted:
                self._live, self._games = live, {}
                self._viewers = {visit: False for visit in self._viewers if not visit.ended}
            if live and wanted:
                try:
                    await self._send(live)
                except BaseException:
                    self._stale, self._live = True, None
                    raise
            await asyncio.sleep(self._pacer.interval / 2)
        self._refreshing = None

    def _allowed(self, live: LiveRace) -> list[Visit]:
        race, now = live.race, self._now()
        if now < race.starts_at or not live.has_logs(now):
            return []
        rows = {racer.player: row for racer, row in zip(race.racers, live.rows, strict=True)}
        outsiders_may = may_see_tables(race, None, now)
        return [
            visit
            for visit in self._viewers
            if not visit.ended
            and (
                may_see_tables(race, row, now)
                if (row := rows.get(visit.peer.player.player))
                else outsiders_may
            )
        ]

    async def _send(self, live: LiveRace) -> None:
        games = self._games
        behind = [r.seat for r in live.rows if r.seat not in games or games[r.seat][0] <= r.number]
        step = max(1, len(live.rows)) if len(games) == len(live.rows) else _SEATS_AT_ONCE
        for start in range(0, len(behind), step):
            seats = behind[start : start + step]
            games |= {seat: (1, live.new_game()) for seat in seats if seat not in games}
            firsts = {seat: games[seat][0] for seat in seats}
            for seat, lines in (await self._races.lines(live, firsts)).items():
                games[seat] = (
                    firsts[seat] + len(lines),
                    replay(games[seat][1], log.actions_in(lines)),
                )

        # Who may look is decided after the wait: a watcher may have taken a seat meanwhile.
        viewers = self._allowed(live) if live is self._audience.live else []
        for has_all, seats in ((True, behind), (False, list(games))):
            visits = [visit for visit in viewers if self._viewers[visit] == has_all]
            if visits and seats:
                views = [SeatTable(seat=seat, table=games[seat][1].view()) for seat in seats]
                self._audience.broadcast(framed(Tables(race=live.id, tables=views)), visits)
        self._viewers = dict.fromkeys(self._viewers, False) | dict.fromkeys(viewers, True)
