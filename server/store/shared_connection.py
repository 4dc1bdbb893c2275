"""A connection to Redis that many tasks share."""

import asyncio
from collections import deque
from itertools import islice
from typing import Any, Final

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ResponseError

from spider_race.server.store.errors import store_error

_AT_ONCE: Final = 50
"""Commands in one round trip."""

_Queued = tuple[tuple[Any, ...], dict[str, Any], asyncio.Future[Any]]


class SharedConnection(Redis):
    """Redis's commands, sent in order on one connection.

    Those that queue up during a round trip go out together in the next, and share its system calls
    and its fsync. A pool would make 2,000 reconnecting players fight over its connections instead.
    """

    def __init__(self, connection: AbstractConnection) -> None:
        super().__init__(protocol=2, driver_info=None)
        self._connection = connection
        self._queue: deque[_Queued] = deque()
        self._sender: asyncio.Task[None] | None = None

    def execute_command(self, *args: Any, **options: Any) -> asyncio.Future[Any]:  # type: ignore[override]
        reply = asyncio.get_running_loop().create_future()
        self._queue.append((args, options, reply))
        self._sender = self._sender or asyncio.create_task(self._send())
        return reply

    async def disconnect(self) -> None:
        if self._sender:
            self._sender.cancel()
            await asyncio.wait([self._sender])
        await self._connection.disconnect(nowait=True)

    async def _send(self) -> None:
        queue, connection = self._queue, self._connection
        try:
            while queue:
                commands = [args for args, _, _ in islice(queue, _AT_ONCE)]
                await connection.send_packed_command(connection.pack_commands(commands))
                for index in range(len(commands)):
                    if index:  # Each reply sets its caller to work, and moves must get in between.
                        await asyncio.sleep(0)
                    await self._read_reply(*queue[0])
                    queue.popleft()
        except Exception as error:
            # Whatever is queued would only wait for the same failure.
            await connection.disconnect(nowait=True)
            while queue:
                if not (reply := queue.popleft()[2]).done():
                    reply.set_exception(store_error(error))
        finally:
            self._sender = None

    async def _read_reply(
        self, args: tuple[Any, ...], options: dict[str, Any], reply: asyncio.Future[Any]
    ) -> None:
        try:
            result = await self.parse_response(self._connection, args[0], **options)  # type: ignore[arg-type]
        except ResponseError as error:
            if not reply.done():
                reply.set_exception(store_error(error))
        else:
            if not reply.done():
                reply.set_result(result)
