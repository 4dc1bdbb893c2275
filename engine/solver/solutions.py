"""Solving a deal with every card known: any win, or the shortest that a budget finds.

A beam that fails proves nothing, so None means "not solved", never "unwinnable".
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import cycle
from math import isqrt
from typing import Final, NamedTuple

from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, Action
from spider_race.engine.replay import replay, replaying
from spider_race.engine.rules import RUNS_TO_WIN, STANDARD, Rules
from spider_race.engine.seeds import Seed
from spider_race.engine.solver import weights
from spider_race.engine.solver.beam import NO_BOUND, THE_WIN, search
from spider_race.engine.solver.compiler import Array
from spider_race.engine.solver.layout import Layout, open_layout
from spider_race.engine.solver.terms import amounts, cost_tables
from spider_race.engine.solver.workspace import START, Effort, path_to, workspace

SECOND: Final = 60_000_000
"""The work that one core did in a second when this was measured. It only names budgets."""

WIDEST: Final = 8192
_FIRST_WIDTH: Final = 24
_TRIAL_WIDTH: Final = 200
_PATIENCE: Final = 9


class _Style(NamedTuple):
    """Two of the weights for a short win, as percentages of their tuned values."""

    move: int
    run_squared: int


_TUNED: Final = _Style(100, 100)

_FOR_HARD_DEALS: Final = (_Style(70, 100), _Style(45, 100), _Style(20, 100))
"""On a hard deal the tuned weights grudge the moves that it needs, and find no win at all."""
_LONG: Final = 145
"""A par of more moves than this is a sign of such a deal."""

_FOR_FEWER_RUNS: Final = (_TUNED, _Style(140, 400), _Style(200, 800), _Style(300, 1600))
"""A goal under eight is reached sooner by building a few long runs, and tidying nothing else."""


def count_moves(actions: Sequence[Action]) -> int:
    """Deals are not moves."""
    return len(actions) - actions.count(DEAL)


def _widths() -> Iterator[int]:
    width = _FIRST_WIDTH
    while width <= WIDEST:
        yield width
        width += width // 2


class OpenPlayer:
    """Plays with every card known. One thread may use it at a time.

    Results depend on the arguments alone: not on the machine, its load or earlier calls.
    """

    def __init__(self) -> None:
        parts = amounts()
        # The blind player's weights are slower on most deals, but solve more of the hard ones.
        self._any = [cost_tables(each, parts) for each in (weights.QUICK, weights.BLIND[4])]
        self._short: dict[tuple[int, _Style], Array] = {}
        self._space = workspace(WIDEST)
        self._work = 0

    def solve(
        self, seed: Seed, suits: int, rules: Rules = STANDARD, budget: int = SECOND
    ) -> list[Action] | None:
        """The first win found. No new search starts once `budget` is spent."""
        return self.win_from(Game.from_seed(seed, suits, rules), budget)

    def win_from(self, game: Game, budget: int = SECOND) -> list[Action] | None:
        """Like `solve`, from any table. The game is left as it is."""
        self._work = 0
        return [] if game.won else _confirmed(self._any_win(open_layout(game), budget), game)

    def shorter(
        self, game: Game, suits: int, win: list[Action], width: int = _TRIAL_WIDTH
    ) -> list[Action]:
        """A win from this table in fewer moves than `win` if one search finds it, else `win`."""
        found = self._shorten(open_layout(game), self._costs(suits, _TUNED), width, win)
        return _confirmed(found, game) or win

    def par(
        self, seed: Seed, suits: int, rules: Rules = STANDARD, budget: int = SECOND
    ) -> list[Action] | None:
        """The shortest win found. There is one if `solve` finds one under the standard rules."""
        self._work = 0
        game = Game.from_seed(seed, suits, rules)
        # A win under the standard rules holds under all others, as far as their goal.
        best = self._any_win(open_layout(Game.from_seed(seed, suits)), budget)
        best = best and _until_won(best, game)
        layout, left = open_layout(game), budget - self._work
        if rules.goal < RUNS_TO_WIN:
            for style in _FOR_FEWER_RUNS:
                best = self._spend(left // len(_FOR_FEWER_RUNS), layout, suits, style, best)
            return _confirmed(best, game)
        best = self._spend(left, layout, suits, _TUNED, best)
        for style in _FOR_HARD_DEALS:
            if best and count_moves(best) > _LONG:
                best = self._spend(budget // 3, layout, suits, style, best)
        return _confirmed(best, game)

    def _spend(
        self, work: int, layout: Layout, suits: int, style: _Style, best: list[Action] | None
    ) -> list[Action] | None:
        """Look for a win shorter than `best`, with about this much work."""
        before, costs = self._work, self._costs(suits, style)
        best = self._shorten(layout, costs, _TRIAL_WIDTH, best)
        # Work grows in step with width, so the trial tells how wide a beam the rest pays for.
        trial = self._work - before
        width = min(WIDEST, _TRIAL_WIDTH * (work - trial) // trial)
        return self._shorten(layout, costs, width, best) if width > _TRIAL_WIDTH else best

    def _costs(self, suits: int, style: _Style) -> Array:
        if (suits, style) not in self._short:
            scaled = dict(weights.SHORT[suits])
            for term, percent in style._asdict().items():
                scaled[term] = tuple(weight * percent // 100 for weight in scaled[term])
            self._short[suits, style] = cost_tables(scaled, amounts())
        return self._short[suits, style]

    def _any_win(self, layout: Layout, budget: int) -> list[Action] | None:
        for width, costs in zip(_widths(), cycle(self._any)):
            limits = Effort(width, max(2, isqrt(width) // 7), _PATIENCE, 2 * width)
            win = self._search(layout, costs, limits, NO_BOUND)
            if win or self._work >= budget:
                return win
        return None

    def _shorten(
        self, layout: Layout, costs: Array, width: int, best: list[Action] | None
    ) -> list[Action] | None:
        limits = Effort(width, isqrt(width), _PATIENCE, 2 * width)
        bound = count_moves(best) if best else NO_BOUND
        return self._search(layout, costs, limits, bound) or best

    def _search(
        self, layout: Layout, costs: Array, limits: Effort, bound: int
    ) -> list[Action] | None:
        search(self._space, layout, costs, limits, THE_WIN, bound)
        tally = self._space.tally[0]
        self._work += int(tally["work"])
        return None if tally["winner"] == START else path_to(self._space, tally["winner"])


def _until_won(actions: list[Action], game: Game) -> list[Action]:
    copy = deepcopy(game)
    length = next(number for number, _ in enumerate(replaying(copy, actions), 1) if copy.won)
    return actions[:length]


def _confirmed(actions: list[Action] | None, game: Game) -> list[Action] | None:
    """Nobody gets a solution that the engine has not played to a win."""
    if actions is not None and not replay(deepcopy(game), actions).won:
        raise RuntimeError("The solver's solution does not win.")
    return actions
