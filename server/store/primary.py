"""Which Redis is the primary, and whether a write has reached a replica of it.

Redis answers a write before any replica has it, so a promoted replica could lack what a player was
told is stored. Where there are replicas, a reply is therefore used only once `confirm` has passed.
"""

import logging
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Final, NamedTuple

from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection

from spider_race.server.store import keys
from spider_race.server.store.connections import ask_on, new_connection
from spider_race.server.store.errors import NotPrimary, StoreError
from spider_race.server.store.sentinels import Sentinels, moved_to, names_sentinels

logger = logging.getLogger(__name__)

Ask = Callable[..., Awaitable[Any]]
"""Sends one command on some connection, and gives its reply as it came."""

BAD_URL: Final = (
    "A Redis URL starts with redis://, rediss:// or unix://, "
    "or is redis+sentinel://HOST:PORT,HOST:PORT/NAME."
)
_MOST_HOPS: Final = 3


class _Replication(NamedTuple):
    follows: tuple[str, str] | None
    """The host and port of the server that this one is a replica of."""
    history: str
    """Redis's replication id. It changes when a server starts, or is promoted."""
    promoted: bool
    replicas: int


class Primary:
    """One for all connections of a process. Raises `ValueError` if `url` is no Redis URL."""

    def __init__(self, url: str, timeout: float) -> None:
        self._sentinels = Sentinels(url, timeout) if names_sentinels(url) else None
        self._given = self.url = self._sentinels.pattern if self._sentinels else url
        self.timeout = timeout
        new_connection(self.url, timeout)
        self._history = ""
        self._replicas = 0
        self._recorded = False
        self.replicated = False
        """Whether the primary has ever had a replica. It stays true when the replicas go, or else a
        primary that is cut off from them would acknowledge writes alone."""
        self.term = 0
        """Rises when the primary changes. What was read in an earlier term may have been undone."""
        self.on_change: list[Callable[[], None]] = []

    async def connect(self) -> AbstractConnection:
        """A new connection to whichever server is the primary now."""
        if self._sentinels:
            named = await self._sentinels.primary()
            return await self._connect(named.url, hops=0, has_replicas=named.has_replicas)
        try:
            return await self._connect(self._given, _MOST_HOPS)
        except StoreError:
            if self.url == self._given:
                raise
            return await self._connect(self.url, _MOST_HOPS)

    async def confirm(self, ask: Ask, term: int) -> None:
        """Return once a replica has all that was written through `ask` since that term began."""
        if not await ask("WAIT", 1, max(1, round(self.timeout * 750))):
            raise StoreError("No replica of Redis answers, so nothing can be acknowledged.")
        if self._sentinels:
            await self._require_no_promotion(self._sentinels, ask)
        self.require_term(term)

    def require_term(self, term: int) -> None:
        if term != self.term:
            raise NotPrimary("Redis has a new primary.")

    async def count_replicas(self, redis: Redis) -> None:
        """Notice a first replica, and tell nodes that start later. Call it every few seconds."""
        term, state = self.term, _state(await redis.info("replication"))
        self.require_term(term)
        if state.follows:
            raise NotPrimary("This Redis has become a replica.")
        self._observe(state)
        if state.replicas and not self._recorded:
            await redis.set(keys.REPLICATED, state.history)
            self._recorded = True

    async def _require_no_promotion(self, sentinels: Sentinels, ask: Ask) -> None:
        """A replica that has left may have been promoted, while the other still confirms writes."""
        state = await _replication(ask)
        left = state.replicas < self._replicas
        if state.follows or (left and (await sentinels.primary()).url != self.url):
            raise NotPrimary("Sentinel has named another primary.")
        self._replicas = state.replicas

    async def _connect(self, url: str, hops: int, has_replicas: bool = False) -> AbstractConnection:
        connection = new_connection(url, self.timeout)
        try:
            state = await _replication(ask := partial(ask_on, connection))
            recorded = None if state.follows else await ask("GET", keys.REPLICATED)
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        if state.follows:
            await connection.disconnect(nowait=True)
            if not hops or url.startswith("unix:"):
                raise NotPrimary(f"This Redis is a replica of {':'.join(state.follows)}.")
            return await self._connect(moved_to(url, *state.follows), hops - 1)
        self.url = url
        self._observe(state)
        self._replicas = max(self._replicas, state.replicas)
        self.replicated |= has_replicas or recorded == state.history
        return connection

    def _observe(self, state: _Replication) -> None:
        if state.history != self._history:
            # A lone Redis that restarts has lost nothing: it wrote to disk before it answered.
            changed = self._history and (self.replicated or state.promoted)
            self._history, self._replicas, self._recorded = state.history, 0, False
            self.replicated &= bool(self._sentinels)
            if changed:
                logger.warning("Redis has a new primary. Players will join their rooms again.")
                self.term += 1
                for callback in list(self.on_change):
                    callback()
        self.replicated |= state.replicas > 0


async def read_info(ask: Ask, *sections: str) -> dict[str, str]:
    reply = await ask("INFO", *sections)
    text = reply.decode() if isinstance(reply, bytes) else reply
    return dict(re.findall(r"(?m)^(\w+):(.*?)\r?$", text))


async def _replication(ask: Ask) -> _Replication:
    return _state(await read_info(ask, "replication"))


def _state(info: Mapping[str, Any]) -> _Replication:
    """The values may be text, or what redis-py makes of that."""
    replicas = (str(value) for name, value in info.items() if re.fullmatch(r"slave\d+", name))
    return _Replication(
        follows=(str(info["master_host"]), info["master_port"]) if "master_host" in info else None,
        history=str(info.get("master_replid", "")),
        promoted=bool(str(info.get("master_replid2", "")).strip("0")),
        replicas=sum("online" in replica for replica in replicas),
    )
