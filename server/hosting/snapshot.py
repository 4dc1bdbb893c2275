"""Everything in Redis as it stood at one instant, read without holding up a race.

One script over all keys would be consistent, but would stop Redis for as long as it ran. So the
keys are copied in small batches while Redis reports which ones change. Those are then read again
in one script. If no other key has changed by then, the copy is the state at that script's instant.

A leaderboard can be too large for any one script, so it is copied in pages. A row changes only with
its player's key, so of such a board the last script reads only the changed players' rows.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

import redis

from spider_race.server.hosting.backup_file import Backup, BackupError, Entry
from spider_race.server.store.keys import BOARDS, FORMAT_KEY, PREFIX, player

BATCH = 100
PAGE = 2000
MOST_ROUNDS = 200

_READ = """#!lua flags=no-writes
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local boards, page = ARGV[1], tonumber(ARGV[2])
local size, row = {hash = 'HLEN', zset = 'ZCARD'}, {hash = 'HGET', zset = 'ZSCORE'}
local found = {}
for _, key in ipairs(KEYS) do
  local kind, items = redis.call('TYPE', key).ok, {}
  if kind ~= 'none' then
    local paged = key:sub(1, #boards) == boards and redis.call(size[kind], key) > page
    for i = 3, paged and #ARGV or 0 do
      items[#items + 1] = redis.call(row[kind], key, ARGV[i])
    end
    if not paged then items = read[kind](key) end
    found[#found + 1] = {key, kind, redis.call('PEXPIRETIME', key), paged and 1 or 0, items}
  end
end
return found
"""


class Changes:
    """The names of the keys that are written from now on."""

    def __init__(self, client: redis.Redis) -> None:
        self._link = cast(Any, client.connection_pool.get_connection())
        self._link.send_command("CLIENT", "ID")
        own_id = self._link.read_response()
        self._link.send_command(
            "CLIENT", "TRACKING", "ON", "REDIRECT", own_id, "BCAST", "PREFIX", PREFIX
        )
        self._link.read_response()
        self._link.send_command("SUBSCRIBE", "__redis__:invalidate")
        while self._link.read_response()[0] != b"subscribe":
            pass

    def take(self) -> set[bytes]:
        """Redis reports a write before it answers anyone, so the pong follows all earlier ones."""
        self._link.send_command("PING", check_health=False)
        keys: set[bytes] = set()
        while (reply := self._link.read_response())[0] != b"pong":
            if reply[2] is None:
                raise BackupError("Redis was emptied during the backup.")
            keys.update(reply[2])
        return keys


def take_snapshot(client: redis.Redis) -> Backup:
    """`client` speaks RESP2 and does not retry: a new connection would have missed changes."""
    changes, copier = Changes(client), _Copier(client)
    found: dict[bytes, Callable[[], Entry]] = {}
    changed: set[bytes] = set()
    cursor = None
    while cursor != 0:
        cursor, keys = client.scan(cursor or 0, match=f"{PREFIX}*", count=BATCH)
        found |= copier.read(keys)
        changed |= changes.take()
    for _ in range(MOST_ROUNDS):
        changed |= changes.take()
        copied = len(copier.boards)
        latest = copier.read(changed)
        others = changes.take() - changed
        if not others and len(copier.boards) == copied:
            break
        changed |= others
    else:
        raise BackupError("The server is too busy for a consistent backup. Try again.")
    found = {key: make for key, make in found.items() if key not in changed} | latest
    entries = {key: make() for key, make in found.items()}
    if (version := entries.get(FORMAT_KEY.encode())) is None:
        raise BackupError("There is no Spider Race data here. Check --data-dir or --redis-url.")
    return Backup(format=int(version.items[0]), entries=list(entries.values()))


class _Copier:
    def __init__(self, client: redis.Redis) -> None:
        self._client: Any = client
        self.boards: dict[bytes, dict[bytes, bytes | None]] = {}
        """The rows of each large leaderboard. Nothing stands for a row that has since gone."""

    def read(self, keys: Iterable[Any]) -> dict[bytes, Callable[[], Entry]]:
        """Entries are made later: the slower a round is, the more changes meanwhile."""
        names, prefix = list(keys), player("").encode()
        players = [name.removeprefix(prefix) for name in names if name.startswith(prefix)]
        found = {}
        reply = self._client.eval(_READ, len(names), *names, BOARDS, PAGE, *players)
        for key, kind, expires_at, paged, items in reply:
            if paged and key in self.boards:
                self.boards[key].update(zip(players, items, strict=True))
            elif paged:
                self.boards[key] = self._copy(key, kind)
            found[key] = partial(self._entry, key, kind, expires_at, None if paged else items)
        return dict(found)

    def _copy(self, key: bytes, kind: bytes) -> dict[bytes, bytes | None]:
        if kind == b"hash":
            return dict(self._client.hscan_iter(key, count=PAGE))
        return dict(self._client.zscan_iter(key, count=PAGE, score_cast_func=bytes))

    def _entry(self, key: bytes, kind: bytes, expires_at: int, items: list[bytes] | None) -> Entry:
        if items is None:
            rows = self.boards[key].items()
            items = [part for name, row in rows if row is not None for part in (name, row)]
        return Entry.model_validate(
            {"key": key, "type": kind.decode(), "expires_at": expires_at, "items": items}
        )
