"""Tunes the weights of the blind player, by an evolution strategy.

No solution shows what a blind player should have done. So each deal is played twice, with the
weights nudged one way and then the opposite way, and the weights drift toward the better game.
"""

from collections.abc import Iterator
from typing import Final

import numpy as np

from spider_race.engine.game import Game
from spider_race.engine.rules import CARDS, COLUMNS, RUN_LENGTH, RUNS_TO_WIN
from spider_race.engine.solver.compiler import Array, kernel
from spider_race.engine.solver.layout import Layout, open_layout
from spider_race.engine.solver.planning import Judgement, empty_plan, judgement, plan, play
from spider_race.engine.solver.position import UNSEEN
from spider_race.engine.solver.terms import STAGES, Weights, amounts
from spider_race.engine.solver.workspace import Limits, Workspace, workspace

SIGMA: Final = 16.0
PAIRS_PER_ROUND: Final = 100
DEALS_PER_PAIR: Final = 4
MOST_MOVES: Final = 600
LINKS: Final = (RUN_LENGTH - 1) * RUNS_TO_WIN

# A nudge moves all stages together, tilts them, and moves the last one alone.
_SHAPES: Final = np.array([[1.0] * STAGES, np.linspace(-0.8, 0.8, STAGES), np.eye(STAGES)[0]])
_NEVER_SEEN: Final = ("next_", "hidden_rising", "hidden_distance", "hidden_reversed")
_FIXED: Final = (*_NEVER_SEEN, "hidden_fits", "hidden_suited", "move", "last_move")


@kernel
def _play_out(
    space: Workspace, truth: Layout, seen: Layout, costs: Judgement, limits: Limits, steps: Array
) -> None:
    """Play a game blind, without the engine, which would take longer than the search."""
    position, deck, faces = truth.position[0], truth.deck[0], seen.deck[0].faces
    seen.deck[0] = deck
    for card in range(CARDS):
        faces[card] = UNSEEN
    while position.runs < RUNS_TO_WIN and position.moves < MOST_MOVES:
        for column in range(COLUMNS):
            card = position.top[column]
            for _ in range(position.height[column] - position.down[column]):
                faces[card], card = deck.faces[card], position.under[card]
        seen.position[0] = position
        length = plan(space, seen, costs, limits, steps)
        if not length:
            return
        play(position, deck, steps[:length])


def outcome(space: Workspace, opening: Layout, costs: Judgement, limits: Limits) -> float:
    """Over 1 for a win, a little more for a short one; for a loss, up to a half by its links."""
    truth, seen = (Layout(opening.position.copy(), opening.deck.copy()) for _ in range(2))
    _play_out(space, truth, seen, costs, limits, empty_plan())
    end = truth.position[0]
    if end["runs"] == RUNS_TO_WIN:
        return 1 + 0.1 * max(0.01, 1 - int(end["moves"]) / MOST_MOVES)
    return 0.5 * (1 - int(end["loose"]) / LINKS)


def evolve(
    weights: Weights, suits: int, limits: Limits, seeds: Iterator[int], rate: float
) -> Iterator[tuple[Weights, str]]:
    """Yield new weights after each round, and how the nudged ones did."""
    parts, space, rng = amounts(), workspace(limits.width), np.random.default_rng(next(seeds))
    names = [name for name, _, _ in parts]
    free = np.array([[not name.startswith(_FIXED)] for name in names])
    centre = np.array([weights.get(name, [0] * STAGES) for name in names], float)

    def named(values: Array) -> Weights:
        return dict(zip(names, np.rint(values).astype(int).tolist(), strict=True))

    def outcomes(values: Array, openings: list[Layout]) -> list[float]:
        costs = judgement(named(values), parts)
        return [outcome(space, opening, costs, limits) for opening in openings]

    while True:
        nudges = SIGMA * free * rng.normal(size=(PAIRS_PER_ROUND, len(names), 3)) @ _SHAPES
        played = []
        for nudge in nudges:
            deals = [open_layout(Game.from_seed(next(seeds), suits)) for _ in range(DEALS_PER_PAIR)]
            played.append([outcomes(centre + nudge, deals), outcomes(centre - nudge, deals)])
        results = np.array(played)
        leads = (results[:, 0] - results[:, 1]).mean(axis=1)
        centre += rate * np.tensordot(leads / leads.std(), nudges, 1) / PAIRS_PER_ROUND
        yield named(centre), f"won {np.mean(results > 1):.1%}, outcome {results.mean():.3f}"
