"""A race as this node follows it: everyone's row, and which rows have yet to go out."""

from __future__ import annotations

import asyncio
from bisect import bisect_right
from typing import TYPE_CHECKING, Final

from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed, shuffle
from spider_race.engine.standings import Row, opening_row
from spider_race.server.core import log
from spider_race.server.core.ending import standing_row
from spider_race.server.core.room import MINUTE, Race
from spider_race.server.store.logs import KEPT_AFTER_RACE

if TYPE_CHECKING:
    from spider_race.server.node.audience import Audience

_SCRIPT_STEP: Final = 0.2
"""Seconds between looks at where the bots and ghosts stand."""


class LiveRace:
    __slots__ = (
        *("_scripts_task", "audience", "cards", "code", "id", "idle", "loading", "node", "race"),
        *("rows", "rules", "scripts", "unsent"),
    )

    def __init__(self, audience: Audience, race: Race) -> None:
        self.audience, self.node, self.code = audience, audience.node, audience.code
        self.id, self.race = race.id, race
        self.cards = shuffle(parse_seed(race.seed), race.options.suits)
        self.rules = race.options.rules
        self.rows: list[Row] = []
        self.unsent: dict[int, Row] = {}
        self.idle = False
        """The last minute for idle racers is running, and any action must cancel it."""
        self.scripts: dict[int, list[int]] = {}
        self._scripts_task: asyncio.Task[None] | None = None
        self.follow(race)
        self.node.races[race.id] = self
        # Only now are the race's actions heard, so only a reading from now on leaves no gap.
        self.loading: asyncio.Task[None] | None = None
        if race.rows is None:
            self.loading = self.node.spawn(self.node.lease.retry(self._load))

    def new_game(self) -> Game:
        return Game(self.cards, self.rules)

    def has_tables(self, now: int) -> bool:
        """Nobody gets a card before the start, and the logs outlast the end only for a while."""
        race = self.race
        kept = race.rows is None or now < race.ended_at + KEPT_AFTER_RACE - MINUTE
        return race.starts_at <= now and kept

    def follow(self, race: Race) -> None:
        """Take a newer record of the race."""
        self.race, self.idle = race, race.idle_since is not None
        if race.rows is not None:
            self.rows = race.rows
            self.unsent.clear()
            return
        self.rows += [opening_row(seat) for seat in range(len(self.rows), len(race.racers))]
        for row in self.rows:
            self._put(standing_row(race, row), over=row)

    def stored(self, seat: int, number: int, at: int, entry: int) -> None:
        """Take one action that some node has stored."""
        race = self.race
        if seat >= len(self.rows) or race.rows is not None:
            return  # The record that seats this latecomer was missed, and a re-reading is due.
        before = self.rows[seat]
        if number > before.number:
            row = log.row_after(race, before, number, at - race.starts_at, entry)
            self._put(row if before.status == "racing" else standing_row(race, row), over=before)

    def merge(self, rows: dict[int, Row]) -> None:
        """Take rows that were read from the logs."""
        for seat, row in rows.items():
            if self.race.rows is None and row.number >= self.rows[seat].number:
                self._put(standing_row(self.race, row), over=self.rows[seat])

    def release(self) -> None:
        del self.node.races[self.id]
        for task in (self.loading, self._scripts_task):
            if task:
                task.cancel()

    def _put(self, row: Row, *, over: Row) -> None:
        if row == over:
            return
        first = not self.unsent
        self.rows[row.seat] = self.unsent[row.seat] = row
        if row.runs > over.runs or row.status != over.status:
            self.node.pacer.hurry(self.audience)
        elif first:
            self.node.pacer.schedule(self.audience)

    async def _load(self) -> None:
        if not self.race.racers[0].is_person:
            self.scripts = await self.node.store.logs.scripts(self.id)
        await self.audience.reread()
        self.loading = None
        if self.scripts:
            self._move_scripted()
            self._scripts_task = self.node.spawn(self._follow_scripts())

    async def _follow_scripts(self) -> None:
        while self.race.sealed_at is None:
            await asyncio.sleep(_SCRIPT_STEP)
            self._move_scripted()

    def _move_scripted(self) -> None:
        now = min(self.node.store.now(), self.race.ends_at)
        self.merge({s: scripted_row(self.race, s, lines, now) for s, lines in self.scripts.items()})


def script_until(race: Race, lines: list[int], now: int) -> list[int]:
    """The part of a bot's or a ghost's log that has happened by a moment."""
    return lines[: bisect_right(lines, now - race.starts_at, lo=1, key=log.time_of)]


def scripted_row(race: Race, seat: int, lines: list[int], now: int) -> Row:
    happened = script_until(race, lines, now)
    return log.last_row(race, seat, len(happened) - 1, happened)
