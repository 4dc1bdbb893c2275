"""Fits the weights of a search that sees every card.

A solved deal says, for every layer, which of its positions led to the win. Logistic regression
finds the weights that rank those positions above their rivals; the next round searches with them.
"""

from collections import deque
from collections.abc import Iterator
from typing import Final

import numpy as np

from spider_race.engine.game import Game
from spider_race.engine.solver.beam import NO_BOUND, THE_WIN, search
from spider_race.engine.solver.compiler import Array, kernel
from spider_race.engine.solver.evaluation import evaluate, prospects
from spider_race.engine.solver.layout import Layout, open_layout
from spider_race.engine.solver.position import deal, move
from spider_race.engine.solver.terms import STAGES, WHOLE, Weights, amounts, cost_tables
from spider_race.engine.solver.workspace import START, Effort, Workspace, workspace

RIVALS: Final = 7
ROUNDS_KEPT: Final = 3
DRAWS_PER_DEAL: Final = 8
"""The choice of an ending matters more than that of a move, so it is sampled more often."""
SCALE: Final = 100
"""A position that costs this much more is e times less likely to lead to the win."""
RIDGE: Final = 3.0
SMOOTHING: Final = 100.0
"""How strongly the weights of neighbouring stages are pulled together."""


@kernel
def _measure(
    space: Workspace, layout: Layout, steps: Array, units: Array, path: Array, out: Array
) -> None:
    """How much of each term the position after each step has."""
    deck, position = layout.deck[0], space.spare[0]
    for row in range(len(steps)):
        length, index = 0, steps[row]
        while index != START:
            path[length], length, index = index, length + 1, space.trail[index].before
        space.spare[0] = layout.position[0]
        for place in range(length - 1, -1, -1):
            step = space.trail[path[place]]
            if step.cards:
                move(position, deck, step.source, step.target, step.cards)
            else:
                deal(position, deck)
        for term in range(len(units)):
            out[row, term] = evaluate(position, deck, units[term])
            if not space.trail[steps[row]].cards:
                out[row, term] += prospects(position, deck, units[term])


def _contests(space: Workspace, rng: np.random.Generator) -> Iterator[tuple[int, Array]]:
    """Stages, each with a step of the win followed by some rivals from its layer."""
    trail = space.trail[: space.tally["steps"][0]]
    starts = np.append(np.flatnonzero(np.diff(trail["layer"])) + 1, len(trail))
    step, stage = int(space.tally["winner"][0]), 0
    while step != START:
        before, layer, _, _, cards = trail[step].item()
        after = np.searchsorted(starts, step, "right")
        first, end = starts[after - 1], starts[after]
        draws = DRAWS_PER_DEAL if not cards else int(rng.integers(2))
        if layer % 2 == 0 and end - first > RIVALS:
            for rivals in rng.integers(first, end - 1, (draws, RIVALS)):
                yield stage, np.append(step, rivals + (rivals >= step))
        step, stage = before, stage + (not cards)


def _regress(samples: list[Array], start: Array) -> Array:
    """Newton's method on the softmax loss. A sample is each rival's terms less the winner's."""
    count = start.shape[1]
    slopes = np.diff(np.eye(STAGES), axis=0)
    slopes[0] /= 4  # The last stage has no deal ahead, and may differ freely.
    prior = np.kron(RIDGE * np.eye(STAGES) + SMOOTHING * slopes.T @ slopes, np.eye(count))
    weights = start.copy()
    for _ in range(6):
        gradient, hessian = prior @ weights.ravel(), prior.copy()
        for stage, gaps in enumerate(samples):
            odds = np.exp(np.clip(-gaps @ weights[stage].astype(np.float32), -30, 30))
            shares = odds / (1 + odds.sum(axis=1, keepdims=True))
            weighted = gaps * shares[..., None]
            means = weighted.sum(axis=1)
            block = slice(stage * count, (stage + 1) * count)
            gradient[block] -= means.sum(axis=0)
            hessian[block, block] += weighted.reshape(-1, count).T @ gaps.reshape(-1, count)
            hessian[block, block] -= means.T @ means
        weights -= np.linalg.solve(hessian, gradient).reshape(weights.shape)
    return weights


def fit(
    weights: Weights, suits: int, limits: Effort, seeds: Iterator[int], deals: int
) -> Iterator[tuple[Weights, str]]:
    """Yield new weights after each round of `deals` deals, and how the old ones did."""
    parts, space = amounts(), workspace(limits.width)
    names = [name for name, _, _ in parts]
    units = np.array([cost_tables({name: [WHOLE] * STAGES}, parts)[0] for name in names])
    rng, path = np.random.default_rng(0), np.zeros(2 * NO_BOUND, np.int64)
    rounds: deque[list[Array]] = deque(maxlen=ROUNDS_KEPT)
    while True:
        costs, lengths = cost_tables(weights, parts), []
        found: list[list[Array]] = [[] for _ in range(STAGES)]
        for _ in range(deals):
            layout = open_layout(Game.from_seed(next(seeds), suits))
            search(space, layout, costs, limits, THE_WIN, NO_BOUND)
            if space.tally["winner"][0] == START:
                continue
            lengths.append(space.tally["bound"][0])
            stages, groups = zip(*_contests(space, rng), strict=True)
            measured = np.zeros((len(groups), RIVALS + 1, len(names)), np.float32)
            rows = measured.reshape(-1, len(names))
            _measure(space, layout, np.concatenate(groups), units, path, rows)
            for stage, group in zip(stages, measured / WHOLE, strict=True):
                found[stage].append(group[1:] - group[0])
        rounds.append([np.array(samples) for samples in found])
        pooled = [np.concatenate(samples) for samples in zip(*rounds, strict=True)]
        fitted = _regress(pooled, np.zeros((STAGES, len(names))))
        weights = dict(zip(names, np.rint(SCALE * fitted.T).astype(int).tolist(), strict=True))
        yield weights, f"solved {len(lengths)} of {deals}, in {np.mean(lengths):.2f} moves"
