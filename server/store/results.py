"""A finished race's stay in Redis, and its one entry into careers and leaderboards.

The write that ends a race leaves a copy of it here. Careers and leaderboards are worked out from
that copy, so they do not need the archive. outbox.py then moves it there.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from spider_race.server.core.career import Career
from spider_race.server.core.log import TimedActions
from spider_race.server.core.recording import EFFECTS_RECORD, Effect, record_race, strike_race
from spider_race.server.core.result import RESULT_RECORD, Result
from spider_race.server.core.times import FOREVER
from spider_race.server.store import keys
from spider_race.server.store.boards import board_writes
from spider_race.server.store.database import Check, Database, RedisCommand
from spider_race.server.store.players import Player, Players, career_writes
from spider_race.server.tasks import SharedWork, Tasks


class RecordedRace(NamedTuple):
    result: Result
    replay_until: int
    effects: dict[str, Effect]
    """What the race did to each player's career."""

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "RecordedRace":
        result, effects = RESULT_RECORD.load(fields["race"]), EFFECTS_RECORD.load(fields["effects"])
        return cls(result, int(fields["replay_until"]), effects)


def replay_until(result: Result, replay_ms: int) -> int:
    return min(FOREVER, result.reveal_at + replay_ms)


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
    return [
        ("HSET", keys.result(race), "race", RESULT_RECORD.dump(result), "replay_until", until),
        *(("HSET", keys.replay(race), seat, replay) for seat, replay in enumerate(replays)),
        ("ZADD", keys.UNRECORDED, result.ended_at, race),
        *waiting_marks(result),
    ]


def waiting_marks(result: Result) -> list[RedisCommand]:
    return [("SADD", keys.unarchived_of(player), result.race) for player in result.people]


class Recorder:
    def __init__(self, database: Database, players: Players, tasks: Tasks) -> None:
        self._database, self._redis, self._players = database, database.redis, players
        self._recording = SharedWork[dict[str, str] | None](tasks)

    async def unrecorded(self, ended_before: int) -> list[str]:
        ids: list[str] = await self._redis.zrange(
            keys.UNRECORDED, "-inf", ended_before, byscore=True, offset=0, num=100
        )
        return ids

    async def record(self, race: str) -> dict[str, str] | None:
        """Enter a race into careers and leaderboards exactly once, however many nodes try.

        Returns the fields of its `RecordedRace`, or None if Redis does not hold the race.
        """
        fields: dict[str, str] = await self._redis.hgetall(keys.result(race))
        if not fields or "effects" in fields:
            return fields or None
        # All of a race's players ask as it ends, so they share one computation of their careers.
        return await self._recording.get(race, lambda: self._record(race, fields))

    async def strike(self, race: RecordedRace) -> None:
        result, _, effects = race
        while not await self._redis.hexists(keys.STRUCK, result.race):
            players, careers, barred = await self._careers(result)
            changes = strike_race(result, effects, careers, barred)
            writes = [("HSET", keys.STRUCK, result.race, 1), *board_writes(changes)]
            await self._write(players, careers, [(keys.STRUCK, result.race, "")], writes)

    async def _record(self, race: str, fields: dict[str, str]) -> dict[str, str] | None:
        key, result = keys.result(race), RESULT_RECORD.load(fields["race"])
        while fields and "effects" not in fields:
            players, careers, barred = await self._careers(result)
            effects, changes = record_race(result, careers, barred)
            # A race that has gone to the archive meanwhile has no `effects` here either. The second
            # check keeps it from being recorded again.
            checks = [(key, "effects", ""), (key, "replay_until", fields["replay_until"])]
            writes = [
                ("HSET", key, "effects", text := EFFECTS_RECORD.dump(effects)),
                ("ZREM", keys.UNRECORDED, race),
                ("ZADD", keys.UNARCHIVED, result.ended_at, race),
                *board_writes(changes),
            ]
            if await self._write(players, careers, checks, writes):
                return fields | {"effects": text}
            fields = await self._redis.hgetall(key)
        return fields or None

    async def _careers(self, result: Result) -> tuple[list[Player], dict[str, Career], set[str]]:
        players = await self._players.many(result.people)
        careers = {player.id: player.read_career() for player in players}
        return players, careers, {p.id for p in players if p.banned or p.program}

    async def _write(
        self,
        players: list[Player],
        careers: Mapping[str, Career],
        further_checks: Sequence[Check],
        further_writes: Sequence[RedisCommand],
    ) -> bool:
        """Store the careers, unless one of the players has changed since they were read."""
        checks, writes = [*further_checks], [*further_writes]
        for player in players:
            key, career = keys.player(player.id), careers[player.id]
            checks += [(key, "tokens", player.tokens), (key, "career", player.career)]
            checks.append((key, "banned", player.banned))
            # A backup finds changed leaderboard rows by their players' keys. So the key is written
            # even for someone with no career, who can still have a row on the daily's board.
            writes += (
                career_writes(player, career) if career.begun else [("HSET", key, "id", player.id)]
            )
        return await self._database.write_if(checks, writes)
