"""The connection to Redis, its scripts, and its clock."""

import hashlib
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib.resources import files
from typing import Any, Final

import msgpack
from redis.client import NEVER_DECODE
from redis.exceptions import NoScriptError, RedisError

from spider_race.server.core.log import LINE_BYTES
from spider_race.server.core.room import DAY
from spider_race.server.store import keys
from spider_race.server.store.lanes import Lane
from spider_race.server.store.wire import Wire

StoreError: Final = (RedisError, OSError)
"""Redis is away, full or slow. A write that raised one of these may still have happened."""

LONGEST_KEPT: Final = 100 * DAY
"""The expiry of keys that normally empty or go sooner. It outlasts any room."""

RedisCommand = Sequence[str | int | bytes]
Check = tuple[str, str | bytes, str | bytes]

_NAMES: Final = {
    "ACTIONS_CHANNEL": keys.ACTIONS_CHANNEL,
    "CLOCK": keys.CLOCK,
    "DEADLINES": keys.DEADLINES,
    "GATES": keys.GATES,
    "LINE_BYTES": LINE_BYTES,
    "LOBBY": keys.LOBBY,
    "NODES": keys.NODES,
    "LOG": keys.log(""),
    "NODE_ROOMS": keys.node_rooms(""),
    "PLAYER": keys.player(""),
    "ROOM": keys.room(""),
    "SCRIPTS": keys.scripts(""),
    "SEATS": keys.seats(""),
    "TOKEN": keys.token(""),
}


def script_sources() -> dict[str, str]:
    """Each script with the key names and the prelude put in after its first line."""
    folder = files(__package__) / "lua"
    texts = {file.name.removesuffix(".lua"): file.read_text("utf-8") for file in folder.iterdir()}
    names = "".join(f"local {name} = {value!r}\n" for name, value in _NAMES.items())
    prelude = f"\n{names}{texts.pop('prelude')}"
    return {name: text.replace("\n", prelude, 1) for name, text in texts.items()}


class Database:
    def __init__(self, url: str, timeout: float) -> None:
        self.url, self.timeout = url, timeout
        self.redis: Any = Lane(url, timeout)
        # Commits and the lease have a connection each, so that no crowd of joins holds them up.
        self.lease_lane = Lane(url, timeout)
        self._commit_wire: Wire | None = None
        self._scripts = {
            name: (hashlib.sha1(source.encode()).hexdigest(), source)
            for name, source in script_sources().items()
        }
        self._offset = 0.0

    async def close(self) -> None:
        if self._commit_wire:
            self._commit_wire.close()
        for lane in (self.redis, self.lease_lane):
            await lane.disconnect()

    async def run(
        self,
        script: str,
        *args: str | int | bytes,
        keys: Sequence[str] = (),
        on: Lane | None = None,
        raw: bool = False,
    ) -> Any:
        """With `raw`, the strings in the reply are bytes."""
        options = {NEVER_DECODE: True} if raw else {}
        ask = partial((on or self.redis).execute_command, **options)
        return await self._evaluate(ask, script, len(keys), *keys, *args)

    async def commit(self, *args: str | bytes) -> Any:
        """Run the script of that name, once at a time."""
        if not self._commit_wire or self._commit_wire.closed.is_set():
            self._commit_wire = await Wire(self.url, self.timeout).open()
        return await self._evaluate(self._commit_wire.ask, "commit", 0, *args)

    async def _evaluate(self, ask: Callable[..., Awaitable[Any]], script: str, *args: Any) -> Any:
        digest, source = self._scripts[script]
        try:
            return await ask("EVALSHA", digest, *args)
        except NoScriptError:
            return await ask("EVAL", source, *args)

    async def write_if(self, checks: Sequence[Check], commands: Sequence[RedisCommand]) -> bool:
        """Run all of `commands` if each (key, field, value) of `checks` holds, and else none."""
        parts = [[p if isinstance(p, bytes) else str(p) for p in command] for command in commands]
        # Redis's cmsgpack knows no `bin`, but takes any bytes as a string.
        return bool(await self.run("write_if", msgpack.packb((checks, parts), use_bin_type=False)))

    def now(self) -> int:
        """Redis's time. It was read before its reply came, so this is never ahead of it."""
        return int(time.monotonic() * 1000 + self._offset)

    async def run_timed(self, script: str, *args: str | int, on: Lane | None = None) -> Any:
        """Run a script whose reply starts with Redis's time, and set the clock by it. Strings
        come as bytes."""
        asked = time.monotonic()
        reply = await self.run(script, *args, on=on, raw=True)
        self._set_clock(reply[0], asked)
        return reply

    async def read_clock(self) -> None:
        asked = time.monotonic()
        seconds, microseconds = await self.redis.time()
        self._set_clock(seconds * 1000 + microseconds // 1000, asked)

    def _set_clock(self, reading: int, asked: float) -> None:
        """The reading was taken between question and reply. Keep a clock that agrees with it."""
        now = time.monotonic()
        if not reading <= now * 1000 + self._offset <= reading + 1 + (now - asked) * 1000:
            self._offset = reading - now * 1000
