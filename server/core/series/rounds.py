"""The fixed record of a closed round: who played, for which team, their places and their points."""

from dataclasses import dataclass, replace
from typing import Final, NamedTuple, Self

from spider_race.server.core.stored import Stored


class Effort(NamedTuple):
    """One person's game, as a round closes."""

    player: str
    place: int
    """Bots and ghosts take places too. People who only played along do not."""
    team: int | None
    moved: bool
    present: bool
    """They made at least one action, even if it was only `stop`."""


class Finish(NamedTuple):
    """What a round gave one person."""

    player: str
    place: int
    team: int | None
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    series: int
    race: str
    ended_at: int
    closed_early: bool
    typed_seed: bool
    finishes: list[Finish]
    """In the order in which their games began. A round that does not count has none."""
    absent: dict[str, int]
    """The team of each person who was on a roster and did not play."""
    out: list[str]
    """Those whom it put out of a knockout."""

    def merged(self, old: str, new: str) -> Self:
        """The round as it counts once `old` is known to be the same person as `new`.

        If both profiles played, only the first game counts. Everyone else keeps their points.
        """
        listed = (*(finish.player for finish in self.finishes), *self.absent, *self.out)
        kept = next((player for player in listed if player in (old, new)), None)
        if kept is None:
            return self
        dropped, renamed = (new if kept == old else old), {kept: new}
        return replace(
            self,
            finishes=[
                finish._replace(player=new) if finish.player == kept else finish
                for finish in self.finishes
                if finish.player != dropped
            ],
            absent={renamed.get(p, p): team for p, team in self.absent.items() if p != dropped},
            out=[renamed.get(player, player) for player in self.out if player != dropped],
        )


ROUND_RECORD: Final = Stored(Round)
