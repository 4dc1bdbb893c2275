"""What one address may do in an hour. The counts are in Redis, so they hold across nodes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.core.room import HOUR, Room

if TYPE_CHECKING:
    from spider_race.server.node.node import Node
    from spider_race.server.web.visitor import Visitor

Limited = Literal["guests", "rooms", "wrong_codes"]


async def spend(node: Node, visitor: Visitor, what: Limited, amount: int = 1) -> None:
    """Count something against the visitor's address, or refuse it. An amount of 0 only checks."""
    if not visitor.address:
        return
    most: int = getattr(node.settings, f"{what}_per_address")
    count = await node.store.players.tally(what, visitor.address, HOUR, amount)
    if count - amount >= most:
        raise Refused(Reason(f"many_{what}"), most=most)


async def find_room(node: Node, visitor: Visitor, typed_code: str, player: str = "") -> Room:
    """The room of a code or a watch code.

    An address that has guessed too often learns nothing more, not even from a right guess. Those
    who are already in a room still get back in, so one guesser cannot lock a class out.
    """
    code = await node.store.rooms.resolve(typed_code)
    room = (await node.store.rooms.read(code)).room if code else None
    if room is None or room.closed or (room.solo and player != room.creator):
        await spend(node, visitor, "wrong_codes")
        raise Refused(Code.NO_SUCH_ROOM)
    if player not in room.members:
        await spend(node, visitor, "wrong_codes", 0)
    return room
