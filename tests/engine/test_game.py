from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spider_race.engine.errors import SENTENCES, Fault, Illegal
from spider_race.engine.game import Game
from spider_race.engine.notation import Move
from spider_race.engine.rules import Rules
from spider_race.engine.seeds import parse_seed, shuffle
from tests.games import GAMES, SHORT_WIN, table

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = "AS 5H 5H 5H 5H 5H 5H 5H 5H 5H"


def refusal(game, action):
    before = game.view(), list(game.history)
    with pytest.raises(Illegal) as caught:
        game.play(action)
    assert (game.view(), game.history) == before
    assert str(caught.value) == SENTENCES[caught.value.code]
    return caught.value.code


def cards_of(game):
    stock = game.stock[len(game.stock) - 10 * game.deals :]
    cleared = [16 * "SHDC".index(suit) + rank for suit in game.cleared for rank in range(13)]
    return Counter([*b"".join(game.columns), *stock, *cleared])


@pytest.mark.parametrize("record", GAMES, ids=lambda g: f"{g['shows']}, {g['suits']}")
def test_recorded_games_replay(record):
    rules = Rules(record["mixed_runs"], record["deal_on_empty"])
    game = Game.from_seed(parse_seed(record["seed"]), record["suits"], rules)
    for action in record["actions"].split():
        game.play(action)
    view = game.view()
    assert (view.score, view.moves, view.runs) == (record["score"], record["moves"], record["runs"])
    assert view.face_down == record["face_down"]
    assert [" ".join(column) for column in view.face_up] == record["face_up"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        ("1>1", Fault.SAME_COLUMN),
        ("5>1", Fault.EMPTY_COLUMN),
        ("1>5x3", Fault.TOO_FEW_CARDS),
        ("3>5x2", Fault.NOT_A_RUN),
        ("1>2x2", Fault.MIXED_SUITS),
        ("1>2", Fault.WRONG_RANK),
        ("deal", Fault.STOCK_EMPTY),
        ("undo", Fault.NOTHING_TO_UNDO),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(action, code):
    assert refusal(table("TS | 9S 8H", "TC", "4S 9D"), action) == code


def test_a_mixed_run_moves_under_mixed_runs_but_does_not_clear():
    game = table("KS QS JS TS", "9S 8H 7S 6S 5S 4S 3S 2S AS", mixed_runs=True)
    game.play("2>1x9")
    assert (len(game.view().face_up[0]), game.runs) == (13, 0)


def test_a_gap_blocks_the_deal_at_no_cost():
    columns = ["9S 2H 2H 4C", *["3S 7D"] * 8]
    assert refusal(table(*columns, stock=ROW), "deal") == Fault.GAP_BLOCKS_DEAL
    game = table(*columns, stock=ROW, deal_on_empty=True)
    game.play("deal")
    assert (game.view().face_up[9], game.score) == (["5H"], 500)


def test_a_deal_is_allowed_when_too_few_cards_are_left_to_fill_the_gaps():
    game = table("9S 8S", "2H", stock=ROW)
    game.play("deal")
    assert all(game.columns)


def test_a_deal_that_completes_a_run_clears_it():
    game = table(f"7H | {KING_TO_TWO}", *["2D"] * 9, stock=ROW)
    before = game.view()
    game.play("deal")
    assert (game.view().face_up[0], game.cleared, game.score) == (["7H"], "S", 600)
    game.play("undo")
    assert (game.view().face_up, game.view().face_down) == (before.face_up, before.face_down)
    assert game.score == 499


def test_a_face_down_king_does_not_complete_a_run():
    game = table(KING_TO_TWO.replace("KS", "KS |"), "AS")
    game.play("2>1")
    assert (game.runs, game.face_down[0]) == (0, 1)


def test_a_won_game_takes_no_more_actions():
    game = Game.from_seed(13)
    for action in SHORT_WIN:
        game.play(action)
    assert game.won
    assert {refusal(game, action) for action in ("undo", "deal", "1>2")} == {Fault.GAME_WON}


def test_the_score_has_no_floor():
    game = Game.from_seed(13, 4)
    for _ in range(300):
        game.play("2>1")
        game.play("undo")
    assert game.score == -100


def test_undoing_200_actions_with_deals_and_clears_restores_the_opening():
    game = Game.from_seed(13)
    opening, deck = game.view(), cards_of(game)
    for action in SHORT_WIN[:-1]:
        game.play(action)
    while len(game.history) < 200:
        game.play(next(a for a in game.legal_actions() if not game.columns[a.target]))
    assert game.runs >= 6
    while game.history:
        game.play("undo")
        assert cards_of(game) == deck
    view = game.view()
    assert (view.face_up, view.face_down, view.deals) == (opening.face_up, opening.face_down, 5)


def test_a_table_prints_without_its_hidden_cards():
    lines = str(Game.from_seed(13, 4)).splitlines()
    assert lines[5:] == [
        "## ## ## ## KS 9H TC 8H QC 3D",
        "5C 4C AC TH",
        "score 500, runs 0, deals left 5",
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    seed=st.integers(0, 2**32 - 1) | st.binary(min_size=16, max_size=16),
    suits=st.sampled_from([1, 2, 4]),
    rules=st.tuples(st.booleans(), st.booleans()).map(lambda options: Rules(*options)),
    rng=st.randoms(use_true_random=True),
)
def test_any_play_keeps_the_invariants(seed, suits, rules, rng):
    game = Game.from_seed(seed, suits, rules)
    deck, earlier, counted = Counter(shuffle(seed, suits)), [], 0
    for _ in range(120):
        legal = list(game.legal_actions())
        wild = Move(rng.randrange(10), rng.randrange(10), rng.randint(1, 4))
        if wild not in legal:
            refusal(game, wild)
        before = game.view()
        action = rng.choice(legal + ["undo"] * bool(earlier))
        changed = game.play(action)
        after = game.view()
        counted += action != "deal"
        if action == "undo":
            then = earlier.pop()
            assert (after.face_up, after.face_down) == (then.face_up, then.face_down)
        else:
            earlier.append(before)
        assert cards_of(game) == deck
        assert after.score == 500 - counted + 100 * after.runs
        assert all(up or not down for up, down in zip(after.face_up, after.face_down, strict=True))
        assert all(after.face_up[i] == before.face_up[i] for i in range(10) if i not in changed)
