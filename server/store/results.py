"""Finished races: results, replays, par, and their one entry into careers and leaderboards.

A race is read from Redis first, and then from the archive. It is in the archive before it leaves
Redis, so one that moves meanwhile is found.
"""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core.career import Career
from spider_race.server.core.history import history_lines
from spider_race.server.core.log import TimedActions
from spider_race.server.core.recording import (
    EFFECTS_RECORD,
    Effect,
    record_race,
    strike_race,
)
from spider_race.server.core.result import RESULT_RECORD, Result
from spider_race.server.core.times import DAY, FOREVER
from spider_race.server.store import keys
from spider_race.server.store.archive_link import ArchiveLink
from spider_race.server.store.boards import board_writes
from spider_race.server.store.database import Check, Database, RedisCommand
from spider_race.server.store.histories import history_writes
from spider_race.server.store.players import Player, Players, career_writes

_SHARED_PAR_KEPT: Final = 2 * DAY
"""Long enough for all the attempts at a daily deal to share one."""


class StoredResult(NamedTuple):
    result: Result
    replay_until: int
    effects: dict[str, Effect] | None
    """Nothing until the race is recorded."""
    struck: bool


def read_result(fields: Mapping[str, str]) -> StoredResult:
    effects = EFFECTS_RECORD.load(fields["effects"]) if "effects" in fields else None
    result = RESULT_RECORD.load(fields["race"])
    return StoredResult(result, int(fields["replay_until"]), effects, "struck" in fields)


def replay_until(result: Result, replay_ms: int) -> int:
    return min(FOREVER, result.reveal_at + replay_ms)


def recorded_writes(result: Result, effects: Mapping[str, Effect]) -> list[RedisCommand]:
    """List a race in its players' histories, and queue it for the archive that there may be."""
    queued = ("ZADD", keys.UNARCHIVED, result.ended_at, result.race)
    return [queued, *history_writes(history_lines(result, effects))]


def pack_actions(actions: TimedActions) -> str:
    """Each action after the milliseconds since the one before."""
    steps = pairwise([(0, ""), *actions])
    return " ".join(f"{at - before} {action}" for (before, _), (at, action) in steps)


def unpack_actions(text: str) -> TimedActions:
    words = text.split()
    return list(zip(accumulate(map(int, words[::2])), words[1::2], strict=True))


def result_writes(result: Result, replays: Sequence[str], replay_ms: int) -> list[RedisCommand]:
    """What the write that finishes a race also stores."""
    race, until = result.race, replay_until(result, replay_ms)
    writes: list[RedisCommand] = [
        ("HSET", keys.result(race), "race", RESULT_RECORD.dump(result), "replay_until", until),
        *(("HSET", keys.replay(race), seat, replay) for seat, replay in enumerate(replays)),
        ("PEXPIREAT", keys.replay(race), until),
        ("ZADD", keys.UNRECORDED, result.ended_at, race),
    ]
    if result.mode.counts_for == "own_record":
        writes.append(("PEXPIREAT", keys.result(race), until))
    return writes


class Results:
    def __init__(self, database: Database, archive: ArchiveLink, players: Players) -> None:
        self._database, self._redis, self._now = database, database.redis, database.now
        self._archive, self._players = archive, players

    async def get(self, race: str) -> StoredResult:
        fields = await self._redis.hgetall(keys.result(race))
        if "race" not in fields:
            now = self._now()
            archived = await self._archive.read(lambda archive: archive.result(race, now))
            if archived is None:
                raise Refused(Code.NO_SUCH_RACE)
            fields = archived | fields
        return read_result(fields)

    async def actions(self, race: str, seat: int) -> TimedActions:
        (actions,) = [actions async for actions in self.games(race, [seat])]
        return actions

    async def games(self, race: str, seats: Iterable[int]) -> AsyncIterator[TimedActions]:
        """The actions of each seat, unpacked in a turn of the loop of their own."""
        archived, now = None, self._now()
        for seat in seats:
            if not archived:
                if (text := await self._redis.hget(keys.replay(race), seat)) is not None:
                    yield unpack_actions(text)
                    continue
                if not await self._in_redis(race):
                    archived = await self._archive.read(lambda archive: archive.replay(race, now))
            if not archived or seat >= len(archived):
                raise Refused(Code.REPLAY_EXPIRED)
            await asyncio.sleep(0)
            yield archived[seat]

    async def analysis(self, race: str, name: str) -> str | None:
        """A review or par that was kept. Nothing if it has to be worked out again."""
        text: str | None = await self._redis.hget(keys.analyses(race), name)
        if text is None and not await self._in_redis(race):
            now = self._now()
            with suppress(Refused):
                text = await self._archive.read(lambda archive: archive.analysis(race, name, now))
        return text

    async def keep_analysis(self, race: str, name: str, text: str) -> None:
        """For as long as the replay. The archive keeps the first text that it gets for a name."""
        result, key = keys.result(race), keys.analyses(race)
        until = await self._redis.hget(result, "replay_until")
        writes = [("HSET", key, name, text), ("PEXPIREAT", key, until)]
        if until and await self._database.write_if([(result, "replay_until", until)], writes):
            return
        if self._archive.exists:
            with suppress(Refused):
                await self._archive.write(
                    lambda archive, identity: archive.add_analysis(identity, race, name, text)
                )

    async def _in_redis(self, race: str) -> bool:
        return bool(await self._redis.hexists(keys.result(race), "race"))

    async def unrecorded(self, ended_before: int) -> list[str]:
        ids: list[str] = await self._redis.zrange(
            keys.UNRECORDED, "-inf", ended_before, byscore=True, offset=0, num=100
        )
        return ids

    async def record(self, race: str) -> StoredResult:
        """Enter a race into careers and leaderboards exactly once, however many nodes try."""
        while (stored := await self.get(race)).effects is None:
            players, careers, barred = await self._careers(stored.result)
            effects, changes = record_race(stored.result, careers, barred)
            text = EFFECTS_RECORD.dump(effects)
            # An archived race has no `effects` here either, and must not be recorded again.
            still_here = (keys.result(race), "replay_until", str(stored.replay_until))
            writes = [*board_writes(changes), *recorded_writes(stored.result, effects)]
            if await self._write(race, "effects", text, players, careers, writes, still_here):
                return stored._replace(effects=effects)
        return stored

    async def strike(self, race: str) -> None:
        while not (stored := await self.record(race)).struck:
            players, careers, barred = await self._careers(stored.result)
            changes = strike_race(stored.result, stored.effects or {}, careers, barred)
            await self._write(race, "struck", "1", players, careers, board_writes(changes))

    async def par(self, deal: str) -> list[str] | None:
        """The solution that some node found (empty if it failed), or nothing if none has tried."""
        text = await self._redis.get(keys.par(keys.digest(deal)))
        return None if text is None else text.split()

    async def keep_par(self, deal: str, actions: list[str]) -> None:
        await self._redis.set(keys.par(keys.digest(deal)), " ".join(actions), px=_SHARED_PAR_KEPT)

    async def _careers(self, result: Result) -> tuple[list[Player], dict[str, Career], set[str]]:
        players = await self._players.many([game.player for game in result.games if game.is_person])
        careers = {player.id: player.read_career() for player in players}
        return players, careers, {p.id for p in players if p.banned or p.program}

    async def _write(
        self,
        race: str,
        mark: str,
        value: str,
        players: list[Player],
        careers: Mapping[str, Career],
        further: list[RedisCommand],
        *also: Check,
    ) -> bool:
        """Set the result's `mark` and change the careers, if neither has been touched meanwhile."""
        result = keys.result(race)
        checks: list[Check] = [(result, mark, ""), *also]
        writes = [("HSET", result, mark, value), *further]
        writes.append(("ZREM", keys.UNRECORDED, race))
        for player in players:
            key, career = keys.player(player.id), careers[player.id]
            checks += [(key, "tokens", player.tokens), (key, "career", player.career)]
            checks.append((key, "banned", player.banned))
            # Backups need a player's key to change with their rows, which the daily may have made.
            writes += (
                career_writes(player, career) if career.begun else [("HSET", key, "id", player.id)]
            )
        return await self._database.write_if(checks, writes)
