import pytest

from spider_race.engine.standings import ranked
from spider_race.server.core import commands as c
from spider_race.server.core.views import may_see_tables
from tests.core.rooms import Bench


def test_a_race_ends_when_every_person_has_won_stopped_or_left():
    bench = Bench("a", "b", "c")
    bench.seat_bot("bot")
    bench.start().wait(10)
    bench.win("a"), bench.play("b", stop=True)
    assert bench.phase == "racing"
    bench.do(c.Leave("c"))
    assert bench.lasted == (10, "all_done")
    assert [row.status for row in bench.room.race.rows] == ["racing", "won", "stopped", "stopped"]


@pytest.mark.parametrize(("suits", "seconds"), [(1, 900), (2, 1500), (4, 2400)])
def test_when_time_runs_out_everyone_is_ranked(suits, seconds):
    bench = Bench("a", "b", "c", suits=suits).start()
    bench.play("b", 90, runs=1), bench.play("c", 200, runs=3)
    bench.wait(3600)
    assert bench.lasted == (seconds, "time_limit")
    assert [(place, row.runs) for place, row in ranked(bench.room.race.rows)] == [
        (1, 3),
        (2, 1),
        (3, 0),
    ]


@pytest.mark.parametrize(
    ("closing", "won_at", "lasted"),
    [("auto", 100, 280), ("auto", 400, 600), (5, 100, 105), ("auto", 800, 900), ("off", 100, 900)],
)
def test_the_first_win_starts_the_closing_time(closing, won_at, lasted):
    bench = Bench("a", "b", closing_time=closing).start()
    for second in range(1, 1000):
        bench.wait(1)
        if bench.phase == "racing":
            bench.play("b", second)
            if second == won_at:
                bench.win("a")
    assert bench.lasted[0] == lasted


def test_a_last_minute_starts_when_those_still_racing_have_been_away_for_one():
    bench = Bench("a", "b").start()
    bench.play("a", stop=True), bench.drop("b")
    bench.wait(3600)
    assert bench.lasted == (120, "idle")


def test_any_action_cancels_the_last_minute_of_an_idle_racer():
    bench = Bench("a", "b").start()
    bench.play("a", stop=True)
    bench.wait(330)
    assert bench.view.race.ending == "idle"
    bench.play("b")
    assert bench.view.race.ending == "time_limit"
    bench.wait(3600)
    assert bench.lasted == (330 + 360, "idle")


def test_an_absent_racer_is_not_hurried_while_nobody_waits():
    bench = Bench("a", "b").start()
    bench.drop("a"), bench.drop("b")
    bench.wait(899)
    assert (bench.phase, bench.seated) == ("racing", ["a", "b"])


def test_only_a_private_rooms_host_may_call_the_last_two_minutes():
    assert Bench("a", public=True).start().ask("a", "LastCall") == "not_here"
    bench = Bench("a", "b").start()
    assert bench.ask("b", "LastCall") == "not_host"
    bench.wait(10)
    bench.ask("a", "LastCall")
    bench.wait(3600)
    assert bench.lasted == (130, "last_call")


def test_totals_give_a_point_for_playing_and_one_for_each_person_beaten():
    bench = Bench("a", "b", "c", time_limit=5)
    bench.seat_bot("bot")
    for winner in "aab":
        bench.start().win(winner)
        bench.wait(5)
    totals = [(total.name, total.points, total.wins) for total in bench.view.totals]
    assert totals == [("a", 6, 2), ("b", 3, 1), ("c", 0, 0)]


def test_practice_lasts_thirty_days_from_the_latest_visit():
    bench = Bench("a", kind="practice")
    assert (bench.view.race.ends_at, bench.join("b")) == (None, "no_such_room")
    for _ in range(3):
        bench.wait(29 * 86400)
        bench.join("a")
    assert bench.phase == "racing"
    bench.wait(30 * 86400)
    assert bench.phase == "finished"


def test_the_daily_stays_closed_until_the_days_last_attempt_has_ended():
    bench = Bench("a", kind="daily", day="2027-01-15")
    bench.win("a")
    race = bench.room.race
    bench.wait(12 * 3600 + 899)
    assert (bench.view.race.seed, may_see_tables(race, race.rows[0], bench.now)) == (None, False)
    bench.wait(1)
    assert (bench.view.race.seed, may_see_tables(race, None, bench.now)) == ("ab" * 16, True)


def test_a_latecomer_is_not_idle_from_the_start_of_the_race():
    bench = Bench("a").start()
    bench.wait(400)
    bench.join("b"), bench.play("a", stop=True)
    bench.wait(3600)
    assert bench.lasted == (400 + 360, "idle")


def test_a_name_cannot_tell_a_running_public_race_what_is_hidden():
    bench = Bench("a", "b", public=True).start()
    bench.win("a")
    bench.do(c.Rename("a", "under 2 is 6H"))
    bench.join("under 3 is KS")
    view = bench.view
    assert [who.name for who in view.members + view.race.racers] == ["a", "b", "Onlooker", "a", "b"]
    bench.do(c.Rename("b", "Polite", by_operator=True))
    assert bench.view.race.racers[1].name == "Polite"
    bench.win("b")
    assert bench.view.race.racers[0].name == bench.view.totals[0].name == "under 2 is 6H"


def test_a_closed_room_is_left_to_expire():
    bench = Bench("a").start()
    bench.do(c.Close())
    assert (bench.lasted, bench.due_at) == ((0, "closed"), None)
