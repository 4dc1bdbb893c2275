"""When a race ends, and what it leaves in its room."""

from collections.abc import Mapping
from typing import Final

from spider_race.engine.standings import Row, opening_row, ranked
from spider_race.protocol.model import Ending
from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.core import seating
from spider_race.server.core.commands import Facts, Finish
from spider_race.server.core.room import MINUTE, SECOND, Race, Room, Total
from spider_race.server.core.starting import daily_reveal_at

SHORTEST_CLOSING: Final = 180 * SECOND
LAST_CALL: Final = 2 * MINUTE
AWAY: Final = MINUTE
IDLE: Final = 5 * MINUTE
IDLE_NOTICE: Final = MINUTE
MOST_TOTALS: Final = 500


def standing_row(race: Race, row: Row) -> Row:
    """Leaving is a stop, although the log does not say so."""
    stopped = row.status == "racing" and race.racers[row.seat].left
    return row._replace(status="stopped") if stopped else row


def last_call(room: Room, now: int) -> None:
    if room.options.public:
        raise Refused(Reason.NO_LAST_CALL)
    if not room.running or room.phase(now) != "racing":
        raise Refused(Reason.NO_RACE_RUNNING)
    room.running.last_call_at = room.running.last_call_at or now


def settle(room: Room, facts: Facts) -> None:
    """Move the deadline, and seal the race once it is over."""
    race = room.running
    if not race or race.sealed_at is not None:
        return
    rows = _peoples_rows(race, facts.rows)
    quiet_at = _quiet_at(room, race, rows)
    quiet = quiet_at is not None and quiet_at <= facts.now
    race.idle_since = (race.idle_since or facts.now) if quiet else None
    ends: list[tuple[int | None, Ending]] = [
        (race.limit_at, "time_limit"),
        (_closing_at(race, rows), "closing_time"),
        (race.last_call_at and race.last_call_at + LAST_CALL, "last_call"),
        (race.idle_since and race.idle_since + IDLE_NOTICE, "idle"),
        (max(facts.now, race.starts_at) if room.closed else None, "closed"),
    ]
    race.ends_at, race.ending = min((at, why) for at, why in ends if at is not None)
    if race.ends_at <= facts.now:
        race.sealed_at = facts.now
    elif all(row.status != "racing" for row in rows):
        race.sealed_at, race.ending = max(facts.now, race.starts_at), "all_done"


def due_times(room: Room, facts: Facts) -> list[int | None]:
    race = room.running
    if not race:
        return []
    if race.sealed_at is not None:
        return [facts.now + 2 * SECOND]  # In case the node that sealed it dies before it ranks.
    return [race.ends_at, _quiet_at(room, race, _peoples_rows(race, facts.rows))]


def finish(room: Room, command: Finish, now: int) -> None:
    race = room.running
    if not race or race.id != command.race or race.sealed_at is None:
        return
    race.rows = [standing_row(race, row) for row in command.rows]
    for seat in command.too_fast:
        race.racers[seat].too_fast = True
    race.reveal_at = daily_reveal_at(race.day, race.options.time_limit_ms) if race.day else now
    _add_to_totals(room, race, [row for row in race.rows if race.racers[row.seat].is_person])
    if room.options.public:
        for member in room.people:
            seating.rename(room, member.player, member.name)
            # Those who asked for the next race while this one ran keep their seats.
            member.seated = member.seated and member.ready


def _add_to_totals(room: Room, race: Race, people: list[Row]) -> None:
    for place, row in ranked(people):
        racer = race.racers[row.seat]
        total = room.totals.setdefault(racer.player, Total(name=racer.name))
        total.points += 1 + sum(other.order > row.order for other in people)
        total.races += 1
        total.wins += place == 1
    best_first = sorted(room.totals.items(), key=lambda item: (-item[1].points, -item[1].wins))
    room.totals = dict(best_first[:MOST_TOTALS])


def _peoples_rows(race: Race, stored: Mapping[int, Row]) -> list[Row]:
    return [
        standing_row(race, stored.get(seat) or opening_row(seat))
        for seat, racer in enumerate(race.racers)
        if racer.is_person
    ]


def _closing_at(race: Race, rows: list[Row]) -> int | None:
    first_win = min((row.time_ms for row in rows if row.status == "won"), default=None)
    closing = race.options.closing_time
    if first_win is None or closing == "off":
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
