"""Tuned weights, one module for each set. `python -m benchmarks.solver.tune` rewrites them."""

from typing import Final

from spider_race.engine.solver.weights import (
    blind_1,
    blind_2,
    blind_4,
    quick,
    short_1,
    short_2,
    short_4,
)

QUICK: Final = quick.WEIGHTS
"""For any win at all, from a narrow beam."""

SHORT: Final = {1: short_1.WEIGHTS, 2: short_2.WEIGHTS, 4: short_4.WEIGHTS}
"""For a win in few moves, by number of suits."""

BLIND: Final = {1: blind_1.WEIGHTS, 2: blind_2.WEIGHTS, 4: blind_4.WEIGHTS}
"""For a player who sees only face-up cards, by number of suits."""
