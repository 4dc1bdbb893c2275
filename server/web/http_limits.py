"""Limits on HTTP connections, which uvicorn would leave open for as long as a client likes."""

import asyncio
from collections import Counter
from functools import partial
from typing import Any, Final, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from spider_race.protocol.model import SOCKET_PATH
from spider_race.server.live.job_queue import JobQueue
from spider_race.server.settings import Settings
from spider_race.server.visitor import is_proxy, limited_as, parse_address

_LARGEST_REQUEST: Final = 64 * 1024
_HANDSHAKE: Final = f"GET {SOCKET_PATH}".encode()
_PER_SOCKET: Final = 4
"""A browser opens several HTTP connections for each WebSocket."""


class _AddressesOnly:
    """A transport that gives its addresses, but not its socket. Asked for that, uvloop makes one
    and keeps it for as long as the connection lasts: 400 bytes for each racer."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def get_extra_info(self, name: str) -> Any:
        info = None if name == "socket" else self._transport.get_extra_info(name)
        return info[:2] if isinstance(info, tuple) else info  # An IPv6 address has four parts.


def guarded_http(settings: Settings, jobs: JobQueue) -> type[asyncio.Protocol]:
    open_from: Counter[str] = Counter()

    class GuardedHttp(HttpToolsProtocol):
        _timer: asyncio.TimerHandle | None = None
        _received = 0
        _address = ""
        _in_line = _upgraded = False
        _drained = False

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(cast(asyncio.Transport, _AddressesOnly(transport)))
            self.transport = transport
            peer = parse_address(self.client[0] if self.client else "")
            self._address = "" if is_proxy(settings, peer) else limited_as(peer)
            open_from[self._address] += 1
            self._wait(settings.handshake_seconds)
            most = _PER_SOCKET * settings.connections_per_address
            if self._address and open_from[self._address] > most:
                transport.abort()

        def data_received(self, data: bytes) -> None:
            self._received += len(data)
            if self._received > _LARGEST_REQUEST:
                self.transport.abort()
            elif self._in_line or data.startswith(_HANDSHAKE):  # These come in crowds.
                self._in_line = True
                jobs.add(partial(self._take_turn, data))
            else:
                super().data_received(data)

        def _take_turn(self, data: bytes) -> None:
            if self.transport.is_closing():
                return
            if self._upgraded:
                cast(asyncio.Protocol, self.transport.get_protocol()).data_received(data)
            else:
                super().data_received(data)

        def on_response_complete(self) -> None:
            # The same time again, to read the answer and to send any next request.
            self._received = 0
            self._wait(3 * settings.handshake_seconds)
            super().on_response_complete()

        def handle_websocket_upgrade(self) -> None:
            self._release()
            super().handle_websocket_upgrade()
            self._upgraded = True

        def connection_lost(self, exc: Exception | None) -> None:
            self._release()
            super().connection_lost(exc)

        def _wait(self, seconds: float) -> None:
            if self._timer:
                self._timer.cancel()
            if not self.transport.is_closing():
                self._timer = self.loop.call_later(seconds, self._time_up)

        def _time_up(self) -> None:
            """A long download goes on for as long as its reader keeps taking it."""
            sending = (
                self.cycle and self.cycle.response_started and not self.cycle.response_complete
            )
            if sending and (self._drained or not self.flow.write_paused):
                self._drained = False
                self._wait(3 * settings.handshake_seconds)
            else:
                self.transport.abort()

        def resume_writing(self) -> None:
            self._drained = True
            super().resume_writing()

        def _release(self) -> None:
            if self._timer:
                self._timer.cancel()
            open_from[self._address] -= 1
            if not open_from[self._address]:
                del open_from[self._address]

    return GuardedHttp
