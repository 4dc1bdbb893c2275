"""What a series' rounds add up to."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Total(NamedTuple):
    """One person's line."""

    points: int = 0
    races: int = 0
    wins: int = 0
    last_round: int = 0
    last_place: int = 0
    out_after: int | None = None
    """The round of a knockout that put them out."""
    teams: tuple[int, ...] = ()
    """The teams that they have played for, the latest last."""

    @property
    def team(self) -> int | None:
        return self.teams[-1] if self.teams else None


@dataclass(slots=True, kw_only=True)
class Scoreboard:
    played: int = 0
    """How many rounds count."""
    totals: dict[str, Total] = field(default_factory=dict)
    team_points: dict[int, float] = field(default_factory=dict)

    def merge(self, old: str, new: str) -> None:
        """Merge two players' lines. This is for totals whose rounds are no longer stored."""
        if line := self.totals.pop(old, None):
            own = self.totals.get(new, Total())
            self.totals[new] = line._replace(
                points=line.points + own.points,
                races=line.races + own.races,
                wins=line.wins + own.wins,
            )
