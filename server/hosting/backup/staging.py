"""Writing a backup's keys beside the old data. ../swap.py says what becomes of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from redis import Redis

from spider_race.server.hosting.backup.file import Step, damaged
from spider_race.server.hosting.swap import STAGED, swap, under_way
from spider_race.server.store import keys

_WRITE: Final = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}
_REMOVE: Final = {"hash": "HDEL", "zset": "ZREM"}
_ITEMS_A_COMMAND: Final = 2000
_BYTES_A_TRIP: Final = 1_000_000
_BYTES_AN_ITEM: Final = 100


@contextmanager
def staging(client: Any) -> Iterator["Staging"]:
    """While this lasts, no other command starts to use the Redis."""
    with client.pubsub() as alive:
        alive.subscribe(keys.RESTORE)
        alive.get_message(timeout=None)
        if not client.hsetnx(keys.RESTORE, "phase", "staging"):
            raise under_way()
        yield Staging(client)


class Staging:
    def __init__(self, client: Redis) -> None:
        self._client: Any = client
        self._pipeline: Any = client.pipeline(transaction=False)
        self._bytes = 0
        self._must_be_new: list[int] = []

    def write(self, step: Step) -> None:
        key, pipeline = STAGED.encode() + step.key, self._pipeline
        if step.action == "create":
            self._must_be_new.append(len(pipeline))
        if step.action in ("put", "create"):
            pipeline.unlink(key)
        for at in range(0, len(step.items), _ITEMS_A_COMMAND):
            items = step.items[at : at + _ITEMS_A_COMMAND]
            if step.action == "remove":
                pipeline.execute_command(_REMOVE[step.type], key, *items)
            else:  # ZADD wants each score before its member.
                items = items[::-1] if step.type == "zset" else items
                pipeline.execute_command(_WRITE[step.type], key, *items)
            self._sent(sum(map(len, items)) + _BYTES_AN_ITEM * len(items))
        if step.expires_at >= 0:
            pipeline.pexpireat(key, step.expires_at)
        elif step.action == "add":
            pipeline.persist(key)
        self._sent(_BYTES_AN_ITEM)

    def _sent(self, size: int) -> None:
        self._bytes += size
        if self._bytes > _BYTES_A_TRIP:
            self.flush()

    def flush(self) -> None:
        replies = self._pipeline.execute()
        if any(replies[index] for index in self._must_be_new):
            raise damaged()
        self._bytes, self._must_be_new = 0, []

    def complete(self, identity: str | None) -> None:
        """From now on the restore has happened as soon as the archive has this identity."""
        state = {"phase": "staged", "archive": identity or ""}
        self._client.hset(keys.RESTORE, mapping=state)

    def discard(self) -> None:
        """For a restore that fails before it is complete."""
        self._pipeline.reset()
        swap(self._client, None)

    def settle(self, identity: str | None) -> None:
        """`identity` is what the archive has now."""
        swap(self._client, identity)
