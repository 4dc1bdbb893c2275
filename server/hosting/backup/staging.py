"""How a backup's keys take the place of Redis's own: all of them, or none.

One transaction would need all of it in Redis's query buffer. So the keys are first written under a
prefix of their own, beside the old data. Then the old keys are deleted and the new ones renamed, in
steps. Every command settles an interrupted restore before it uses Redis: it discards what was
staged, or finishes the swap.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, Final

from redis import Redis

from spider_race.server.errors import CannotStart
from spider_race.server.hosting.backup.file import Step, damaged
from spider_race.server.store import keys

STATE: Final = f"{keys.PREFIX}restore"
"""Hash: the `phase` of a restore. Also the channel to which a running restore subscribes."""
STAGED: Final = f"{STATE}:"

_WRITE: Final = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}
_REMOVE: Final = {"hash": "HDEL", "zset": "ZREM"}
_ITEMS_A_COMMAND: Final = 2000
_BYTES_A_TRIP: Final = 1_000_000
_BYTES_AN_ITEM: Final = 100


def own_keys(client: Any, *, staged: bool = False) -> Iterator[list[bytes]]:
    """The names of Spider Race's keys, or of the staged ones as they will be named, in pages."""
    prefix, cursor = STAGED if staged else "", None
    while cursor != 0:
        cursor, found = client.scan(cursor or 0, match=f"{prefix}{keys.PREFIX}*", count=500)
        names = (key[len(prefix) :] for key in found)
        yield [name for name in names if not name.startswith(STATE.encode())]


def settle(client: Any, archive_identity: Callable[[], str | None]) -> None:
    """Deal with whatever an interrupted restore has left."""
    if not (phase := client.hget(STATE, "phase")):
        return
    if client.pubsub_numsub(STATE)[0][1]:
        raise _under_way()
    # Only in this phase does the outcome depend on the archive.
    _swap(client, archive_identity() if phase == b"staged" else None)


def _swap(client: Redis, identity: str | None) -> None:
    step = client.register_script((files(__package__) / "swap.lua").read_text("utf-8"))
    while step(keys=[STATE], args=[keys.PREFIX, STAGED, identity or ""]):
        pass


def _under_way() -> CannotStart:
    return CannotStart("A restore is writing to this Redis. Try again when it has ended.")


@contextmanager
def staging(client: Any) -> Iterator["Staging"]:
    """While this lasts, no other command starts to use the Redis."""
    with client.pubsub() as alive:
        alive.subscribe(STATE)
        alive.get_message(timeout=None)
        if not client.hsetnx(STATE, "phase", "staging"):
            raise _under_way()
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
        self._client.hset(STATE, mapping=state)

    def discard(self) -> None:
        """For a restore that fails before it is complete."""
        self._pipeline.reset()
        _swap(self._client, None)

    def settle(self, identity: str | None) -> None:
        """`identity` is what the archive has now."""
        _swap(self._client, identity)
