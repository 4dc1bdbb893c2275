"""Writing a backup of both stores."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO, TYPE_CHECKING

from redis import RedisError

from spider_race.server.hosting.backup.file import BackupError, Record, Step, write_backup
from spider_race.server.hosting.backup.snapshot import Snapshot
from spider_race.server.hosting.stores import Stores
from spider_race.server.store import keys

if TYPE_CHECKING:
    from spider_race.server.archive.database import Archive


def save(stores: Stores, archive: "Archive | None", file: IO[bytes]) -> Snapshot:
    """Redis comes first. A race is in the archive before Redis drops it, so none is missed."""
    snapshot = Snapshot(stores.redis, stores.connect(protocol=3))

    def records() -> Iterator[Record]:
        yield from snapshot.bulk()
        last_steps = snapshot.finish()
        # The archive's view is fixed by its first read. That comes before any write to the file,
        # which may block until races that are still running now have been archived.
        chunks = archive.dump() if archive else iter(())
        first_chunk = list(islice(chunks, 1))
        yield from last_steps
        # Restored data says when it was backed up, as the data that it came from will.
        yield Step("put", keys.BACKED_UP.encode(), "string", -1, [b"%d" % snapshot.taken_at])
        yield from chain(first_chunk, chunks)

    write_backup(file, int(stores.redis.get(keys.FORMAT_KEY) or keys.FORMAT), records())
    return snapshot


def note_backup(stores: Stores, taken_at: int) -> None:
    with suppress(RedisError):  # A Redis that is full can still be backed up.
        stores.redis.set(keys.BACKED_UP, taken_at)


@contextmanager
def new_file(path: Path) -> Iterator[IO[bytes]]:
    """It gets its name only when it is whole. Only its owner may read it, for it holds seeds."""
    _require_free(path)
    handle, partial = tempfile.mkstemp(".partial", f"{path.name[:100]}.", path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        _require_free(path)
        Path(partial).rename(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise BackupError(f"{path} exists already. Give the name of a new file.")
