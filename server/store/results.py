"""Finished races: results, replays, par, and their one entry into careers and leaderboards."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core.career import CAREER_RECORD, Career
from spider_race.server.core.log import TimedActions
from spider_race.server.core.recording import (
    EFFECTS_RECORD,
    BoardChange,
    Effect,
    record_race,
    strike_race,
)
from spider_race.server.core.room import RACE_RECORD, Race
from spider_race.server.store import keys
from spider_race.server.store.boards import board_commands
from spider_race.server.store.database import Check, Database, RedisCommand
from spider_race.server.store.players import Player, Players, digest


class StoredResult(NamedTuple):
    race: Race
    replay_until: int
    effects: dict[str, Effect] | None
    """Nothing until the race is recorded."""
    struck: bool


def pack_actions(actions: TimedActions) -> str:
    """Each action after the milliseconds since the one before: a third of the log's size."""
    steps = pairwise([(0, ""), *actions])
    return " ".join(f"{at - before} {action}" for (before, _), (at, action) in steps)


def _unpack_actions(text: str) -> TimedActions:
    words = text.split()
    return list(zip(accumulate(map(int, words[::2])), words[1::2], strict=True))


def result_commands(race: Race, replays: Sequence[str], replay_ms: int) -> list[RedisCommand]:
    """What the write that finishes a race also stores."""
    assert race.reveal_at is not None
    until = race.reveal_at + replay_ms
    # People's names are looked up when a result is read, so a rename or a deletion reaches it.
    nameless = [replace(racer, name="") if racer.namesake else racer for racer in race.racers]
    record = RACE_RECORD.dump_json(replace(race, racers=nameless), exclude_defaults=True).decode()
    seats = [part for pair in enumerate(replays) for part in pair]
    commands: list[RedisCommand] = [
        ("HSET", keys.result(race.id), "race", record, "replay_until", until),
        ("HSET", keys.replay(race.id), *seats),
        ("PEXPIREAT", keys.replay(race.id), until),
        ("ZADD", keys.UNRECORDED, race.ended_at, race.id),
    ]
    if race.kind == "practice":
        commands.append(("PEXPIREAT", keys.result(race.id), until))
    return commands


class Results:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._redis = database.redis
        self._players = players

    async def get(self, race_id: str) -> StoredResult:
        fields = await self._redis.hgetall(keys.result(race_id))
        if not fields:
            raise Refused(Code.NO_SUCH_RACE)
        effects = EFFECTS_RECORD.validate_json(fields["effects"]) if "effects" in fields else None
        race = RACE_RECORD.validate_json(fields["race"])
        return StoredResult(race, int(fields["replay_until"]), effects, "struck" in fields)

    async def named(self, race_id: str) -> StoredResult:
        stored = await self.get(race_id)
        people = [racer for racer in stored.race.racers if racer.namesake]
        names = await self._players.names([racer.namesake or "" for racer in people])
        for racer, name in zip(people, names, strict=True):
            racer.name = name
        return stored

    async def actions(self, race_id: str, seat: int) -> TimedActions:
        text = await self._redis.hget(keys.replay(race_id), seat)
        if text is None:
            raise Refused(Code.REPLAY_EXPIRED)
        return _unpack_actions(text)

    async def unrecorded(self, ended_before: int) -> list[str]:
        ids: list[str] = await self._redis.zrange(
            keys.UNRECORDED, "-inf", ended_before, byscore=True, offset=0, num=100
        )
        return ids

    async def record(self, race_id: str) -> StoredResult:
        """Enter a race into careers and leaderboards exactly once, however many nodes try."""
        while (stored := await self.get(race_id)).effects is None:
            players, careers, barred = await self._careers(stored.race)
            effects, changes = record_race(stored.race, careers, barred)
            text = EFFECTS_RECORD.dump_json(effects, exclude_defaults=True).decode()
            if await self._write(race_id, "effects", text, players, careers, changes):
                return stored._replace(effects=effects)
        return stored

    async def strike(self, race_id: str) -> None:
        while not (stored := await self.record(race_id)).struck:
            players, careers, barred = await self._careers(stored.race)
            changes = strike_race(stored.race, stored.effects or {}, careers, barred)
            await self._write(race_id, "struck", "1", players, careers, changes)

    async def par(self, race: Race) -> list[str] | None:
        """The solution that some node found (empty if it failed), or nothing if none has tried."""
        text = await self._redis.get(par_key(race))
        return None if text is None else text.split()

    async def keep_par(self, race: Race, actions: list[str], for_ms: int) -> None:
        await self._redis.set(par_key(race), " ".join(actions), px=for_ms)

    async def _careers(self, race: Race) -> tuple[list[Player], dict[str, Career], set[str]]:
        players = await self._players.many([r.player for r in race.racers if r.is_person])
        careers = {player.id: player.read_career() for player in players}
        return players, careers, {p.id for p in players if p.banned or p.program}

    async def _write(
        self,
        race_id: str,
        mark: str,
        value: str,
        players: list[Player],
        careers: Mapping[str, Career],
        changes: list[BoardChange],
    ) -> bool:
        """Set the result's `mark` and change the careers, if neither has been touched meanwhile."""
        result = keys.result(race_id)
        checks: list[Check] = [(result, mark, "")]
        commands = [("HSET", result, mark, value), *board_commands(changes)]
        commands.append(("ZREM", keys.UNRECORDED, race_id))
        for player in players:
            key, career = keys.player(player.id), careers[player.id]
            checks += [(key, "tokens", player.tokens), (key, "career", player.career)]
            checks.append((key, "banned", player.banned))
            if not any(record.games or record.skill for record in career.records.values()):
                # Still a guest who has never played, but the daily may have given them a row.
                commands.append(("HSET", key, "id", player.id))
                continue
            text = CAREER_RECORD.dump_json(career, exclude_defaults=True).decode()
            commands += [("HSET", key, "career", text), ("PERSIST", key)]
            commands += [("PERSIST", keys.token(token)) for token in player.tokens.split()]
        return await self._database.write_if(checks, commands)


def par_key(race: Race) -> str:
    return keys.par(digest(f"{race.seed} {race.options.suits} {tuple(race.options.rules)}"))
