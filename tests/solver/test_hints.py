"""Hints' reasons, and the way out of a dead end."""

import pytest

from spider_race.engine.game import Game
from spider_race.engine.notation import UNDO
from spider_race.engine.reasons import SENTENCES
from spider_race.engine.replay import replay
from spider_race.engine.review.dead_ends import Guide, hints_unless_dead_end
from spider_race.engine.rules import STANDARD, Rules
from spider_race.engine.seeds import shuffle
from spider_race.engine.seen import GameWithDeal

CARDS = shuffle(27, 1)


def follow(advise, actions):
    """The game so far and then first hints, until there are none."""
    actions = list(actions)
    while hints := advise(actions):
        actions.append(hints[0].action)
        assert len(actions) < 1000
    return actions


def played(actions):
    return GameWithDeal(CARDS, STANDARD, actions)


@pytest.fixture(scope="module")
def usual_hints(hinter):
    return lambda actions: hints_unless_dead_end(hinter, played(actions).seen())


@pytest.fixture(scope="module")
def dead_end(usual_hints):
    actions = follow(usual_hints, [])
    assert not replay(Game(CARDS), actions).won
    return actions


@pytest.mark.parametrize("undos", [1, 5, 30])
def test_after_undos_hints_do_not_lead_back_into_the_dead_end(usual_hints, dead_end, undos):
    assert usual_hints(dead_end + [UNDO] * undos) == []


def test_from_the_last_solved_table_hints_win_on_any_node(dead_end):
    guide = Guide()
    undos = guide.way_back(played(dead_end))
    assert undos > 0
    assert guide.winning_hints(played(dead_end)) == []
    for node in (guide, Guide()):
        actions = follow(
            lambda actions, node=node: node.winning_hints(played(actions)),
            dead_end + [UNDO] * undos,
        )
        assert replay(Game(CARDS), actions).won


@pytest.mark.parametrize(("suits", "rules"), [(2, STANDARD), (1, Rules(goal=1, no_peeking=True))])
def test_each_hint_has_a_reason_that_is_true(hinter, suits, rules):
    game, codes = Game.from_seed(1, suits, rules), set()
    while hints := hinter.explained(before := game.view(), rules, suits):
        assert all(str(hint.why) for hint in hints)
        action, (code, values) = hints[0]
        game.play(action)
        after, column = game.view(), values.get("column", 1) - 1
        facts = {
            "wins": after.won,
            "clears_run": after.runs > before.runs,
            "turns_card": after.face_down[column] < before.face_down[column],
            "empties_column": before.face_up[column] and not after.face_up[column],
            "joins_suit": f"{values.get('onto')}{values.get('card')}"
            in ",".join(map("".join, after.face_up)),
            "deal_now": after.deals < before.deals,
        }
        assert facts.get(code, code in SENTENCES), (code, values, before)
        codes.add(code)
    assert game.won
    assert {"wins", "turns_card", "joins_suit", "deal_now"} <= codes
