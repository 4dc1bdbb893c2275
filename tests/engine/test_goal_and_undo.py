import pytest

from spider_race.engine.errors import Fault, Malformed
from spider_race.engine.game import Game
from spider_race.engine.replay import Unplayable, replay, replaying
from spider_race.engine.rules import Rules
from tests.games import SHORT_WIN, table

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


@pytest.mark.parametrize("goal", range(1, 9))
def test_a_game_is_won_at_its_goal_and_no_sooner(goal):
    game = Game.from_seed(13, 1, Rules(goal=goal))
    for _ in replaying(game, SHORT_WIN):
        assert game.won == game.view().won == (game.runs == goal)
        if game.won:
            break
    assert game.fault("undo") == game.fault("deal") == Fault.GAME_WON


def test_a_deal_that_passes_the_goal_wins():
    game = table(KING_TO_TWO, KING_TO_TWO, *["9H"] * 8, stock="AS AS" + " 5H" * 8, goal=1)
    game.play("deal")
    assert (game.runs, game.won, game.view().won) == (2, True, True)


@pytest.mark.parametrize("goal", [0, 9])
def test_a_goal_is_from_one_to_eight(goal):
    with pytest.raises(ValueError, match="from 1 to 8"):
        Game.from_seed(1, 1, Rules(goal=goal))


@pytest.mark.parametrize("shows_a_card", ["1>4", "deal", "5>6"])
def test_without_peeking_only_what_followed_the_last_new_card_is_undone(shows_a_card):
    columns = ["2H | 9S", "4H 3H", "4S", "TS", "9C AS", f"7D | {KING_TO_TWO}", "8H 5D", "6D", "JC"]
    game = table(*columns, "JC", stock="KC KC KC KC KC KC 5C 6C KC KC", no_peeking=True)
    replay(game, ["2>3", shows_a_card])
    kept = game.columns
    assert (game.history, game.fault("undo")) == ([], Fault.NO_PEEKING)
    game.play("7>8")
    assert [step.action for step in game.history] == ["7>8"]
    game.play("undo")
    assert (game.columns, game.fault("undo")) == (kept, Fault.NO_PEEKING)


def test_without_peeking_a_fresh_game_has_nothing_to_undo():
    assert Game.from_seed(1, 1, Rules(no_peeking=True)).fault("undo") == Fault.NOTHING_TO_UNDO


def test_a_replay_names_the_action_that_was_refused_and_keeps_those_before_it():
    game = Game.from_seed(13)
    with pytest.raises(Unplayable, match="Action 3: Those cards") as caught:
        replay(game, [*SHORT_WIN[:2], "1>1", "deal"])
    assert (caught.value.action, caught.value.cause.code) == ("1>1", Fault.SAME_COLUMN)
    assert len(game.history) == 2
    with pytest.raises(Unplayable) as caught:
        replay(game, ["sideways"])
    assert isinstance(caught.value.cause, Malformed)
