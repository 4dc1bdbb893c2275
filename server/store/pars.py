"""A cache of the par of recent deals, so that it is computed only once for all races on a deal."""

from typing import Final

from spider_race.server.core.times import DAY
from spider_race.server.store import keys
from spider_race.server.store.database import Database

_KEPT: Final = 2 * DAY
"""Long enough for all the attempts at a daily deal."""


class Pars:
    def __init__(self, database: Database) -> None:
        self._redis = database.redis

    async def get(self, deal: str) -> list[str] | None:
        """The solution that some node found (empty if it failed), or None if none has tried."""
        text = await self._redis.get(keys.par(keys.digest(deal)))
        return None if text is None else text.split()

    async def keep(self, deal: str, actions: list[str]) -> None:
        await self._redis.set(keys.par(keys.digest(deal)), " ".join(actions), px=_KEPT)
