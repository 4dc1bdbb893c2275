"""How a backup's keys take the place of Redis's own: all of them, or none.

One transaction would need all of it in Redis's query buffer. So the keys are first staged under a
prefix of their own, beside the old data. Then the old keys are deleted and the new ones renamed, in
steps. Every command settles an interrupted restore before it uses Redis: it discards what was
staged, or finishes the swap.
"""

from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import Any, Final

from spider_race.server.errors import CannotStart
from spider_race.server.store import keys

STAGED: Final = f"{keys.RESTORE}:"


def own_keys(client: Any, *, staged: bool = False) -> Iterator[list[bytes]]:
    """The names of Spider Race's keys, or of the staged ones as they will be named, in pages."""
    prefix, cursor = STAGED if staged else "", None
    while cursor != 0:
        cursor, found = client.scan(cursor or 0, match=f"{prefix}{keys.PREFIX}*", count=500)
        names = (key[len(prefix) :] for key in found)
        yield [name for name in names if not name.startswith(keys.RESTORE.encode())]


def settle(client: Any, archive_identity: Callable[[], str | None]) -> None:
    """Deal with whatever an interrupted restore has left."""
    if not (phase := client.hget(keys.RESTORE, "phase")):
        return
    if client.pubsub_numsub(keys.RESTORE)[0][1]:
        raise under_way()
    # Only in this phase does the outcome depend on the archive.
    swap(client, archive_identity() if phase == b"staged" else None)


def swap(client: Any, identity: str | None) -> None:
    """Finish the restore if it was staged whole for an archive of this identity, else undo it."""
    step = client.register_script((files(__package__) / "swap.lua").read_text("utf-8"))
    while step(keys=[keys.RESTORE], args=[keys.PREFIX, STAGED, identity or ""]):
        pass


def under_way() -> CannotStart:
    return CannotStart("A restore is writing to this Redis. Try again when it has ended.")
