"""Calling a race, and dealing it."""

from datetime import UTC, datetime
from typing import Final

from spider_race.engine.levels import Level
from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core import seating
from spider_race.server.core.commands import Deal, Facts
from spider_race.server.core.room import DAY, SECOND, Call, Member, Race, Room

PUBLIC_WAIT: Final = 30 * SECOND
PRACTICE_KEPT: Final = 30 * DAY
QUICK_FIELD: Final = 4
"""Bots fill a quick race up to this many racers."""
_DEALER_PATIENCE: Final = 5 * SECOND
_LEVELS: Final[tuple[Level, ...]] = ("easy", "medium", "hard")
_BOT_NAMES: Final = (
    *("Orb", "Wolf", "Lynx", "Crab", "Funnel"),
    *("Trapdoor", "Cellar", "Garden", "Raft", "Zebra"),
)


def make_bot(player: str, level: Level, beside: list[Member]) -> Member:
    """Bots are named after kinds of spider."""
    taken = {member.name for member in beside}
    name = next((name for name in _BOT_NAMES if name not in taken), "Spider")
    return Member(player=player, name=name, kind="bot", level=level, seated=True, ready=True)


def call_race(room: Room) -> None:
    if not room.between_races:
        raise Refused(Code.RACE_RUNNING)
    people = [member for member in room.people if member.seated]
    if not people:
        raise Refused(Code.NOBODY_SEATED)
    scripted = [member for member in room.members.values() if not member.is_person]
    if room.kind == "quick":
        # The least practised person sets the level, so a newcomer always meets easy bots.
        level = min((member.level or "easy" for member in people), key=_LEVELS.index)
        for number in range(QUICK_FIELD - len(people)):
            scripted.append(make_bot(f"bot{number}", level, scripted))
    room.calls += 1
    room.call, room.auto_start_at = Call(number=room.calls, scripted=scripted), None


def deal(room: Room, command: Deal, now: int) -> None:
    """Several nodes may have worked on one call. The first deal to arrive is the one."""
    call = room.call
    if not call or call.number != command.call:
        return
    room.call = None
    people = [member for member in room.people if member.seated]
    if not people or room.closed:
        return
    starts_at = now + round(room.options.countdown * SECOND)
    limit_at = starts_at + room.options.time_limit_ms
    if room.kind == "practice":
        limit_at = starts_at + PRACTICE_KEPT
    if room.day:
        limit_at = min(limit_at, daily_reveal_at(room.day, room.options.time_limit_ms))
    room.race = Race(
        id=command.race,
        kind=room.kind,
        options=room.options,
        seed=command.seed,
        typed_seed=room.seed is not None,
        ranked=room.kind == "quick" or room.first_attempt,
        day=room.day,
        # Bots and ghosts come first, so that their seats are known before the people's are.
        racers=[seating.as_racer(member) for member in call.scripted + people],
        starts_at=starts_at,
        limit_at=limit_at,
        ends_at=limit_at,
    )
    room.seed, room.opening = None, []
    seating.dismiss_ghosts(room)
    for member in people:
        member.ready = False


def day_of(now: int) -> str:
    return datetime.fromtimestamp(now // SECOND, UTC).date().isoformat()


def daily_reveal_at(day: str, time_limit_ms: int) -> int:
    """When an attempt that began at the day's last moment has run out of time."""
    midnight = datetime.fromisoformat(day).replace(tzinfo=UTC)
    return int(midnight.timestamp()) * SECOND + DAY + time_limit_ms


def settle(room: Room, facts: Facts) -> None:
    """Call the races that start by themselves, and find each call a dealer."""
    seated = [member for member in room.people if member.seated]
    quick = room.kind == "quick"
    if room.solo and not room.calls and seated:
        call_race(room)
    elif room.options.public and room.between_races and len(seated) >= (1 if quick else 2):
        wait = facts.quick_wait_ms if quick else PUBLIC_WAIT
        room.auto_start_at = room.auto_start_at or facts.now + wait
        due = room.auto_start_at <= facts.now or (quick and not room.free_seats)
        if due and not room.closed and any(member.connection for member in seated):
            call_race(room)
    else:
        room.auto_start_at = None
    if room.call and room.call.retry_at <= facts.now:
        room.call.dealer, room.call.retry_at = facts.node, facts.now + _DEALER_PATIENCE


def due_times(room: Room) -> list[int | None]:
    # The lobby's listing shows the phase, so a public room is written again at its start.
    starts_at = room.running.starts_at if room.running and room.options.public else None
    return [room.auto_start_at, room.call.retry_at if room.call else None, starts_at]
