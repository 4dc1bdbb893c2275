"""The connection to Redis, its Lua scripts, and its clock."""

import hashlib
import time
from collections.abc import AsyncIterator, Sequence
from functools import partial
from importlib.resources import files
from typing import Any, Final

import msgpack
from redis.client import NEVER_DECODE

from spider_race.server.core.log import LINE_BYTES
from spider_race.server.core.times import DAY
from spider_race.server.store import keys
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.store.errors import CommandRefused, StoreError, UnknownLua
from spider_race.server.store.primary import Ask, Primary
from spider_race.server.store.shared_connection import SharedConnection

LONGEST_KEPT: Final = 100 * DAY
"""A fallback expiry for keys that are normally emptied or deleted sooner. It outlasts any room."""

RedisCommand = Sequence[str | int | bytes]
Check = tuple[str, str | bytes, str | bytes]

_NAMES: Final = {
    "ACTIONS_CHANNEL": keys.ACTIONS_CHANNEL,
    "CHAT": keys.chat(""),
    "CLOCK": keys.CLOCK,
    "DEADLINES": keys.DEADLINES,
    "GATES": keys.GATES,
    "LINE_BYTES": LINE_BYTES,
    "LOBBY": keys.LOBBY,
    "NEWS_CHANNEL": keys.NEWS_CHANNEL,
    "NODES": keys.NODES,
    "LOG": keys.log(""),
    "NODE_ROOMS": keys.node_rooms(""),
    "PLAYER": keys.player(""),
    "ROOM": keys.room(""),
    "SCRIPTS": keys.scripts(""),
    "SEATS": keys.seats(""),
    "TOKEN": keys.token(""),
}


def lua_sources() -> dict[str, str]:
    """Each Lua script with the key names and the prelude put in after its first line."""
    folder = files(__package__) / "lua"
    texts = {file.name.removesuffix(".lua"): file.read_text("utf-8") for file in folder.iterdir()}
    names = "".join(f"local {name} = {value!r}\n" for name, value in _NAMES.items())
    prelude = f"\n{names}{texts.pop('prelude')}"
    return {name: text.replace("\n", prelude, 1) for name, text in texts.items()}


class Database:
    def __init__(self, primary: Primary) -> None:
        self.primary = primary
        # redis-py types every reply as `bytes | str`, though this connection decodes them all.
        self.redis: Any = SharedConnection(primary)
        # Commits and the lease have a connection each, so that no crowd of joins holds them up.
        self.for_lease: Any = SharedConnection(primary)
        self._for_commits: DirectConnection | None = None
        self._lua = {
            name: (hashlib.sha1(source.encode()).hexdigest(), source)
            for name, source in lua_sources().items()
        }
        self._offset = 0.0

    async def close(self) -> None:
        if self._for_commits:
            self._for_commits.close()
        for shared in (self.redis, self.for_lease):
            await shared.disconnect()

    async def run(
        self,
        lua: str,
        *args: str | int | bytes,
        keys: Sequence[str] = (),
        on: SharedConnection | None = None,
        raw: bool = False,
    ) -> Any:
        """With `raw`, the strings in the reply are bytes."""
        options = {NEVER_DECODE: True} if raw else {}
        ask = partial((on or self.redis).execute_command, **options)
        return await self.evaluate(ask, lua, len(keys), *keys, *args)

    async def commit(self, *args: str | bytes) -> Any:
        """Run commit.lua. Only one call may be under way at a time."""
        primary, term = self.primary, self.primary.term
        if not self._for_commits or self._for_commits.closed.is_set():
            self._for_commits = await DirectConnection(primary).open()
        connection = self._for_commits
        try:
            primary.require_term(term)
            reply = await self.evaluate(connection.ask, "commit", 0, *args)
            if primary.replicated:
                await primary.confirm(connection.ask, term)
        except StoreError as error:
            if not isinstance(error, CommandRefused):
                connection.close()  # The next one looks for the primary again.
            raise
        return reply

    async def evaluate(self, ask: Ask, lua: str, *args: Any) -> Any:
        """Run a Lua script through `ask`. `args` are the number of keys, the keys, and the rest."""
        digest, source = self._lua[lua]
        try:
            return await ask("EVALSHA", digest, *args)
        except UnknownLua:
            return await ask("EVAL", source, *args)

    async def write_if(self, checks: Sequence[Check], commands: Sequence[RedisCommand]) -> bool:
        """Run all of `commands` if each (key, field, value) of `checks` holds, and else none."""
        parts = [[p if isinstance(p, bytes) else str(p) for p in command] for command in commands]
        # Redis's cmsgpack knows no `bin`, but takes any bytes as a string.
        return bool(await self.run("write_if", msgpack.packb((checks, parts), use_bin_type=False)))

    async def scan(self, pattern: str, kind: str | None = None) -> AsyncIterator[list[str]]:
        """The keys that match, a page at a time."""
        cursor = None
        while cursor != 0:
            cursor, found = await self.redis.scan(cursor or 0, pattern, 1000, kind)
            yield found

    def now(self) -> int:
        """The game's time (see prelude.lua). A reading is taken before its reply arrives, so this
        can be a little behind Redis, and is never ahead of it."""
        return int(time.monotonic() * 1000 + self._offset)

    async def run_timed(
        self, lua: str, *args: str | int, on: SharedConnection | None = None
    ) -> Any:
        """Run a Lua script whose reply starts with the game's time, and set the clock by it.

        Strings come as bytes.
        """
        asked = time.monotonic()
        reply = await self.run(lua, *args, on=on, raw=True)
        self._set_clock(reply[0], asked)
        return reply

    def _set_clock(self, reading: int, asked: float) -> None:
        """Redis read its clock between `asked` and now. Adjust ours only if it contradicts that."""
        now = time.monotonic()
        if not reading <= now * 1000 + self._offset <= reading + 1 + (now - asked) * 1000:
            self._offset = reading - now * 1000
