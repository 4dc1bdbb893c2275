"""Seats' logs: commits, fences and reading."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgpack

from spider_race.server.core.log import OPENING
from spider_race.server.core.room import HOUR
from spider_race.server.store import keys
from spider_race.server.store.database import LONGEST_KEPT, Database, RedisCommand

KEPT_AFTER_RACE = HOUR
"""Long enough for anyone who was cut off to learn what became of their last actions."""

Unstored = tuple[str, int, str, int, str]
"""An accepted action: its race, seat, log key, number and log entry."""


class TakenSeat(NamedTuple):
    log: str
    """The key to commit to, until someone sets a newer fence."""
    foreign: int
    open: bool
    lines: list[str]


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, actions: Sequence[Unstored], wake: Iterable[str]) -> list[int]:
        """Store and publish actions. Returns the indexes of those that were not stored."""
        columns = msgpack.packb(list(zip(*actions, strict=True)))
        database = self._database
        failed: list[int] = await database.run("commit", columns, *wake, on=database.commit_lane)
        return failed

    async def take_seat(self, race: str, seat: int, ticket: int, client: str) -> TakenSeat | None:
        """Fence everyone else out of a seat, unless a newer socket holds it."""
        taken = await self._database.run(
            "take_seat", race, seat, ticket, client, OPENING, LONGEST_KEPT, KEPT_AFTER_RACE
        )
        return (
            TakenSeat(taken[0], taken[1], bool(taken[2]), taken[3].split("\n")) if taken else None
        )

    async def read(self, race: str, firsts: Mapping[int, int]) -> dict[int, list[str]]:
        """For each seat, its lines from the given one on."""
        pairs = [number for pair in firsts.items() for number in pair]
        texts = await self._database.run("read_logs", race, *pairs)
        return {seat: text.splitlines() for seat, text in zip(firsts, texts, strict=True)}

    async def prepare(
        self, race: str, scripts: Sequence[Sequence[str]], opening: Sequence[str]
    ) -> None:
        """Store what a race starts with: its scripted games, or the first lines of a practice."""
        commands: list[RedisCommand] = []
        for seat, lines in enumerate(scripts):
            commands.append(("HSET", keys.scripts(race), seat, "\n".join([OPENING, *lines])))
            commands.append(("PEXPIRE", keys.scripts(race), LONGEST_KEPT))
        if opening:
            log = keys.log(f"{race}:0:0")
            commands.append(("RPUSH", log, OPENING))
            commands += [("RPUSH", log, *opening[i : i + 999]) for i in range(0, len(opening), 999)]
            commands.append(("HSET", keys.seats(race), 0, "0 0 none 0"))
            commands += [("PEXPIRE", key, LONGEST_KEPT) for key in (log, keys.seats(race))]
        if commands:
            await self._database.write_if([], commands)

    async def scripts(self, race: str) -> dict[int, list[str]]:
        texts = await self._database.redis.hgetall(keys.scripts(race))
        return {int(seat): text.split("\n") for seat, text in texts.items()}

    async def retire(self, race: str) -> None:
        await self._database.run("retire_logs", race, KEPT_AFTER_RACE)
