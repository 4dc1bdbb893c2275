"""All of Spider Race's keys as plain values, on a connection of their own.

That connection waits for no replica, so a backup can be taken while the replicas are down. It never
reconnects, since after a failover it would go on with other data.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, Final

from spider_race.server.errors import CannotStart
from spider_race.server.store import keys
from spider_race.server.store.database import Database
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.store.primary import read_info

STAGED: Final = f"{keys.RESTORE}:"
"""A restore first writes each key under this prefix: see staging.py."""


class Keyspace:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: DirectConnection | None = None

    async def connect(self, on_message: Callable[[Any], None] | None = None) -> DirectConnection:
        """A further connection, which the caller closes."""
        return await DirectConnection(self._database.primary, on_message).open()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    async def ask(self, *command: str | bytes | int) -> Any:
        """Strings come as bytes."""
        self._connection = self._connection or await self.connect()
        return await self._connection.ask(*command)

    async def get(self, key: str) -> str | None:
        value: bytes | None = await self.ask("GET", key)
        return value.decode() if value else None

    async def run(self, lua: str, *args: str | bytes) -> Any:
        return await self._database.evaluate(self.ask, lua, 0, *args)

    async def info(self, *sections: str) -> dict[str, str]:
        return await read_info(self.ask, *sections)

    async def listeners(self, channel: str) -> int:
        return int((await self.ask("PUBSUB", "NUMSUB", channel))[1])

    async def scan(self, *command: str | bytes, match: str = "*") -> AsyncIterator[list[bytes]]:
        """The pages of a SCAN, HSCAN, SSCAN or ZSCAN."""
        cursor = None
        while cursor != b"0":
            cursor, page = await self.ask(*command, cursor or 0, "MATCH", match, "COUNT", 1000)
            yield page

    async def names(self, *, staged: bool = False) -> AsyncIterator[list[bytes]]:
        """The keys' names, a page at a time. With `staged`, those of the staged keys, without the
        prefix."""
        prefix = STAGED if staged else ""
        async for page in self.scan("SCAN", match=f"{prefix}{keys.PREFIX}*"):
            names = (key[len(prefix) :] for key in page)
            yield [name for name in names if not name.startswith(keys.RESTORE.encode())]

    async def settle_restore(self, archive_identity: Callable[[], Awaitable[str | None]]) -> None:
        """Finish or undo a restore that was interrupted. Every command does this first."""
        if not (phase := await self.ask("HGET", keys.RESTORE, "phase")):
            return
        if await self.listeners(keys.RESTORE):
            raise restore_under_way()
        # Only in this phase does the outcome depend on the archive.
        await self.swap(await archive_identity() if phase == b"staged" else None)

    async def swap(self, identity: str | None) -> None:
        """Finish the restore if it was fully staged for the archive with this identity. Else undo
        it."""
        while await self.run("swap", keys.RESTORE, keys.PREFIX, STAGED, identity or ""):
            pass


def restore_under_way() -> CannotStart:
    return CannotStart("A restore is writing to this Redis. Try again when it has ended.")
