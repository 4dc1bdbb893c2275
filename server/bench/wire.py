"""A WebSocket client that does as little as it can: one core has to be thousands of them."""

import asyncio
import os
from functools import cache
from ssl import SSLContext, create_default_context
from typing import Final, cast

from websockets import ClientProtocol
from websockets.frames import Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.uri import parse_uri

_BINARY: Final = 0x82
_PING: Final = 0x89
_CLOSE: Final = 0x88
_SHORT: Final = 126


class Stopped(Exception):
    """The load cannot be set up. The text says why."""


@cache
def _tls() -> SSLContext:
    return create_default_context()


class Wire(asyncio.Protocol):
    """`websockets` shakes hands. Its frame parser would cost as much as all the rest together."""

    def __init__(self) -> None:
        self._unread = b""
        self._mask = os.urandom(4)
        self._transport: asyncio.Transport | None = None
        self._response: asyncio.Future[bytes] | None = None

    def received(self, message: bytes) -> None:
        raise NotImplementedError

    def lost(self, reason: str) -> None:
        raise NotImplementedError

    async def open(self, url: str) -> None:
        uri, loop = parse_uri(url), asyncio.get_running_loop()
        handshake = ClientProtocol(uri)
        handshake.send_request(handshake.connect())
        self._response = response = loop.create_future()
        try:
            transport, _ = await loop.create_connection(
                lambda: self, uri.host, uri.port, ssl=_tls() if uri.secure else None
            )
        except OSError as error:
            raise Stopped(f"Cannot reach {url}: {error.strerror or error}.") from None
        transport.writelines(handshake.data_to_send())
        head = await response
        handshake.receive_data(head)
        handshake.parser.close()
        if not head.startswith(b"HTTP/1.1 101") or handshake.handshake_exc:
            raise Stopped(_refusal(url, head))

    def close(self) -> None:
        transport, self._transport = self._transport, None
        if transport:
            transport.abort()

    def send(self, message: bytes) -> None:
        if not self._transport:
            return
        if len(message) < _SHORT:
            header = bytes((_BINARY, 0x80 | len(message)))
            self._transport.write(header + self._mask + apply_mask(message, self._mask))
        else:
            self._transport.write(Frame(Opcode.BINARY, message).serialize(mask=True))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._response and not self._response.done():
            self._response.set_result(self._unread)
        elif self._transport:
            self.lost("the server dropped a socket")
        self._transport = None

    def data_received(self, data: bytes) -> None:
        if self._unread:
            data, self._unread = self._unread + data, b""
        if self._response:
            head, gap, rest = data.partition(b"\r\n\r\n")
            if not gap or self._response.done():
                self._unread = data
                return
            self._response.set_result(head + gap)
            if not head.startswith(b"HTTP/1.1 101"):
                return
            self._response, data = None, rest
        at, size = 0, len(data)
        while size - at >= 2:
            length, start = data[at + 1], at + 2
            if length >= _SHORT:
                start += 2 if length == _SHORT else 8
                length = int.from_bytes(data[at + 2 : start])
            end = start + length
            if end > size:
                break
            if data[at] == _BINARY:
                self.received(data[start:end])
            else:
                self._control(data[at], data[start:end])
            at = end
        if at < size:
            self._unread = data[at:]

    def _control(self, kind: int, data: bytes) -> None:
        if kind == _PING and self._transport:
            self._transport.write(Frame(Opcode.PONG, data).serialize(mask=True))
        elif kind == _CLOSE:
            self.lost(f"the server closed a socket with code {int.from_bytes(data[:2])}")
            self.close()


def _refusal(url: str, head: bytes) -> str:
    status = head.partition(b"\r\n")[0].decode("ascii", "replace")[:80]
    if " 429" in status:
        return limit_reached("The server takes no more sockets from this address.")
    return f"{url} is not a Spider Race socket: it answered {status or 'nothing'!r}."


def limit_reached(words: str) -> str:
    return (
        f"{words} Raise its SPIDER_RACE_*_PER_ADDRESS limits, or run this on its machine "
        "against 127.0.0.1."
    )
