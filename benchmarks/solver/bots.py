"""Measures the bots against each other, on winnable deals."""

import time
from collections.abc import Iterator
from itertools import count, islice, pairwise
from statistics import mean, median
from typing import NamedTuple

from spider_race.engine.game import Game
from spider_race.engine.levels import LEVELS, Level
from spider_race.engine.rules import Rules
from spider_race.engine.solver.solutions import OpenPlayer
from spider_race.server.solving.bots import play_bot


class Result(NamedTuple):
    won: bool
    gave_up: bool
    rank: tuple[int, ...]
    """Lower is better, as in a race."""
    moves: int
    times: list[int]
    """Of every action, and of the stop."""
    cpu_ms: float


def result(
    seed: int, suits: int, level: Level, rules: Rules, limit_ms: int, by_time: bool = False
) -> Result:
    game, began = Game.from_seed(seed, suits, rules), time.process_time()
    actions, gave_up_ms = play_bot(game, suits, level, 0, limit_ms)
    cpu_ms = 1000 * (time.process_time() - began)
    times = [at for at, _ in actions]
    down = 0 if game.won else sum(game.face_down)
    rank = (-min(game.runs, rules.goal), down, 0 if by_time and game.won else game.moves, times[-1])
    if not game.won:
        times.append(gave_up_ms or limit_ms)
    return Result(game.won, gave_up_ms is not None, rank, game.moves, times, cpu_ms)


def busiest_minute(times: list[int]) -> int:
    first = most = 0
    for last, at in enumerate(times):
        while at - times[first] > 60_000:
            first += 1
        most = max(most, last - first + 1)
    return most


def describe(results: list[Result]) -> str:
    wins, losses = ([each for each in results if each.won == won] for won in (True, False))
    parts = [f"won {len(wins)} of {len(results)}"]
    if wins:
        minutes = median(each.times[-1] for each in wins) / 60_000
        parts[0] += f" in {minutes:.1f} min and {median(each.moves for each in wins):g} moves"
    if losses:
        minutes = median(each.times[-1] for each in losses) / 60_000
        parts.append(f"gave up {sum(each.gave_up for each in losses)}; lost in {minutes:.1f} min")
    still = max(b - a for each in results for a, b in pairwise([0, *each.times]))
    busiest = max(busiest_minute(each.times) for each in results)
    parts.append(f"still for {still / 1000:.0f} s and {busiest} actions a minute at most")
    cpu = [each.cpu_ms for each in results]
    return "; ".join([*parts, f"CPU {mean(cpu):.0f} ms, at most {max(cpu):.0f}"])


def ladder(
    suits: int, deals: int, rules: Rules, seconds: int, by_time: bool = False
) -> Iterator[str]:
    """Each level's wins and pace, and how often it ranks above the level below."""
    solver, limit_ms = OpenPlayer(), 1000 * seconds
    seeds = list(islice((seed for seed in count(1) if solver.solve(seed, suits)), deals))
    below: list[Result] = []
    for level in LEVELS:
        results = [result(seed, suits, level, rules, limit_ms, by_time) for seed in seeds]
        beaten = sum(ours.rank < theirs.rank for ours, theirs in zip(results, below, strict=False))
        yield f"{level} {describe(results)}" + (f"; beat the one below {beaten}" if below else "")
        below = results
