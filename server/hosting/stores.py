"""Redis and the archive, for a command that works on them whether or not a server runs."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, Self

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from spider_race.server.archive.address import archive_in, sqlite_file
from spider_race.server.archive.identity import require_own
from spider_race.server.errors import CannotStart
from spider_race.server.hosting.append_only import has_data
from spider_race.server.hosting.private_redis import reach_redis, redis_folder
from spider_race.server.hosting.swap import settle
from spider_race.server.settings import Settings
from spider_race.server.store import keys
from spider_race.server.store.errors import StoreError
from spider_race.server.store.primary import BAD_URL, primary_url

if TYPE_CHECKING:
    from spider_race.server.archive.database import Archive

_REPLY_SECONDS: Final = 300


def with_redis(settings: Settings, redis_url: str) -> Settings:
    """The settings once Redis has been found. The private one has its archive beside it."""
    own = None if settings.redis_url else archive_in(settings.data_dir)
    return settings.model_copy(
        update={"redis_url": redis_url, "archive_url": settings.archive_url or own}
    )


def no_data(settings: Settings) -> CannotStart:
    place = "this Redis" if settings.redis_url else str(settings.data_dir)
    return CannotStart(f"There is no Spider Race data in {place}. Check --data-dir or --redis-url.")


@contextmanager
def reach_stores(settings: Settings) -> Iterator["Stores"]:
    """Stores that hold data and belong together. Where there are none, none are made."""
    if not settings.redis_url and not has_data(redis_folder(settings.data_dir)):
        raise no_data(settings)
    with (
        reach_redis(settings.redis_url, settings.data_dir) as url,
        Stores(with_redis(settings, url)) as stores,
    ):
        if not stores.redis.exists(keys.FORMAT_KEY):
            raise no_data(settings)
        require_own(stores.recorded_archive(), stores.existing_archive())
        yield stores


class Stores:
    """Blocking clients. Entering settles a restore that was interrupted."""

    def __init__(self, settings: Settings, seconds: float = _REPLY_SECONDS) -> None:
        self.settings, self._seconds = settings, seconds
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as on_failure:
            on_failure.push(self._stack)
            try:
                self._url = self._find_primary()
                self.redis: Any = self.connect(protocol=2)
                settle(self.redis, self.archive_identity)
            except (RedisError, StoreError) as error:
                raise CannotStart(f"Cannot use Redis: {error}") from None
            on_failure.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _find_primary(self) -> str:
        try:
            return asyncio.run(primary_url(self.settings.redis_url or "", min(10, self._seconds)))
        except ValueError:
            raise CannotStart(BAD_URL) from None

    def connect(self, protocol: int) -> Redis:
        client = Redis.from_url(
            self._url,
            protocol=protocol,
            socket_timeout=self._seconds,
            socket_connect_timeout=min(10, self._seconds),
            retry=Retry(NoBackoff(), 0),
        )
        self._stack.callback(client.close)
        return client

    @cached_property
    def archive(self) -> "Archive | None":
        """Its first use makes it, if it is not there."""
        if not self.settings.archive_url:
            return None
        # SQLAlchemy takes half a second to import.
        from spider_race.server.archive.database import Archive

        return self._stack.enter_context(Archive(self.settings.archive_url, self._seconds))

    def existing_archive(self) -> "Archive | None":
        file = sqlite_file(self.settings.archive_url or "")
        if file and not file.exists():
            if self.recorded_archive():
                raise CannotStart(
                    f"This Redis keeps its finished races in an archive, but {file} is not there. "
                    "Name the right one with --archive-url, or restore a backup."
                )
            return None
        return self.archive

    def archive_identity(self) -> str | None:
        return self.archive.identity() if self.archive else None

    def recorded_archive(self) -> str | None:
        """The identity of the archive that Redis takes for its own."""
        identity = self.redis.get(keys.ARCHIVE)
        return identity.decode() if identity else None

    def now(self) -> int:
        seconds, microseconds = self.redis.time()
        return int(seconds * 1000 + microseconds // 1000)
