"""Finished races of format 3, which stayed in Redis for an hour, or for good with no archive.

They are in the outbox already, and the nodes send them to the archive once they run.
"""

from typing import Final

from spider_race.server.core.result import RESULT_RECORD
from spider_race.server.store import keys
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.results import replay_until

HISTORIES: Final = f"{keys.PREFIX}history:*"


async def keep_result(database: Database, key: str, replay_ms: int) -> None:
    """Remove the expiries, so that the race can wait for the archive. If it was struck, store that
    mark separately, because the result's key will be deleted."""
    race, fields = key.removeprefix(keys.result("")), await database.redis.hgetall(key)
    writes: list[RedisCommand] = [("PERSIST", k) for k in (key, keys.replay(race))]
    if "struck" in fields:
        writes += [("HSET", keys.STRUCK, race, 1), ("HDEL", key, "struck")]
    until = fields.get("replay_until", "")
    if until and await database.redis.exists(keys.replay(race)):
        # With no archive, a replay was kept for 90 days to save memory. That reason has gone.
        longer = replay_until(RESULT_RECORD.load(fields["race"]), replay_ms)
        writes.append(("HSET", key, "replay_until", max(int(until), longer)))
    await database.write_if([(key, "replay_until", until)], writes)


async def drop_history(database: Database, key: str) -> None:
    """Its lines only repeat the results, from which the archive gets them."""
    await database.redis.unlink(key)
