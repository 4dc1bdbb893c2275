"""A backup on disk: gzipped msgpack of plain values, which any Redis or Valkey can take back.

It is a header, then records, then nil. A record is a list, which is one step of rebuilding Redis's
keys, or bytes, which are a chunk of the archive. Releases 0.1 and 0.2 wrote only the header, with
every key in its field `entries`.
"""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Final

import msgpack
from pydantic import TypeAdapter

from spider_race.server.store.keys import FORMAT, PREFIX
from spider_race.server.store.whole.steps import BackupError, RestoreStep, damaged

KIND: Final = "spider-race backup"
_SCORE: Final = re.compile(rb"-?(inf|\d{1,30}(\.\d{1,30})?(e[-+]?\d\d?)?)")


Record = RestoreStep | bytes
_STEP: Final = TypeAdapter(RestoreStep)


@contextmanager
def writing_backup(file: IO[bytes], data_format: int) -> Iterator[Callable[[Record], object]]:
    """Gives a function that writes one record. If the block fails, the file has no end mark."""
    pack = msgpack.Packer().pack
    with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file) as zipped:
        zipped.write(pack({"kind": KIND, "format": data_format}))
        yield lambda record: zipped.write(pack(record))
        zipped.write(pack(None))


def read_backup(file: IO[bytes]) -> Iterator[Record]:
    """The file is known to be whole only once its last record has been read."""
    with _as_damage(), gzip.GzipFile(fileobj=file, mode="rb") as zipped:
        # Redis's longest string is 512 MB.
        reader = msgpack.Unpacker(zipped, max_buffer_size=1 << 30, max_array_len=1 << 26)
        fields = reader.read_map_header()
        if (reader.unpack(), reader.unpack(), reader.unpack()) != ("kind", KIND, "format"):
            raise damaged()
        if reader.unpack() > FORMAT:
            raise BackupError("The backup is from a newer Spider Race. Upgrade this one first.")
        if fields == 2:
            for record in iter(reader.unpack, None):
                yield record if isinstance(record, bytes) else _checked(record)
        elif reader.unpack() == "entries":
            for _ in range(reader.read_array_header()):
                yield _checked({"action": "create", **reader.unpack()})
        # Reading past the end makes gzip compare its checksum and length, which cover every byte.
        if reader.read_bytes(1):
            raise damaged()


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error, msgpack.UnpackException, ValueError, TypeError):
        raise damaged() from None


def _checked(record: object) -> RestoreStep:
    action, key, kind, _, items = step = _STEP.validate_python(record)
    paired = action != "remove" and kind in ("hash", "zset")
    if (
        not key.startswith(PREFIX.encode())
        or (action == "remove" and kind not in ("hash", "zset"))
        or (kind in ("string", "none") and len(items) != (kind == "string"))
        or (paired and len(items) % 2)
        or (paired and kind == "zset" and not all(map(_SCORE.fullmatch, items[1::2])))
    ):
        raise damaged()
    return step
