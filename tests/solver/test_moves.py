"""The solver's own table, held to the engine's."""

from copy import deepcopy
from random import Random

import pytest

from spider_race.engine import rules as rule
from spider_race.engine.notation import DEAL, Move
from spider_race.engine.solver import planning
from spider_race.engine.solver.compiler import kernel
from spider_race.engine.solver.evaluation import evaluate
from spider_race.engine.solver.layout import blind_layout, open_layout
from spider_race.engine.solver.position import deal, move
from spider_race.engine.solver.terms import STAGES, amounts, cost_tables
from spider_race.engine.solver.workspace import workspace
from spider_race.engine.view import Table
from tests.solver.tables import ALL_RULES, along

PARTS = amounts()
COUNTS = ["loose", "deals", "runs", "gaps", "height", "down", "breaks", "offs"]


@kernel
def play_and_score(layout, stages, source, target, cards):
    """Return how a move changes the score, worked out from scratch. No cards: deal."""
    position, deck = layout.position[0], layout.deck[0]
    before = evaluate(position, deck, stages[position.deals])
    if cards:
        move(position, deck, source, target, cards)
    else:
        deal(position, deck)
    return evaluate(position, deck, stages[position.deals]) - before


def columns_of(layout):
    position, faces = layout.position[0], layout.deck[0]["faces"]
    columns = []
    for card, height in zip(position["top"], position["height"], strict=True):
        columns.append(bytearray())
        for _ in range(height):
            columns[-1].insert(0, faces[card])
            card = position["under"][card]
    return columns


def pointless(game, action):
    """Into a gap: a whole column, half a suited run, or a second gap once the stock is out."""
    column = game.columns[action.source]
    if game.columns[action.target]:
        return False
    if action.cards == len(column) or not (game.deals or all(game.columns[: action.target])):
        return True
    face_up = len(column) - game.face_down[action.source]
    return action.cards < face_up and rule.follows(column[-action.cards], column[-action.cards - 1])


@pytest.mark.parametrize("rules", ALL_RULES[::2])
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_solver_lists_plays_and_scores_moves_as_the_engine_does(open_player, suits, rules):
    dice, space, cleared = Random(suits), workspace(1), 0
    weights = {name: [dice.randint(-99, 99) for _ in range(STAGES)] for name, _, _ in PARTS}
    costs = cost_tables(weights, PARTS)
    for game in along(open_player.solve(7, suits, rules), 7, suits, rules, dice):
        count = planning.score_moves(space, open_layout(game), costs)
        listed = space.fills[:count][["score", "source", "target", "cards"]].tolist()
        scores = {Move(*fields): score for score, *fields in listed}
        legal = list(game.legal_actions())
        assert set(scores) == {a for a in legal if a != DEAL and not pointless(game, a)}, str(game)

        aces = [action for action in scores if game.view().face_up[action.source][-1][0] == "A"]
        for action in dice.sample(legal, min(len(legal), 2)) + aces[:3]:
            after, layout = deepcopy(game), open_layout(game)
            after.play(action)
            change = play_and_score(layout, costs, *((0, 0, 0) if action == DEAL else action))
            assert columns_of(layout) == list(after.columns)
            for field in COUNTS:
                assert (layout.position[field] == open_layout(after).position[field]).all(), field
            if after.runs > game.runs:
                cleared += 1
            elif action in scores:
                assert scores[action] == change
    assert cleared


def test_a_table_with_too_many_cards_is_refused_before_compiled_code_sees_it():
    with pytest.raises(ValueError, match="no more than 104 cards"):
        blind_layout(Table([["KS"] * 6] * 10, [0] * 10, 5, "", 0), rule.STANDARD)
