"""Finished races: results, replays, par, and their one entry into careers and leaderboards."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core.career import Career
from spider_race.server.core.log import TimedActions
from spider_race.server.core.recording import (
    EFFECTS_RECORD,
    BoardChange,
    Effect,
    record_race,
    strike_race,
)
from spider_race.server.core.result import RESULT_RECORD, Result
from spider_race.server.store import keys
from spider_race.server.store.boards import board_writes
from spider_race.server.store.database import Check, Database, RedisCommand
from spider_race.server.store.players import Player, Players, career_writes


class StoredResult(NamedTuple):
    result: Result
    replay_until: int
    effects: dict[str, Effect] | None
    """Nothing until the race is recorded."""
    struck: bool


def pack_actions(actions: TimedActions) -> str:
    """Each action after the milliseconds since the one before."""
    steps = pairwise([(0, ""), *actions])
    return " ".join(f"{at - before} {action}" for (before, _), (at, action) in steps)


def _unpack_actions(text: str) -> TimedActions:
    words = text.split()
    return list(zip(accumulate(map(int, words[::2])), words[1::2], strict=True))


def result_writes(result: Result, replays: Sequence[str], replay_ms: int) -> list[RedisCommand]:
    """What the write that finishes a race also stores."""
    race, until = result.race, result.reveal_at + replay_ms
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
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._redis, self._players = database, database.redis, players

    async def get(self, race: str) -> StoredResult:
        fields = await self._redis.hgetall(keys.result(race))
        if not fields:
            raise Refused(Code.NO_SUCH_RACE)
        effects = EFFECTS_RECORD.load(fields["effects"]) if "effects" in fields else None
        result = RESULT_RECORD.load(fields["race"])
        return StoredResult(result, int(fields["replay_until"]), effects, "struck" in fields)

    async def actions(self, race: str, seat: int) -> TimedActions:
        text = await self._redis.hget(keys.replay(race), seat)
        if text is None:
            raise Refused(Code.REPLAY_EXPIRED)
        return _unpack_actions(text)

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
            if await self._write(race, "effects", text, players, careers, changes):
                return stored._replace(effects=effects)
        return stored

    async def strike(self, race: str) -> None:
        while not (stored := await self.record(race)).struck:
            players, careers, barred = await self._careers(stored.result)
            changes = strike_race(stored.result, stored.effects or {}, careers, barred)
            await self._write(race, "struck", "1", players, careers, changes)

    async def par(self, deal: str) -> list[str] | None:
        """The solution that some node found (empty if it failed), or nothing if none has tried."""
        text = await self._redis.get(keys.par(keys.digest(deal)))
        return None if text is None else text.split()

    async def keep_par(self, deal: str, actions: list[str], for_ms: int) -> None:
        await self._redis.set(keys.par(keys.digest(deal)), " ".join(actions), px=for_ms)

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
        changes: list[BoardChange],
    ) -> bool:
        """Set the result's `mark` and change the careers, if neither has been touched meanwhile."""
        result = keys.result(race)
        checks: list[Check] = [(result, mark, "")]
        writes = [("HSET", result, mark, value), *board_writes(changes)]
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
