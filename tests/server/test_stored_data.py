"""What any release has stored opens, whole, in this one."""

import json

import pytest
from redis import Redis

from spider_race.protocol.race_file import verify
from spider_race.server.store import keys
from tests.server.stored_data import DATA, load
from tests.server.wire import reach
from tests.servers import spider_race


def within(old, new):
    """All that the old release showed is still shown. A later one may add fields."""
    if isinstance(old, dict):
        return all(within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return all(within(*pair) for pair in zip(old, new, strict=True))
    return old == new


@pytest.mark.parametrize("version", range(1, keys.FORMAT + 1))
async def test_data_of_every_format_opens(own_server, guest, version):
    stored = json.loads((DATA / f"format-{version}.json").read_text("utf-8"))
    with Redis.from_url(own_server.redis_url) as redis:
        load(redis, stored["keys"])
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
    assert ([total.points for total in a.room.totals], a.room.options.hints) == ([3, 3], True)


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
    log = own_server().log
    assert ("evicts" in log, "does not persist" in log) == (True, True)
