"""Redis's keys as a list of steps that rebuild them, which is how a backup holds them."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field


class BackupError(Exception):
    """One clear line on why a backup or a restore was not made."""


def damaged() -> BackupError:
    return BackupError("The file is damaged, or is no Spider Race backup.")


class RestoreStep(NamedTuple):
    action: Literal["put", "create", "add", "remove"]
    """`put` replaces the key, or with no items deletes it. `create` is a key's only step."""
    key: bytes
    type: Literal["string", "hash", "list", "set", "zset", "none"]
    expires_at: Annotated[int, Field(ge=-1, lt=1 << 53)]
    """In milliseconds on Redis's clock, or -1 for never."""
    items: list[bytes]
    """A flat list, as Redis returns it: field, value, field, value, or the same with members and
    scores. For `remove`, only the fields or members."""
