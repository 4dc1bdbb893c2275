"""The room core's one entry: a room, commands and facts in; the new room and refusals out."""

from collections.abc import Sequence
from typing import NamedTuple

from spider_race.protocol import requests
from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core import commands as c
from spider_race.server.core import ending, seating, starting
from spider_race.server.core.room import DAY, HOUR, ROOM_RECORD, Race, Room


class Advanced(NamedTuple):
    room: Room
    refusals: list[Refused | None]
    """One for each command. A refused command has changed nothing."""
    due_at: int | None
    """When the room next needs a `Tick`."""
    finished: Race | None
    """The race that these commands finished."""


def advance(before: Room, commands: Sequence[c.Command], facts: c.Facts) -> Advanced:
    # The functions below change a private copy in place, and refuse before they change anything.
    room = ROOM_RECORD.validate_python(ROOM_RECORD.dump_python(before))
    refusals: list[Refused | None] = []
    running = room.running
    _settle(room, facts)
    for command in commands:
        try:
            _apply(room, command, facts)
        except Refused as refusal:
            refusals.append(refusal.with_traceback(None))
        else:
            refusals.append(None)
            _settle(room, facts)
    due = seating.due_times(room) + starting.due_times(room) + ending.due_times(room, facts)
    if room.watchers or any(member.connection for member in room.people):
        due.append(facts.now + kept_for(room) // 2)  # A room with someone in it does not expire.
    due_at = min((at for at in due if at and at > facts.now), default=None)
    return Advanced(room, refusals, due_at, running if running and running.rows else None)


def kept_for(room: Room) -> int:
    """How long the record outlasts its latest change."""
    if room.running:
        return 90 * DAY
    if room.closed or room.kind == "quick":
        return HOUR
    if room.kind == "practice":
        return starting.PRACTICE_KEPT
    return 2 * DAY if room.kind == "daily" or room.options.public else 90 * DAY


def _settle(room: Room, facts: c.Facts) -> None:
    seating.settle(room, facts)
    starting.settle(room, facts)
    ending.settle(room, facts)


def _apply(room: Room, command: c.Command, facts: c.Facts) -> None:
    match command:
        case c.Join():
            seating.join(room, command)
            if room.kind == "practice" and room.running:
                room.running.limit_at = facts.now + starting.PRACTICE_KEPT
        case c.Disconnect(player, connection):
            if player in room.members and room.members[player].connection == connection:
                seating.disconnect(room.members[player], facts.now)
        case c.Leave(player, connection):
            member = room.members.get(player)
            if member and (connection is None or member.connection == connection):
                seating.leave(room, player)
        case c.Ask():
            _answer(room, command, facts.now)
        case c.SeatBot(player, bot, level):
            _need_host(room, player)
            seating.seat_bot(room, starting.make_bot(bot, level, list(room.members.values())))
        case c.Deal():
            starting.deal(room, command, facts.now)
        case c.Finish():
            ending.finish(room, command, facts.now)
        case c.CountWatchers(count):
            room.watchers[facts.node] = count
            if not count:
                del room.watchers[facts.node]
        case c.Rename(player, name, by_operator):
            seating.rename(room, player, name, at_once=by_operator)
        case c.Forget(player):
            seating.forget(room, player)
        case c.Close():
            room.closed = True


def _answer(room: Room, ask: c.Ask, now: int) -> None:
    member = room.members.get(ask.player)
    if not member:
        raise Refused(Code.NOT_IN_ROOM)
    if room.solo:
        raise Refused(Code.NOT_HERE)
    match ask.request:
        case requests.Ready(ready=ready):
            member.ready = ready
        case requests.Sit(seated=seated):
            seating.sit(room, member, seated)
        case requests.Again():
            if ask.player != room.host or room.options.public:
                seating.sit(room, member, seated=True)
            elif room.between_races:
                starting.call_race(room)  # A host who has no seat stays without one.
            # A press that arrives just after the call was meant for that race, not the next.
            member.ready = room.between_races or room.phase(now) == "racing"
        case requests.SetOptions(options=changes):
            _need_host(room, ask.player)
            seating.set_options(room, changes)
        case requests.Start():
            _need_host(room, ask.player)
            starting.call_race(room)
        case requests.LastCall():
            _need_host(room, ask.player)
            ending.last_call(room, now)
        case requests.Remove(player=player):
            _need_host(room, ask.player)
            seating.remove(room, player)


def _need_host(room: Room, player: str) -> None:
    if player != room.host:
        raise Refused(Code.NOT_HOST)
