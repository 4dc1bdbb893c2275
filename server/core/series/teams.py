"""Teams: in each round a team earns the mean of its roster's points."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from spider_race.server.core.series.rounds import Round
from spider_race.server.core.series.scoreboard import Scoreboard
from spider_race.server.core.series.totals import TeamPlace, Totals


@dataclass(frozen=True, kw_only=True)
class Teams(Totals):
    kind: Literal["teams"] = "teams"
    count: int

    def add(self, board: Scoreboard, round_: Round) -> None:
        super().add(board, round_)
        for team, points in team_points(round_).items():
            board.team_points[team] = board.team_points.get(team, 0) + points
        for player, _, own, _ in round_.finishes:
            if own and (total := board.totals.get(player)):
                others = (team for team in total.teams if team != own)
                board.totals[player] = total._replace(teams=(*others, own))

    def team_places(self, board: Scoreboard) -> list[TeamPlace]:
        points = {t: round(board.team_points.get(t, 0), 2) for t in range(1, self.count + 1)}
        return sorted(
            TeamPlace(1 + sum(other > own for other in points.values()), team, own)
            for team, own in points.items()
        )

    def winners(self, board: Scoreboard, firsts: Collection[str]) -> tuple[list[str], list[int]]:
        """Everyone who played a round for a winning team."""
        teams = [team for place, team, _ in self.team_places(board) if place == 1]
        return [p for p, total in board.totals.items() if set(total.teams) & set(teams)], teams


def team_points(round_: Round) -> dict[int, float]:
    """What the round gave each team that had a roster. The absent count 0."""
    rosters = defaultdict(list)
    for finish in round_.finishes:
        if finish.team:
            rosters[finish.team].append(finish.points)
    for team in round_.absent.values():
        rosters[team].append(0)
    return {team: fmean(points) for team, points in rosters.items()}
