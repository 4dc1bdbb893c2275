"""The counts behind limits. They are in Redis, so they hold across nodes."""

import asyncio

from spider_race.server.store import keys
from spider_race.server.store.database import Database


class Tallies:
    def __init__(self, database: Database) -> None:
        self._redis = database.redis

    async def add(self, what: str, who: str, period_ms: int, amount: int = 1) -> int:
        """Add to a count that starts again after its period."""
        key = keys.tally(what, keys.digest(who)[:20])
        if not amount:
            return int(await self._redis.get(key) or 0)
        count, _ = await asyncio.gather(
            self._redis.incrby(key, amount), self._redis.pexpire(key, period_ms, nx=True)
        )
        return int(count)
