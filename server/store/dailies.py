"""The daily deals, and who has attempted them."""

import asyncio

from spider_race.server.core.career import SUIT_COUNTS
from spider_race.server.core.room import DAY
from spider_race.server.store import keys
from spider_race.server.store.database import Database


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, day: str, suits: int, field: str) -> str:
        """`field` is `seed`, or a player for the room of their latest attempt."""
        return await self._database.redis.hget(keys.daily(day, suits), field) or ""

    async def replace(self, day: str, suits: int, field: str, before: str, after: str) -> bool:
        """Set a field if it is still `before`, so that all nodes agree on the first to try."""
        key = keys.daily(day, suits)
        commands = [("HSET", key, field, after), ("PEXPIRE", key, str(2 * DAY))]
        return await self._database.write_if([(key, field, before)], commands)

    async def attempted(self, day: str, player: str) -> list[bool]:
        """For each suit count."""
        exists = self._database.redis.hexists
        return list(
            await asyncio.gather(*(exists(keys.daily(day, n), player) for n in SUIT_COUNTS))
        )
