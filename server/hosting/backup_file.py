"""A backup on disk: gzipped msgpack of plain values, which any Redis or Valkey can take back."""

import gzip
import re
import zlib
from typing import Annotated, Literal

import msgpack
from pydantic import AfterValidator, BaseModel, Field, model_validator

from spider_race.server.store.keys import FORMAT, PREFIX

KIND = "spider-race backup"
_SCORE = re.compile(rb"-?(inf|\d{1,30}(\.\d{1,30})?(e[-+]?\d\d?)?)")


class BackupError(Exception):
    """One clear line on why a backup or a restore was not made."""


def _ours(key: bytes) -> bytes:
    if not key.startswith(PREFIX.encode()):
        raise ValueError("The key belongs to another program.")
    return key


class Entry(BaseModel, frozen=True):
    key: Annotated[bytes, AfterValidator(_ours)]
    type: Literal["string", "hash", "list", "set", "zset"]
    expires_at: Annotated[int, Field(ge=-1, lt=1 << 53)]
    """In milliseconds on Redis's clock, or -1 for never."""
    items: Annotated[list[bytes], Field(min_length=1)]
    """As Redis lists them: fields and values, or members and scores, take turns."""

    @model_validator(mode="after")
    def _writable(self) -> "Entry":
        # Redis does not roll a transaction back, so nothing that it would refuse may reach it.
        if self.type == "string" and len(self.items) != 1:
            raise ValueError("A string has one item.")
        if self.type in ("hash", "zset") and len(self.items) % 2:
            raise ValueError("The items must come in pairs.")
        if self.type == "zset" and not all(map(_SCORE.fullmatch, self.items[1::2])):
            raise ValueError("A score must be a number.")
        return self


class Backup(BaseModel, frozen=True):
    format: int
    entries: Annotated[list[Entry], Field(min_length=1)]

    @model_validator(mode="after")
    def _each_key_once(self) -> "Backup":
        if len({entry.key for entry in self.entries}) < len(self.entries):
            raise ValueError("A key is listed twice.")
        return self

    def to_bytes(self) -> bytes:
        return gzip.compress(msgpack.packb({"kind": KIND, **self.model_dump()}), compresslevel=6)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Backup":
        try:
            # gzip's checksum and length cover every byte of the content.
            content = msgpack.unpackb(gzip.decompress(data))
            if content["kind"] != KIND:
                raise ValueError(content["kind"])
            if content["format"] > FORMAT:
                raise BackupError("The backup is from a newer Spider Race. Upgrade this one first.")
            return cls.model_validate(content)
        except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError):
            raise BackupError("The file is damaged, or is no Spider Race backup.") from None
