"""The function that does each kind of job, in the worker."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import Any

from spider_race.engine.game import Game
from spider_race.engine.levels import Level
from spider_race.engine.rules import Rules
from spider_race.engine.seeds import SECRET_BYTES, Seed
from spider_race.engine.solver.solutions import OpenPlayer
from spider_race.server.solving.advice_work import DeadEndWork, HintWork, ReviewWork
from spider_race.server.solving.bots import play_bot
from spider_race.server.solving.cache import compile_solver
from spider_race.server.solving.jobs import Kind


def prepare_work() -> dict[Kind, Callable[..., Any]]:
    """Compile, and return a function for each kind of job. No two of them share a buffer."""
    compile_solver()
    return {
        "winnable": partial(_winnable, OpenPlayer()),
        "par": partial(_par, OpenPlayer()),
        "hints": HintWork(),
        "bot": _bot,
        "dead_end": DeadEndWork(),
        "chances": ReviewWork(),
        "review": ReviewWork(),
    }


def _winnable(player: OpenPlayer, suits: int) -> bytes:
    while True:
        seed = secrets.token_bytes(SECRET_BYTES)
        if player.solve(seed, suits):
            return seed


def _par(player: OpenPlayer, seed: Seed, suits: int, rules: Rules) -> list[str] | None:
    actions = player.par(seed, suits, rules)
    return None if actions is None else [str(action) for action in actions]


def _bot(
    seed: Seed, suits: int, rules: Rules, level: Level, variant: int, time_limit_ms: int
) -> list[tuple[int, str]]:
    game = Game.from_seed(seed, suits, rules)
    actions, gave_up_ms = play_bot(game, suits, level, variant, time_limit_ms)
    stop = [(gave_up_ms, "stop")] if gave_up_ms else []
    return [(at, str(action)) for at, action in actions] + stop
