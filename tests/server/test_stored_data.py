"""What any release has stored opens, whole, in this one."""

import asyncio
import json

import pytest
from redis import Redis

from spider_race.engine.standings import MOST_MOVES
from spider_race.protocol.race_file import verify
from spider_race.server.core import log
from spider_race.server.errors import CannotStart
from spider_race.server.store import keys, migration
from spider_race.server.store.store import Store
from tests.server.stored_data import DATA, binary_safe, dump, load
from tests.server.wire import reach
from tests.servers import spider_race


def within(old, new):
    """All that the old release showed is still shown. A later one may add fields."""
    if isinstance(old, dict):
        return all(within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return all(within(*pair) for pair in zip(old, new, strict=True))
    return old == new


def put_in(url, version):
    stored = json.loads((DATA / f"format-{version}.json").read_text("utf-8"))
    with binary_safe(url) as redis:
        load(redis, stored["keys"])
    return stored


@pytest.mark.parametrize("version", range(1, keys.FORMAT + 1))
async def test_data_of_every_format_opens(own_server, guest, version):
    stored = put_in(own_server.redis_url, version)
    node = own_server()
    a = await guest(token=stored["token"], on=node)
    then = stored["profile"]
    assert within({name: then[name] for name in ("player", "name", "back")}, a.profile.model_dump())
    assert within(then["recent"], a.profile.model_dump()["recent"])
    assert within(then["stats"], a.profile.model_dump()["stats"])

    race = stored["result"]["race"]
    assert within(stored["result"], node.json(f"/api/races/{race}"))
    assert len(verify(node.json(f"/api/races/{race}/race.json")).players) == 4
    assert within(stored["ratings"], node.json("/api/leaderboard?board=rating")["rows"])
    assert [row["race"] for row in node.json("/api/leaderboard")["rows"]] == [race]

    await a.join(stored["room"])
    await reach("finished", a)  # Its race was running when the data was written.
    assert within(stored["running"], a.standings[0].model_dump())
    points = [3, 2] if version < 3 else [2, 2]  # A racer who never moved used to earn a point.
    assert ([total.points for total in a.room.totals], a.room.options.hints) == (points, True)


def test_a_race_file_of_an_earlier_release_verifies():
    checked = spider_race("verify", DATA / "race-0.2.0.json")
    assert (checked.returncode, "North" in checked.stdout) == (0, True), checked.stderr


async def open_store(url):
    async with Store(url, timeout=10):
        pass


def as_format_1(data):
    lines = log.unpack(data)
    parts = [
        (log.time_of(line), log.action_of(line), line >> 10 & MOST_MOVES, *log.progress_of(line))
        for line in lines
    ]
    return [" ".join(map(str, part)) for part in parts]


@pytest.mark.parametrize("interrupted", [False, True])
async def test_nodes_that_migrate_together_keep_every_line_and_expiry(own_server, interrupted):
    url = own_server.redis_url
    old = put_in(url, 1)["keys"]
    logs = {key: lines for key, (kind, lines) in old.items() if kind == "list"}
    [scripts] = (key for key in old if key.startswith(keys.scripts("")))
    first = next(iter(logs))
    with binary_safe(url) as redis:
        redis.expire(first, 5000)
        if interrupted:
            await open_store(url)
            redis.delete(first)
            redis.rpush(first, *logs[first])
            redis.expire(first, 5000)
            redis.hset(scripts, 0, old[scripts][1]["0"])
            redis.set(keys.MIGRATING, 1)
        await asyncio.gather(*(open_store(url) for _ in range(3)))
        assert {key: as_format_1(redis.get(key)) for key in logs} == logs
        texts = {seat.decode(): as_format_1(data) for seat, data in redis.hgetall(scripts).items()}
        assert {seat: "\n".join(lines) for seat, lines in texts.items()} == old[scripts][1]
        assert 0 < redis.ttl(first) <= 5000
        assert redis.mget(keys.FORMAT_KEY, keys.MIGRATING) == [b"%d" % keys.FORMAT, None]


@pytest.mark.parametrize("sign", ["listens", "has a lease"])
async def test_nothing_is_migrated_under_a_running_old_node(own_server, monkeypatch, sign):
    monkeypatch.setattr(migration, "_WAIT_SECONDS", 0.3)
    put_in(own_server.redis_url, 1)
    with binary_safe(own_server.redis_url) as redis, redis.pubsub() as old_node:
        if sign == "listens":
            old_node.subscribe(keys.ACTIONS_CHANNEL)
            assert old_node.get_message(timeout=10)["type"] == "subscribe"
        else:
            redis.zadd(keys.NODES, {"old": (redis.time()[0] + 600) * 1000})
        before = dump(redis)
        with pytest.raises(CannotStart, match="Stop every such node"):
            await open_store(own_server.redis_url)
        assert dump(redis) == before


def test_a_node_refuses_data_of_a_newer_format(own_server):
    with Redis.from_url(own_server.redis_url) as redis:
        redis.set(keys.FORMAT_KEY, keys.FORMAT + 1)
        refused = spider_race("serve", "--port", 0, "--redis-url", own_server.redis_url)
        assert (refused.returncode, redis.dbsize()) == (1, 1)
    assert "Upgrade Spider Race" in refused.stderr


def test_a_node_warns_of_a_redis_that_evicts_or_does_not_persist(own_server):
    assert "WARNING" not in own_server().log
    with Redis.from_url(own_server.redis_url) as redis:
        redis.config_set("maxmemory-policy", "allkeys-lru", "appendonly", "no")
    said = own_server().log
    assert ("evicts" in said, "does not persist" in said) == (True, True)
