"""The parts of a review, as clients see them. Each `after` counts the actions before a table."""

from collections.abc import Sequence
from typing import Self

from spider_race.engine import reasons
from spider_race.engine.review import report
from spider_race.protocol.model import Output


def _rounded(chance: float) -> float:
    return round(chance, 3) + 0.0  # Adding zero turns -0.0 into 0.0.


class Why(Output):
    """A reason as data, for a client that has words of its own. `engine/reasons.py` lists them."""

    code: str
    values: dict[str, str | int]
    """`card` and `onto` are cards. The others are numbers, and a `column` counts from 1."""

    @classmethod
    def of(cls, why: reasons.Why) -> Self:
        return cls(code=why.code, values=dict(why.values))


class Mistake(Output):
    """An action that play-outs show to have lowered the chance to win."""

    after: int
    played: str
    better: list[str]
    """What to play at that table instead. Only its last action may turn a card or deal."""
    chance_played: float
    chance_better: float
    reason: str
    """`why`, in English."""
    why: Why


class Praise(Output):
    """Something that went well."""

    after: int | None
    reason: str
    why: Why


class Chances(Output):
    """The chance is that of a careful player who sees only face-up cards and never undoes."""

    chances: list[tuple[int, float]]
    """`after` and the chance to win, for each table; past 2,000 actions, for some of them."""
    luck: list[tuple[int, float]]
    """For each table that showed a new card or row: `after`, and what that did to the chance. The
    rest of each change is choice."""

    @classmethod
    def of(cls, curve: report.Curve) -> Self:
        chances, luck = ([(at, _rounded(x)) for at, x in points.items()] for points in curve)
        return cls(chances=chances, luck=luck)

    def curve(self) -> report.Curve:
        return report.Curve(dict(self.chances), dict(self.luck))


class Lessons(Output):
    mistakes: list[Mistake] | None = None
    """At most three, in the order of play. Null if they were not asked for."""
    praise: list[Praise] | None = None
    """It comes with `mistakes`."""

    @classmethod
    def of(cls, mistakes: Sequence[report.Mistake], praise: Sequence[report.Praise]) -> Self:
        return cls(
            mistakes=[
                Mistake(
                    after=each.after,
                    played=str(each.played),
                    better=[str(action) for action in each.better],
                    chance_played=_rounded(each.chance_played),
                    chance_better=_rounded(each.chance_better),
                    reason=str(each.why),
                    why=Why.of(each.why),
                )
                for each in mistakes
            ],
            praise=[Praise(after=after, reason=str(why), why=Why.of(why)) for after, why in praise],
        )


class Solved(Output):
    last_solved: int | None = None
    """The `after` of the last table from which the solver wins with every card known. Null for a
    won game, a deal that is still secret, or if it solved none, which proves nothing."""
    solution: list[str] = []
    """From that table to the win."""

    @classmethod
    def of(cls, found: report.LastSolved | None) -> Self:
        if found is None:
            return cls()
        return cls(last_solved=found.after, solution=[str(action) for action in found.solution])
