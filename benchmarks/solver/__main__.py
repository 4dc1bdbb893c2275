"""Measures the solver, on numbered deals from 1 up, which the tuner never plays.

python -m benchmarks.solver solve par kpatience blind bots sprints worker
"""

import argparse
import asyncio
import json
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Final

import psutil

from benchmarks.solver.bots import ladder
from spider_race.engine.game import Game
from spider_race.engine.rules import STANDARD, Rules
from spider_race.engine.solver.blind import BlindPlayer, play_out
from spider_race.engine.solver.solutions import OpenPlayer, count_moves
from spider_race.engine.solver.weights import BLIND
from spider_race.protocol.options import DEFAULT_TIME_LIMITS
from spider_race.server.solving.adviser import Adviser
from spider_race.server.solving.cache import compile_solver
from spider_race.server.solving.solver import Solver

BASELINE: Final = Path(__file__).with_name("kpatience.json")

SPRINTS: Final = {1: (3, 300), 2: (1, 300), 4: (1, 600)}
"""For each number of suits, the goal and the time limit in seconds."""

FIRST_FOR_PAR: Final = 10_001
"""Clear of the deals on which the search for par was tried out."""

HARDEST: Final = 1476
"""A four-suit deal that `solve` gives up on, even with its widest beam."""


def _ms_since(began: float) -> float:
    return 1000 * (time.process_time() - began)


def solve(suits: int, deals: int = 5000) -> Iterator[str]:
    """The time to a first solution, from the seed to the end of its replay."""
    player, times, missed = OpenPlayer(), [], []
    for seed in range(1, deals + 1):
        began = time.process_time()
        solved = player.solve(seed, suits)
        times.append(_ms_since(began))
        if not solved or times[-1] > 1000:
            missed.append(seed)
    yield f"solved {deals - len(missed)} of {deals} within 1 s; median {median(times):.1f} ms"
    yield f"mean {mean(times):.1f} ms; missed {missed}"


def par(suits: int, deals: int = 500) -> Iterator[str]:
    """The spread of par's length, on the first deals from `FIRST_FOR_PAR` that are winnable."""
    player, times, lengths = OpenPlayer(), [], {}
    for seed in islice((n for n in count(FIRST_FOR_PAR) if player.solve(n, suits)), deals):
        began = time.process_time()
        lengths[seed] = count_moves(player.par(seed, suits) or [])
        times.append(_ms_since(began))
    longest = sorted(lengths.items(), key=lambda item: -item[1])[:5]
    yield f"median {median(lengths.values()):g} moves, mean {mean(lengths.values()):.1f}"
    yield f"{sum(moves > 160 for moves in lengths.values())} of {deals} above 160; top {longest}"
    yield f"mean {mean(times):.0f} ms, median {median(times):.0f} ms, longest {max(times):.0f} ms"


def kpatience(suits: int, deals: int = 30) -> Iterator[str]:
    """Total moves against KPatience's, over the deals that it solved."""
    baseline = json.loads(BASELINE.read_text())["moves_by_suits"][str(suits)][:deals]
    player, times, pairs = OpenPlayer(), [], []
    for seed, theirs in enumerate(baseline, 1):
        began = time.process_time()
        actions = player.par(seed, suits)
        times.append(_ms_since(began))
        if not actions:
            yield f"deal {seed} was not solved"
        elif theirs:
            pairs.append((count_moves(actions), theirs))
    ours, theirs = map(sum, zip(*pairs, strict=True))
    yield f"{ours} moves to KPatience's {theirs} on {len(pairs)} deals: {ours / theirs:.3f}"
    yield f"median {median(times):.0f} ms, longest {max(times):.0f} ms"


def blind(suits: int, deals: int = 500) -> Iterator[str]:
    """Wins without undo. A decision is one plan: all the actions up to the next new card."""
    player, times, wins = BlindPlayer(BLIND[suits]), [], 0
    for seed in range(1, deals + 1):
        game, began = Game.from_seed(seed, suits), time.process_time()
        for _ in play_out(player, game):
            times.append(_ms_since(began))
            began = time.process_time()
        wins += game.won
    yield f"won {wins} of {deals}: {wins / deals:.1%}"
    p99 = quantiles(times, n=100)[-1]
    yield f"a decision: mean {mean(times):.1f} ms, p99 {p99:.1f} ms, longest {max(times):.1f} ms"


def bots(suits: int, deals: int = 300) -> Iterator[str]:
    """The five levels in a full game, on the first deals that the solver wins."""
    return ladder(suits, deals, STANDARD, DEFAULT_TIME_LIMITS[suits])


def sprints(suits: int, deals: int = 100) -> Iterator[str]:
    """The five levels in a sprint, where winners rank by time."""
    goal, seconds = SPRINTS[suits]
    return ladder(suits, deals, Rules(goal=goal), seconds, by_time=True)


def worker(suits: int, deals: int = 10) -> Iterator[str]:
    """A real worker's warm start, and its peak memory with every kind of job running."""

    async def measure() -> tuple[float, int]:
        solver = Solver()
        solver.start()
        await solver.winnable(suits)
        process = psutil.Process(solver.pid)
        start, peak = sum(process.cpu_times()[:2]), 0
        seeds = [HARDEST, *range(1, deals)]
        jobs = asyncio.gather(
            *(solver.par(seed, suits, STANDARD) for seed in seeds),
            *(solver.winnable(suits) for _ in range(30 * deals)),
            *(solver.bot(seed, suits, STANDARD, "expert", seed, 2_400_000) for seed in seeds),
            *(
                Adviser(solver).hints(Game.from_seed(seed, suits).view(), STANDARD, suits)
                for seed in seeds
            ),
        )
        while not (await asyncio.wait([jobs], timeout=0.01))[0]:
            peak = max(peak, process.memory_info().rss)
        await jobs
        await solver.close()
        return start, peak

    start, peak = asyncio.run(measure())
    yield f"started in {start:.1f} s; took at most {peak / 1e6:.0f} MB"


def main() -> None:
    parts: dict[str, Callable[..., Iterator[str]]] = {
        part.__name__: part for part in (solve, par, kpatience, blind, bots, sprints, worker)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--suits", type=int, nargs="+", choices=(1, 2, 4), default=(1, 2, 4))
    parser.add_argument("--deals", type=int, help="fewer than the part's own number")
    options = parser.parse_args()
    compile_solver()
    for name in options.parts:
        for suits in options.suits:
            for line in parts[name](suits, *[options.deals] if options.deals else []):
                print(f"{name}, {suits}-suit: {line}", flush=True)


if __name__ == "__main__":
    main()
