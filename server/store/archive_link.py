"""The store's connection to the archive. It is used only once it is known to belong to this Redis.

Both stores hold the same random identity. With any other archive, old races would seem to be gone,
and new ones would be stored where nobody looks for them.
"""

import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.archive.errors import ArchiveAway, ArchiveError, WrongArchive
from spider_race.server.archive.queries import Archive
from spider_race.server.archive.records import Sizes
from spider_race.server.archive.threads import ArchiveThreads
from spider_race.server.store import keys
from spider_race.server.store.database import Database

logger = logging.getLogger(__name__)
T = TypeVar("T")

_WRITE_SECONDS: Final = 30
_IDENTITY_LENGTH: Final = 32


class ArchiveLink:
    """A failure of the archive raises `Refused`, never `StoreError`, which would pause play."""

    def __init__(self, database: Database, url: str, timeout: float) -> None:
        self._redis, self._timeout = database.redis, timeout
        self.blocking = Archive(url, max(timeout, _WRITE_SECONDS))
        """The archive itself, for a command that has no sockets to keep waiting."""
        self._threads = ArchiveThreads(self.blocking, timeout)
        self._identity: str | None = None
        """Forgotten at each failure, because what comes back may be another database."""
        self._complaint = ""

    async def identity(self) -> str | None:
        """The identity that the archive has now, whoever it belongs to."""
        return await self._threads.ask(Archive.identity)

    async def sizes(self, now: int) -> Sizes:
        return await self._threads.ask(lambda archive: archive.sizes(now))

    async def require_own(self, get: Callable[[str], Awaitable[str | None]]) -> None:
        """Raise `WrongArchive` unless it belongs to the Redis that `get` reads, or to none yet."""
        recorded, identity = await get(keys.ARCHIVE), await self.identity()
        if recorded and not identity:
            raise WrongArchive(
                "This Redis keeps its finished races in an archive, but the one at "
                f"{self.blocking.place} is empty or not there. Name the right one with "
                "--archive-url, or restore a backup."
            )
        if identity and not identity.startswith(recorded or await get(keys.ARCHIVE_OFFER) or "-"):
            raise WrongArchive(
                f"The archive at {self.blocking.place} belongs to another Redis, or to data that "
                "this one has lost. Name another with --archive-url, or restore a backup."
            )

    async def check(self) -> None:
        """Raise `ArchiveError` if a node must not start. This leaves Redis's data as it is.

        A node may start while its archive is away. But one that has never worked with this Redis
        probably has a wrong URL.
        """
        if not await self._redis.exists(keys.ARCHIVE):
            await self.require_own(self._redis.get)
            return await self._threads.ask(Archive.upgrade, timeout=_WRITE_SECONDS)
        try:
            await self.require_own(self._redis.get)
        except ArchiveAway as error:
            self._complain(error)

    async def open(self) -> None:
        """Claim and upgrade the archive now. If it is away, its first use does that."""
        try:
            await self._claim()
        except ArchiveAway as error:
            self._complain(error)

    async def read(self, query: Callable[[Archive], T]) -> T:
        return await self._ask(lambda archive, _: query(archive), self._timeout)

    async def write(self, change: Callable[[Archive, str], T]) -> T:
        """`change` is also given the identity that the archive must have."""
        return await self._ask(change, _WRITE_SECONDS)

    async def _ask(self, call: Callable[[Archive, str], T], timeout: float) -> T:
        try:
            identity = self._identity or await self._claim()
            answer = await self._threads.ask(
                lambda archive: call(archive, identity), timeout=timeout
            )
        except ArchiveError as error:
            self._identity = None
            self._complain(error)
            raise Refused(Reason.ARCHIVE_AWAY) from None
        if self._complaint:
            self._complaint = ""
            logger.warning("The archive is back.")
        return answer

    def _complain(self, error: ArchiveError) -> None:
        if str(error) != self._complaint:
            self._complaint = str(error)
            logger.warning("%s Finished races wait in Redis.", error)

    async def _claim(self) -> str:
        """Make sure that the archive is this Redis's own and up to date. Returns its identity."""
        if not await self._redis.exists(keys.ARCHIVE):
            await self._pair()
        await self.require_own(self._redis.get)
        await self._threads.ask(Archive.upgrade, timeout=_WRITE_SECONDS)
        identity: str = await self._redis.get(keys.ARCHIVE)
        self._identity = identity
        return identity

    async def _pair(self) -> None:
        """Give the archive an identity, and then record that in Redis.

        The identity's first half comes from Redis, so that the next node recognises the archive if
        this node dies between the two steps. Its second half is this node's own, so that if two
        nodes start together with different archives, one of them is refused.
        """
        await self._redis.set(keys.ARCHIVE_OFFER, secrets.token_hex(8), nx=True)
        offer: str = await self._redis.get(keys.ARCHIVE_OFFER)
        wanted = (offer + secrets.token_hex(8))[:_IDENTITY_LENGTH]
        identity = await self._threads.ask(lambda it: it.claim(wanted), timeout=_WRITE_SECONDS)
        if identity.startswith(offer):
            await self._redis.set(keys.ARCHIVE, identity, nx=True)
