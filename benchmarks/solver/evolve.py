"""Tunes the weights of the blind player, by an evolution strategy.

No solution shows what a blind player should have done. So each deal is played twice, with the
weights nudged one way and then the opposite way, and the weights drift toward the better game.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Final

import numpy as np

from spider_race.engine.game import Game
from spider_race.engine.rules import CARDS, COLUMNS, RUN_LENGTH, RUNS_TO_WIN
from spider_race.engine.solver.compiler import Array, kernel
from spider_race.engine.solver.layout import Layout, count_cards, open_layout
from spider_race.engine.solver.planning import Judgement, empty_plan, judgement, plan, play
from spider_race.engine.solver.position import UNSEEN
from spider_race.engine.solver.terms import STAGES, Weights, amounts
from spider_race.engine.solver.workspace import Effort, Workspace, workspace

PAIRS_PER_ROUND: Final = 100
DEALS_PER_PAIR: Final = 8
MOST_MOVES: Final = 600
LINKS: Final = (RUN_LENGTH - 1) * RUNS_TO_WIN

ALL_STAGES: Final = np.array([np.ones(STAGES), np.linspace(-0.5, 0.5, STAGES)])
"""Nudges that move a term in all stages together, and tilt it from the first to the last."""
LAST_STAGE: Final = np.eye(STAGES)[:1]

# Each term that is tuned adds noise to the others, so only those that come up often are.
_SIGMAS: Final = {
    **dict.fromkeys(("hidden", "floor_king", "first_gap", "second_gap", "run_cleared"), 45),
    **dict.fromkeys(("break", "break_king", "hidden_king", "floor", "all_face_up"), 35),
    **dict.fromkeys(("break_rank", "break_on_ace", "break_on_rank", "break_reversed"), 25),
    **dict.fromkeys(("hidden_rank", "floor_rank", "top_unseen", "top_king", "top_ace"), 25),
    **dict.fromkeys(("obstacles_0", "obstacles_1", "obstacles_2", "down_squared"), 25),
    **dict.fromkeys(("one_run", "one_run_on_down", "no_breaks", "look_gap"), 25),
    **dict.fromkeys(("off_suit", "off_suit_rank", "offs_near_gap", "offs_on_down"), 20),
    **dict.fromkeys(("top_rank", "dealt_on_ace", "dealt_on_rank", "breaks_on_down"), 18),
    **dict.fromkeys(("run_squared", "run_of_two", "offs_squared", "breaks_squared"), 15),
    **dict.fromkeys(("ready", "ready_suited", "variety", "welcome", "hope"), 12),
    **dict.fromkeys(("look_ready", "look_variety", "look_welcome", "look_hope"), 12),
    **dict.fromkeys(("look_ready_suited", "look_gain"), 10),
    "look_move": 4,
}


@kernel
def _play_out(
    space: Workspace,
    truth: Layout,
    seen: Layout,
    costs: Judgement,
    limits: Effort,
    steps: Array,
    last_stage: int,
) -> None:
    """Play blind to the end of a stage, without the engine, which is slower than the search."""
    position, deck, faces = truth.position[0], truth.deck[0], seen.deck[0].faces
    seen.deck[0] = deck
    for card in range(CARDS):
        faces[card] = UNSEEN
    while position.deals >= last_stage and position.moves < MOST_MOVES:
        for column in range(COLUMNS):
            card = position.top[column]
            for _ in range(position.height[column] - position.down[column]):
                faces[card], card = deck.faces[card], position.under[card]
        seen.position[0] = position
        count_cards(position, seen.deck[0])
        length = plan(space, seen, costs, limits, steps)
        if not length:
            return
        play(position, deck, steps[:length])


def _played(
    space: Workspace, start: Layout, costs: Judgement, limits: Effort, last_stage: int
) -> Layout:
    truth, seen = (Layout(start.position.copy(), start.deck.copy()) for _ in range(2))
    _play_out(space, truth, seen, costs, limits, empty_plan(), last_stage)
    return truth


def outcome(space: Workspace, start: Layout, costs: Judgement, limits: Effort) -> float:
    """Over 1 for a win, a little more for a short one; for a loss, up to a half by its links."""
    end = _played(space, start, costs, limits, 0).position[0]
    if end["runs"] == RUNS_TO_WIN:
        return 1 + 0.1 * max(0.01, 1 - int(end["moves"]) / MOST_MOVES)
    return 0.5 * (1 - int(end["loose"]) / LINKS)


def evolve(
    weights: Weights,
    suits: int,
    limits: Effort,
    seeds: Iterator[int],
    rates: Iterable[float],
    shapes: Array,
) -> Iterator[tuple[Weights, str]]:
    """Yield new weights after a round at each rate, and how the nudged ones did."""
    parts, space, rng = amounts(), workspace(limits.width), np.random.default_rng(next(seeds))
    names = [name for name, _, _ in parts]
    sigmas = np.array([[_SIGMAS.get(name, 0)] for name in names])
    centre = np.array([weights.get(name, [0] * STAGES) for name in names], float)
    # Stages before the first that is nudged are the same for both sides, and are played once.
    untouched, first_nudged = judgement(weights, parts), int(np.flatnonzero(shapes.any(axis=0))[-1])
    # A deal that every nudge wins, or loses, teaches little. The others are played again.
    contested: deque[Layout] = deque(maxlen=3000)
    fresh_wins: list[bool] = []

    def named(values: Array) -> Weights:
        return dict(zip(names, np.rint(values).astype(int).tolist(), strict=True))

    def lead(sides: list[Judgement]) -> float:
        again = rng.random() < min(0.8, len(contested) / 300)
        if again:
            start = contested[rng.integers(len(contested))]
        else:
            opening = open_layout(Game.from_seed(next(seeds), suits))
            start = _played(space, opening, untouched, limits, first_nudged + 1)
        plus, minus = (outcome(space, start, costs, limits) for costs in sides)
        if not again:
            fresh_wins.extend((plus > 1, minus > 1))
            if (plus > 1) != (minus > 1):
                contested.append(start)
        return plus - minus

    for rate in rates:
        nudges = sigmas * rng.normal(size=(PAIRS_PER_ROUND, len(names), len(shapes))) @ shapes
        leads = np.zeros(PAIRS_PER_ROUND)
        for index, nudge in enumerate(nudges):
            sides = [judgement(named(centre + sign * nudge), parts) for sign in (1, -1)]
            leads[index] = sum(lead(sides) for _ in range(DEALS_PER_PAIR))
        centre += rate * np.tensordot(leads / leads.std(), nudges, 1) / PAIRS_PER_ROUND
        yield named(centre), f"won {np.mean(fresh_wins):.1%} of fresh deals"
        fresh_wins.clear()
