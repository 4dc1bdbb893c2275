"""Putting a backup into both stores: all of it, or nothing."""

import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

from redis import RedisError
from redis.exceptions import OutOfMemoryError

from spider_race.server.archive.address import sqlite_file
from spider_race.server.archive.errors import ArchiveError
from spider_race.server.archive.identity import require_own
from spider_race.server.hosting import append_only
from spider_race.server.hosting.backup.contents import describe, is_empty, kinds_of
from spider_race.server.hosting.backup.file import BackupError, Step, read_backup
from spider_race.server.hosting.backup.save import new_file, save
from spider_race.server.hosting.backup.staging import Staging, staging
from spider_race.server.hosting.private_redis import kept_folder, reach_redis, redis_folder
from spider_race.server.hosting.stores import Stores, with_redis
from spider_race.server.hosting.swap import own_keys
from spider_race.server.settings import Settings
from spider_race.server.store import keys

Say = Callable[[str], None]


def restore(settings: Settings, file: IO[bytes], say: Say, *, replace: bool) -> None:
    with ExitStack() as stack:
        try:
            url = stack.enter_context(reach_redis(settings.redis_url, settings.data_dir))
        except append_only.DamagedData:
            if not replace:
                raise
            own = redis_folder(settings.data_dir) / append_only.FOLDER
            stack.enter_context(_set_aside(settings, [own], say))
            url = stack.enter_context(reach_redis(None, settings.data_dir))
        found = with_redis(settings, url)
        if replace and (damaged := _damaged_archive(found)):
            stack.enter_context(_set_aside(settings, damaged, say))
        try:
            _restore(stack.enter_context(Stores(found)), file, say, replace=replace)
        except OutOfMemoryError:
            raise BackupError(
                "Redis has no room for the backup beside its present data, which stays as it was. "
                "Raise its maxmemory, or restore into an empty Redis."
            ) from None


def _restore(stores: Stores, file: IO[bytes], say: Say, *, replace: bool) -> None:
    _require_no_server(stores)
    if stores.archive is None:
        require_own(stores.recorded_archive(), None)
    archived = _archived(stores)
    occupied = archived or not is_empty(own_keys(stores.redis))
    before = describe(kinds_of(own_keys(stores.redis)), archived)
    if occupied and not replace:
        raise BackupError(
            f"There is Spider Race data here already: {before}. "
            "Add --replace to restore over it; a copy of it is then kept."
        )
    kept = kept_folder(stores.settings.data_dir)
    copy = append_only.kept_copy(kept, "replaced.backup") if occupied else None
    with staging(stores.redis) as staged:
        identity = secrets.token_hex(16) if stores.archive else None
        complete = False
        try:
            if copy:
                with new_file(copy) as out:
                    save(stores, stores.archive if archived else None, out)
            with _loading_archive(stores, identity) as load:
                _stage(stores, staged, file, load, identity)
                _require_no_server(stores)
                complete = True
                staged.complete(identity)
        except BaseException:
            # What cannot be cleared now is settled by the next command.
            with suppress(RedisError, ArchiveError):
                if not complete:
                    if copy:
                        copy.unlink(missing_ok=True)
                    staged.discard()
                else:
                    staged.settle(stores.archive_identity())
            raise
        staged.settle(identity)
    if copy:
        say(f"Replaced {before}. A backup of those is kept as {copy}")
    say(f"Restored {describe(kinds_of(own_keys(stores.redis)), _archived(stores))}.")


def _stage(
    stores: Stores,
    staged: Staging,
    file: IO[bytes],
    load: Callable[[bytes], None],
    identity: str | None,
) -> None:
    has_archive = False
    for record in read_backup(file):
        if isinstance(record, Step):
            staged.write(record)
        else:
            load(record)
            has_archive = True
    # A new identity, so that neither store can be taken for a partner of the backup's source.
    items = [identity.encode()] if identity else []
    staged.write(Step("put", keys.ARCHIVE.encode(), "string", -1, items))
    staged.flush()
    if not has_archive and is_empty(own_keys(stores.redis, staged=True)):
        raise BackupError("The backup holds no players and no races. Nothing was changed.")


@contextmanager
def _loading_archive(stores: Stores, identity: str | None) -> Iterator[Callable[[bytes], None]]:
    """The archive changes as the block ends, and that is the moment of the restore."""

    def refuse(_: bytes) -> None:
        raise BackupError("The backup has an archive of races. Give it a place: add --archive-url.")

    if stores.archive and identity:
        with stores.archive.replacing(identity) as load:
            yield load
    else:
        yield refuse


def _archived(stores: Stores) -> int:
    file = sqlite_file(stores.settings.archive_url or "")
    if stores.archive is None or (file and not file.exists()):
        return 0
    return stores.archive.sizes(0).races


def _require_no_server(stores: Stores) -> None:
    """A running node would go on from its cached tables, which the logs no longer match."""
    if any(count for _, count in stores.redis.pubsub_numsub(keys.NEWS_CHANNEL)):
        raise BackupError("A Spider Race server is using this Redis. Stop it first.")


def _damaged_archive(settings: Settings) -> list[Path]:
    """The files of a SQLite archive that cannot be read to its end."""
    file = sqlite_file(settings.archive_url or "")
    if not file or not file.exists():
        return []
    with Stores(settings) as stores:
        _require_no_server(stores)
        assert stores.archive
        try:
            for _ in stores.archive.dump():
                pass
        except ArchiveError:
            return [file.with_name(file.name + end) for end in ("", "-wal", "-shm")]
    return []


@contextmanager
def _set_aside(settings: Settings, paths: list[Path], say: Say) -> Iterator[None]:
    """Move damaged files out of the way, and back again if the block fails."""
    aside = append_only.kept_copy(kept_folder(settings.data_dir), "damaged")
    aside.mkdir()
    for path in filter(Path.exists, paths):
        shutil.move(path, aside)
    try:
        yield
    except BaseException:
        for path in paths:
            shutil.rmtree(path, ignore_errors=True)
            path.unlink(missing_ok=True)
            if (aside / path.name).exists():
                shutil.move(aside / path.name, path)
        aside.rmdir()
        raise
    say(f"The damaged files are kept in {aside}")
