"""Rooms of formats 1 to 3, and the rounds that format 3 stored beside them."""

import json
from dataclasses import asdict
from typing import Any, Final

from spider_race.protocol.options import Options
from spider_race.server.core import lineups, totalling
from spider_race.server.core.room import ROOM_RECORD, Room
from spider_race.server.core.series.record import Series, Summary, scoring_of
from spider_race.server.core.series.rounds import ROUND_RECORD, Finish, Round
from spider_race.server.core.series.scoreboard import Scoreboard, Total
from spider_race.server.ids import new_secret
from spider_race.server.store import keys, room_writes
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.migration.sparse import (
    OPTIONS,
    Json,
    fill_entrant,
    filled_race,
    name_from,
)

_NOBODY: Final = " as a guest"
"""Format 3 put this after the id of a profile whose game a claim had set aside."""


async def convert_room(database: Database, key: str) -> None:
    """One write converts the record and its rounds, and files a series that has finished."""
    # Read the rounds first. One write converts both, so if the record is still in the old format
    # afterwards, the rounds were too.
    rounds_key = keys.rounds(key.removeprefix(keys.room("")))
    old_rounds = await database.redis.lrange(rounds_key, 0, -1)
    text, left = await database.redis.hget(key, "record"), await database.redis.pttl(key)
    if not text or "secret" in (old := json.loads(text)):
        return
    is_sparse = "id" not in old
    room, rounds = _from_format_3(_to_format_3(old) if is_sparse else old, old_rounds)
    writes: list[RedisCommand] = [("HSET", key, "record", ROOM_RECORD.dump(room))]
    writes += (("LSET", rounds_key, at, ROUND_RECORD.dump(r)) for at, r in enumerate(rounds))
    if room.series.filed:
        writes += room_writes.filing(room.series, rounds)
    if is_sparse:
        writes.append(("DEL", f"{keys.PREFIX}watch:{room.watch_code}"))
        writes += room_writes.name_index(None, room, 0, database.now())
        writes += room_writes.my_rooms(None, room, database.now())
        writes += room_writes.expiries(room, left) if left > 0 else ()
    await database.write_if([(key, "record", text)], writes)


def _to_format_3(room: Json) -> Json:
    """From format 1 or 2, which had plain totals only."""
    race = room.get("race")
    for member in (*room.get("members", {}).values(), *room.get("call", {}).get("scripted", ())):
        fill_entrant(member)
    totals = room.pop("totals", {})
    for total in totals.values():
        total["name"] = name_from(total["name"])
    played = max((total.get("races", 0) for total in totals.values()), default=0)
    table = {"totals": totals, "played": played, "teams": {}}
    return room | {
        "id": room["code"],
        "options": OPTIONS | room["options"],
        "opening": [(0, action) for action in room.get("opening", ())],
        "series": {"number": 1, "table": table, "voided": [], "under_way": False, "past": []},
        "race": race and filled_race(race),
        "last_race": race["id"] if race and race.get("rows") else None,
    }


def _from_format_3(old: Json, old_rounds: list[str]) -> tuple[Room, list[Round]]:
    old_series, secret = old.pop("series"), new_secret()
    rounds = [
        _round(json.loads(text), [move for move in old_series["moves"] if index < move[0]])
        for index, text in enumerate(old_rounds)
    ]
    series = _series(old_series, secret, Options(**old["options"]), rounds)
    new = {"secret": secret, "series": asdict(series), "opens_rounds": old_series["under_way"]}
    room = ROOM_RECORD.load(json.dumps(old | new))
    room.last_race_void = room.last_race in series.voided
    for past in old_series["past"]:
        people = list(past["people"])
        room.earlier += [
            Summary(number=past["series"], id=None, champions=people, teams=past["teams"])
        ]
        room.names |= past["people"]
    room.names |= {player: total["name"] for player, total in old_series["table"]["totals"].items()}
    totalling.update_names(room)
    if race := room.race:
        race.rosters = lineups.rosters(room)
        for racer in race.racers:
            member = room.members.get(racer.player)
            counts = (
                series.may_score(racer.player) if room.running else _counted(racer.player, rounds)
            )
            racer.scores_for = racer.player if racer.is_person and counts else None
            racer.team = member.team if member else None
    return room, rounds


def _counted(player: str, rounds: list[Round]) -> bool:
    """Whether a game in the race that has just finished counted."""
    finishes = rounds[-1].finishes if rounds else []
    return not finishes or any(finish.player == player for finish in finishes)


def _series(old: Json, secret: str, options: Options, rounds: list[Round]) -> Series:
    series = Series(
        id=totalling.series_id(secret, old["number"]),
        number=old["number"],
        scoring=scoring_of(options),
        recorded=len(rounds),
        voided=old["voided"],
    )
    if not series.scoring.has_end:  # Plain totals stored no rounds.
        series.carried = _scoreboard(old["table"], options.teams or 0)
    series.board = series.added_up(rounds)
    series.filed = series.over
    return series


def _scoreboard(table: Json, teams: int) -> Scoreboard:
    totals = {}
    for player, total in table["totals"].items():
        # Format 3 still named a player's last team after the room had stopped having that team.
        team = table.get("last_teams", {}).get(player, 0)
        counts: dict[str, Any] = {name: total[name] for name in Total._fields if name in total}
        totals[player] = Total(**counts, teams=(team,) if 0 < team <= teams else ())
    team_points = {int(team): points for team, points in table["teams"].items()}
    return Scoreboard(played=table["played"], totals=totals, team_points=team_points)


def _round(old: Json, moves: list[tuple[int, str, str]]) -> Round:
    """Convert a round. Format 3 stored no points, so they are computed here. Its claims are applied
    permanently, by format 3's own rule."""
    games, out, teams = old["finishes"], old["out"], old["teams"]
    for _, before, after in moves:
        ids = {before: after}
        if before in out or any(player == before for player, *_ in games):
            ids[after] = after + _NOBODY
        games = [(ids.get(player, player), *rest) for player, *rest in games]
        out = [ids.get(player, player) for player in out]
        if before in teams:
            teams[after] = teams.pop(before)
    finishes = []
    for player, place, moved, _ in games:
        points = 1 + sum(other > place for _, other, *_ in games) if moved else 0
        if not player.endswith(_NOBODY):
            finishes.append(Finish(player, place, teams.pop(player, None), points))
    facts = ("series", "race", "ended_at", "closed_early", "typed_seed")
    out = [player for player in out if not player.endswith(_NOBODY)]
    return Round(**{name: old[name] for name in facts}, finishes=finishes, absent=teams, out=out)
