"""The page's rules, held to the engine's by games that the engine plays."""

import json
import random
import subprocess
from dataclasses import asdict
from itertools import takewhile
from pathlib import Path

import pytest

from spider_race.engine.cards import card_texts
from spider_race.engine.errors import Fault
from spider_race.engine.game import Game
from spider_race.engine.notation import Move, parse_action
from spider_race.engine.rules import Rules
from spider_race.engine.seeds import parse_seed
from tests.games import GAMES, SHORT_WIN

UNSEEN = "??"
STUCK_SEED = 568  # With four suits, five deals leave no move.


def with_second_thoughts(actions, chance):
    """A recorded game in which the last few actions are often undone and played again."""
    for index, action in enumerate(actions[:-1], 1):
        yield action
        if "undo" not in actions and chance.random() < 0.4:
            again = actions[max(0, index - chance.randint(1, 3)) : index]
            yield from ["undo"] * len(again) + again
    yield actions[-1]


def at_random(game, chance):
    for _ in range(120):
        legal = [str(action) for action in game.legal_actions()]
        if game.history and (not legal or chance.random() < 0.1):
            legal = ["undo"]
        if not legal:
            return
        yield chance.choice(legal)


def case(game, actions, chance):
    """What the page is asked, and what the engine says."""
    deal = {"columns": [card_texts(c) for c in game.columns], "stock": card_texts(game.stock)}
    turns, truths = [], []
    for action in actions:
        tries = ["deal", "undo", *map(str, game.legal_actions())]
        tries += [
            str(Move(chance.randrange(10), chance.randrange(10), chance.randint(1, 5)))
            for _ in range(15)
        ]
        reasons = [game.fault(parse_action(tried)) for tried in tries]
        game.play(action)
        table = asdict(game.view())
        turns.append({"tries": tries, "action": action, "table": table})
        truths.append(
            {
                "action": action,
                "reasons": reasons,
                "table": table,
                "score": game.score,
                "won": game.won,
                "stuck": not game.won and not any(game.legal_actions()),
                "step": json.loads(json.dumps(game.history[-1])) if game.history else None,
            }
        )
    return {"deal": deal, "rules": game.rules._asdict(), "turns": turns}, truths


@pytest.fixture(scope="module")
def turns():
    """Pairs of what the engine and the page say of one action."""
    chance = random.Random(1)
    cases = []
    for record in GAMES:
        rules = Rules(record["mixed_runs"], record["deal_on_empty"])
        game = Game.from_seed(parse_seed(str(record["seed"])), record["suits"], rules)
        cases.append(case(game, with_second_thoughts(record["actions"].split(), chance), chance))
        game = Game.from_seed(parse_seed(str(record["seed"])), record["suits"], rules)
        game.rules = rules._replace(deal_on_empty=True)
        cases.append(case(game, record["actions"].split(), chance))
    for seed in range(12):
        game = Game.from_seed(seed, (1, 2, 4)[seed % 3], Rules(seed % 2 == 0, seed % 4 < 2))
        cases.append(case(game, at_random(game, chance), chance))
    for seed in range(3):
        game = Game.from_seed(seed, 1, Rules(no_peeking=True))
        cases.append(case(game, at_random(game, chance), chance))
    game = Game.from_seed(13, 1, Rules(goal=2, no_peeking=True))
    cases.append(case(game, takewhile(lambda _: not game.won, SHORT_WIN), chance))
    cases.append(case(Game.from_seed(STUCK_SEED, 4), ["deal"] * 5, chance))
    node = subprocess.run(
        ["node", Path(__file__).with_name("replay_cases.js")],
        input=json.dumps([asked for asked, _ in cases]),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return [
        pair
        for (_, truths), answers in zip(cases, json.loads(node.stdout), strict=True)
        for pair in zip(truths, answers, strict=True)
    ]


@pytest.mark.parametrize("fact", ["reasons", "table", "score", "won", "stuck", "step"])
def test_the_page_agrees_with_the_engine(turns, fact):
    for engine, page in turns:
        assert page[fact] == engine[fact], engine


def test_the_cases_reach_every_refusal_of_a_running_game_and_a_stuck_table(turns):
    reasons = {reason for engine, _ in turns for reason in engine["reasons"]}
    assert set(Fault) - reasons == {Fault.GAME_WON}
    assert any(engine["stuck"] for engine, _ in turns)


def test_a_predicted_move_or_undo_is_right_but_for_cards_never_seen(turns):
    for engine, page in turns:
        if engine["action"] == "deal":
            continue  # Its unseen cards may complete a run.
        predicted, table = page["predicted"], engine["table"]
        filled = [
            real if cards == [UNSEEN] and len(real) == 1 else cards
            for cards, real in zip(predicted["face_up"], table["face_up"], strict=True)
        ]
        assert predicted | {"face_up": filled} == table


def test_a_card_that_was_seen_before_an_undo_turns_up_without_waiting(turns):
    redone = [
        (again, page)
        for (first, _), (undo, _), (again, page) in zip(turns, turns[1:], turns[2:], strict=False)
        if undo["action"] == "undo" and first["action"] == again["action"] != "undo"
        if again["step"][1] and again["table"]["moves"] == first["table"]["moves"] + 2
    ]
    assert len(redone) > 10
    for engine, page in redone:
        assert page["predicted"] == engine["table"]
