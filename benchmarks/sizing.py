"""`python -m benchmarks.sizing`: what players, rooms and races take of Redis's memory."""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from redis import Redis

from benchmarks.faults.cluster import run_cluster
from benchmarks.faults.crowd import PARTY, Crowd
from benchmarks.faults.program import until
from spider_race.server.store import keys

RACES = 10
OWNERS = {
    "player": ("player", "token", "visits", "my_rooms"),
    "room": ("room", "code", "chat", "rounds"),
    "race, for its first hour": ("log", "seats", "scripts"),
}


async def measure(folder: Path) -> None:
    """Each race has a new room and four new guests, who all play a one-suit deal to a win."""
    async with run_cluster(folder, nodes=1) as cluster:
        crowd = Crowd(cluster.url, seed=1, think_seconds=0)
        await asyncio.gather(*(crowd.whole_race(crowd.new_random()) for _ in range(RACES)))
        assert not crowd.problems, crowd.problems
        redis: Any = Redis.from_url(cluster.redis.url, decode_responses=True)
        await until(lambda: not redis.exists(keys.UNRECORDED, keys.UNARCHIVED), "the archive")
        sizes: Counter[str] = Counter()
        for key in redis.scan_iter():
            sizes[key.split(":")[1]] += redis.memory_usage(key, samples=0) or 0
    actions = sum(len(account.stored) for account in crowd.accounts)
    print(f"{actions / RACES:.0f} actions a race")
    for owner, kinds in OWNERS.items():
        count = RACES * PARTY if owner == "player" else RACES
        print(f"{sum(sizes.pop(kind, 0) for kind in kinds) / count:8,.0f} bytes a {owner}")
    print(f"Besides, in all: {dict(sizes)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(measure(Path(name)))
