"""The store's parts together, and the checks before a node uses it."""

import logging
from contextlib import suppress
from typing import Self

from spider_race.server.archive.errors import ArchiveError
from spider_race.server.errors import CannotStart
from spider_race.server.store import keys
from spider_race.server.store.archive_link import ArchiveLink
from spider_race.server.store.boards import Boards
from spider_race.server.store.chats import Chats
from spider_race.server.store.dailies import Dailies
from spider_race.server.store.database import Database
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.store.errors import CommandRefused, StoreError
from spider_race.server.store.histories import Histories
from spider_race.server.store.leases import Leases
from spider_race.server.store.logs import Logs
from spider_race.server.store.migration import migrate
from spider_race.server.store.mover import Mover
from spider_race.server.store.players import Players
from spider_race.server.store.primary import BAD_URL, Primary
from spider_race.server.store.results import Results
from spider_race.server.store.rooms import Rooms
from spider_race.server.store.tallies import Tallies

logger = logging.getLogger(__name__)


class Store:
    def __init__(self, url: str, timeout: float = 2, archive_url: str | None = None) -> None:
        try:
            self.database = Database(Primary(url, timeout))
        except ValueError:
            raise CannotStart(BAD_URL) from None
        self.rooms = Rooms(self.database)
        self.logs = Logs(self.database)
        self.boards = Boards(self.database)
        self.players = Players(self.database, self.boards)
        self.archive = ArchiveLink(self.database, archive_url, timeout)
        self.results = Results(self.database, self.archive, self.players)
        self.histories = Histories(self.database, self.archive)
        self.mover = Mover(self.database, self.archive, self.players)
        self.dailies = Dailies(self.database)
        self.chats = Chats(self.database)
        self.leases = Leases(self.database)
        self.tallies = Tallies(self.database)
        self.now = self.database.now

    async def __aenter__(self) -> Self:
        try:
            await self._check()
            await self.archive.open()
        except BaseException as error:
            await self.__aexit__()
            if isinstance(error, ArchiveError):
                raise CannotStart(str(error)) from None
            if isinstance(error, StoreError):
                raise CannotStart(f"Cannot use Redis: {error}") from None
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self.archive.close()
        await self.database.close()

    async def _check(self) -> None:
        redis = self.database.redis
        version = str((await redis.info("server"))["redis_version"])
        if int(version.partition(".")[0]) < 7:
            raise CannotStart(f"This Redis is version {version}. Use Redis 7 or later, or Valkey.")
        await self.database.run_timed("read_clock")
        await self._check_channels()
        stored, migrating = await redis.mget(keys.FORMAT_KEY, keys.MIGRATING)
        if stored is None:
            await redis.set(keys.FORMAT_KEY, keys.FORMAT, nx=True)
        elif int(stored) > keys.FORMAT:
            raise CannotStart(
                f"This Redis holds data of format {stored}, and this release reads up to "
                f"{keys.FORMAT}. Upgrade Spider Race."
            )
        elif int(stored) < keys.FORMAT or migrating:
            await migrate(self.database)

    async def _check_channels(self) -> None:
        """A new ACL user has no channels, and a node without them could only stay unhealthy."""
        connection = await DirectConnection(self.database.primary).open()
        try:
            await connection.ask("SUBSCRIBE", keys.ACTIONS_CHANNEL, keys.NEWS_CHANNEL)
        except CommandRefused as error:
            raise CannotStart(
                f"This Redis user may not use the channels {keys.PREFIX}* ({error}). Allow them "
                f"with: ACL SETUSER NAME &{keys.PREFIX}* +@pubsub"
            ) from None
        finally:
            connection.close()

    async def warn_of_risks(self) -> None:
        """Hosted Redis often forbids CONFIG, so most of this comes from INFO."""
        redis = self.database.redis
        info = await redis.info()
        if info.get("maxmemory_policy", "noeviction") != "noeviction":
            logger.warning("This Redis evicts keys, which loses games. Set it to noeviction.")
        if not info.get("aof_enabled"):
            logger.warning("This Redis does not persist each write. Set appendonly to yes.")
            return
        with suppress(CommandRefused):
            if (await redis.config_get("appendfsync")).get("appendfsync", "always") != "always":
                logger.warning(
                    "A power cut can lose Redis's latest writes. Set appendfsync always."
                )
