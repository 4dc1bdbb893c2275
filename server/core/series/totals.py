"""Scoring by points, on which knockouts and teams build."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple

from spider_race.server.core.series.rounds import Effort, Finish, Round
from spider_race.server.core.series.scoreboard import Scoreboard, Total

MOST_TOTALS: Final = 500
BEYOND_ANY: Final = 10**6
"""More than any place, and than any round's number."""


class TeamPlace(NamedTuple):
    place: int
    team: int
    points: float


@dataclass(frozen=True, kw_only=True)
class Totals:
    """Whoever moves earns a point, and one more for each person beaten."""

    kind: Literal["totals", "knockout", "teams"] = "totals"
    rounds: int | None

    @property
    def has_end(self) -> bool:
        """False for a room's plain totals, which never end and have no champion."""
        return self.rounds is not None

    def may_score(self, board: Scoreboard, player: str) -> bool:
        return True

    def award(self, efforts: Sequence[Effort]) -> list[Finish]:
        if self.has_end and not any(effort.moved for effort in efforts):
            return []
        places = sorted(effort.place for effort in efforts)
        return [
            Finish(player, place, team, moved * (1 + len(places) - bisect_right(places, place)))
            for player, place, team, moved, _ in efforts
        ]

    def put_out(self, board: Scoreboard, efforts: Sequence[Effort]) -> list[str]:
        return []

    def add(self, board: Scoreboard, round_: Round) -> None:
        board.played += 1
        for player, place, _, points in round_.finishes:
            total = board.totals.get(player, Total())
            board.totals[player] = total._replace(
                points=total.points + points,
                races=total.races + 1,
                wins=total.wins + (points > 0 and place == 1),
                last_round=board.played,
                last_place=place,
            )
        if len(board.totals) > MOST_TOTALS:
            latest = sorted(board.totals.items(), key=lambda i: (-i[1].last_round, -i[1].points))
            board.totals = dict(latest[:MOST_TOTALS])

    def is_decided(self, board: Scoreboard) -> bool:
        return self.rounds is not None and board.played >= self.rounds

    def ranks(self, board: Scoreboard) -> dict[str, tuple[int, ...]]:
        """Lower is better. Ties go to more first places, then to the latest round's place."""
        return {
            player: (
                -total.points,
                -total.wins,
                total.last_place if total.last_round == board.played else BEYOND_ANY,
            )
            for player, total in board.totals.items()
        }

    def team_places(self, board: Scoreboard) -> list[TeamPlace]:
        return []

    def winners(self, board: Scoreboard, firsts: Collection[str]) -> tuple[list[str], list[int]]:
        """The people and teams that take the title, given the people in first place."""
        return list(firsts), []
