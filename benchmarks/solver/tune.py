"""Tunes one set of weights on from where it stands, and rewrites its module after each round.

python -m benchmarks.solver.tune blind_4 --minutes 5
"""

import argparse
import importlib
import time
from collections.abc import Iterator
from itertools import count
from math import isqrt
from pathlib import Path
from random import randrange
from typing import Final

from benchmarks.solver.evolve import evolve
from benchmarks.solver.fit import fit
from spider_race.engine.solver import weights as tuned
from spider_race.engine.solver.terms import Weights
from spider_race.engine.solver.workspace import Limits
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


def rounds(name: str, width: int, rate: float) -> Iterator[tuple[Weights, str]]:
    weights = importlib.import_module(f"{tuned.__name__}.{name}").WEIGHTS
    style, _, suits = name.partition("_")
    seeds = count(randrange(FIRST_SEED, 2**31))
    if style == "blind":
        return evolve(weights, int(suits), Limits(width, 2, 6, 1), seeds, rate)
    return fit(weights, int(suits or 4), Limits(width, isqrt(width), 9, 2 * width), seeds, 300)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=WIDTHS)
    parser.add_argument("--minutes", type=float, default=5, help="of CPU time")
    parser.add_argument("--width", type=int, help="of the beam")
    parser.add_argument("--rate", type=float, default=2, help="how far a round of evolution steps")
    options = parser.parse_args()
    compile_solver()
    for weights, report in rounds(
        options.name, options.width or WIDTHS[options.name], options.rate
    ):
        save(options.name, weights)
        print(report, flush=True)
        if time.process_time() > 60 * options.minutes:
            return


if __name__ == "__main__":
    main()
