"""A closed round is a fact: what happens to a room afterwards changes nothing that it gave."""

import pytest

from spider_race.server.core import commands as c
from spider_race.server.core.room import ROOM_RECORD
from spider_race.server.core.views import my_room
from tests.core.rooms import Bench
from tests.core.test_series import champions, race, table

HOUR, DAY = 3600, 24 * 3600


def attempts(bench, *best_first):
    """Those named win a challenge's open round, in that order."""
    for moves, player in enumerate(best_first, 100):
        assert bench.ask(player, "Attempt") is None
        bench.wait(1), bench.win(player, moves)


def play_round(bench, *best_first):
    attempts(bench, *best_first)
    assert bench.ask(bench.room.host, "CloseRound") is None


def teams(bench):
    return {line.team: line.points for line in bench.view.series.teams}


def claim(bench, new, old):
    bench.drop(old)
    assert bench.ask(new, "ClaimPlace", player=old) is None
    assert bench.ask(bench.room.host, "SettleClaim", player=new, agree=True) is None


@pytest.mark.parametrize(
    "change", [{"knockout": True}, {"rounds": 5}, {"rounds": None}, {"teams": 2}]
)
def test_no_change_of_options_erases_a_finished_series(change):
    bench = Bench("a", "b", rounds=2)
    race(bench, "a", "b"), race(bench, "a", "b")
    before = bench.table()
    assert bench.ask("a", "SetOptions", options=change) is None
    assert (bench.table(1), bench.table().number, bench.table().standings) == (before, 2, [])


@pytest.mark.parametrize("totals", [{}, {"teams": 2}])
def test_a_series_does_not_erase_the_totals_that_it_replaces(totals):
    bench = Bench("a", "b", **totals)
    race(bench, "b", "a")
    before = bench.table()
    for options in ({"rounds": 3}, {"rounds": None, "teams": None, "knockout": True}):
        assert bench.ask("a", "SetOptions", options=options) is None
    after = bench.table(1)
    assert (after.standings, after.teams, after.champions) == (before.standings, before.teams, [])
    assert (bench.view.series.number, bench.view.earlier_series) == (2, 1)


def test_a_running_series_ends_only_when_that_is_asked_for_and_crowns_nobody():
    bench = Bench("a", "b", rounds=3)
    race(bench, "a", "b")
    change = {"rounds": None, "knockout": True}
    assert (bench.ask("a", "SetOptions", options=change), bench.filed) == ("bad_options", {})
    assert bench.ask("a", "SetOptions", options=change, end_series=True) is None
    kept = bench.table(1)
    assert (kept.early_ending, kept.rounds, champions(bench)) == ("given_up", ["race1"], [])


@pytest.mark.parametrize(
    ("before", "change", "refused"),
    [
        ({}, {"rounds": 3}, True),
        ({"rounds": 3}, {"rounds": 2}, True),
        ({"rounds": 3}, {"rounds": 4}, False),
        ({"rounds": 2}, {"rounds": 4}, False),
    ],
)
def test_a_client_can_ask_that_nothing_running_be_ended(before, change, refused):
    bench = Bench("a", "b", **before)
    race(bench, "a", "b"), race(bench, "a", "b")
    assert bool(bench.ask("a", "SetOptions", options=change, end_series=False)) == refused


def test_a_void_or_a_claim_reaches_a_series_that_is_filed():
    bench = Bench("a", "b", rounds=2)
    race(bench, "b", "a"), race(bench, "b", "a")
    bench.join("new"), claim(bench, "new", "b")
    assert [one.player for one in bench.table(1).champions[0].people] == ["new"]
    bench.ask("a", "VoidRound", round=2)
    assert (bench.table(1).over, bench.table(1).rounds) == (False, ["race1"])


@pytest.mark.parametrize(
    "afterwards",
    [
        lambda bench: bench.ask("a", "ShuffleTeams"),
        lambda bench: bench.ask("a", "SetTeam", player="c", team=2),
        lambda bench: bench.ask("c", "Sit", seated=False),
        lambda bench: bench.ask("a", "Remove", player="c"),
        lambda bench: bench.do(c.Leave("c", for_good=True)),
        lambda bench: bench.do(c.Forget("c")),
    ],
)
def test_a_game_counts_for_the_team_that_its_player_was_on(afterwards):
    bench = Bench(*"abcd", open_for=HOUR, teams=2, rounds=2).start()
    attempts(bench, *"cbda")
    afterwards(bench)
    bench.ask("a", "CloseRound")
    assert [line.by_round for line in bench.table().teams] == [[2.5], [2.5]]
    played_for = sorted((line.player, line.team) for line in bench.table().standings)
    assert played_for == [("a", 1), ("b", 2), ("c", 1), ("d", 2)]


def test_the_podium_names_those_who_played():
    bench = Bench(*"abcd", teams=2, rounds=2)
    race(bench, *"acbd"), race(bench, *"acbd")
    bench.do(c.Leave("c", for_good=True)), bench.join("late")
    assert bench.room.members["late"].team == 1
    assert [line.players for line in bench.view.series.teams] == [["a", "c"], ["b", "d"]]
    assert champions(bench) == [["a", "c"]]


def test_sitting_out_counts_nothing_and_keeps_the_team():
    bench = Bench(*"abcd", teams=2, rounds=4)
    race(bench, *"abdc")
    bench.ask("c", "Sit", seated=False)
    race(bench, *"abd")
    assert {line.team: line.by_round for line in bench.table().teams}[1] == [2.5, 1.5]
    bench.do(c.Leave("b", for_good=True)), bench.do(c.Leave("d", for_good=True))
    bench.ask("c", "Sit")
    assert bench.room.members["c"].team == 1


def test_whoever_gives_up_their_place_and_returns_has_their_team_again():
    bench = Bench(*"abc", teams=2, rounds=4)
    race(bench, *"abc")
    bench.ask("a", "SetTeam", player="b", team=1)
    bench.do(c.Leave("c", for_good=True)), bench.join("c")
    assert bench.room.members["c"].team == 1


def test_only_those_who_have_played_are_on_a_roster():
    bench = Bench(*"abcd", "phantom", open_for=HOUR, teams=2, rounds=3).start()
    play_round(bench, *"acbd")
    assert teams(bench) == {1: 3.5, 2: 1.5}
    bench.ask("a", "SetTeam", player="c", team=2)  # Too late to spare team 1 the absence.
    play_round(bench, *"abd")
    assert teams(bench) == {1: 5, 2: 3}


def test_a_guest_is_dropped_only_where_they_have_not_played():
    bench = Bench("a", "played", "playing", "empty", open_for=HOUR, rounds=3).start()
    play_round(bench, "played"), attempts(bench, "playing")
    bench.apply(*map(c.DropGuest, ["played", "playing", "empty"]))
    assert list(bench.room.members) == ["a", "played", "playing"]


def final(**options):
    """A knockout in which only b and c are still in, and a is the host."""
    bench = Bench(*"abcd", knockout=True, **options)
    if "open_for" in options:
        play_round(bench.start(), *"bcad")
    else:
        race(bench, *"bcad")
    return bench


def test_a_knockout_whose_finalists_give_up_their_places_ends_on_its_standings():
    bench = final()
    bench.do(c.Leave("c", for_good=True))
    assert not bench.view.series.over
    bench.do(c.Leave("b", for_good=True))
    assert (bench.table(1).early_ending, champions(bench)) == ("walkover", [["b"]])


def test_so_does_one_whose_finalists_miss_the_final():
    bench = final()
    bench.drop("b"), bench.drop("c")
    race(bench, "d", "a")
    assert (bench.table(1).early_ending, champions(bench)) == ("walkover", [["b"]])


def test_those_present_can_start_anew_if_the_host_was_a_finalist():
    bench = Bench(*"abcd", knockout=True)
    race(bench, *"abcd")
    bench.do(c.Leave("a")), bench.do(c.Leave("b"))
    assert (bench.ask("c", "NewSeries"), bench.start().racers) == (None, ["c", "d"])


def test_a_public_series_holds_neither_seats_nor_the_role_for_those_who_left():
    bench = Bench("a", "b", public=True, rounds=3, seats=2)
    race(bench, "a", "b")
    bench.ask("a", "Sit"), bench.ask("b", "Sit")
    bench.do(c.Leave("a")), bench.drop("b"), bench.wait(20), bench.join("c"), bench.join("d")
    assert bench.seated == ["b", "c"]
    bench.wait(10)
    assert (bench.room.host, bench.seated, bench.ask("c", "NewSeries")) == ("c", ["c", "d"], None)


def test_the_host_of_a_public_series_who_leaves_passes_the_role_at_once():
    bench = Bench("a", "b", public=True, rounds=3)
    race(bench, "a", "b")
    bench.do(c.Leave("a"))
    assert (bench.room.host, list(bench.room.members)) == ("b", ["a", "b"])


def test_after_two_weeks_without_its_host_a_league_passes_to_someone_who_played():
    bench = Bench("a", "stranger", "b", open_for=HOUR, rounds=3).start()
    play_round(bench, "a", "b")
    bench.drop("a"), bench.wait(14 * DAY - 1)
    assert bench.room.host == "a"
    bench.wait(1)
    assert bench.room.host == "b"
    bench.join("a")
    assert bench.room.host == "a"


def test_a_knockouts_round_is_not_voided_under_those_who_play_the_next():
    bench = final(open_for=HOUR)
    attempts(bench, "c")
    [refusal] = bench.apply(bench.asking("a", "VoidRound", round=1))
    assert (refusal.reason, bench.view.series.played) == ("void_next_begun", 1)


def test_until_then_the_void_lets_everyone_back_in():
    bench = final(open_for=HOUR)
    assert bench.ask("a", "VoidRound", round=1) is None
    play_round(bench, *"dacb")
    assert bench.room.series.contenders() == ["d", "a"]


@pytest.mark.parametrize("when", ["before", "during"])
@pytest.mark.parametrize("banned", [False, True])
def test_a_removed_finalist_keeps_their_rounds_and_takes_no_title(when, banned):
    bench = final()
    if when == "during":
        bench.start().wait(1), bench.win("b")
    bench.do(c.Ban("b")) if banned else bench.ask("a", "Remove", player="b")
    if when == "during":
        bench.play("c", stop=True)
    line = bench.table().standings[-1]
    assert (line.player, line.removed, line.by_round[0]) == ("b", True, 4)
    assert champions(bench) == [["c"]]


def test_a_removed_leader_takes_no_title_but_a_champion_keeps_theirs():
    bench = Bench(*"abc", rounds=2)
    race(bench, *"bca"), bench.ask("a", "Remove", player="b"), race(bench, "c", "a")
    assert table(bench) == [(1, "c", 4), (2, "a", 2), (3, "b", 3)]
    bench.ask("a", "Remove", player="c")
    assert champions(bench) == [["c"]]


def test_those_who_are_out_neither_hold_a_round_up_nor_start_its_closing_time():
    bench = final().start()
    bench.wait(1), bench.win("d", moves=90), bench.play("a")
    assert (bench.view.race.ending, bench.view.race.playing_along) == ("time_limit", [0, 3])
    bench.win("c"), bench.play("b", stop=True)
    assert bench.lasted == (1, "all_done")
    assert [(line.player, line.wins) for line in bench.view.totals[:2]] == [("c", 1), ("b", 1)]
    assert [line.out_after for line in bench.view.totals] == [None, 2, 1, 1]


def test_those_who_are_out_have_no_turn_and_take_no_finalists_seat():
    bench = final(open_for=HOUR, seats=4)
    bench.join("late")
    assert [my_room(bench.room, p, bench.now).your_turn for p in "abcd"] == [0, 1, 1, 0]
    answers = [bench.ask(player, "Attempt") for player in ("a", "d", "late", "b", "c")]
    assert answers == [None, None, "room_full", None, None]


def test_those_who_are_out_do_not_start_a_public_round():
    bench = final(public=True)
    bench.ask("a", "Sit"), bench.ask("d", "Sit")
    assert bench.view.auto_start_at is None
    bench.ask("b", "Sit"), bench.ask("c", "Sit")
    assert bench.view.auto_start_at


def test_home_says_where_my_team_stands():
    bench = Bench(*"abcd", teams=2, rounds=2)
    race(bench, *"bacd"), race(bench, *"acbd")
    mine = [my_room(bench.room, player, bench.now) for player in "cb"]
    assert [(room.team, room.team_place) for room in mine] == [(1, 1), (2, 2)]


def test_the_room_says_that_its_race_is_void():
    bench = Bench("a", "b", rounds=3)
    race(bench, "a", "b")
    assert not bench.view.last_race_void
    bench.ask("a", "VoidRound", round=1)
    assert (bench.view.last_race_void, bench.view.totals) == (True, [])
    race(bench, "a", "b")
    assert not bench.view.last_race_void


@pytest.mark.parametrize("series", [{}, {"rounds": 3}, {"rounds": 3, "teams": 2}])
@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize(("first", "second"), [("old", "new"), ("new", "old")])
def test_a_claim_leaves_one_line_with_the_first_attempt(series, closed, first, second):
    bench = Bench("a", "old", "new", open_for=HOUR, **series).start()
    for player, moves in ((first, 120), ("a", 110), (second, 100)):
        bench.ask(player, "Attempt"), bench.wait(1), bench.win(player, moves)
    if closed:
        bench.ask("a", "CloseRound")
    claim(bench, "new", "old")
    if not closed:
        bench.ask("a", "CloseRound")
    lines = [(line.name, line.points, line.races) for line in bench.view.totals]
    assert lines == [("a", 2, 1), ("new", 1, 1)]


def test_an_attempt_in_round_50_reads_no_round_and_no_larger_a_record_than_in_round_2():
    players, sizes = [f"player{n}" for n in range(10)], []
    bench = Bench(*players, open_for=HOUR, rounds=50, teams=2).start()
    for _ in range(49):
        play_round(bench, *players)
        sizes.append(len(ROOM_RECORD.dump(bench.room)))
    assert not bench.asking(players[0], "Attempt").needs_rounds
    assert sizes[-1] - sizes[0] < 6 * len(players)  # Each line's numbers have more digits.


def test_a_claim_lets_a_finalists_attempt_as_a_guest_count():
    bench = final(open_for=HOUR)
    bench.join("new"), attempts(bench, "new", "b")
    claim(bench, "new", "c")
    bench.ask("a", "CloseRound")
    assert champions(bench) == [["new"]]


def test_a_live_series_goes_on_without_its_host_but_not_under_a_newcomer():
    bench = Bench("a", "b", rounds=3)
    race(bench, "a", "b")
    bench.drop("a"), bench.drop("b"), bench.join("stranger"), bench.wait(HOUR)
    assert bench.room.host == "a"
    bench.join("b")
    assert (bench.room.host, bench.ask("b", "Start")) == ("b", None)
    bench.join("a")
    assert bench.room.host == "a"


@pytest.mark.parametrize(("closed_by_host", "ending"), [(False, "walkover"), (True, None)])
def test_a_leagues_final_that_only_others_came_to_is_a_walkover(closed_by_host, ending):
    bench = final(open_for=HOUR)
    attempts(bench, "d")
    bench.ask("a", "CloseRound", pause=True) if closed_by_host else bench.wait(HOUR)
    assert bench.view.series.early_ending == ending


@pytest.mark.parametrize("banned", [False, True])
def test_a_champion_who_is_removed_takes_no_title_once_a_void_reopens_the_series(banned):
    bench = Bench(*"abc", rounds=3)
    race(bench, *"bca"), race(bench, *"bac"), race(bench, *"bca")
    bench.do(c.Ban("b")) if banned else bench.ask("a", "Remove", player="b")
    assert champions(bench) == [["b"]]
    bench.ask("a", "VoidRound", round=3)
    race(bench, "a", "c")
    assert champions(bench) == [["a"]]


def test_a_ban_is_not_shed_by_a_claim():
    bench = Bench(*"abc", rounds=2)
    race(bench, *"bca")
    bench.do(c.Ban("b")), bench.join("b"), bench.join("new")
    claim(bench, "new", "b")
    race(bench, "new", "a", "c")
    assert champions(bench) == [["a"]]


def test_a_claim_that_joins_the_finalists_ends_the_knockout_and_its_open_round():
    bench = Bench("a", "old", "new", "d", knockout=True, open_for=HOUR).start()
    play_round(bench, "old", "new", "a", "d")
    attempts(bench, "new")
    claim(bench, "new", "old")
    assert (champions(bench), bench.table().played) == ([["new"]], 1)
    assert bench.ask("a", "NewSeries") is None


def test_a_claim_cannot_put_someone_out_of_rounds_that_they_have_played():
    bench = Bench("a", "old", "new", "d", knockout=True, open_for=HOUR).start()
    for player, moves in (("old", 150), ("new", 100), ("a", 110), ("d", 120)):
        bench.ask(player, "Attempt"), bench.wait(1), bench.win(player, moves)
    bench.ask("a", "CloseRound")
    play_round(bench, "new", "a")
    bench.drop("old"), bench.ask("new", "ClaimPlace", player="old")
    [refusal] = bench.apply(bench.asking("a", "SettleClaim", player="new", agree=True))
    assert (refusal.reason, champions(bench)) == ("claim_was_out", [["new"]])
    bench.ask("a", "VoidRound", round=2)
    assert bench.ask("a", "SettleClaim", player="new", agree=True) is None
    assert champions(bench) == [["a"]]


def test_home_and_the_room_agree_on_my_place_after_the_leader_deletes_their_profile():
    bench = Bench(*"abc")
    race(bench, *"bac")
    bench.do(c.Forget("b"))
    assert (bench.view.totals[0].player, my_room(bench.room, "a", bench.now).place) == ("a", 1)
