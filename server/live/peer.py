"""Someone at the other end of a socket, as far as rooms and feeds need to know them."""

from collections.abc import Callable

from pydantic import BaseModel
from websockets import CloseCode

from spider_race.server.core.race import Entrant
from spider_race.server.core.room import Member
from spider_race.server.live.frames import framed
from spider_race.server.visitor import Visitor


class Peer:
    __slots__ = (
        "_close",
        "client",
        "differences",
        "generation",
        "name",
        "player",
        "send",
        "visitor",
    )

    def __init__(
        self,
        name: str,
        visitor: Visitor,
        send: Callable[[bytes], None],
        close: Callable[[CloseCode, str], None],
    ) -> None:
        self.name = name
        """`node:serial`, by which a room's record knows this socket."""
        self.visitor = visitor
        self.send = send
        """Writes a frame. It is the transport's own method, since sends are the commonest call."""
        self._close: Callable[[CloseCode, str], None] | None = close
        self.player = Entrant(player="", name="")
        self.client = ""
        """Empty until `hello`."""
        self.differences = False
        self.generation = 0

    @property
    def ended(self) -> bool:
        return self._close is None

    def say(self, message: BaseModel) -> None:
        self.send(framed(message))

    def next_generation(self) -> int:
        self.generation += 1
        return self.generation

    def close(self, code: CloseCode, reason: str = "") -> None:
        if self._close:
            self._close(code, reason)

    def mute(self) -> None:
        """The socket is gone."""
        self._close, self.send = None, _discard

    def share_texts(self, member: Member) -> None:
        """The room's record of this socket repeats its ids. One copy of each will do."""
        self.name, self.player.player = member.connection or self.name, member.player
        if member.client == self.client:
            self.client = member.client


def _discard(_: bytes) -> None:
    pass
