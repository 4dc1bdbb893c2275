"""One WebSocket: handshake, frames, keepalive and pace."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from typing import Any, Final, cast

from websockets import CloseCode, Request, ServerProtocol, State
from websockets.frames import Frame, Opcode

from spider_race.protocol.model import SOCKET_PATH
from spider_race.server.handlers.session import Session
from spider_race.server.handlers.sessions import Sessions
from spider_race.server.handlers.throttle import Throttle
from spider_race.server.live.arrivals import Arrivals
from spider_race.server.live.frames import PING, lone_message
from spider_race.server.live.job_queue import JobQueue
from spider_race.server.metrics import Metrics
from spider_race.server.settings import Settings
from spider_race.server.tasks import in_slices
from spider_race.server.transport.parser import Parser
from spider_race.server.visitor import Visitor, visitor_of

_LITTLE: Final = 256
_CLOSE_SECONDS: Final = 1.0
_STALL_SECONDS: Final = 5.0
_SOCKETS_A_TURN: Final = 100
_SECONDS_A_FRAME: Final = 0.0002


@dataclass(slots=True)
class Sockets:
    """All of a node's WebSockets, and what they share."""

    settings: Settings
    sessions: Sessions
    arrivals: Arrivals
    jobs: JobQueue
    metrics: Metrics
    check_handshake: Callable[[Visitor, list[str]], None]
    """Hears of each visitor, with their Origin headers."""
    open: set["Connection"] = field(default_factory=set)
    bursts: Throttle = field(default_factory=partial(Throttle, _SECONDS_A_FRAME))
    """Sockets that send more than one slice at once take turns, whatever credit they have."""

    async def keep_alive(self) -> None:
        """One round for all: a timer for each socket would be a tenth of its memory."""
        while True:
            await asyncio.sleep(self.settings.keepalive_seconds)
            await in_slices(map(Connection.keep_alive, list(self.open)), _SOCKETS_A_TURN)


class Connection(asyncio.Protocol):
    __slots__ = (
        *("_credit", "_credited_at", "_parser", "_paused", "_silences"),
        *("_sockets", "_stalled", "_unread", "_timer", "_transport", "session"),
    )

    def __init__(self, sockets: Sockets, **_: Any) -> None:
        """uvicorn makes one for each upgraded socket, and then has no part in it."""
        self._sockets = sockets
        self.session: Session | None = None
        self._parser: Parser | None = Parser(State.CONNECTING, sockets.settings.message_bytes)
        self._credit: float = sockets.settings.action_burst
        self._credited_at = time.monotonic()
        self._silences = 0
        """Rounds of keepalive since the client was last heard."""
        self._paused = self._stalled = False
        self._unread = 0
        """What a stalled client had left unread at the last look."""
        self._timer: asyncio.TimerHandle | None = None
        """Runs only while the socket has a deadline: to say hello, to read, or to close."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=self._sockets.settings.unread_bytes)
        self._sockets.open.add(self)
        self._after(self._sockets.settings.handshake_seconds, self._expect_hello)

    def data_received(self, data: bytes) -> None:
        if len(data) < _LITTLE:
            session = self.session
            self._sockets.arrivals.add(self._take_data, data, may_wait=session and session.racing)
        else:  # Arrivals can be behind, and must not take in a flood meanwhile.
            self._transport.pause_reading()
            self._sockets.arrivals.add(self._take_much, data, may_wait=False)

    def _take_much(self, data: bytes) -> None:
        self._earn_credit()  # Or a long quiet would earn a second burst as the first runs out.
        self._take_data(data)
        if not self._paused and not self._transport.is_closing():
            self._transport.resume_reading()

    def _take_data(self, data: bytes) -> None:
        self._silences = 0
        message = not self._parser and self._credit > 0 and lone_message(data)
        if message and self.session and not self._sockets.sessions.leaving:
            self._credit -= self.session.receive(message)
            return
        self._parsing().backlog += data
        if not self._paused:
            self._read()

    def eof_received(self) -> bool:
        self._sockets.arrivals.hurry()
        # When a proxy restarts, thousands of sockets end at once.
        self._sockets.jobs.add(self._transport.close)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._sockets.open.discard(self)
        session, self.session, self._paused = self.session, None, True
        if session:
            session.mute()
            self._sockets.jobs.add(partial(self._sockets.sessions.end, session))
        self._lift_deadline()

    def pause_writing(self) -> None:
        """The client has left too much unread. A large answer may do that for a moment."""
        self._stalled = True
        self._parsing()  # While there is a parser, nothing takes the fast path.
        self._unread = self._transport.get_write_buffer_size()
        self._after(_STALL_SECONDS, self._expect_reading)

    def _expect_reading(self) -> None:
        """A slow link may take long over a large answer, as long as it gets on with it."""
        if self._transport.get_write_buffer_size() < self._unread:
            self.pause_writing()
        else:
            self._drop("stalled")

    def resume_writing(self) -> None:
        self._stalled = False
        if self.session:
            self._after(self._sockets.settings.handshake_seconds, self._expect_hello)

    def keep_alive(self) -> None:
        if self._stalled or not (self.session and self.session.client):
            return
        self._silences += 1
        if self._silences == 2:
            self._transport.write(PING)
        elif self._silences > 2:
            self._drop("silent")

    def close(self, code: CloseCode, reason: str = "") -> None:
        self._end_session()
        if self._transport.is_closing():
            return
        websocket = self._parsing().websocket
        if websocket.state is State.OPEN:
            websocket.send_close(code, reason)
            self._flush(websocket)
            self._after(_CLOSE_SECONDS, self._transport.abort)

    def _parsing(self) -> Parser:
        self._parser = self._parser or Parser(State.OPEN, self._sockets.settings.message_bytes)
        return self._parser

    def _read(self) -> None:
        """Handle what has been received, for as long as the client has credit."""
        parser = self._parsing()
        while parser.frames or parser.backlog:
            if (self._credit <= 0 and not self._earn_credit()) or self._stalled:
                if self.session:
                    self.session.ran_out_of_credit()
                # TCP passes the pause back to the client, and nothing that it sent is lost.
                self._pause(max(0.05, -self._credit / self._sockets.settings.actions_per_second))
                return
            if parser.frames:
                self._credit -= self._take(parser, parser.frames.popleft())
                continue
            if request := parser.parse_slice():
                self._shake_hands(parser.websocket, request)
            if parser.websocket.state is not State.OPEN:
                # What came before a Close frame is still to be taken.
                while parser.frames and self._credit > 0:
                    self._credit -= self._take(parser, parser.frames.popleft())
            self._flush(parser.websocket)
            if parser.backlog and parser.websocket.state is State.OPEN:
                count = len(parser.frames)
                self._pause(count and self._sockets.bursts.take_turn(count, time.monotonic()))
                return
        if parser.between_messages and not self._stalled:
            self._parser = None

    def _earn_credit(self) -> bool:
        settings, now = self._sockets.settings, time.monotonic()
        earned = (now - self._credited_at) * settings.actions_per_second
        self._credit, self._credited_at = min(settings.action_burst, self._credit + earned), now
        return self._credit >= 1

    def _pause(self, seconds: float) -> None:
        if not self._transport.is_closing():
            self._paused = True
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(seconds, self._resume)

    def _resume(self) -> None:
        if not self._transport.is_closing():
            self._paused, self._silences = False, 0
            self._transport.resume_reading()
            self._read()

    def _take(self, parser: Parser, frame: Frame) -> int:
        """Handle one frame, and say what it cost."""
        if frame.opcode is Opcode.TEXT:
            self.close(CloseCode.UNSUPPORTED_DATA, "Send msgpack in binary messages.")
        elif frame.opcode in (Opcode.BINARY, Opcode.CONT):
            parser.fragments += frame.data
            if frame.fin:
                message, parser.fragments = parser.fragments, b""
                if self.session and not self._sockets.sessions.leaving:
                    return self.session.receive(message)
        return 1

    def _shake_hands(self, websocket: ServerProtocol, request: Request) -> None:
        sockets = self._sockets
        peer = self._transport.get_extra_info("peername")
        visitor = visitor_of(sockets.settings, peer[0] if peer else "", request.headers.get_all)
        sockets.check_handshake(visitor, request.headers.get_all("origin"))
        refusal = self._refusal(request, visitor)
        response = websocket.reject(*refusal) if refusal else websocket.accept(request)
        websocket.send_response(response)
        request.headers.clear()
        if websocket.state is State.OPEN:
            self.session = sockets.sessions.open(visitor, self._transport.write, self.close)
            self.session.on_hello = self._greeted

    def _refusal(self, request: Request, visitor: Visitor) -> tuple[HTTPStatus, str] | None:
        sockets = self._sockets
        if request.path.partition("?")[0] != SOCKET_PATH:
            return HTTPStatus.NOT_FOUND, f"The socket is at {SOCKET_PATH}.\n"
        if sockets.sessions.leaving:
            return HTTPStatus.SERVICE_UNAVAILABLE, "This node is shutting down.\n"
        if visitor.foreign_page:
            return HTTPStatus.FORBIDDEN, "Pages of other origins may not connect.\n"
        most = sockets.settings.connections_per_address
        if visitor.address and sockets.sessions.from_address[visitor.address] >= most:
            return HTTPStatus.TOO_MANY_REQUESTS, f"An address may hold {most} sockets.\n"
        return None

    def _flush(self, websocket: ServerProtocol) -> None:
        for data in websocket.data_to_send():
            if data:
                self._transport.write(data)
            else:  # The library's sign that the conversation is over.
                self._end_session()
                self._transport.write_eof()
                self._after(_CLOSE_SECONDS, self._transport.abort)

    def _end_session(self) -> None:
        session, self.session = self.session, None
        if session:
            self._sockets.sessions.end(session)

    def _after(self, seconds: float, callback: Callable[..., object], *args: str) -> None:
        self._lift_deadline()
        self._timer = asyncio.get_running_loop().call_later(seconds, callback, *args)

    def _lift_deadline(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _greeted(self) -> None:
        if self.session and not self._stalled:
            self._lift_deadline()

    def _expect_hello(self) -> None:
        if self.session and self.session.client:
            self._lift_deadline()
        else:
            self._sockets.metrics.dropped.labels("no_hello").inc()
            self._after(_CLOSE_SECONDS, self._transport.abort)
            self.close(CloseCode.POLICY_VIOLATION, "Say hello first.")

    def _drop(self, reason: str) -> None:
        self._sockets.metrics.dropped.labels(reason).inc()
        self._end_session()
        self._transport.abort()
