"""The commit script and the packed log, on a real Redis."""

import pytest
from redis import Redis

from spider_race.engine.notation import ACTIONS, DEAL
from spider_race.engine.standings import MOST_MOVES
from spider_race.server.core import log
from spider_race.server.store import keys
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.store.errors import StoreError
from tests.server.wire import Relay
from tests.servers import store_on

RACE = "race"
A_DEAL = log.entry(DEAL, 0, 0, 44)


@pytest.fixture
def redis(own_server):
    with Redis.from_url(own_server.redis_url) as client:
        client.hset(keys.GATES, RACE, 2**50)
        yield client


@pytest.fixture
async def store(own_server, redis):
    async with store_on(own_server.redis_url, own_server.archive_url) as opened:
        yield opened


async def seat(store, ticket=1):
    return (await store.logs.take_seat(RACE, 0, ticket, "client")).log


async def lines(store, first=1):
    return (await store.logs.read(RACE, {0: first}))[0]


async def test_every_action_and_the_largest_counts_come_back_with_the_time(store):
    key, actions = await seat(store), [*ACTIONS, log.STOP]
    entries = [log.entry(action, MOST_MOVES, 8, 44) for action in actions]
    before = store.now()
    batch = [(RACE, 0, key, number, entry) for number, entry in enumerate(entries, 1)]
    assert await store.logs.commit(batch, []) == []
    await store.database.run_timed("read_clock")
    stored = await lines(store)
    at = log.time_of(stored[0])
    assert before <= at <= store.now() + 60_000
    assert stored == [log.line_of(at, entry) for entry in entries]
    assert [log.action_of(line) for line in stored] == [str(action) for action in actions]
    assert {log.progress_of(line) for line in stored} == {(8, 44)}
    assert (await lines(store, len(stored)), await lines(store, len(stored) + 1)) == (
        stored[-1:],
        [],
    )


async def test_a_commit_under_an_old_fence_leaves_nothing_behind(store, redis):
    old, new = await seat(store), await seat(store, ticket=2)
    batch = [(RACE, 0, old, 1, A_DEAL), (RACE, 0, old, 2, A_DEAL), (RACE, 0, new, 1, A_DEAL)]
    assert await store.logs.commit(batch, []) == [0, 1]
    assert (redis.keys(keys.log("*")), len(await lines(store))) == ([new.encode()], 1)


@pytest.mark.parametrize("number", [1, 3])
async def test_an_action_out_of_turn_leaves_the_log_and_its_expiry(store, redis, number):
    key = await seat(store)
    await store.logs.commit([(RACE, 0, key, 1, A_DEAL)], [])
    before = redis.get(key), redis.pexpiretime(key)
    assert await store.logs.commit([(RACE, 0, key, number, A_DEAL)], []) == [0]
    assert (redis.get(key), redis.pexpiretime(key)) == before


async def test_commits_go_on_when_redis_forgets_its_scripts_or_drops_the_connection(store, redis):
    key = await seat(store)
    await store.logs.commit([(RACE, 0, key, 1, A_DEAL)], [])
    redis.script_flush()
    assert await store.logs.commit([(RACE, 0, key, 2, A_DEAL)], []) == []
    redis.client_kill_filter(skipme=True)
    await store.database._for_commits.closed.wait()
    assert await store.logs.commit([(RACE, 0, key, 3, A_DEAL)], []) == []


async def test_an_error_that_nobody_asked_for_closes_a_direct_connection(store):
    heard = []
    wire = await DirectConnection(store.database.primary, heard.append).open()
    wire.send("PING")
    wire.send("NO-SUCH-COMMAND")
    await wire.closed.wait()
    assert heard == [b"PONG"]


async def test_a_late_reply_is_not_taken_for_the_next_commits(own_server, store):
    key = await seat(store)
    async with Relay(own_server.redis_url) as relay:
        relayed = store_on(f"redis://127.0.0.1:{relay.port}", None, redis_timeout_seconds=3)
        await relayed.logs.commit([(RACE, 0, key, 1, A_DEAL)], [])
        relay.replying.clear()
        with pytest.raises(StoreError):
            await relayed.logs.commit([(RACE, 0, key, 2, A_DEAL)], [])
        relay.replying.set()
        assert await relayed.logs.commit([(RACE, 0, key, 9, A_DEAL)], []) == [0]
        await relayed.database.close()
    assert len(await lines(store)) == 2
