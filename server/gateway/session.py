"""One socket's conversation: who it is, which room it is in, and its requests in order."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from pydantic import BaseModel
from websockets import CloseCode

from spider_race.protocol import codec, events, requests
from spider_race.protocol.refusals import SENTENCES, Code, Reason, Refused
from spider_race.server.core.commands import Disconnect
from spider_race.server.core.room import Entrant, Member
from spider_race.server.gateway.frames import framed
from spider_race.server.gateway.routes import answer
from spider_race.server.solving.solver import SolverBusy
from spider_race.server.store.database import StoreError

if TYPE_CHECKING:
    from spider_race.server.gateway.connection import Connection
    from spider_race.server.node.audience import Audience
    from spider_race.server.node.feeds import Page
    from spider_race.server.node.node import Node
    from spider_race.server.node.seat import Seat
    from spider_race.server.web.visitor import Visitor

logger = logging.getLogger(__name__)

_REQUEST_COST: Final = 5
_HEAVY_COST: Final = 25
_HEAVY: Final = (requests.GetReplay, requests.GetChart)
_SLOW: Final = (requests.GetHints, requests.GetPar)
_MOST_WAITING: Final = 100
_USUAL_WAITING: Final = 16
_FLOODING_SECONDS: Final = 2
"""How long after it ran out of credit a socket still counts as flooding."""


class Session:
    __slots__ = (
        *("connection", "_generation", "_inbox", "_slow", "audience", "board_page", "client"),
        *("insider", "name", "node", "player", "seat", "secret", "send", "ticket", "visitor"),
        *("throttled_at", "watching"),
    )

    def __init__(
        self, node: Node, connection: Connection, visitor: Visitor, send: Callable[[bytes], None]
    ) -> None:
        self.node, self.visitor = node, visitor
        self.connection: Connection | None = connection
        self.send = send
        """Writes a frame. It is the transport's own method, since sends are the commonest call."""
        self.name = f"{node.id}:{next(node.serials)}"
        self.client = self.secret = ""
        """Set by `hello`."""
        self.player = Entrant(player="", name="")
        self.audience: Audience | None = None
        self.watching = False
        self.insider = False
        """Came by the room's own code, and so may know it and take part in its chat."""
        self.ticket = 0
        """The room's version when this socket joined."""
        self.seat: Seat | None = None
        self.board_page: Page | None = None
        self.throttled_at = 0.0
        self._generation = self._slow = 0
        self._inbox: tuple[requests.Request, ...] = ()
        node.sessions.add(self)
        node.sockets_from[visitor.address] += 1

    @property
    def ended(self) -> bool:
        return self.connection is None

    def say(self, message: BaseModel) -> None:
        self.send(framed(message))

    def next_generation(self) -> int:
        self._generation += 1
        return self._generation

    def receive(self, data: bytes) -> int:
        """Take one message, and say what it costs of the socket's credit."""
        if self.node.leaving:
            return 0
        try:
            message = codec.decode_client_message(data)
        except codec.Unreadable as error:
            self._refuse(error.request, error)
            return _REQUEST_COST
        if type(message) is requests.Act:
            seat = self.seat
            if seat and seat.live.id == message.race:
                seat.act(message)
            else:
                self._reject(message)
            return 1
        assert isinstance(message, requests.Request)
        if isinstance(message, requests.Ping):
            self.say(events.Pong(id=message.id, now=self.node.store.now()))
            return 1
        if len(self._inbox) + self._slow >= _MOST_WAITING:
            self._refuse(message.id, Refused(Reason.MANY_REQUESTS))
        else:
            self._inbox += (message,)
            if len(self._inbox) == 1:
                self.node.spawn(self._work())
        return _cost(message)

    def share_texts(self, member: Member) -> None:
        """The room's record of this socket repeats its ids. One copy of each will do."""
        self.name, self.player.player = member.connection or self.name, member.player
        if member.client == self.client:
            self.client = member.client

    def stand_up(self) -> None:
        if self.seat:
            self.seat.release()
            self.seat = None

    def step_out(self) -> None:
        """Stop following the room. The room's record is the caller's to change."""
        self.stand_up()
        audience, self.audience = self.audience, None
        if audience:
            audience.remove(self)

    def expel(self, code: Code) -> None:
        self.step_out()
        self.say(events.Left.of(Refused(code)))

    def close(self, code: CloseCode, reason: str = "") -> None:
        if self.connection:
            self.connection.close(code, reason)

    def mute(self) -> None:
        self.connection, self.send = None, _discard

    def end(self) -> None:
        """The socket is gone. That is not leaving: the seat waits."""
        node, audience = self.node, self.audience
        self.mute()
        node.sessions.remove(self)
        node.sockets_from[self.visitor.address] -= 1
        if not node.sockets_from[self.visitor.address]:
            del node.sockets_from[self.visitor.address]
        node.feeds.unfollow(self, lobby=True)
        node.feeds.unfollow(self, lobby=False)
        self.step_out()
        if audience and not self.watching and not node.leaving:
            self.turn_absent(audience.code)

    def turn_absent(self, code: str) -> None:
        self.node.spawn(self.node.changes.insist(code, Disconnect(self.player.player, self.name)))

    async def reread_player(self) -> None:
        """Another socket or the operator has changed this player."""
        try:
            player = await self.node.store.players.get(self.player.player)
        except Refused:
            if not any(isinstance(request, requests.DeleteProfile) for request in self._inbox):
                self.close(CloseCode.NORMAL_CLOSURE, "The profile was deleted.")
            return
        self.player = player.entrant()
        if player.banned:
            self.close(CloseCode.POLICY_VIOLATION, SENTENCES[Code.BANNED])

    async def _work(self) -> None:
        while self._inbox and not self.ended:
            throttled = time.monotonic() - self.throttled_at < _FLOODING_SECONDS
            if throttled or len(self._inbox) > _USUAL_WAITING:
                await self.node.slow_lane.wait_turn(_cost(self._inbox[0]))
                if self.ended:
                    return
            if isinstance(self._inbox[0], _SLOW):
                self._slow += 1
                self.node.spawn(self._answer(self._inbox[0])).add_done_callback(self._slow_done)
            else:
                await self._answer(self._inbox[0])
            self._inbox = self._inbox[1:]

    def _slow_done(self, _: asyncio.Task[None]) -> None:
        self._slow -= 1

    async def _answer(self, request: requests.Request) -> None:
        try:
            reply = await answer(self, request) or events.Ok()
        except Refused as refusal:
            self._refuse(request.id, refusal)
        except StoreError as error:
            self.node.lease.failed(error)
            self._refuse(request.id, Refused(Code.UNAVAILABLE))
        except SolverBusy:
            self._refuse(request.id, Refused(Reason.SOLVER_BUSY))
        except Exception:
            logger.exception("A %s request failed.", type(request).__name__)
            self._refuse(request.id, Refused(Reason.FAILED))
        else:
            reply.id = request.id
            self.say(reply)
            if isinstance(request, requests.DeleteProfile):
                self.close(CloseCode.NORMAL_CLOSURE, "The profile was deleted.")

    def _refuse(self, request: int, refusal: Refused) -> None:
        self.node.metrics.refusals.labels(refusal.code).inc()
        self.say(events.Refusal.of(refusal, id=request))

    def _reject(self, act: requests.Act) -> None:
        """An action for a race in which this socket has no table."""
        live = self.audience.live if self.audience else None
        over = live and (live.id != act.race or live.race.sealed_at is not None)
        code = Code.RACE_OVER if over else Code.NOT_RACING
        rejected = events.Rejected.of(
            Refused(code),
            race=act.race[:32],
            number=act.number,
            generation=self._generation,
        )
        self.say(rejected)


def _cost(request: requests.Request) -> int:
    if isinstance(request, requests.GetQr):  # The longest takes 20 ms to draw, and a link 4.
        return max(_HEAVY_COST, len(request.text) // 2)
    return _HEAVY_COST if isinstance(request, _HEAVY) else _REQUEST_COST


def _discard(_: bytes) -> None:
    pass
