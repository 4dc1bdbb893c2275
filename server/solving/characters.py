"""What makes each level of bot as good, and as quick, as it is."""

from typing import Final, NamedTuple

from spider_race.engine.bots.player import Persistence
from spider_race.engine.levels import Level
from spider_race.engine.solver.workspace import Effort


class Character(NamedTuple):
    sight: Effort
    """The search with which it plans as far as the next new card."""
    quirks: int
    """How far each weight strays from its tuned value."""
    thrift: int
    """What it thinks a move costs. Winners rank by score, so the better bots count their moves."""
    dithering: float
    """The chance, before each plan, that it tries a move at random and takes it back."""
    persistence: Persistence
    """With one suit. It has twice the tries with two suits, and four times with four."""
    beat_ms: int
    """The usual time for one move of a plan that is already made."""


CHARACTERS: Final[dict[Level, Character]] = {
    "beginner": Character(
        sight=Effort(width=1, alike=1, patience=2, endings=1),
        quirks=90,
        thrift=1,
        dithering=0.4,
        persistence=Persistence(tries=1, reach=0, width=1),
        beat_ms=2200,
    ),
    "easy": Character(
        sight=Effort(width=2, alike=1, patience=3, endings=1),
        quirks=55,
        thrift=1,
        dithering=0.3,
        persistence=Persistence(tries=2, reach=0, width=2),
        beat_ms=1750,
    ),
    "medium": Character(
        sight=Effort(width=5, alike=2, patience=4, endings=1),
        quirks=22,
        thrift=5,
        dithering=0.22,
        persistence=Persistence(tries=3, reach=1, width=3),
        beat_ms=1350,
    ),
    "hard": Character(
        sight=Effort(width=24, alike=3, patience=6, endings=1),
        quirks=6,
        thrift=15,
        dithering=0.09,
        persistence=Persistence(tries=4, reach=1, width=8),
        beat_ms=1000,
    ),
    "expert": Character(
        sight=Effort(width=100, alike=5, patience=8, endings=1),
        quirks=3,
        thrift=40,
        dithering=0,
        persistence=Persistence(tries=6, reach=3, width=32),
        beat_ms=700,
    ),
}
