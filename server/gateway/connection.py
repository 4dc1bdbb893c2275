"""One WebSocket, on the sans-I/O core of `websockets`: handshake, frames, keepalive and pace."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, Final, cast

from websockets import CloseCode, Request, ServerProtocol, State
from websockets.frames import Frame, Opcode

from spider_race.protocol.model import SOCKET_PATH
from spider_race.server.gateway.frames import lone_message, size_received
from spider_race.server.gateway.session import Session
from spider_race.server.web.visitor import Visitor, visitor_of

if TYPE_CHECKING:
    from uvicorn.server import ServerState

    from spider_race.server.node.node import Node

_SLICE: Final = 2048
"""Bytes parsed at a time, so that a flood cannot hold the loop."""
_CLOSE_SECONDS: Final = 1.0
_STALL_SECONDS: Final = 5.0

# The library's own log would hold a line for each socket, and cookies when debugging.
_SILENT: Final = logging.Logger("websockets", logging.CRITICAL)


class Connection(asyncio.Protocol):
    __slots__ = (
        *("_backlog", "_credit", "_credited_at", "_fragments", "_frames", "_heard", "_node"),
        *("_open", "_paused", "_stalled", "_timer", "_transport", "_websocket", "session"),
        *("_in_step", "_unparsed"),
    )

    def __init__(self, node: Node, *, server_state: ServerState, **_: Any) -> None:
        self._node, self._open = node, cast(set[Connection], server_state.connections)
        self._websocket = ServerProtocol(max_size=node.settings.message_bytes, logger=_SILENT)
        self.session: Session | None = None
        self._fragments = b""
        self._frames: deque[Frame] | None = None
        self._backlog = b""
        """Bytes that have been received, and must wait for credit to be read."""
        self._unparsed = 0
        """Bytes that the parser holds of a frame that is not yet whole."""
        self._in_step = False
        """All that has been received is handled, and ended with a whole message."""
        self._credit: float = node.settings.action_burst
        self._credited_at = time.monotonic()
        self._heard = True
        self._paused, self._stalled = True, False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=self._node.settings.unread_bytes)
        self._open.add(self)
        self._after(self._node.settings.handshake_seconds, self._expect_hello)
        self._node.errands.add(self._resume)  # Handshakes come in crowds too.

    def data_received(self, data: bytes) -> None:
        self._node.arrivals.add(self._take_data, data)

    def _take_data(self, data: bytes) -> None:
        self._heard = True
        message = self._in_step and self._credit > 0 and lone_message(data)
        if message and self.session:
            self._credit -= self.session.receive(message)
            return
        self._backlog += data
        if not self._paused:
            self._read()

    def eof_received(self) -> bool:
        # When a proxy restarts, thousands of sockets end at once.
        self._node.errands.add(self._transport.close)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        self._end_session()
        self._paused = True
        if self._timer:
            self._timer.cancel()
        # The parser is a generator that refers to its protocol. Closing it frees both at once.
        self._websocket.parser.close()

    def pause_writing(self) -> None:
        """The client has left too much unread. A large answer may do that for a moment."""
        self._stalled, self._in_step = True, False
        self._after(_STALL_SECONDS, self._drop, "stalled")

    def resume_writing(self) -> None:
        self._stalled = False
        if self.session:
            self._keep_alive()

    def shutdown(self) -> None:
        """uvicorn calls this as it stops."""
        self.close(CloseCode.SERVICE_RESTART)

    def close(self, code: CloseCode, reason: str = "") -> None:
        self._end_session()
        if self._websocket.state is State.OPEN and not self._transport.is_closing():
            self._websocket.send_close(code, reason)
            self._flush()
            self._after(_CLOSE_SECONDS, self._transport.abort)

    def _read(self) -> None:
        """Handle what has been received, for as long as the client has credit."""
        self._in_step = False
        while self._frames or self._backlog:
            if (self._credit <= 0 and not self._earn_credit()) or self._stalled:
                if self.session:
                    self.session.throttled_at = time.monotonic()
                # TCP passes the pause back to the client, and nothing that it sent is lost.
                self._pause(max(0.05, -self._credit / self._node.settings.actions_per_second))
                return
            if self._frames:
                self._credit -= self._take(self._frames.popleft())
                continue
            data, self._backlog = self._backlog[:_SLICE], self._backlog[_SLICE:]
            self._websocket.receive_data(data)
            events = self._websocket.events_received()
            self._unparsed += len(data)
            if events and isinstance(events[0], Request):
                self._unparsed = 0  # uvicorn hands over the request and nothing after it.
                self._shake_hands(cast(Request, events.pop(0)))
            self._frames = deque(cast(list[Frame], events))
            self._unparsed -= sum(map(size_received, self._frames))
            self._flush()
            if self._backlog and self._websocket.state is State.OPEN:
                self._pause(0)
                return
        self._frames = None
        self._in_step = not self._unparsed and self._websocket.current_size is None

    def _earn_credit(self) -> bool:
        settings, now = self._node.settings, time.monotonic()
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
            self._paused, self._heard = False, True
            self._transport.resume_reading()
            self._read()

    def _take(self, frame: Frame) -> int:
        """Handle one frame, and say what it cost."""
        if frame.opcode is Opcode.TEXT:
            self.close(CloseCode.UNSUPPORTED_DATA, "Send msgpack in binary messages.")
        elif self.session and frame.opcode in (Opcode.BINARY, Opcode.CONT):
            self._fragments += frame.data
            if frame.fin:
                message, self._fragments = self._fragments, b""
                return self.session.receive(message)
        return 1

    def _shake_hands(self, request: Request) -> None:
        node, websocket = self._node, self._websocket
        peer = self._transport.get_extra_info("peername")
        visitor = visitor_of(node.settings, peer[0] if peer else "", request.headers.get_all)
        refusal = self._refusal(request, visitor)
        response = websocket.reject(*refusal) if refusal else websocket.accept(request)
        websocket.send_response(response)
        request.headers.clear()
        if websocket.state is State.OPEN:
            self.session = Session(node, self, visitor, self._transport.write)

    def _refusal(self, request: Request, visitor: Visitor) -> tuple[HTTPStatus, str] | None:
        node = self._node
        if request.path.partition("?")[0] != SOCKET_PATH:
            return HTTPStatus.NOT_FOUND, f"The socket is at {SOCKET_PATH}.\n"
        if node.leaving:
            return HTTPStatus.SERVICE_UNAVAILABLE, "This node is shutting down.\n"
        if visitor.foreign_page:
            return HTTPStatus.FORBIDDEN, "Pages of other origins may not connect.\n"
        most = node.settings.connections_per_address
        if visitor.address and node.sockets_from[visitor.address] >= most:
            return HTTPStatus.TOO_MANY_REQUESTS, f"An address may hold {most} sockets.\n"
        return None

    def _flush(self) -> None:
        for data in self._websocket.data_to_send():
            if data:
                self._transport.write(data)
            else:  # The library's sign that the conversation is over.
                self._end_session()
                self._transport.write_eof()
                self._after(_CLOSE_SECONDS, self._transport.abort)

    def _end_session(self) -> None:
        session, self.session = self.session, None
        if session:
            session.end()

    def _after(self, seconds: float, callback: Callable[..., object], *args: str) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, callback, *args)

    def _expect_hello(self) -> None:
        if self.session and self.session.client:
            self._keep_alive()
        else:
            self._node.metrics.dropped.labels("no_hello").inc()
            self._after(_CLOSE_SECONDS, self._transport.abort)
            self.close(CloseCode.POLICY_VIOLATION, "Say hello first.")

    def _keep_alive(self, pinged: str = "") -> None:
        seconds = self._node.settings.keepalive_seconds
        if self._heard:
            self._heard = False
            self._after(seconds, self._keep_alive)
        elif pinged:
            self._drop("silent")
        else:
            self._websocket.send_ping(b"")
            self._flush()
            self._after(seconds, self._keep_alive, "pinged")

    def _drop(self, reason: str) -> None:
        self._node.metrics.dropped.labels(reason).inc()
        self._end_session()
        self._transport.abort()
