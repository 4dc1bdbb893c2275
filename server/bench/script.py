"""The games that the racers play: legal, never won, and with a run cleared at a steady rate."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any, Final, NamedTuple

import msgpack

from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, UNDO
from spider_race.engine.rules import RUNS_TO_WIN
from spider_race.protocol import codec

ACTIONS_A_RUN: Final = 24
"""A person tries moves and takes them back, and so needs more actions than the solver's 14."""


class Turn(NamedTuple):
    action: str
    runs: int
    clears: bool
    ack: dict[str, Any]
    """What the engine says that the server must answer."""


class Script:
    """One deal's endless game. All who play it share what has been encoded and checked."""

    def __init__(self, seed: int, solution: Sequence[str]) -> None:
        self.seed = seed
        self._game = Game.from_seed(seed)
        self._actions = _endless(_stretches(seed, solution))
        self._turns = [Turn("", 0, False, {})]
        self.encoded: dict[int, bytes] = {}
        self.checked_acks: dict[int, bytes] = {}

    def turn(self, number: int) -> Turn:
        turns, game = self._turns, self._game
        while len(turns) <= number:
            action = next(self._actions)
            ack = msgpack.unpackb(codec.encode_ack(len(turns), game, game.play(action)))
            turns.append(Turn(action, game.runs, game.runs > turns[-1].runs, ack))
        return turns[number]


def recorded_scripts() -> list[Script]:
    """Each line is a one-suit seed and what `spider-race solve` printed, so no solver runs."""
    lines = files(__package__).joinpath("solutions.txt").read_text().splitlines()
    return [Script(int(seed), actions) for seed, *actions in map(str.split, lines)]


def _stretches(seed: int, solution: Sequence[str]) -> list[list[str]]:
    """A solution, cut after each action that clears a run."""
    game = Game.from_seed(seed)
    stretches: list[list[str]] = [[] for _ in range(RUNS_TO_WIN)]
    for action in solution:
        stretches[game.runs].append(action)
        game.play(action)
    return stretches


def _endless(stretches: list[list[str]]) -> Iterator[str]:
    *played, winning = stretches
    for *leading, clearing in played:
        pairs = (ACTIONS_A_RUN - len(leading) - 1) // 2
        moves = [index for index, action in enumerate(leading) if action != DEAL]
        tried = [moves[pair * len(moves) // pairs] for pair in range(pairs)]
        for index, action in enumerate(leading):
            yield from [action, UNDO] * tried.count(index)
            yield action
        yield clearing
    # A win would end the race, so the last run but one is taken back and cleared for ever.
    while True:
        yield from [winning[0], UNDO] * (ACTIONS_A_RUN // 2 - 1)
        yield from (UNDO, played[-1][-1])
