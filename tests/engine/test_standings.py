from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.engine.standings import MOST_MOVES, make_row, opening_row, ranked


def places(*rows):
    return [(place, row.seat) for place, row in ranked(rows)]


def test_a_winner_on_450_beats_430_with_cards_turned_which_beats_an_idle_500():
    idle = opening_row(0)
    busy = make_row(1, 70, 70, 0, 19, 60_000, "score")
    winner = make_row(2, 855, 850, 8, 0, 800_000, "score")
    assert (idle.score, busy.score, winner.score) == (500, 430, 450)
    assert places(idle, busy, winner) == [(1, 2), (2, 1), (3, 0)]


def test_equal_rows_share_a_place_and_keep_the_order_of_their_seats():
    a, b = (make_row(seat, 1, 1, 0, 43, 10, "score") for seat in (2, 1))
    assert places(opening_row(0), a, b) == [(1, 1), (1, 2), (3, 0)]


PROGRESS = st.tuples(
    st.integers(0, MOST_MOVES), st.integers(0, 8), st.integers(0, 44), st.integers(0, 10_800_000)
).map(lambda p: (p[0], p[1], 0 if p[1] == 8 else p[2], p[3]))


@settings(derandomize=True, max_examples=500, deadline=None)
@given(PROGRESS, PROGRESS, st.sampled_from(["score", "time"]))
def test_the_packed_order_is_the_ranking_of_the_rules(first, second, rank_by):
    def by_the_rules(row):
        if row.status != "won":
            return (1, -row.runs, row.face_down, -row.score, row.time_ms)
        return (0, -row.score, row.time_ms) if rank_by == "score" else (0, row.time_ms, -row.score)

    a, b = make_row(0, 1, *first, rank_by), make_row(1, 1, *second, rank_by)
    assert (a.order < b.order) == (by_the_rules(a) < by_the_rules(b))
    assert a.order < 2**53
