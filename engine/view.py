"""What a player may see. These types have no field for a hidden card or a seed."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from spider_race.engine import rules


class Step(NamedTuple):
    """One action that can still be undone, with all that undoing it needs."""

    action: str
    turned: tuple[int, ...]
    """The columns, from 0, in which a card turned up."""
    cleared: tuple[int, ...]
    """The columns, from 0, from which a run was cleared."""


@dataclass(frozen=True, slots=True)
class Table:
    """A table as its player sees it."""

    face_up: list[list[str]]
    """The face-up cards of each column. The last one is free to move."""
    face_down: list[int]
    """How many face-down cards lie under them."""
    deals: int
    """How many more times the stock can deal."""
    cleared: str
    """The suit of each cleared run, oldest first, such as `SSH`."""
    moves: int
    goal: int = rules.RUNS_TO_WIN
    """How many cleared runs win the game."""

    @property
    def runs(self) -> int:
        return len(self.cleared)

    @property
    def score(self) -> int:
        return rules.score(self.moves, self.runs)

    @property
    def won(self) -> bool:
        return self.runs >= self.goal

    def __str__(self) -> str:
        columns = [
            [str(number), *["##"] * down, *up]
            for number, (down, up) in enumerate(zip(self.face_down, self.face_up, strict=True), 1)
        ]
        lines = [
            " ".join(f"{cell:>2}" for cell in row).rstrip()
            for row in zip_longest(*columns, fillvalue="")
        ]
        lines.append(f"score {self.score}, runs {self.runs}, deals left {self.deals}")
        return "\n".join(lines)
