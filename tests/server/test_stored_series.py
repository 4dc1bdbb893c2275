"""Series that an earlier release stored go on in this one, with the standings that it showed."""

import asyncio
import json
from contextlib import suppress

import pytest

from spider_race.protocol.client import Refused
from spider_race.server.core import series_views
from spider_race.server.store import keys
from spider_race.server.store.database import Database
from spider_race.server.store.migration import rooms
from tests.server.stored_data import DATA, binary_safe, load
from tests.server.test_stored_data import within
from tests.server.wire import until
from tests.servers import store_on

STORED = json.loads((DATA / "series-3.json").read_text("utf-8"))
ROOMS = STORED["rooms"]


@pytest.fixture
def redis(own_server):
    with binary_safe(own_server.redis_url) as redis:
        load(redis, STORED["keys"])
        yield redis


async def tables(own_server):
    """Open the stores, which migrates them, and read each room's series with no node running."""
    async with store_on(own_server.redis_url, own_server.archive_url) as store:
        await store.prepare()
        found = {}
        for name, stored in ROOMS.items():
            room = await store.rooms.find(stored["code"])
            rounds = await store.rooms.rounds(room)
            table = series_views.table(room.series, rounds, room.names, room.earlier)
            found[name] = table.model_dump()
            assert bool(await store.past.series(room.series.id)) == table.over
        return found


def assert_as_shown(found):
    for name, stored in ROOMS.items():
        assert within(stored["series"], found[name]), name


async def test_nodes_that_migrate_together_agree_and_keep_the_expiry(own_server, redis):
    rounds = keys.rounds(ROOMS["team_league_with_a_claim"]["code"])
    redis.expire(rounds, 5000)
    first, *others = await asyncio.gather(*(tables(own_server) for _ in range(3)))
    assert_as_shown(first)
    assert (others, 0 < redis.ttl(rounds) <= 5000) == ([first, first], True)


@pytest.mark.parametrize("converted", range(len(ROOMS)))
async def test_a_migration_that_is_cut_off_is_taken_up(own_server, redis, monkeypatch, converted):
    write_if, left = Database.write_if, [converted]

    async def dying(database, checks, commands):
        if checks and checks[0][0].startswith(keys.room("")):
            left[0] -= 1
            if left[0] < 0:
                raise ZeroDivisionError
        return await write_if(database, checks, commands)

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Database, "write_if", dying)
        await tables(own_server)
    assert_as_shown(await tables(own_server))


async def test_a_node_that_another_overtakes_converts_nothing_twice(own_server, redis, monkeypatch):
    """The other node converts the room between this one's reading of the rounds and its write."""
    write_if, overtaken = Database.write_if, set()

    async def slow(database, checks, commands):
        key = checks[0][0] if checks else ""
        if key.startswith(keys.room("")) and key not in overtaken:
            overtaken.add(key)
            await rooms.convert_room(database, key)
        return await write_if(database, checks, commands)

    monkeypatch.setattr(Database, "write_if", slow)
    assert_as_shown(await tables(own_server))
    assert len(overtaken) == len(ROOMS)


async def test_running_races_and_open_rounds_count_as_they_end(own_server, redis, guest):
    node = own_server()
    node.pass_time(3600)

    async def after(name, played):
        host = await guest(token=ROOMS[name]["token"], on=node)
        await host.join(ROOMS[name]["code"])
        if host.room.mode.own_clock and host.room.series.played < played:
            with suppress(Refused):  # Its two weeks have just been found to be over.
                await host.close_round()
        await until(host, lambda: host.room.series.played == played)
        return await host.series()

    totals = await after("totals_with_teams", 2)
    assert [(line.team, line.points) for line in totals.teams] == [(1, 5), (2, 5)]
    knockout = await after("knockout_in_its_final", 2)
    assert [(line.name, line.points) for line in knockout.standings[:2]] == [("C", 5), ("B", 5)]
    league = await after("team_league_with_a_claim", 3)
    assert [(line.team, line.by_round[2]) for line in league.teams] == [(2, 1), (1, 1)]

    finished = await after("finished_after_another", 2)
    kept = node.json(f"/api/series/{finished.series_id}")
    assert within(ROOMS["finished_after_another"]["series"]["standings"], kept["standings"])
    assert [(past.series, past.series_id) for past in finished.earlier] == [(1, None)]


async def test_totals_from_when_a_room_had_teams_open_without_them(own_server, redis, guest):
    stored = ROOMS["totals_with_teams"]
    record = json.loads(redis.hget(keys.room(stored["code"]), "record"))
    # This is all that format 3 changed when teams were switched off.
    record["options"]["teams"], record["series"]["table"]["teams"] = None, {}
    for member in record["members"].values():
        member["team"] = None
    redis.hset(keys.room(stored["code"]), "record", json.dumps(record))
    host = await guest(token=stored["token"], on=own_server())
    assert {room.code: room.team for room in await host.my_rooms()}[stored["code"]] is None
