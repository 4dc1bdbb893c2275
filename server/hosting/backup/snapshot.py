"""Everything in Redis as it stood at one instant, read without holding up a race.

One script over all keys would be consistent, but would stop Redis for as long as it ran. So the
keys are copied in small batches while Redis reports which ones change, and those are copied again.
The few that keep changing are then read in one script. If no other key has changed by then, the
copy is the state at that script's instant.

A leaderboard is too large for that script, and changes all the time. But each of its rows changes
only together with its player's key, so only the rows of changed players are read again.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from importlib.resources import files
from itertools import chain, count, islice
from typing import Any, Final

import msgpack
from redis import Redis

from spider_race.server.hosting.backup.contents import kinds_of
from spider_race.server.hosting.backup.file import BackupError, Step
from spider_race.server.hosting.swap import own_keys
from spider_race.server.store import keys

_BATCH: Final = 200
_BATCH_BYTES: Final = 2_000_000
_PAGE: Final = 2000
_CATCH_UPS: Final = 5
_MOST_ROUNDS: Final = 200
_ROWS_FOLLOW: Final = {
    keys.BOARDS.encode(): keys.player("").encode(),
    keys.UNARCHIVED.encode(): keys.result("").encode(),
}
"""In keys that start so, a row changes only with the key that is this prefix and the row's name."""


class Snapshot:
    """`client` must not retry: after a failover, it would go on with other data."""

    def __init__(self, client: Redis, tracking_client: Redis) -> None:
        """`tracking_client` speaks RESP3, in which Redis reports changes with no REDIRECT."""
        self._client: Any = client
        self._read_keys = client.register_script(
            (files(__package__) / "read_keys.lua").read_text("utf-8")
        )
        self._changes = _Changes(tracking_client)
        self._copied: set[bytes] = set()
        """The large keys whose rows follow other keys, once they have been copied in pages."""
        self._patched: set[bytes] = set()
        """Those of them that have changed since the snapshot began."""
        self._left: set[bytes] = set()
        """Keys that changed after `bulk` had copied them."""
        self.kinds: Counter[str] = Counter()
        """The keys that were met on the way, which is about what the snapshot holds."""
        self.taken_at = 0
        """The instant, on Redis's clock, once `finish` has returned."""

    def bulk(self) -> Iterator[Step]:
        """All keys, each as it stood at some time."""
        changed: set[bytes] = set()
        for found in own_keys(self._client):
            self.kinds += kinds_of([found])
            yield from self._copy(found)
            changed |= self._changes.take()
        for _ in range(_CATCH_UPS):
            if len(changed) <= _BATCH:
                break
            yield from self._copy(changed, again=True)
            changed = self._changes.take()
        self._left = changed

    def finish(self) -> list[Step]:
        """The steps after `bulk` that bring its keys to the present instant."""
        changed = self._left
        for _ in range(_MOST_ROUNDS):
            changed |= self._changes.take()
            names, rows = self._with_rows(changed, changed)
            found = self._read(names, rows, whole=True)
            others = self._changes.take() - changed
            if not others:
                read = zip(names, found, strict=True)
                return [step for key, reply in read for step in self._steps_of(key, rows, *reply)]
            changed |= others
        raise BackupError("The server is too busy for a consistent backup. Try again.")

    def _copy(self, wanted: Collection[bytes], *, again: bool = False) -> Iterator[Step]:
        waiting = iter(wanted)
        while batch := list(islice(waiting, _BATCH)):
            names, rows = self._with_rows(batch, wanted) if again else (batch, {})
            while names:
                found = self._read(names, rows, whole=False)
                for key, reply in zip(names, found, strict=False):
                    yield from self._steps_of(key, rows, *reply)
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

    def _read(self, names: list[bytes], rows: dict[bytes, list[bytes]], *, whole: bool) -> Any:
        # Redis's cmsgpack knows no `bin`, but takes any bytes as a string.
        asked = msgpack.packb((names, rows, _PAGE, whole, _BATCH_BYTES), use_bin_type=False)
        self.taken_at, found = self._read_keys(args=[asked])
        return found

    def _steps_of(
        self,
        key: bytes,
        rows: dict[bytes, list[bytes]],
        type_name: bytes,
        expires_at: int,
        how: bytes,
        items: list[Any],
    ) -> Iterator[Step]:
        kind: Any = type_name.decode()
        if how == b"rows":
            pairs = list(zip(rows[key], items, strict=True))
            kept = [part for pair in pairs if pair[1] is not None for part in pair]
            yield Step("add", key, kind, expires_at, kept)
            yield Step("remove", key, kind, expires_at, [n for n, row in pairs if row is None])
            return
        yield Step("put", key, kind, expires_at, items)
        self._copied.discard(key)
        if how == b"unread":
            for page in self._pages(key, kind):
                yield Step("add", key, kind, expires_at, page)
            if _followed_by(key):
                self._copied.add(key)

    def _pages(self, key: bytes, kind: str) -> Iterator[list[bytes]]:
        client = self._client
        items: Iterable[bytes]
        match kind:
            case "hash":
                items = chain.from_iterable(client.hscan_iter(key, count=_PAGE))
            case "zset":
                pairs = client.zscan_iter(key, count=_PAGE, score_cast_func=bytes)
                items = chain.from_iterable(pairs)
            case "set":
                items = client.sscan_iter(key, count=_PAGE)
            case _:
                pages = (client.lrange(key, at, at + _PAGE - 1) for at in count(0, _PAGE))
                items = chain.from_iterable(iter(pages.__next__, []))
        return iter(lambda: list(islice(items, _PAGE)), [])


def _followed_by(key: bytes) -> bytes:
    return next((prefix for start, prefix in _ROWS_FOLLOW.items() if key.startswith(start)), b"")


class _Changes:
    """The names of the keys that are written from now on."""

    def __init__(self, client: Redis) -> None:
        self._reports: list[list[bytes] | None] = []
        self._connection: Any = client.connection_pool.get_connection()
        # redis-py passes these reports only to its own cache, and has no public way to them.
        self._connection._parser.set_invalidation_push_handler(
            lambda push: self._reports.append(push[1])
        )
        self._ask("CLIENT", "TRACKING", "ON", "BCAST", "PREFIX", keys.PREFIX)

    def take(self) -> set[bytes]:
        """Redis reports a write before it answers anyone, so the pong follows all earlier ones."""
        if not self._connection.is_connected:  # A new connection would report nothing.
            raise BackupError("The connection to Redis was lost during the backup.")
        self._ask("PING")
        changed: set[bytes] = set()
        while self._reports:
            if (report := self._reports.pop()) is None:
                raise BackupError("Redis was emptied during the backup.")
            changed.update(report)
        return changed

    def _ask(self, *command: str) -> None:
        self._connection.send_command(*command, check_health=False)
        self._connection.read_response()
