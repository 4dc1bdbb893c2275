"""Racers' tables and the chart, for watchers. While nobody asks, they cost nothing."""

from __future__ import annotations

import asyncio
import time
from typing import TYPE_CHECKING, Final

from spider_race.engine.game import Game
from spider_race.protocol.events import Line, Point, SeatTable, Tables
from spider_race.server.core import log
from spider_race.server.core.views import may_see_tables
from spider_race.server.gateway.frames import framed
from spider_race.server.node.live_race import LiveRace

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session
    from spider_race.server.node.audience import Audience

_CHART_STANDS: Final = 2.0
_MOST_POINTS: Final = 60
_SEATS_AT_ONCE: Final = 5
"""Logs replayed before the loop gets a turn."""


class Gallery:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._viewers: dict[Session, bool] = {}
        """Who asked for tables, and whether they have had them all."""
        self._live: LiveRace | None = None
        self._games: dict[int, tuple[int, Game]] = {}
        """For each seat, how many lines of its log are played, and its game."""
        self._stale = False
        self._refreshing: asyncio.Task[None] | None = None
        self._chart: tuple[LiveRace, float, asyncio.Task[list[Line]]] | None = None

    def add(self, session: Session) -> None:
        self._viewers[session] = False
        self.refresh()

    def remove(self, session: Session) -> None:
        self._viewers.pop(session, None)
        if not self._viewers:
            self._live, self._games = None, {}

    def refresh(self) -> None:
        self._stale = True
        if self._viewers and not self._refreshing:
            node = self._audience.node
            self._refreshing = node.spawn(node.lease.retry(self._keep_up))

    async def chart(self, live: LiveRace) -> list[Line]:
        """A crowd that arrives together shares one reading of the logs."""
        if not self._chart or self._chart[0] is not live or self._chart[1] < time.monotonic():
            drawing = live.node.spawn(_draw_chart(live), awaited=True)
            self._chart = (live, time.monotonic() + _CHART_STANDS, drawing)
        return await asyncio.shield(self._chart[2])

    async def _keep_up(self) -> None:
        while self._stale:
            live = self._audience.live
            if live and live.loading:
                await asyncio.wait([live.loading])
            self._stale = False
            wanted = live is not None and bool(self._allowed(live))
            if live is not self._live or not wanted:
                self._live, self._games = live, {}
                self._viewers = dict.fromkeys(self._viewers, False)
            if live and wanted:
                try:
                    await self._send(live)
                except BaseException:
                    self._stale, self._live = True, None
                    raise
            await asyncio.sleep(self._audience.node.pacer.interval / 2)
        self._refreshing = None

    def _allowed(self, live: LiveRace) -> list[Session]:
        now = live.node.store.now()
        if not live.has_tables(now):
            return []
        rows = {racer.player: row for racer, row in zip(live.race.racers, live.rows, strict=True)}
        outsiders_may = may_see_tables(live.race, None, now)
        return [
            session
            for session in self._viewers
            if (
                may_see_tables(live.race, row, now)
                if (row := rows.get(session.player.player))
                else outsiders_may
            )
        ]

    async def _send(self, live: LiveRace) -> None:
        games = self._games
        behind = [r.seat for r in live.rows if r.seat not in games or games[r.seat][0] <= r.number]
        step = len(live.rows) if len(games) == len(live.rows) else _SEATS_AT_ONCE
        for start in range(0, len(behind), step):
            await _catch_up(live, games, behind[start : start + step])

        # Who may look is decided after the wait: a watcher may have taken a seat meanwhile.
        viewers = self._allowed(live) if live is self._audience.live else []
        for has_all, seats in ((True, behind), (False, list(games))):
            sessions = [session for session in viewers if self._viewers[session] == has_all]
            if sessions and seats:
                views = [SeatTable(seat=seat, table=games[seat][1].view()) for seat in seats]
                self._audience.broadcast(framed(Tables(race=live.id, tables=views)), sessions)
        self._viewers = dict.fromkeys(self._viewers, False) | dict.fromkeys(viewers, True)


async def _catch_up(live: LiveRace, games: dict[int, tuple[int, Game]], seats: list[int]) -> None:
    for seat in seats:
        if seat not in games:
            games[seat] = (1, live.new_game())
    for seat, lines in (await _lines(live, {seat: games[seat][0] for seat in seats})).items():
        played, game = games[seat]
        for action in map(log.action_of, lines):
            if action != log.STOP:
                game.play(action)
        games[seat] = (played + len(lines), game)


async def _lines(live: LiveRace, firsts: dict[int, int]) -> dict[int, list[int]]:
    """Each seat's log from a line on. What a bot or a ghost has yet to do is left out."""
    logs, race = live.node.store.logs, live.race
    people = {seat: first for seat, first in firsts.items() if race.racers[seat].is_person}
    lines = await logs.read(live.id, people) if people else {}
    for seat in firsts.keys() - people.keys():
        live.scripts = live.scripts or await logs.scripts(live.id)
        lines[seat] = live.scripts.get(seat, [])[firsts[seat] : live.rows[seat].number + 1]
    return lines


async def _draw_chart(live: LiveRace) -> list[Line]:
    chart, race, seats = [], live.race, range(len(live.rows))
    for start in seats[::_SEATS_AT_ONCE]:
        firsts = dict.fromkeys(seats[start : start + _SEATS_AT_ONCE], 1)
        for seat, lines in (await _lines(live, firsts)).items():
            step = len(lines) // _MOST_POINTS + 1
            sample = [log.OPENING, *lines[::-step][::-1]]
            points = [Point(log.time_in(race, seat, at), *log.progress_of(at)) for at in sample]
            chart.append(Line(seat=seat, points=points))
    return chart
