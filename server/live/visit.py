"""One socket's stay in one room: how it came in, and what that lets it have."""

from collections.abc import Callable

from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.views import Invitation, Reach
from spider_race.server.core.room import Room
from spider_race.server.core.seating import access
from spider_race.server.live.live_race import LiveRace
from spider_race.server.live.peer import Peer
from spider_race.server.live.seat import Seat

NewSeat = Callable[[Peer, LiveRace, int, int], Seat]
"""Makes the seat of a peer in a race, given its index and the peer's ticket."""


class Superseded(Exception):
    """The client's own earlier socket, or a lost lease, got in the way. It must join again."""


class Visit:
    __slots__ = (
        *("code", "ended", "inside", "live", "peer", "room_id", "screen", "seat"),
        "ticket",
    )

    def __init__(
        self, peer: Peer, room_id: str, code: str, *, ticket: int = 0, screen: bool = False
    ) -> None:
        self.peer, self.room_id, self.screen = peer, room_id, screen
        self.code = code
        """What the client must send to come back."""
        self.ticket = ticket
        """The room's version when this socket joined. A watcher has none."""
        self.inside = False
        """May know the room's code, and take part in its chat."""
        self.live: LiveRace | None = None
        """The room's race."""
        self.seat: Seat | None = None
        self.ended = False

    @property
    def watching(self) -> bool:
        return not self.ticket

    def follow(self, room: Room) -> None:
        """Hold the socket to the record. Raises why it is no longer in the room, if it is not."""
        peer, player = self.peer, self.peer.player.player
        member = room.members.get(player)
        if player in room.forgotten:
            raise Refused(Reason.DELETED)
        if room.closed:
            if not room.running:
                raise Refused(Code.REPLACED if room.mode.solo else Code.NO_SUCH_ROOM)
        elif self.watching or player in room.removed:
            self.inside = access(room, player, self.code) == "inside"
            self.code = room.code if self.code in room.old_codes else self.code
        if self.watching:
            return
        if not member or member.connection != peer.name:
            raise Superseded if member and member.client == peer.client else Refused(Code.REPLACED)
        self.inside, self.code = True, room.code
        peer.share_texts(member)

    def follow_race(self, live: LiveRace | None, now: int, new_seat: NewSeat) -> None:
        """Give a racer their table, once it is theirs to see."""
        self.live = live
        if self.seat and self.seat.live is live:
            self.seat.follow_race()
            return
        self._stand_up()
        index = live.race.seat_of(self.peer.player.player) if live and not self.watching else None
        if live and index is not None and live.has_table(index, now):
            self.seat = new_seat(self.peer, live, index, self.ticket)

    def end(self) -> None:
        self._stand_up()
        self.ended, self.live = True, None

    def invitation(self, room: Room, origin: str, reach: Reach) -> Invitation:
        return Invitation(
            code=room.code if self.inside else None,
            link=f"{origin}/room/{room.code}" if self.inside else None,
            watch_code=room.watch_code,
            watch_link=f"{origin}/watch/{room.watch_code}",
            reach=reach,
        )

    def _stand_up(self) -> None:
        if self.seat:
            self.seat.release()
            self.seat = None
