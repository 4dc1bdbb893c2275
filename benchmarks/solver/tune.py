"""Tunes one set of weights on from where it stands, and rewrites its module after each round.

python -m benchmarks.solver.tune blind_4 --rounds 60
"""

import argparse
import importlib
from collections.abc import Iterator
from itertools import count, islice
from math import isqrt
from pathlib import Path
from random import randrange
from typing import Final

import numpy as np

from benchmarks.solver.evolve import ALL_STAGES, LAST_STAGE, evolve
from benchmarks.solver.fit import fit
from spider_race.engine.solver import weights as tuned
from spider_race.engine.solver.terms import Weights
from spider_race.engine.solver.workspace import Effort
from spider_race.server.solving.cache import compile_solver

FIRST_SEED: Final = 1_000_000
"""Tuning keeps to seeds from here up, and the benchmark to seeds far below."""

WIDTHS: Final = {
    "quick": 32,
    "short_1": 200,
    "short_2": 200,
    "short_4": 200,
    "blind_1": 4,
    "blind_2": 16,
    "blind_4": 32,
}


def save(name: str, weights: Weights) -> None:
    lines = [
        '"""Written by the tuner. A weight for each stage, from no deals left to five."""',
        "",
        "WEIGHTS = {",
        *(f'    "{term}": {tuple(stages)},' for term, stages in weights.items() if any(stages)),
        "}",
        "",
    ]
    Path(tuned.__file__).with_name(f"{name}.py").write_text("\n".join(lines))


def _in_no_hurry(weights: Weights) -> Weights:
    """Any win will do, so a move costs only enough to break ties."""
    return {**weights, "move": [max(2, off // 15) for off in weights["off_suit"]]}


def rounds(name: str, width: int, number: int, last_stage: bool) -> Iterator[tuple[Weights, str]]:
    weights = importlib.import_module(f"{tuned.__name__}.{name}").WEIGHTS
    style, _, suits = name.partition("_")
    seeds = count(randrange(FIRST_SEED, 2**31))
    if style == "blind":
        # The steps shrink, so that the last rounds average out the luck of the deals.
        rates = np.linspace(2, 0.25, number).tolist()
        shapes = LAST_STAGE if last_stage else ALL_STAGES
        yield from evolve(weights, int(suits), Effort(width, 3, 6, 1), seeds, rates, shapes)
    elif style == "short":
        limits = Effort(width, isqrt(width), 9, 2 * width)
        yield from islice(fit(weights, int(suits), limits, seeds, 300), number)
    else:
        for _ in range(number):
            fitted, report = next(fit(weights, 4, Effort(width, 2, 9, 2 * width), seeds, 500))
            weights = _in_no_hurry(fitted)
            yield weights, report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=WIDTHS)
    parser.add_argument("--rounds", type=int, required=True, help="of 5 to 15 s each")
    parser.add_argument("--width", type=int, help="of the beam")
    parser.add_argument("--last-stage", action="store_true", help="of a blind set, and no other")
    options = parser.parse_args()
    compile_solver()
    width = options.width or WIDTHS[options.name]
    for weights, report in rounds(options.name, width, options.rounds, options.last_stage):
        save(options.name, weights)
        print(report, flush=True)


if __name__ == "__main__":
    main()
