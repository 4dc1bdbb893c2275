"""Everything in Redis as it stood at one instant, read without holding up a race.

One script over all keys would be consistent, but would stop Redis for as long as it ran. So the
keys are copied in small batches while Redis reports which ones change, and those are copied again.
The few that keep changing are then read in one script. If no other key has changed by then, the
copy is the state at that script's instant.

A leaderboard is too large for that script, and changes all the time. But each of its rows changes
only together with its player's key, so only the rows of changed players are read again.
"""

from collections import Counter
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, closing, suppress
from itertools import count, islice
from typing import Any, Final

import msgpack

from spider_race.server.store import keys
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.store.errors import StoreError
from spider_race.server.store.whole.census import kinds_of
from spider_race.server.store.whole.keyspace import Keyspace
from spider_race.server.store.whole.steps import BackupError, RestoreStep

_BATCH: Final = 200
_BATCH_BYTES: Final = 2_000_000
_PAGE: Final = 2000
_CATCH_UPS: Final = 5
_MOST_ROUNDS: Final = 200
_ROWS_FOLLOW: Final = {
    keys.BOARDS.encode(): keys.player("").encode(),
    keys.UNARCHIVED.encode(): keys.result("").encode(),
}
"""Each row of a key with the first prefix changes only together with one other key, whose name is
the second prefix and the row's member."""
_SCANS: Final = {"hash": "HSCAN", "set": "SSCAN", "zset": "ZSCAN"}


@asynccontextmanager
async def snapshot_of(keyspace: Keyspace) -> AsyncIterator["KeySnapshot"]:
    reports: list[Any] = []
    with closing(await keyspace.connect(reports.append)) as tracking:
        # In RESP3 the reports come on the connection that asked for them. RESP2 would need
        # REDIRECT, which some hosted Redis services lack.
        await tracking.ask("HELLO", 3)
        await tracking.ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", keys.PREFIX)
        yield KeySnapshot(keyspace, tracking, reports)


class KeySnapshot:
    def __init__(self, keyspace: Keyspace, tracking: DirectConnection, reports: list[Any]) -> None:
        self._keyspace, self._tracking, self._reports = keyspace, tracking, reports
        self._copied: set[bytes] = set()
        """The large keys whose rows follow other keys, once they have been copied in pages."""
        self._patched: set[bytes] = set()
        """Those of them that have changed since the snapshot began."""
        self._left: set[bytes] = set()
        """Keys that changed after `bulk` had copied them."""
        self.kinds: Counter[str] = Counter()
        """The keys that were met on the way, which is about what the snapshot holds."""
        self._taken_at = b"0"
        """The time of the latest read, on Redis's clock."""

    async def bulk(self) -> AsyncIterator[RestoreStep]:
        """All keys, each as it stood at some time."""
        changed: set[bytes] = set()
        async for found in self._keyspace.names():
            self.kinds += kinds_of(found)
            async for step in self._copy(found):
                yield step
            changed |= await self._changes()
        for _ in range(_CATCH_UPS):
            if len(changed) <= _BATCH:
                break
            async for step in self._copy(changed, again=True):
                yield step
            changed = await self._changes()
        self._left = changed

    async def finish(self) -> list[RestoreStep]:
        """The steps after `bulk` that bring its keys to the present instant."""
        changed = self._left
        for _ in range(_MOST_ROUNDS):
            changed |= await self._changes()
            names, rows = self._with_rows(changed, changed)
            found = zip(names, await self._read(names, rows, whole=True), strict=True)
            if others := await self._changes() - changed:
                changed |= others
                continue
            steps = [s for key, reply in found async for s in self._steps_of(key, rows, *reply)]
            # Restored data says when it was backed up, as the data that it came from will.
            return [
                *steps,
                RestoreStep("put", keys.BACKED_UP.encode(), "string", -1, [self._taken_at]),
            ]
        raise BackupError("The server is too busy for a consistent backup. Try again.")

    async def note_backup(self) -> None:
        """Tell `admin status` that this snapshot has been saved."""
        with suppress(StoreError):  # A Redis that is full can still be backed up.
            await self._keyspace.ask("SET", keys.BACKED_UP, self._taken_at)

    async def _changes(self) -> set[bytes]:
        """The keys that have been written since the last call."""
        # Redis reports a write before it answers anyone, so the pong follows all earlier reports.
        await self._tracking.ask("PING")
        changed: set[bytes] = set()
        while self._reports:
            if (names := self._reports.pop()[1]) is None:
                raise BackupError("Redis was emptied during the backup.")
            changed.update(names)
        return changed

    async def _copy(
        self, wanted: Collection[bytes], *, again: bool = False
    ) -> AsyncIterator[RestoreStep]:
        waiting = iter(wanted)
        while batch := list(islice(waiting, _BATCH)):
            names, rows = self._with_rows(batch, wanted) if again else (batch, {})
            while names:
                found = await self._read(names, rows, whole=False)
                for key, reply in zip(names, found, strict=False):
                    async for step in self._steps_of(key, rows, *reply):
                        yield step
                names = names[len(found) :]

    def _with_rows(
        self, batch: Collection[bytes], changed: Collection[bytes]
    ) -> tuple[list[bytes], dict[bytes, list[bytes]]]:
        """The keys to read for a batch of changed ones, and the rows that follow those."""
        self._patched |= {key for key in self._copied if key in changed}
        rows = {}
        for key in self._patched & self._copied:
            prefix = _followed_by(key)
            rows[key] = [name[len(prefix) :] for name in batch if name.startswith(prefix)]
        return list({*batch, *rows}), rows

    async def _read(
        self, names: list[bytes], rows: dict[bytes, list[bytes]], *, whole: bool
    ) -> Any:
        # Redis's cmsgpack knows no `bin`, but takes any bytes as a string.
        asked = msgpack.packb((names, rows, _PAGE, whole, _BATCH_BYTES), use_bin_type=False)
        at, found = await self._keyspace.run("read_keys", asked)
        self._taken_at = b"%d" % at
        return found

    async def _steps_of(
        self,
        key: bytes,
        rows: dict[bytes, list[bytes]],
        type_name: bytes,
        expires_at: int,
        how: bytes,
        items: list[Any],
    ) -> AsyncIterator[RestoreStep]:
        kind: Any = type_name.decode()
        if how == b"rows":
            pairs = list(zip(rows[key], items, strict=True))
            kept = [part for pair in pairs if pair[1] is not None for part in pair]
            yield RestoreStep("add", key, kind, expires_at, kept)
            yield RestoreStep(
                "remove", key, kind, expires_at, [n for n, row in pairs if row is None]
            )
            return
        yield RestoreStep("put", key, kind, expires_at, items)
        self._copied.discard(key)
        if how == b"unread":
            async for page in self._pages(key, kind):
                yield RestoreStep("add", key, kind, expires_at, page)
            if _followed_by(key):
                self._copied.add(key)

    async def _pages(self, key: bytes, kind: str) -> AsyncIterator[list[bytes]]:
        if kind in _SCANS:
            async for page in self._keyspace.scan(_SCANS[kind], key):
                yield page
            return
        for at in count(0, _PAGE):
            if not (page := await self._keyspace.ask("LRANGE", key, at, at + _PAGE - 1)):
                return
            yield page


def _followed_by(key: bytes) -> bytes:
    return next((prefix for start, prefix in _ROWS_FOLLOW.items() if key.startswith(start)), b"")
