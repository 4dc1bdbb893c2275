"""When a race ends, and ranking it."""

from collections.abc import Mapping
from typing import Final

from spider_race.engine.standings import Row, opening_row
from spider_race.protocol import requests
from spider_race.protocol.model import Ending
from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.core.commands import Facts, Rank
from spider_race.server.core.race import Race
from spider_race.server.core.result import Result, result_of
from spider_race.server.core.room import Room
from spider_race.server.core.starting import daily_reveal_at, open_round
from spider_race.server.core.times import MINUTE, SECOND

SHORTEST_CLOSING: Final = 180 * SECOND
LAST_CALL: Final = 2 * MINUTE
AWAY: Final = MINUTE
IDLE: Final = 5 * MINUTE
IDLE_NOTICE: Final = MINUTE

_End = tuple[int | None, Ending]


def last_call(room: Room, now: int) -> None:
    if not room.mode.last_call:
        raise Refused(Reason.NO_LAST_CALL)
    if not room.running or room.phase(now) != "racing":
        raise Refused(Reason.NO_RACE_RUNNING)
    room.running.last_call_at = room.running.last_call_at or now


def close_round(room: Room, request: requests.CloseRound, now: int) -> None:
    open_round(room, request.race, now).closed_at = now
    room.opens_rounds = room.opens_rounds and not request.pause


def settle(room: Room, facts: Facts) -> None:
    """Move the deadline, and seal the race once it is over."""
    race, now = room.running, facts.now
    if not race or race.sealed_at is not None:
        return
    ends: list[_End] = [
        (race.limit_at, "time_limit"),
        (max(now, race.starts_at) if room.closed else race.closed_at, "closed"),
    ]
    rows = _deciding_rows(race, facts.rows)
    ends += _early_ends(room, race, rows, now)
    race.ends_at, race.ending = min((at, why) for at, why in ends if at is not None)
    for seat, racer in enumerate(race.attempts):
        if racer.is_person and not racer.over:
            done = _row(race, seat, facts.rows).status != "racing"
            racer.over = done or race.deadline_of(racer) <= now
    if race.ends_at <= now:
        race.sealed_at = now
    elif rows and all(row.status != "racing" for row in rows):
        race.sealed_at, race.ending = max(now, race.starts_at), "all_done"


def _early_ends(room: Room, race: Race, rows: list[Row], now: int) -> list[_End]:
    """The deadlines that end a race early, so that those who are done need not wait long."""
    quiet_at = _quiet_at(room, race, rows)
    race.idle_since = (race.idle_since or now) if quiet_at is not None and quiet_at <= now else None
    return [
        (_closing_at(race, rows), "closing_time"),
        (race.last_call_at and race.last_call_at + LAST_CALL, "last_call"),
        (race.idle_since and race.idle_since + IDLE_NOTICE, "idle"),
    ]


def due_times(room: Room, facts: Facts) -> list[int | None]:
    race = room.running
    if not race:
        return []
    if race.sealed_at is not None:
        return [facts.now + 2 * SECOND]  # In case the node that sealed it dies before it ranks.
    playing = (racer for racer in race.attempts if racer.is_person and not racer.over)
    quiet_at = _quiet_at(room, race, _deciding_rows(race, facts.rows))
    return [race.ends_at, quiet_at, *map(race.deadline_of, playing)]


def finish(room: Room, command: Rank, now: int) -> Result | None:
    """Several nodes may have ranked one race. The first to arrive finishes it."""
    race = room.running
    if not race or race.id != command.race or race.sealed_at is None:
        return None
    race.rows = [race.standing(row) for row in command.rows]
    race.reveal_at = now
    if race.day:
        race.reveal_at = max(now, daily_reveal_at(race.day, race.options.time_limit_ms))
    room.last_race, room.last_race_void = race.id, False
    return result_of(race, command.too_fast)


def _row(race: Race, seat: int, stored: Mapping[int, Row]) -> Row:
    return race.standing(stored.get(seat) or opening_row(seat))


def _deciding_rows(race: Race, stored: Mapping[int, Row]) -> list[Row]:
    """The rows of the games that can end the race before its time limit. A challenge has none.

    The games of people who only play along are left out, unless no other person is racing.
    """
    if race.mode.attempts:
        return []
    scoring = [seat for seat, racer in enumerate(race.racers) if racer.scores_for]
    return [_row(race, seat, stored) for seat in scoring or race.playing_along]


def _closing_at(race: Race, rows: list[Row]) -> int | None:
    first_win = min((row.time_ms for row in rows if row.status == "won"), default=None)
    closing = race.options.closing_time
    if first_win is None or closing == "off" or race.mode.solo:
        return None
    wait = max(SHORTEST_CLOSING, first_win // 2) if closing == "auto" else round(closing * SECOND)
    return race.starts_at + first_win + wait


def _quiet_at(room: Room, race: Race, rows: list[Row]) -> int | None:
    """When everyone who is still racing will be away or idle, if someone is waiting for them."""
    racing = [row for row in rows if row.status == "racing"]
    if not 0 < len(racing) < len(rows):
        return None
    times = []
    for row in racing:
        racer = race.racers[row.seat]
        acted_at = max(race.starts_at + row.time_ms, racer.joined_at)
        member = room.members.get(racer.player)
        times.append(acted_at + IDLE)
        if member and member.away_since is not None:
            times[-1] = min(times[-1], max(member.away_since, acted_at) + AWAY)
    return max(times)
