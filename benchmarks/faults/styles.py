"""How a player chooses actions. A style sees what is stored, and says what to send next."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from random import Random
from typing import Final

from benchmarks.faults.program import ROOT
from spider_race.engine.cards import CARD_OF
from spider_race.engine.notation import Move
from spider_race.engine.rules import COLUMNS, fits
from spider_race.engine.view import Table

Style = Callable[[Random, list[str], Table], list[str]]

KNOWN_SEED: Final = 13


@cache
def _known_win() -> list[str]:
    games = json.loads((ROOT / "tests" / "data" / "games.json").read_text())["games"]
    actions: str = next(g["actions"] for g in games if (g["seed"], g["suits"]) == (KNOWN_SEED, 1))
    return actions.split()


def winning(random: Random, stored: list[str], table: Table) -> list[str]:
    """The known win, up to three actions at once, with undos so that no two logs are alike."""
    reached = len(stored) - 2 * stored.count("undo")
    if reached and random.random() < 0.15:
        return ["undo"]
    return _known_win()[reached : reached + random.randint(1, 3)]


@dataclass(frozen=True)
class Guessing:
    """Any legal action on a secret deal, and a stop after so many."""

    actions: int

    def __call__(self, random: Random, stored: list[str], table: Table) -> list[str]:
        if len(stored) >= self.actions:
            return ["stop"]
        tops = [CARD_OF[column[-1]] if column else None for column in table.face_up]
        legal = [
            str(Move(source, target))
            for source, target in permutations(range(COLUMNS), 2)
            if (card := tops[source]) is not None
            and ((onto := tops[target]) is None or fits(card, onto))
        ]
        if table.deals and None not in tops:
            legal.append("deal")
        return [random.choice(legal or ["undo"])]
