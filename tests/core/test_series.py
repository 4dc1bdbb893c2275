"""Totals, series, knockouts and teams, as rules."""

import pytest

from spider_race.server.core import commands as c
from spider_race.server.core.race import Entrant
from spider_race.server.core.series.record import MOST_RECORDED
from spider_race.server.core.series.totals import MOST_TOTALS
from tests.core.rooms import Bench


def race(bench, *best_first, idle=""):
    """Those named win in that order. The `idle` stop with no move, and the others leave it."""
    bench.start().wait(1)
    for moves, player in enumerate(best_first, 100):
        bench.win(player, moves)
    for player in idle:
        bench.play(player, moves=0, face_down=44, stop=True)
    bench.wait(3600)
    assert bench.phase == "finished"


def table(bench):
    return [(line.place, line.player, line.points) for line in bench.view.totals]


def champions(bench):
    return [[one.player for one in title.people] for title in bench.view.series.champions]


def test_no_move_earns_no_point_and_a_bots_first_place_is_nobodys():
    bench = Bench("a", "b")
    bench.seat_bot()
    bench.start().wait(1)
    bench.win("bot")
    bench.play("a", stop=True)
    bench.play("b", moves=0, face_down=44, stop=True)
    assert [(t.player, t.points, t.wins) for t in bench.view.totals] == [("a", 2, 0), ("b", 0, 0)]


def test_the_longest_absent_lines_make_way():
    bench = Bench("host")
    bench.ask("host", "Sit", seated=False)
    for number in range(6):
        players = [f"{number}n{n}" for n in range(100)]
        bench.apply(*(c.Join(Entrant(player=p, name=p), f"one:{p}", p) for p in players))
        bench.start().apply(*map(c.Leave, players))
    assert len(bench.room.totals) == len(bench.room.names) == MOST_TOTALS
    assert {player[0] for player in bench.room.totals} == set("12345")


def test_plain_totals_outlast_the_rounds_that_are_stored():
    bench = Bench("a", "old")
    for _ in range(MOST_RECORDED + 1):
        race(bench, "old", "a")
    bench.drop("old"), bench.join("new"), race(bench, "new", "a")
    bench.join("old"), bench.drop("old")
    bench.ask("new", "ClaimPlace", player="old")
    assert bench.ask("a", "SettleClaim", player="new", agree=True) is None
    races = MOST_RECORDED + 2
    assert (len(bench.rounds), table(bench)) == (2, [(None, "new", 2 * races), (None, "a", races)])


def test_a_series_ends_in_a_champion_and_start_begins_the_next():
    bench = Bench("a", "b", rounds=2)
    race(bench, "a", "b")
    assert not bench.view.series.over
    race(bench, "a", "b")
    assert (bench.view.series.over, table(bench)) == (True, [(1, "a", 4), (2, "b", 2)])
    race(bench, "b", "a")
    assert (bench.view.series.number, champions(bench)) == (2, [["a"]])
    assert table(bench) == [(1, "b", 2), (2, "a", 1)]


def test_ties_go_to_more_firsts_and_then_to_the_latest_round():
    bench = Bench("a", "b", "c", rounds=2)
    race(bench, "a", "b", "c")
    race(bench, "c", "b", "a")
    assert table(bench) == [(1, "c", 4), (2, "a", 4), (3, "b", 4)]


def test_a_round_that_nobody_plays_does_not_count():
    bench = Bench("a", "b", rounds=2)
    race(bench, idle="ab")
    assert (bench.view.series.played, table(bench)) == (0, [])


def test_a_voided_round_is_played_again():
    bench = Bench("a", "b", rounds=2)
    race(bench, "a", "b"), race(bench, "a", "b")
    assert bench.ask("b", "VoidRound", round=1) == "not_host"
    assert bench.ask("a", "VoidRound", round=3) == "no_such_round"
    assert bench.ask("a", "VoidRound", round=1, race="race1") is None
    assert bench.ask("a", "VoidRound", round=1, race="race1") == "no_such_round"
    assert (bench.view.series.over, champions(bench)) == (False, [])
    race(bench, "b", "a")
    assert (champions(bench), table(bench)) == ([["b"]], [(1, "b", 3), (2, "a", 3)])


def test_membership_and_the_hosts_role_outlast_absence_and_other_rooms():
    bench = Bench("a", "b", rounds=3)
    bench.drop("a"), bench.do(c.Leave("b"))
    bench.join("c")
    bench.wait(7 * 24 * 3600)
    assert (bench.seated, bench.room.host) == (["a", "b", "c"], "a")
    assert bench.ask("a", "HandOver", player="c") is None
    bench.join("a")
    bench.do(c.Leave("b", for_good=True))
    assert (bench.seated, bench.room.host) == (["a", "c"], "c")


def test_a_knockout_halves_the_field_and_others_play_along_for_nothing():
    bench = Bench(*"abcde", knockout=True)
    race(bench, *"abcde")
    assert bench.room.series.contenders() == list("abc")
    bench.join("f")
    race(bench, *"fedcba")
    assert bench.room.series.contenders() == list("bc")
    assert bench.ask("a", "VoidRound", round=1) == "not_here"
    race(bench, *"aedfbc")
    assert [line[:2] for line in table(bench)] == list(enumerate("bcade", 1))
    assert (champions(bench), bench.room.totals["e"].points) == ([["b"]], 1)


def test_the_absent_are_out_of_a_knockout_even_beyond_the_half():
    bench = Bench(*"abcdefgh", knockout=True)
    race(bench, *"abcdefgh")
    for player in "bcd":
        bench.drop(player)
    race(bench, "a")
    assert champions(bench) == [["a"]]


def test_equal_places_at_the_cut_stay_and_three_such_rounds_share_the_title():
    bench = Bench(*"abcd", knockout=True)
    for _ in range(3):
        assert not bench.view.series.over
        race(bench, "a", idle="bcd")
    assert champions(bench) == [list("abcd")]


def test_a_team_earns_the_mean_of_its_members_with_nothing_for_the_absent():
    bench = Bench(*"abcde", teams=2, rounds=2)
    assert [member.team for member in bench.view.members] == [1, 2, 1, 2, 1]
    race(bench, *"bdace")
    bench.drop("e")
    race(bench, *"acbd")
    series = bench.view.series
    assert [(t.place, t.team, t.points) for t in series.teams] == [(1, 2, 6), (2, 1, 4.33)]
    assert bench.ask("a", "SetTeam", player="b", team=3) == "malformed"
    bench.ask("a", "ShuffleTeams")
    assert sorted(member.team for member in bench.view.members) == [1, 1, 1, 2, 2]


def test_champions_stay_whoever_joins_changes_team_or_deletes_their_profile():
    bench = Bench(*"abcd", teams=2, rounds=2)
    race(bench, *"acbd"), race(bench, *"acbd")
    bench.join("late"), bench.ask("a", "SetTeam", player="d", team=1), bench.do(c.Forget("c"))
    bench.start()
    assert champions(bench) == [["a", "c"]]
    assert bench.view.series.champions[0].people[1].placeholder == "former"


def test_an_untouched_table_does_not_win_a_knockout():
    bench = Bench("a", "b", knockout=True).start()
    bench.wait(1)
    bench.play("a", moves=5, face_down=44, stop=True)
    bench.play("b", moves=0, face_down=44, stop=True)
    assert champions(bench) == [["a"]]


def test_a_void_does_not_revive_a_round_that_only_those_who_were_out_played():
    bench = Bench(*"abcd", knockout=True)
    race(bench, *"abcd"), race(bench, "c", "d")
    bench.ask("a", "VoidRound", round=1)
    assert (bench.view.series.played, champions(bench)) == (0, [])


def test_that_is_me_changes_no_past_cut():
    bench = Bench(*"abcd", knockout=True)
    race(bench, *"abcd")
    bench.drop("b"), bench.join("new")
    race(bench, "new", "a")
    bench.ask("new", "ClaimPlace", player="b")
    assert bench.ask("a", "SettleClaim", player="new", agree=True) is None
    assert (champions(bench), bench.room.totals["new"].out_after) == ([["a"]], 2)


def test_that_is_me_moves_the_points_and_counts_no_round_twice():
    bench = Bench("a", "b", rounds=4)
    race(bench, "b", "a")
    bench.join("new")
    race(bench, "new", "a", "b")
    assert bench.ask("new", "ClaimPlace", player="b") == "not_here"
    bench.drop("b")
    assert bench.ask("new", "ClaimPlace", player="b") is None
    assert bench.ask("new", "SettleClaim", player="new", agree=True) == "not_host"
    assert bench.ask("a", "SettleClaim", player="new", agree=True) is None
    assert (bench.seated, table(bench)) == (["a", "new"], [(1, "new", 3), (2, "a", 3)])


@pytest.mark.parametrize(
    ("before", "change", "words"),
    [
        ({}, {"knockout": True, "teams": 2}, "cannot have teams"),
        ({"public": True}, {"open_for": 60}, "cannot be public"),
        ({"title": "Ours"}, {"public": True}, "title"),
        ({"open_boards": True}, {"open_for": 60}, "tables"),
        ({"rounds": 3}, {"knockout": True}, "under way"),
        ({"rounds": 3}, {"rounds": None}, "under way"),
    ],
)
def test_wrong_combinations_say_why_and_change_nothing(before, change, words):
    bench = Bench("a", "b", **before)
    race(bench, "a", "b")
    room = bench.room
    [refusal] = bench.apply(bench.asking("a", "SetOptions", options=change))
    assert (refusal.code, words in str(refusal), bench.room) == ("bad_options", True, room)
