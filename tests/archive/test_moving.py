"""The move from a real Redis to a real archive, cut short and overtaken at each of its steps."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from spider_race.protocol.refusals import Refused
from spider_race.server.archive.address import archive_in
from spider_race.server.archive.database import Archive
from spider_race.server.core.times import DAY, FOREVER
from spider_race.server.errors import CannotStart
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.store import keys
from spider_race.server.store.histories import history_writes
from spider_race.server.store.store import Store
from tests.archive.races import finished, line
from tests.server.test_stored_data import put_in


class Killed(BaseException):
    pass


@pytest.fixture
def sqlite_url(tmp_path):
    return archive_in(tmp_path)


@pytest.fixture
async def open_store(tmp_path):
    """Opens stores on one Redis, which holds the races of an earlier release."""
    async with AsyncExitStack() as stack:
        url = stack.enter_context(private_redis(tmp_path / "data"))

        async def opened(archive_url):
            return await stack.enter_async_context(Store(url, 30, archive_url))

        opened.put_in = lambda version: put_in(url, version)
        yield opened


@pytest.fixture
async def store(open_store, sqlite_url):
    stored = open_store.put_in(2)
    opened = await open_store(sqlite_url)
    opened.race, opened.player = stored["result"]["race"], stored["profile"]["player"]
    return opened


async def move(store, replay_ms=FOREVER):
    await store.database.redis.delete(keys.ARCHIVING)
    return await store.mover.move(FOREVER, 100, replay_ms)


async def everything(store, race, player):
    result, _, effects, struck = await store.results.get(race)
    games = [actions async for actions in store.results.games(race, range(len(result.games)))]
    par = await store.results.analysis(race, "par")
    return result, effects, struck, games, par, await store.histories.page(player, None, 50)


async def left_in_redis(store):
    kinds = (keys.result, keys.replay, keys.analyses, keys.history)
    patterns = [keys.UNARCHIVED, *(kind("*") for kind in kinds)]
    return [key for pattern in patterns for key in await store.database.redis.keys(pattern)]


def around_the_commit(store, monkeypatch, *, before=None, after=None):
    """Run something just before or after the next write to the archive."""
    write = store.archive.write

    async def interrupted(change):
        monkeypatch.undo()
        if before:
            await before()
        await write(change)
        if after:
            await after()

    monkeypatch.setattr(store.archive, "write", interrupted)


@pytest.mark.parametrize("version", [1, 2])
async def test_races_of_earlier_releases_move_whole_and_leave_nothing(
    open_store, archive_url, version
):
    stored = open_store.put_in(version)
    store = await open_store(archive_url)
    who = stored["result"]["race"], stored["profile"]["player"]
    before = await everything(store, *who)
    assert [game.race for game in before[-1]] == [g["race"] for g in stored["profile"]["recent"]]
    assert await move(store) == 2
    assert await left_in_redis(store) == []
    assert await everything(store, *who) == before
    assert (await store.results.get(who[0])).replay_until == FOREVER


async def test_a_race_waits_until_it_is_due(store):
    ended_at = (await store.results.get(store.race)).result.ended_at
    assert await store.mover.move(ended_at - 1, 100, FOREVER) == 0
    assert await store.mover.move(ended_at, 100, FOREVER) == 1


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_node_that_dies_in_a_move_loses_and_doubles_nothing(
    store, open_store, sqlite_url, monkeypatch, moment
):
    async def die():
        raise Killed

    before = await everything(store, store.race, store.player)
    around_the_commit(store, monkeypatch, **{moment: die})
    with pytest.raises(Killed):
        await move(store)
    other = await open_store(sqlite_url)
    assert await everything(other, store.race, store.player) == before
    await asyncio.gather(move(other), move(store))
    assert await everything(other, store.race, store.player) == before
    assert await left_in_redis(other) == []


@pytest.mark.parametrize("moment", ["before", "after", "later"])
async def test_a_player_who_is_deleted_around_a_move_keeps_no_history(store, monkeypatch, moment):
    async def delete():
        await store.players.delete(await store.players.get(store.player))
        await store.mover.forget_deleted()

    if moment != "later":
        around_the_commit(store, monkeypatch, **{moment: delete})
    await move(store)
    if moment == "later":
        await delete()
    await store.mover.forget_deleted()
    assert await store.histories.page(store.player, None, 50) == []
    assert await store.results.actions(store.race, 0)
    assert not await store.database.redis.exists(keys.FORGOTTEN)


@pytest.mark.parametrize("moment", ["before", "later"])
async def test_a_race_is_struck_once_wherever_it_is(store, monkeypatch, moment):
    async def strike():
        await store.results.strike(store.race)

    async def career():
        return (await store.players.get(store.player)).career

    unstruck = await career()
    around_the_commit(store, monkeypatch, before=strike if moment == "before" else None)
    await move(store)
    await strike()
    struck = await career()
    await strike()
    assert unstruck != struck == await career()
    assert (await store.results.get(store.race)).struck


async def test_a_node_that_stalled_while_recording_does_not_record_an_archived_race(
    store, monkeypatch
):
    stale = [(await store.results.get(store.race))._replace(effects=None)]
    await move(store)
    career, get = (await store.players.get(store.player)).career, store.results.get

    async def stale_at_first(race):
        return stale.pop() if stale else await get(race)

    monkeypatch.setattr(store.results, "get", stale_at_first)
    await store.results.record(store.race)
    assert (await store.players.get(store.player)).career == career
    assert await left_in_redis(store) == []


async def test_a_replay_that_had_expired_stays_so_and_its_result_moves(store):
    until = (await store.results.get(store.race)).replay_until
    await store.database.redis.delete(keys.replay(store.race))
    await move(store)
    assert (await store.results.get(store.race)).replay_until == until
    with pytest.raises(Refused) as refusal:
        await store.results.actions(store.race, 0)
    assert refusal.value.code == "replay_expired"


async def test_a_limit_on_replays_holds_in_the_archive(store, sqlite_url):
    await move(store, replay_ms=36_500 * DAY)
    result, until, *_ = await store.results.get(store.race)
    assert until == result.reveal_at + 36_500 * DAY
    with Archive(sqlite_url) as archive:
        assert [bool(archive.replay(store.race, at)) for at in (until - 1, until)] == [True, False]


async def test_pages_run_through_both_places(store, sqlite_url):
    identity = await store.database.redis.get(keys.ARCHIVE)
    with Archive(sqlite_url) as archive:
        archive.add(identity, [finished(f"r{n}", n // 3) for n in range(0, 20, 2)])
    for n in (*range(1, 20, 2), 4, 10):
        await store.database.write_if([], history_writes({"ann": line(f"r{n}", n // 3)}))
    seen, before = [], None
    while page := await store.histories.page("ann", before, 3):
        seen, before = seen + page, page[-1].position
    assert seen == sorted((line(f"r{n}", n // 3) for n in range(20)), reverse=True)


async def test_a_node_needs_the_archive_of_its_redis(store, open_store, sqlite_url, tmp_path):
    for wrong, said in ((None, "--archive-url"), (archive_in(tmp_path / "data"), "is empty")):
        with pytest.raises(CannotStart, match=said):
            await open_store(wrong)
    await store.database.redis.flushall()
    with pytest.raises(CannotStart, match="another Redis"):
        await open_store(sqlite_url)


async def test_an_archive_that_has_never_worked_is_refused(open_store, tmp_path):
    with pytest.raises(CannotStart, match="No such file"):
        await open_store(archive_in(tmp_path / "misspelt"))


async def test_a_node_from_before_the_archive_does_not_deny_moved_races(open_store, sqlite_url):
    race = open_store.put_in(2)["result"]["race"]
    early = await open_store(None)
    await move(await open_store(sqlite_url))
    with pytest.raises(Refused) as refusal:
        await early.results.get(race)
    assert refusal.value.reason == "archive_away"
