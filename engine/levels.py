"""The bots' levels, and how a player's level follows their results against them."""

from collections.abc import Sequence
from typing import Final, Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
"""From the weakest to the strongest."""

# A rung is a player's place among the levels, in hundredths of a level: 0 is beginner, 400 expert.
FIRST_RUNG: Final = 0
_LEVEL: Final = 100
_STEPS: Final = (100, 100, 80, 60, 45, 35)
"""How far the first race can move a player, then the second... The last holds from then on."""


def rung_of(level: Level) -> int:
    return _LEVEL * LEVELS.index(level)


def level_at(rung: int) -> Level:
    """The level of the bots that a player meets."""
    return LEVELS[(rung + _LEVEL // 2) // _LEVEL]


def next_rung(rung: int, races_before: int, bots: Sequence[tuple[Level, bool]]) -> int:
    """A player's rung after a race, given each bot's level and whether they ranked above it.

    A bot beaten pushes up as hard as a bot not beaten pushes down, so the rung settles where they
    beat half. Beating a bot below their level, or losing to one above it, says nothing new.
    """
    own, push = rung_of(level_at(rung)), 0
    for level, beaten in bots:
        if beaten and rung_of(level) >= own:
            push += 1
        elif not beaten and rung_of(level) <= own:
            push -= 1
    step = _STEPS[min(races_before, len(_STEPS) - 1)]
    moved = rung + round(step * push / len(bots)) if bots else rung
    return min(max(moved, FIRST_RUNG), rung_of(LEVELS[-1]))
