"""Where every connection to Redis comes from."""

import asyncio
from typing import Any

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff


class _CancellableSend(AbstractConnection):
    """redis-py times a send with `wait_for`, which costs a task, and on Python 3.11 can swallow a
    cancellation. A cancelled task would then carry on."""

    async def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        seconds, self.socket_timeout = self.socket_timeout, None
        try:
            async with asyncio.timeout(seconds):
                await super().send_packed_command(command, check_health)
        finally:
            self.socket_timeout = seconds


class Connections:
    def __init__(self, url: str, timeout: float) -> None:
        """Raises `ValueError` for a URL that is none of Redis's."""
        self.timeout = timeout
        pool = ConnectionPool.from_url(
            url,
            socket_timeout=timeout,
            socket_connect_timeout=timeout,
            # A retry after a lost reply would run a script twice.
            retry=Retry(NoBackoff(), 0),
            decode_responses=True,
            protocol=2,
            driver_info=None,
        )
        self._kind = type("Connection", (_CancellableSend, pool.connection_class), {})
        self._options = pool.connection_kwargs

    def new(self) -> AbstractConnection:
        """It connects when it is first used, and again after a failure."""
        connection: AbstractConnection = self._kind(**self._options)
        return connection
