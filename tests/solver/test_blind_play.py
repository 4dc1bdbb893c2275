"""Hints and autoplay: both from the face-up cards alone."""

from random import Random

import pytest

from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, Move
from spider_race.engine.rules import STANDARD
from spider_race.engine.solver.blind import BlindPlayer, play_out
from spider_race.engine.solver.hints import MOST_HINTS, Hinter
from spider_race.engine.solver.weights import BLIND
from tests.games import table
from tests.solver.tables import ALL_RULES, along, reshuffled

ROW = "2S 5S 9S KS 4S 7S JS AS 3S 8S"


def follow_hints(hinter, game, suits):
    """Play first hints until there are none, and fail if a table comes round again."""
    visited, played = set(), []
    while hints := hinter.hints(game.view(), game.rules, suits):
        here = (*map(bytes, game.columns), bytes(game.face_down))
        assert here not in visited, game
        visited.add(here)
        assert len(set(hints)) == len(hints) <= MOST_HINTS
        assert not any(game.fault(hint) for hint in hints), game
        game.play(hints[0])
        played.append(hints[0])
    return played


@pytest.mark.parametrize(("suits", "rules"), list(zip([1, 2, 4, 4], ALL_RULES[::-1], strict=True)))
def test_hints_never_go_round_in_circles_nor_stop_while_there_is_stock(hinter, suits, rules):
    for seed in range(2):
        game = Game.from_seed(seed, suits, rules)
        follow_hints(hinter, game, suits)
        assert game.deals == 0


def test_an_adviser_who_would_go_round_in_circles_is_not_heard(monkeypatch):
    plan = BlindPlayer.plan

    def dither(player, seen, rules):
        if player._limits.width == 1:
            return plan(player, seen, rules)
        return [Move(0, 1) if len(seen.face_up[0]) == 2 else Move(1, 0)]

    monkeypatch.setattr(BlindPlayer, "plan", dither)
    game = table("9H 8S", "9D", *["KS"] * 8, stock=ROW)
    assert Hinter().hints(game.view(), STANDARD, 4)[0] == DEAL


def test_following_hints_wins_an_easy_deal(hinter):
    game = Game.from_seed(13, 1)
    follow_hints(hinter, game, 1)
    assert game.won


def test_with_twelve_sorted_cards_hints_fill_the_gaps_and_reach_the_deal(hinter):
    game = table("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", stock=ROW)
    assert follow_hints(hinter, game, 1).index(DEAL) == 9


def test_with_too_few_cards_to_fill_the_gaps_the_hint_is_to_deal(hinter):
    assert hinter.hints(table("4S 3S 2S", stock=ROW).view(), STANDARD, 1)[0] == DEAL


def test_a_card_is_turned_when_that_is_the_only_way_to_fill_the_gaps(hinter):
    game = table("KS QS JS TS 9S 8S 7S 6S 5S 4S | 2S", stock=ROW)
    assert DEAL in follow_hints(hinter, game, 1)


def test_there_is_no_hint_when_the_only_moves_lead_nowhere(hinter):
    game = table("2C | 9S 8S", "3C | 9H", *["4C | KD"] * 2, *["KH", "KS", "KC"] * 2)
    assert list(game.legal_actions())
    assert hinter.hints(game.view(), STANDARD, 4) == []


def test_further_hints_move_other_cards(hinter):
    hints = hinter.hints(Game.from_seed(13, 4).view(), STANDARD, 4)
    assert len({hint.source for hint in hints}) == len(hints) >= 3


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_shuffling_the_unseen_cards_changes_no_hint(open_player, hinter, suits):
    dice, fresh = Random(suits), Hinter()
    for game in list(along(open_player.solve(5, suits), 5, suits, STANDARD, dice))[:150:7]:
        other = reshuffled(game, dice)
        assert (other.columns, other.stock) != (game.columns, game.stock) or not game.deals
        assert fresh.hints(other.view(), STANDARD, suits) == hinter.hints(
            game.view(), STANDARD, suits
        )


def test_a_plan_stops_at_the_first_new_card():
    game, plans = Game.from_seed(2, 2), 0
    for plan in play_out(BlindPlayer(BLIND[2]), game):
        assert not any(s.turned or s.action == DEAL for s in game.history[-len(plan) : -1])
        plans += 1
    assert 5 < plans < len(game.history)
