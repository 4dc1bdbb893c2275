"""A connection to Redis for one user, such as the committer, the subscription or a backup.

redis-py opens it, and hiredis reads it. A commit takes 220 µs this way, and 380 µs through
redis-py's own streams, tasks and timeouts. It never reconnects, and strings come as bytes.
"""

import asyncio
from collections.abc import Callable
from typing import Any, Self

import hiredis
from redis.connection import DefaultParser
from redis.exceptions import InvalidResponse

from spider_race.server.store.errors import StoreError, store_error
from spider_race.server.store.primary import Primary


class DirectConnection(asyncio.Protocol):
    def __init__(self, primary: Primary, on_message: Callable[[Any], None] | None = None) -> None:
        """`on_message` gets pushed messages. If Redis pushes an error, the connection closes."""
        self._primary, self._on_message = primary, on_message
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(InvalidResponse, DefaultParser.parse_error)
        self._asked: asyncio.Future[Any] | None = None
        self.closed = asyncio.Event()

    async def open(self) -> Self:
        connection: Any = await self._primary.connect()
        # The one private part of redis-py that is used. It and its stream each close the socket
        # when they are collected, so the stream is taken from it and kept.
        self._writer, connection._writer = connection._writer, None
        self._transport: asyncio.Transport = self._writer.transport
        self._transport.set_protocol(self)
        self._primary.on_change.append(self.close)
        return self

    def close(self) -> None:
        self.closed.set()
        self._transport.abort()

    def send(self, *command: Any) -> None:
        if self._transport.is_closing():
            raise StoreError("Redis closed the connection.")
        self._transport.write(hiredis.pack_command(command))

    async def ask(self, *command: str | bytes | int) -> Any:
        """Send one command at a time. If it gets no reply, the connection closes, because a late
        reply would be taken for the next command's."""
        self.send(*command)
        self._asked = self._loop.create_future()
        patience = self._loop.call_later(self._primary.timeout, self.close)
        try:
            return await self._asked
        except asyncio.CancelledError:
            self.close()
            raise
        finally:
            patience.cancel()

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while (reply := self._reader.gets()) is not False:
            if not isinstance(reply, hiredis.PushNotification) and self._answer(reply):
                continue
            if isinstance(reply, Exception):
                self.close()
            elif self._on_message:
                self._on_message(reply)

    def connection_lost(self, exc: Exception | None) -> None:
        self._primary.on_change.remove(self.close)
        self.closed.set()
        self._answer(StoreError("Redis closed the connection, or did not answer."))

    def _answer(self, reply: Any) -> bool:
        asked = self._asked
        if asked is None or asked.done():
            return False
        if isinstance(reply, Exception):
            asked.set_exception(store_error(reply))
        else:
            asked.set_result(reply)
        return True
