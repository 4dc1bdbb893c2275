"""The packed form of a replay, and the chart that sums up a history."""

from itertools import accumulate

from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.engine.notation import ACTIONS
from spider_race.server.archive.replay import PackedReplay, pack_replay
from spider_race.server.core.history import CHART_POINTS, Period, periods
from tests.archive.races import line

PAUSES = st.integers(0, 5000) | st.integers(65_000, 66_000) | st.integers(-300, 2**40)
STEPS = st.lists(st.tuples(PAUSES, st.sampled_from(ACTIONS).map(str)), max_size=30)


@settings(deadline=None)
@given(st.lists(st.tuples(st.sampled_from([1, 100]), STEPS), max_size=5))
def test_any_games_come_back_to_the_millisecond(seats):
    games = [
        list(
            zip(accumulate(beat * pause for pause, _ in steps), (a for _, a in steps), strict=True)
        )
        for beat, steps in seats
    ]
    assert list(PackedReplay(pack_replay(games))) == games


def test_a_replay_of_the_first_version_stays_readable():
    stored = bytes.fromhex(
        "019a3c998961c2640686099319cf3130c64f980010576a3c408c8c3c0031313002b4f7386000"
    )
    assert list(PackedReplay(stored)) == [[(701, "2>1"), (900, "undo")], [], [(90_000, "10>6x12")]]


def test_a_short_history_has_a_point_for_each_game_and_keeps_the_latest_rating():
    games = [
        line("a", 1, won=False, score=400),
        line("b", 2, rating=1040),
        line("c", 3, won=False, score=500),
    ]
    assert periods([]) == []
    assert periods(games) == [
        Period(1, 1, 0, 400, None, None, None),
        Period(2, 1, 1, 1224, 1224, 60_000, 1040),
        Period(3, 1, 0, 500, None, None, 1040),
    ]


def test_a_long_history_is_cut_into_equal_stretches_that_count_every_game():
    points = periods([line(f"r{n}", n, won=n % 2 == 0) for n in range(1001)])
    assert len(points) == CHART_POINTS
    assert {point.games for point in points} == {25, 26}
    assert (sum(p.games for p in points), sum(p.wins for p in points)) == (1001, 501)
    assert points[-1].at == 1000
