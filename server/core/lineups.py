"""Which team each member is on for their next game. A game that has begun keeps its team."""

import hashlib
from collections import Counter

from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.core.room import Member, Room


def set_team(room: Room, member: Member, team: int) -> None:
    if not 1 <= team <= (room.options.teams or 0):
        raise Refused(Reason.NO_SUCH_TEAM, team=team)
    member.team = team


def shuffle(room: Room, fresh: str) -> None:
    if not room.options.teams:
        raise Refused(Reason.NO_SUCH_TEAM, team=1)
    seated = [member for member in room.people if member.seated]
    seated.sort(key=lambda member: hashlib.sha256(f"{fresh}{member.player}".encode()).digest())
    for index, member in enumerate(seated):
        member.team = index % room.options.teams + 1


def form_anew(room: Room) -> None:
    for member in room.people:
        member.team = None
    for member in room.people:
        member.team = team_for(room, member) if member.seated else None


def team_for(room: Room, member: Member) -> int | None:
    """Whoever has no team rejoins the one that they last played for, or else the smallest."""
    if member.team or not room.options.teams:
        return member.team
    total = room.totals.get(member.player)
    sizes = Counter(m.team for m in room.people if m.seated or m.player in room.totals)
    smallest = min(range(1, room.options.teams + 1), key=sizes.__getitem__)
    return total.team if total and total.team else smallest


def rosters(room: Room) -> dict[str, int]:
    """Those who count for their team in a round that opens now, whether they play it or not."""
    return {m.player: m.team for m in room.people if m.team and m.player in room.totals}
