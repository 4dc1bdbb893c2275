"""What goes into an archive comes out again, on SQLite and on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import msgpack
import pytest

from spider_race.server.archive.address import archive_in
from spider_race.server.archive.errors import ArchiveError, WrongArchive
from spider_race.server.archive.queries import Archive
from tests.archive.races import GAMES, IDENTITY, finished, line


def test_a_race_comes_back_whole(archive):
    race = finished("a", analyses={"review 0": "ünïcode \0 and all"})
    archive.add(IDENTITY, [race])
    assert archive.result("a", 3000) == race.result
    assert list(archive.replay("a", 3000)) == GAMES
    assert archive.analysis("a", "review 0", 3000) == "ünïcode \0 and all"
    assert archive.history("bob", None, 10) == [line("a", 1000, seat=1)]
    assert archive.result("b", 3000) is archive.replay("b", 3000) is None
    assert archive.analysis("a", "review 1", 3000) is None


def test_adding_again_changes_nothing_and_brings_no_forgotten_player_back(archive):
    archive.add(IDENTITY, [finished("a")])
    archive.forget(["bob"])
    again = finished("a", result={"race": "other"}, games=[[]])
    with ThreadPoolExecutor(4) as nodes:
        list(nodes.map(lambda _: archive.add(IDENTITY, [again, finished("b")]), range(4)))
    assert archive.result("a", 0) == finished("a").result
    assert list(archive.replay("a", 0)) == GAMES
    assert [game.race for game in archive.history("ann", None, 10)] == ["b", "a"]
    assert [game.race for game in archive.history("bob", None, 10)] == ["b"]


def test_a_later_analysis_lasts_as_long_as_the_replay(archive):
    archive.add(IDENTITY, [finished("a", replay_until=5000)])
    for text in ("first", "second"):
        archive.add_analysis(IDENTITY, "a", "par", text)
    assert [archive.analysis("a", "par", now) for now in (4999, 5000)] == ["first", None]


def test_pages_of_history_neither_skip_nor_repeat_games_that_ended_together(archive):
    races = [finished(f"r{number}", ended_at=2**41 + number // 4) for number in range(23)]
    archive.add(IDENTITY, [*races, finished("other", players=["cat"])])
    seen, before = [], None
    while page := archive.history("ann", before, 5):
        seen, before = seen + page, page[-1].position
    assert seen == sorted((race.history["ann"] for race in races), reverse=True)


def test_a_forgotten_player_has_no_history_and_their_rivals_keep_the_race(archive):
    archive.add(IDENTITY, [finished("a")])
    archive.forget(["ann"])
    assert archive.history("ann", None, 10) == []
    assert len(archive.history("bob", None, 10)) == 1
    assert archive.result("a", 0)


def test_what_has_expired_is_hidden_at_once_and_dropped_in_batches(archive):
    races = [
        finished("lasting"),
        finished("quick", replay_until=5000, analyses={"par": "2>1"}),
        finished("practice", replay_until=5000, result_until=5000),
    ]
    archive.add(IDENTITY, races)
    assert archive.replay("quick", 4999)
    assert archive.drop_expired(4999, most=10) == 0
    assert archive.replay("quick", 5000) is archive.analysis("quick", "par", 5000) is None
    assert archive.result("practice", 5000) is None
    assert [archive.drop_expired(5000, most=1) for _ in range(3)] == [3, 1, 0]
    assert archive.sizes(0)[:2] == (2, 1)
    assert archive.result("quick", 2**50)
    assert archive.replay("lasting", 2**50)


def test_sizes_count_the_races_of_the_last_week(archive):
    day = 24 * 3600 * 1000
    empty = archive.sizes(0).bytes
    archive.add(IDENTITY, [finished(f"r{n}", ended_at=n * day) for n in range(1, 301)])
    sizes = archive.sizes(300 * day)
    assert (sizes.races, sizes.replays, sizes.races_last_week) == (300, 300, 7)
    assert sizes.bytes > empty


def test_a_dump_loads_into_the_other_kind_of_database_and_back(archive, tmp_path):
    noise = {"review 0": bytes(range(256)).hex()}
    long_game = [[(n * n, "undo") for n in range(4000)]]
    races = [finished(f"r{n}", games=long_game, analyses=noise) for n in range(3)]
    archive.add(IDENTITY, races)
    (tmp_path / "copy").mkdir()
    with Archive(archive_in(tmp_path / "copy")) as copy:
        for source, target in ((archive, copy), (copy, archive)):
            with target.replacing("new") as load, source.dumping() as chunks:
                for chunk in chunks:
                    load(chunk)
    assert archive.identity() == "new"
    assert list(archive.replay("r2", 0)) == long_game
    assert archive.analysis("r0", "review 0", 0) == noise["review 0"]
    assert archive.history("ann", None, 9) == [race.history["ann"] for race in races[::-1]]


def test_a_dump_shows_one_moment_while_races_are_added(archive):
    archive.add(IDENTITY, [finished("a", analyses={"par": ""})])
    with archive.dumping() as chunks:
        whole = list(chunks)
    with archive.dumping() as chunks:
        archive.add(IDENTITY, [finished("b")])
        assert list(chunks) == whole


@pytest.mark.parametrize(
    ("chunk", "problem"),
    [(b"\xc1", "damaged"), (msgpack.packb(["999", "races", [], []]), "newer release")],
)
def test_a_load_that_fails_leaves_the_old_data(archive, chunk, problem):
    archive.add(IDENTITY, [finished("a")])
    with pytest.raises(ArchiveError, match=problem), archive.replacing("new") as load:
        load(chunk)
    assert archive.result("a", 0)
    assert archive.identity() == IDENTITY


def test_an_archive_that_was_replaced_takes_no_race_from_its_old_redis(archive):
    with archive.replacing("new"):
        pass
    with pytest.raises(WrongArchive):
        archive.add(IDENTITY, [finished("a")])
