"""One socket's conversation: who it is, which room it is in, and its requests in order."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Final

from websockets import CloseCode

from spider_race.protocol import codec, events, requests
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.core.race import Entrant
from spider_race.server.handlers.throttle import Throttle
from spider_race.server.live.peer import Peer
from spider_race.server.live.visit import Visit
from spider_race.server.tasks import Tasks
from spider_race.server.visitor import Visitor

_MOST_WAITING: Final = 100
_USUAL_WAITING: Final = 16
_FLOODING_SECONDS: Final = 2
"""How long after it ran out of credit a socket still counts as flooding."""

Answering = Callable[["Session", requests.Request], Awaitable[None]]
"""Sends a session the answer to a request, or its refusal."""


class Session(Peer):
    __slots__ = (
        *("_answer", "_inbox", "_now", "_slow", "_tasks", "_throttle", "_throttled_at"),
        *("_visit", "_when_idle", "on_hello", "secret"),
    )

    def __init__(
        self,
        name: str,
        visitor: Visitor,
        send: Callable[[bytes], None],
        close: Callable[[CloseCode, str], None],
        *,
        answer: Answering,
        throttle: Throttle,
        tasks: Tasks,
        now: Callable[[], int],
    ) -> None:
        super().__init__(name, visitor, send, close)
        self._answer, self._throttle, self._tasks, self._now = answer, throttle, tasks, now
        self.secret = ""
        self.on_hello: Callable[[], None] | None = None
        self._visit: Visit | None = None
        self._inbox: tuple[requests.Request, ...] = ()
        self._slow = 0
        self._when_idle: Callable[[], None] | None = None
        self._throttled_at = 0.0

    @property
    def me(self) -> str:
        return self.player.player

    @property
    def visit(self) -> Visit | None:
        """The stay in the room that this socket is in."""
        return None if self._visit is None or self._visit.ended else self._visit

    @property
    def racing(self) -> bool:
        return self._visit is not None and self._visit.seat is not None

    def greet(self, hello: requests.Hello, secret: str, player: Entrant) -> None:
        self.client, self.differences = hello.client, hello.differences
        self.secret, self.player = secret, player
        then, self.on_hello = self.on_hello, None
        if then:
            then()

    def become(self, player: Entrant) -> None:
        self.player = player

    def begin(self, visit: Visit) -> None:
        self._visit = visit

    def ran_out_of_credit(self) -> None:
        self._throttled_at = time.monotonic()

    def is_asking(self, shape: type[requests.Request]) -> bool:
        return any(isinstance(request, shape) for request in self._inbox)

    def when_idle(self, then: Callable[[], None]) -> None:
        """Call `then` once the requests that have been received are done."""
        if self._inbox:
            self._when_idle = then
        else:
            then()

    def receive(self, data: bytes) -> int:
        """Take one message, and say what it costs of the socket's credit."""
        try:
            message = codec.decode_client_message(data)
        except codec.Unreadable as error:
            self._refuse(error.request, error)
            return requests.Request.cost
        if type(message) is requests.Act:
            seat = self._visit.seat if self._visit else None
            if seat and seat.live.id == message.race:
                seat.act(message)
            else:
                self._reject(message)
            return 1
        assert isinstance(message, requests.Request)
        if isinstance(message, requests.Ping):
            self.say(events.Pong(id=message.id, now=self._now()))
        elif len(self._inbox) + self._slow >= _MOST_WAITING:
            self._refuse(message.id, Refused(Reason.MANY_REQUESTS))
        else:
            self._inbox += (message,)
            if len(self._inbox) == 1:
                self._tasks.spawn(self._work())
        return message.credits()

    async def _work(self) -> None:
        while self._inbox:
            request = self._inbox[0]
            flooding = time.monotonic() - self._throttled_at < _FLOODING_SECONDS
            if flooding or len(self._inbox) > _USUAL_WAITING:
                if self.ended:
                    break
                await asyncio.sleep(self._throttle.take_turn(request.credits(), time.monotonic()))
            if request.slow:
                self._slow += 1
                self._tasks.spawn(self._answer_slowly(request))
            else:
                await self._answer(self, request)
            self._inbox = self._inbox[1:]
        then, self._inbox, self._when_idle = self._when_idle, (), None
        if then:
            then()

    async def _answer_slowly(self, request: requests.Request) -> None:
        try:
            await self._answer(self, request)
        finally:
            self._slow -= 1

    def _refuse(self, request: int, why: Refused) -> None:
        self.say(events.Refusal.of(why, id=request))

    def _reject(self, act: requests.Act) -> None:
        """An action for a race in which this socket has no table."""
        race = self._visit.live.race if self._visit and self._visit.live else None
        over = race and (race.id != act.race or race.sealed_at is not None)
        why = Refused(Code.RACE_OVER if over else Code.NOT_RACING)
        fields = {"race": act.race[:32], "number": act.number, "generation": self.generation}
        self.say(events.Rejected.of(why, **fields))
