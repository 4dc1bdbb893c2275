"""Writes tests/data/format-N.json with this release: `python -m tests.server.stored_data`.

Run it once for each new format, and never again for an old one.
"""

import asyncio
import json
import tempfile
from pathlib import Path

from spider_race.protocol.client import Client
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.store import keys
from tests.games import SHORT_WIN
from tests.server.wire import play, race, reach, win_as_a_person
from tests.servers import serving

DATA = Path(__file__).parents[1] / "data"


def dump(redis):
    readers = {
        "string": redis.get,
        "hash": redis.hgetall,
        "list": lambda key: redis.lrange(key, 0, -1),
        "set": lambda key: sorted(redis.smembers(key)),
        "zset": lambda key: dict(redis.zrange(key, 0, -1, withscores=True)),
    }
    return {key: [kind := redis.type(key), readers[kind](key)] for key in sorted(redis.keys())}


def load(redis, stored):
    writers = {
        "string": redis.set,
        "hash": lambda key, value: redis.hset(key, mapping=value),
        "list": lambda key, value: redis.rpush(key, *value),
        "set": lambda key, value: redis.sadd(key, *value),
        "zset": redis.zadd,
    }
    for key, (kind, value) in stored.items():
        writers[kind](key, value)


async def write(server):
    async with (
        Client.connect(server.url, name="Zoë") as a,
        Client.connect(server.url, name="李") as b,
    ):
        await asyncio.gather(a.quick_race(), b.quick_race())
        await reach("racing", a, b)
        await win_as_a_person(server, a)
        await b.stop()
        await reach("finished", a)
        ranked = a.race.id
        await a.outcome(ranked)
        await a.edit_profile(back="dusk")
        await a.follow_board("rating")
        code = await race(a, b, time_limit=5, hints=True)
        await play(a, SHORT_WIN), await b.stop()
        await reach("finished", a)
        profile = (await a.outcome(a.race.id)).profile
        await a.set_options(seed=13)
        await a.start()
        await reach("racing", b)
        await play(b, SHORT_WIN[:40])
        return {
            "token": a.token,
            "profile": profile.model_dump(),
            "room": code,
            "running": {"moves": b.table.moves, "runs": b.table.runs},
            "result": (await a.result(ranked)).model_dump(),
            "ratings": [row.model_dump() for row in a.board.rows],
            "keys": dump(server.redis),
        }


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        private_redis(Path(folder)) as url,
        serving(url, Path(folder), quick_wait_seconds=2) as node,
        (DATA / f"format-{keys.FORMAT}.json").open("x", encoding="utf-8") as file,
    ):
        json.dump(asyncio.run(write(node)), file, ensure_ascii=False, indent=1)
