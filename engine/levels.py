"""The bots' levels."""

from typing import Final, Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]

LEVELS: Final[tuple[Level, ...]] = get_args(Level)
"""From the weakest to the strongest."""
