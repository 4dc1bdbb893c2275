"""A room's series: adding races to it, voiding them, its teams, and beginning again."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from spider_race.protocol import requests
from spider_race.protocol.options import Options
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.core.result import Result
from spider_race.server.core.room import Member, Room
from spider_race.server.core.series import Champions, Finish, Round, Series, Table

MOST_RECORDED: Final = 200
"""Rounds in one series, with those that do not count."""
_CHAMPIONS_KEPT: Final = 20


def is_over(room: Room) -> bool:
    return room.series.table.is_over(room.options)


def champions(room: Room) -> list[Champions]:
    """Those of past series, and of this one if it is over."""
    series, options = room.series, room.options
    if not is_over(room):
        return series.past
    teams = [team for place, team, _ in series.table.team_standings(options) if place == 1]
    if teams:
        firsts = [player for player, team in series.table.last_teams.items() if team in teams]
    else:
        firsts = [player for place, player in series.table.standings(options) if place == 1]
    people = {player: room.totals[player].name for player in firsts if player in room.totals}
    title = Champions(series=series.number, people=people, teams=teams)
    return [*series.past, title][-_CHAMPIONS_KEPT:]


def add_race(room: Room, result: Result) -> Round | None:
    """Returns the round that a series must store."""
    series, race = room.series, room.race
    if room.mode.solo or race is None:
        return None
    people = [
        Finish(g.player, g.place, g.row.moved, g.number > 0) for g in result.games if g.is_person
    ]
    finishes, out = series.table.judge(people, room.options)
    round_ = Round(
        series=series.number,
        race=result.race,
        ended_at=result.ended_at,
        closed_early=result.ending in ("closed", "last_call"),
        typed_seed=result.typed_seed,
        finishes=finishes,
        out=out,
        teams={member.player: member.team for member in room.people if member.team},
    )
    counted = series.table.add(round_)
    for racer in race.racers:
        if racer.name is None and not room.options.is_series:
            room.totals.pop(racer.player, None)
        elif racer.player in room.totals:
            room.totals[racer.player].name = racer.name
    if not room.options.is_series:
        return None
    series.recorded += 1
    if not counted or series.recorded >= MOST_RECORDED:
        series.under_way = False
    return round_


def void_round(room: Room, request: requests.VoidRound, rounds: Sequence[Round]) -> None:
    series, options = room.series, room.options
    if not options.is_series:
        raise Refused(Reason.NOT_SERIES)
    counted = [r.race for r, points in series.add_up(Table(), rounds) if points]
    race = counted[request.round - 1] if 1 <= request.round <= len(counted) else None
    if race is None or request.race not in (None, race):
        raise Refused(Code.NO_SUCH_ROUND)
    if options.knockout and race != counted[-1]:
        raise Refused(Reason.VOID_LATEST)
    if options.knockout and room.mode.clock != "own" and not room.between_races:
        raise Refused(Code.RACE_RUNNING)  # Those who come back in would count as absent from it.
    series.voided.append(race)
    series.recount(rounds)


def new_series(room: Room) -> None:
    if not room.between_races:
        raise Refused(Code.RACE_RUNNING)
    series = room.series
    if series.recorded or series.table.played:
        number = series.number + 1 if series.recorded else series.number
        room.series = Series(number=number, past=champions(room))


def follow_options(room: Room, options: Options) -> None:
    """Bring the series in line with options that are about to replace the room's, or refuse."""
    before, table = room.options, room.series.table
    reshaped = any(
        getattr(options, name) != getattr(before, name)
        for name in ("is_series", "knockout", "teams")
    )
    if before.is_series and table.played and not is_over(room):
        if reshaped or (options.rounds is not None and options.rounds < table.played):
            raise Refused(Reason.SERIES_UNDER_WAY)
    elif (before.is_series or options.is_series) and (reshaped or options.rounds != before.rounds):
        new_series(room)
    if options.teams != before.teams:
        room.series.table.teams = {}
        for member in room.people:
            member.team = None
    room.series.under_way = False


def move_points(room: Room, old: str, new: Member, rounds: Sequence[Round]) -> None:
    series, line, own = room.series, room.totals.pop(old, None), room.totals.get(new.player)
    if line:
        room.totals[new.player] = line = replace(line, name=new.name)
    if room.options.is_series:
        series.moves.append((series.recorded, old, new.player))
        series.recount(rounds)
    elif line and own:
        line.points += own.points
        line.races += own.races
        line.wins += own.wins


def set_team(room: Room, member: Member, team: int) -> None:
    if not 1 <= team <= (room.options.teams or 0):
        raise Refused(Reason.NO_SUCH_TEAM, team=team)
    member.team = team


def shuffle_teams(room: Room, fresh: str) -> None:
    if not room.options.teams:
        raise Refused(Reason.NO_SUCH_TEAM, team=1)
    seated = [member for member in room.people if member.seated]
    seated.sort(key=lambda member: hashlib.sha256(f"{fresh}{member.player}".encode()).digest())
    for index, member in enumerate(seated):
        member.team = index % room.options.teams + 1


def fill_teams(room: Room) -> None:
    """Whoever sits down joins the smallest team."""
    if not room.options.teams:
        return
    sizes = Counter(member.team for member in room.people)
    for member in room.people:
        if member.seated and member.team is None:
            member.team = min(range(1, room.options.teams + 1), key=sizes.__getitem__)
            sizes[member.team] += 1
