import pytest

from spider_race.engine.replay import Unplayable
from spider_race.engine.rules import STANDARD, Rules
from spider_race.engine.solver import solutions
from spider_race.engine.solver.solutions import SECOND, OpenPlayer, count_moves
from tests.solver.tables import ALL_RULES, replay

BRIEF = SECOND // 8


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_a_solution_wins(open_player, suits, rules):
    for seed in (*range(10), bytes(16)):
        assert replay(open_player.solve(seed, suits, rules), seed, suits, rules).won


@pytest.mark.parametrize(("suits", "rules"), list(zip([1, 2, 4, 4], ALL_RULES, strict=True)))
def test_par_is_shorter_than_the_first_solution(open_player, suits, rules):
    par = open_player.par(13, suits, rules, BRIEF)
    game = replay(par, 13, suits, rules)
    assert game.won
    assert game.moves == count_moves(par) < count_moves(open_player.solve(13, suits))


def test_par_does_not_depend_on_what_was_solved_before(open_player):
    open_player.par(1, 4, budget=BRIEF)
    assert open_player.par(2, 2, budget=BRIEF) == OpenPlayer().par(2, 2, budget=BRIEF)


def test_a_deal_that_was_solved_within_a_budget_has_a_par_under_any_rules(open_player):
    solved = [seed for seed in range(12) if open_player.solve(seed, 4, budget=1)]
    assert 0 < len(solved) < 12
    for seed in solved:
        assert open_player.par(seed, 4, ALL_RULES[seed % 4], budget=1)


@pytest.mark.parametrize(
    ("spoil", "error"),
    [(lambda path: path[:-1], RuntimeError), (lambda path: ["deal"] * 6 + path, Unplayable)],
)
def test_a_solution_that_the_engine_does_not_confirm_is_never_returned(
    open_player, monkeypatch, spoil, error
):
    path_to = solutions.path_to
    monkeypatch.setattr(solutions, "path_to", lambda *found: spoil(path_to(*found)))
    with pytest.raises(error):
        open_player.solve(1, 1, STANDARD)


@pytest.mark.parametrize(("suits", "goal"), [(1, 3), (2, 1), (4, 1), (4, 4)])
def test_a_solution_and_par_end_at_the_goal(open_player, suits, goal):
    rules = Rules(goal=goal, no_peeking=True)
    first, par = open_player.solve(13, suits, rules), open_player.par(13, suits, rules, BRIEF)
    assert replay(first, 13, suits, rules).won
    assert replay(par, 13, suits, rules).won
    assert count_moves(par) < count_moves(open_player.par(13, suits, budget=BRIEF))


def test_a_game_is_solved_from_its_middle_and_left_as_it_was(open_player):
    opening = open_player.solve(13, 2)[:60]
    game = replay(opening, 13, 2)
    before = game.view()
    win = open_player.win_from(game)
    shorter = open_player.shorter(game, 2, win)
    assert game.view() == before
    assert replay(opening + shorter, 13, 2).won
    assert count_moves(shorter) < count_moves(win)


@pytest.mark.parametrize("seed", [3115, 3121])
def test_par_is_short_on_a_deal_that_the_tuned_weights_cannot_win(open_player, seed):
    assert count_moves(open_player.par(seed, 4, budget=SECOND // 3)) <= 145
