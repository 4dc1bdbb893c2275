"""Who is in a room, who sits, and who hosts."""

from dataclasses import fields
from typing import Final

from spider_race.protocol.options import OptionChanges
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.core.commands import Facts, Join
from spider_race.server.core.room import FORMER_PLAYER, MINUTE, SECOND, Entrant, Member, Racer, Room

HOST_GRACE: Final = 30 * SECOND
MOST_MEMBERS: Final = 200
MOST_BOTS: Final = 10
MOST_REMOVED: Final = 1000


def admit(room: Room, player: str) -> None:
    """Refuse a player who may not be in this room at all."""
    if room.closed or (room.solo and player != room.creator):
        raise Refused(Code.NO_SUCH_ROOM)
    if player in room.removed:
        raise Refused(Code.REMOVED)


def join(room: Room, command: Join) -> None:
    who = command.who
    admit(room, who.player)
    member = room.members.get(who.player)
    sits = (member and member.seated) or room.free_seats
    if command.only_to_sit and not (sits and room.between_races):
        raise Refused(Code.ROOM_FULL)
    if not member:
        if len(room.members) >= MOST_MEMBERS:
            raise Refused(Code.ROOM_FULL)
        member = Member(player=who.player, name=who.name, waiting=command.seated)
        room.members[who.player] = member
    member.waiting = not member.seated and (member.waiting or command.only_to_sit)
    member.kind, member.level = who.kind, who.level
    member.connection, member.client, member.away_since = command.connection, command.client, None
    rename(room, who.player, who.name)
    if room.kind == "hosted" and who.player == room.creator:
        room.host = who.player


def disconnect(member: Member, now: int) -> None:
    member.connection, member.away_since = None, now


def leave(room: Room, player: str) -> None:
    room.members.pop(player, None)
    race = room.running
    seat = race.seat_of(player) if race else None
    if race and seat is not None:
        race.racers[seat].left = True


def sit(room: Room, member: Member, seated: bool) -> None:
    if not seated and member.seated and not room.between_races:
        raise Refused(Code.RACE_RUNNING)
    member.seated = member.seated and seated
    member.ready = member.ready and seated
    member.waiting = seated and not member.seated


def seat_bot(room: Room, bot: Member) -> None:
    if not room.between_races:
        raise Refused(Code.RACE_RUNNING)
    if not room.free_seats:
        raise Refused(Code.ROOM_FULL)
    if sum(member.kind == "bot" for member in room.members.values()) >= MOST_BOTS:
        raise Refused(Reason.MANY_BOTS, most=MOST_BOTS)
    room.members[bot.player] = bot


def remove(room: Room, player: str) -> None:
    member = room.members.get(player)
    if player in (room.host, room.creator):
        raise Refused(Reason.HOST_STAYS)
    in_race = room.running is not None and room.running.seat_of(player) is not None
    if member and not member.is_person:
        if not room.between_races:
            raise Refused(Code.RACE_RUNNING)
    elif room.options.public and in_race:
        raise Refused(Reason.PUBLIC_REMOVAL)
    elif player not in room.removed:
        # Watchers are not members, and can be removed all the same.
        room.removed = [*room.removed, player][-MOST_REMOVED:]
    leave(room, player)


def set_options(room: Room, changes: OptionChanges) -> None:
    if not room.between_races:
        raise Refused(Code.RACE_RUNNING)
    options = changes.applied_to(room.options)
    seed = changes.seed if "seed" in changes.model_fields_set else room.seed
    seated = sum(member.seated for member in room.members.values())
    if seated > options.seat_count:
        raise Refused(Reason.FEW_SEATS, seated=seated)
    if (seed, options.suits, options.rules) != (room.seed, room.options.suits, room.options.rules):
        dismiss_ghosts(room)
    if (seed, options) != (room.seed, room.options):
        for member in room.people:
            member.ready = False
    room.options, room.seed = options, seed


def dismiss_ghosts(room: Room) -> None:
    """A ghost can play only the deal and rules that it was recorded on."""
    room.members = {player: m for player, m in room.members.items() if m.kind != "ghost"}


def rename(room: Room, player: str, name: str, *, at_once: bool = False) -> None:
    """A running public race keeps its racers' names until it ends: see `Room.shown_name`."""
    entrants: list[Entrant] = [*room.members.values()]
    if at_once or not (room.options.public and room.running):
        entrants += room.race.racers if room.race else []
        entrants += room.call.scripted if room.call else []
        if player in room.totals:
            room.totals[player].name = name
    for entrant in entrants:
        if entrant.namesake == player:
            entrant.name = name


def forget(room: Room, player: str) -> None:
    rename(room, player, FORMER_PLAYER, at_once=True)
    room.totals.pop(player, None)
    leave(room, player)


def as_racer(member: Member, joined_at: int = 0) -> Racer:
    shared = {field.name: getattr(member, field.name) for field in fields(Entrant)}
    return Racer(**shared, joined_at=joined_at)


def settle(room: Room, facts: Facts) -> None:
    """Bring presence, seats and the host up to date."""
    room.watchers = {n: count for n, count in room.watchers.items() if n in facts.live_nodes}
    if room.closed and not room.running:
        room.members, room.watchers = {}, {}
    for member in room.people:
        if member.connection and member.connection.partition(":")[0] not in facts.live_nodes:
            disconnect(member, facts.now)
        gone_at = _gone_at(room, member)
        if gone_at is not None and gone_at <= facts.now:
            del room.members[member.player]
    _fill_seats(room, facts.now)
    host = room.members.get(room.host or "")
    if room.kind == "hosted" and (
        not host or (host.away_since is not None and host.away_since + HOST_GRACE <= facts.now)
    ):
        present = (member.player for member in room.people if member.connection)
        room.host = next(present, host.player if host else None)


def due_times(room: Room) -> list[int | None]:
    """When `settle` will have something to do."""
    host = room.members.get(room.host or "")
    passes_at = host.away_since + HOST_GRACE if host and host.away_since is not None else None
    return [passes_at, *(_gone_at(room, member) for member in room.people)]


def _gone_at(room: Room, member: Member) -> int | None:
    """Between races the long absent give up their seats. They sit again by coming back."""
    if member.away_since is None or room.solo or (member.seated and not room.between_races):
        return None
    return member.away_since + (30 * SECOND if room.options.public else 5 * MINUTE)


def _fill_seats(room: Room, now: int) -> None:
    race = room.running
    takes_latecomers = not (room.options.public or (race and race.ended_at <= now))
    for member in room.people:
        if not member.waiting:
            continue
        has_row = race is not None and race.seat_of(member.player) is not None
        if has_row or ((room.between_races or takes_latecomers) and room.free_seats):
            member.seated, member.waiting = True, False
            if race and not has_row:
                race.racers.append(as_racer(member, now))
