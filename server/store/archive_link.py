"""The store's way to the archive, which it uses only once it has proved to be this Redis's own."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final, TypeVar

from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.archive.errors import ArchiveAway, ArchiveError
from spider_race.server.archive.identity import belongs_elsewhere, require_own
from spider_race.server.archive.threads import ArchiveThreads
from spider_race.server.store import keys
from spider_race.server.store.database import Database

if TYPE_CHECKING:
    from spider_race.server.archive.database import Archive

logger = logging.getLogger(__name__)
T = TypeVar("T")

_WRITE_SECONDS: Final = 30


class ArchiveLink:
    """A failing archive is a refusal and never a `StoreError`, for which play would pause."""

    def __init__(self, database: Database, url: str | None, timeout: float) -> None:
        self._redis, self._url, self._timeout = database.redis, url, timeout
        self._threads: ArchiveThreads | None = None
        self._identity: str | None = None
        """Forgotten at each failure, because what comes back may be another database."""
        self._complaint = ""

    @property
    def exists(self) -> bool:
        return self._url is not None

    async def open(self) -> None:
        """Raises `ArchiveError`, unless the archive is this Redis's own or may prove to be."""
        recorded = await self._redis.get(keys.ARCHIVE)
        if self._url is None:
            require_own(recorded, None)
            return
        from spider_race.server.archive.database import Archive

        self._threads = ArchiveThreads(Archive(self._url, _WRITE_SECONDS), self._timeout)
        try:
            await self._own_identity(self._threads)
        except ArchiveAway as error:
            if not recorded:  # It has never worked, so its URL is probably wrong.
                raise
            self._complain(error)

    def close(self) -> None:
        if self._threads:
            self._threads.close()

    async def read(self, query: Callable[["Archive"], T]) -> T | None:
        """Nothing where there is no archive."""
        if self._threads is None and not await self._redis.exists(keys.ARCHIVE):
            return None
        return await self._ask(lambda archive, _: query(archive), self._timeout)

    async def write(self, change: Callable[["Archive", str], T]) -> T:
        """`change` is also given the identity that the archive must have."""
        return await self._ask(change, _WRITE_SECONDS)

    async def _ask(self, call: Callable[["Archive", str], T], timeout: float) -> T:
        try:
            if self._threads is None:  # Another node has brought an archive since this one started.
                require_own(await self._redis.get(keys.ARCHIVE), None)
            assert self._threads
            identity = self._identity or await self._own_identity(self._threads)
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

    async def _own_identity(self, threads: ArchiveThreads) -> str:
        identity: str | None = await self._redis.get(keys.ARCHIVE)
        if identity:
            await threads.ask(partial(require_own, identity))
        else:
            identity = await self._pair(threads)
        self._identity = identity
        return identity

    async def _pair(self, threads: ArchiveThreads) -> str:
        """Nodes that start together offer one identity, and so does the next if they all die."""
        await self._redis.set(keys.ARCHIVE_OFFER, secrets.token_hex(16), nx=True)
        offer: str = await self._redis.get(keys.ARCHIVE_OFFER)
        if await threads.ask(lambda archive: archive.claim(offer), timeout=_WRITE_SECONDS) != offer:
            raise belongs_elsewhere(threads.place)
        await self._redis.set(keys.ARCHIVE, offer, nx=True)
        return offer
