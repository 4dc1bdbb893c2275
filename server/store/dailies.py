"""The daily deals, and who has attempted them."""

import asyncio
from typing import NamedTuple

from spider_race.server.core.career import SUIT_COUNTS
from spider_race.server.core.times import DAY
from spider_race.server.store import keys
from spider_race.server.store.database import Database


class AttemptRoom(NamedTuple):
    room: str
    first: bool

    def __str__(self) -> str:
        return f"{self.room} first" if self.first else self.room


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database, self._redis = database, database.redis

    async def seed(self, day: str, suits: int) -> str | None:
        seed: str | None = await self._redis.hget(keys.DAILY_SEEDS, f"{day}:{suits}")
        return seed

    async def offer_seed(self, day: str, suits: int, seed: str) -> None:
        """Offer a seed for the day. The first one that any node offers is used by all."""
        await self._redis.hsetnx(keys.DAILY_SEEDS, f"{day}:{suits}", seed)

    async def latest_attempt(self, day: str, suits: int, player: str) -> AttemptRoom | None:
        room, _, first = (await self._redis.hget(keys.daily(day, suits), player) or "").partition(
            " "
        )
        return AttemptRoom(room, bool(first)) if room else None

    async def claim(
        self, day: str, suits: int, player: str, latest: AttemptRoom | None, attempt: AttemptRoom
    ) -> bool:
        """Record an attempt, unless another has come after `latest`."""
        key = keys.daily(day, suits)
        commands = [("HSET", key, player, str(attempt)), ("PEXPIRE", key, str(2 * DAY))]
        return await self._database.write_if([(key, player, str(latest or ""))], commands)

    async def attempted(self, day: str, player: str) -> list[bool]:
        """Whether the player has attempted that day's deal, for each suit count."""
        asked = (self._redis.hexists(keys.daily(day, suits), player) for suits in SUIT_COUNTS)
        return list(await asyncio.gather(*asked))
