"""Moves finished races from Redis to the archive.

A race is committed there before Redis drops it, and adding it again changes nothing. So whichever
process dies when, the race is in one place or in both, and the next try completes the move.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Final, NamedTuple

from spider_race.server.archive.records import FinishedRace
from spider_race.server.core.history import history_lines
from spider_race.server.core.times import FOREVER, SECOND
from spider_race.server.store import keys
from spider_race.server.store.archive_link import ArchiveLink
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.histories import history_removals
from spider_race.server.store.players import Players
from spider_race.server.store.results import read_result, replay_until, unpack_actions

if TYPE_CHECKING:
    from spider_race.server.archive.database import Archive

_TURN_MS: Final = 5 * SECOND
_SEATS_AT_ONCE: Final = 8
_ROWS_AT_ONCE: Final = 200
_MOVED_FIELDS: Final = ("race", "effects", "replay_until")
"""`struck` stays in Redis, where it changes in one write with careers and leaderboards."""


class _Read(NamedTuple):
    race: FinishedRace
    replays: list[str]
    """Still as text: unpacking them is left to the archive's thread."""


class Mover:
    def __init__(self, database: Database, archive: ArchiveLink, players: Players) -> None:
        self._database, self._redis = database, database.redis
        self._archive, self._players = archive, players

    async def move(self, ended_before: int, most: int, replay_ms: int) -> int:
        """Move the oldest races, and return how many. Replays are kept for at least `replay_ms`."""
        due = await self._redis.zrange(
            keys.UNARCHIVED, "-inf", ended_before, byscore=True, offset=0, num=most
        )
        if not due:
            return 0
        async with self._turn() as mine:
            if not mine:
                return 0
            found = await asyncio.gather(*(self._read(race, replay_ms) for race in due))
            await self._move(due, [read for read in found if read])
        return len(due)

    async def forget_deleted(self) -> None:
        if deleted := await self._redis.srandmember(keys.FORGOTTEN, _ROWS_AT_ONCE):
            await self._archive.write(lambda archive, _: archive.forget(deleted))
            await self._redis.srem(keys.FORGOTTEN, *deleted)

    async def drop_expired(self) -> int:
        now = self._database.now()
        return await self._archive.write(
            lambda archive, _: archive.drop_expired(now, _ROWS_AT_ONCE)
        )

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[bool]:
        """Only saves work: two nodes may safely move the same races at once."""
        mine = await self._redis.set(keys.ARCHIVING, 1, nx=True, px=_TURN_MS)
        yield bool(mine)
        if mine:
            await self._redis.delete(keys.ARCHIVING)

    async def _read(self, race: str, replay_ms: int) -> _Read | None:
        """Nothing if it has expired, or another node has moved it."""
        fields = await self._redis.hgetall(keys.result(race))
        if "race" not in fields:
            return None
        result, until, effects, _ = read_result(fields)
        seats, replays = range(len(result.games)), []
        for start in seats[::_SEATS_AT_ONCE]:
            replays += await self._redis.hmget(
                keys.replay(race), seats[start : start + _SEATS_AT_ONCE]
            )
        if None in replays:
            replays = []
        else:  # It may have been stored before there was an archive.
            until = max(until, replay_until(result, replay_ms))
        kept_until = None if until == FOREVER else until
        finished = FinishedRace(
            id=race,
            ended_at=result.ended_at,
            result={name: fields[name] for name in _MOVED_FIELDS} | {"replay_until": str(until)},
            result_until=kept_until if result.mode.counts_for == "own_record" else None,
            replay_until=kept_until,
            analyses=await self._redis.hgetall(keys.analyses(race)),
            history=history_lines(result, effects or {}),
        )
        return _Read(finished, replays)

    async def _move(self, due: list[str], found: list[_Read]) -> None:
        def add(archive: "Archive", identity: str) -> None:
            races = [replace(race, games=list(map(unpack_actions, texts))) for race, texts in found]
            archive.add(identity, races)

        await self._archive.write(add)
        # Whoever is deleted after this look is forgotten after the lines were added.
        people = {player for race, _ in found for player in race.history}
        deleted = people - (await self._players.names(people)).keys()
        writes: list[RedisCommand] = [("ZREM", keys.UNARCHIVED, *due)]
        writes += [("SADD", keys.FORGOTTEN, player) for player in deleted]
        for race, _ in found:
            writes.append(("HDEL", keys.result(race.id), *_MOVED_FIELDS))
            writes.append(("UNLINK", keys.replay(race.id), keys.analyses(race.id)))
            writes += history_removals(race.history)
        await self._database.write_if([], writes)
