"""Putting a backup into Redis: all of it, or nothing."""

from typing import Any

import redis

from spider_race.server.hosting.backup_file import Backup, BackupError
from spider_race.server.store.keys import FORMAT_KEY, PREFIX

_WRITE = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}


def restore_backup(client: redis.Redis, backup: Backup, *, replace: bool) -> None:
    # A running node would go on from its cached tables, which the logs no longer match.
    if client.pubsub_channels(f"{PREFIX}*"):
        raise BackupError("A Spider Race server is using this Redis. Stop it first.")
    present = set(client.scan_iter(match=f"{PREFIX}*", count=1000))
    if present - {FORMAT_KEY.encode()} and not replace:
        raise BackupError(
            "There is Spider Race data here already. Add --replace to delete it and restore."
        )
    transaction: Any = client.pipeline(transaction=True)
    with transaction:
        for key in present:
            transaction.unlink(key)
        for entry in backup.entries:
            # ZADD wants each score before its member.
            items = entry.items[::-1] if entry.type == "zset" else entry.items
            transaction.execute_command(_WRITE[entry.type], entry.key, *items)
            if entry.expires_at >= 0:
                transaction.pexpireat(entry.key, entry.expires_at)
        transaction.execute()
