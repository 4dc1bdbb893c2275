"""Everything in Redis as it stood at one instant, read without holding up a race.

One script over all keys would be consistent, but would stop Redis for as long as it ran. So the
keys are copied in small batches while Redis reports which ones change. Those are then read again
in one script. If no other key has changed by then, the copy is the state at that script's instant.
"""

from collections.abc import Iterable
from typing import Any, cast

import redis

from spider_race.server.hosting.backup_file import Backup, BackupError, Entry
from spider_race.server.store.keys import FORMAT_KEY, PREFIX

BATCH = 100
MOST_ROUNDS = 200

_READ = """#!lua flags=no-writes
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  hash = function(key) return redis.call('HGETALL', key) end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local found = {}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    found[#found + 1] = {key, kind, redis.call('PEXPIRETIME', key), read[kind](key)}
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
    changes = Changes(client)
    entries: dict[bytes, Entry] = {}
    changed: set[bytes] = set()
    cursor = None
    while cursor != 0:
        cursor, keys = client.scan(cursor or 0, match=f"{PREFIX}*", count=BATCH)
        entries |= _read(client, keys)
        changed |= changes.take()
    for _ in range(MOST_ROUNDS):
        changed |= changes.take()
        latest = _read(client, changed)
        others = changes.take() - changed
        if not others:
            break
        changed |= others
    else:
        raise BackupError("The server is too busy for a consistent backup. Try again.")
    entries = {key: entry for key, entry in entries.items() if key not in changed} | latest
    if (version := entries.get(FORMAT_KEY.encode())) is None:
        raise BackupError("There is no Spider Race data here. Check --data-dir or --redis-url.")
    return Backup(format=int(version.items[0]), entries=list(entries.values()))


def _read(client: redis.Redis, keys: Iterable[bytes | str]) -> dict[bytes, Entry]:
    names = list(keys)
    return {
        key: Entry(key=key, type=kind.decode(), expires_at=expires_at, items=items)
        for key, kind, expires_at, items in client.eval(_READ, len(names), *names)
    }
