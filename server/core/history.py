"""A player's whole history, a line for each game, and the chart of progress that sums it up."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Final, NamedTuple, Self

from spider_race.engine.rules import RUNS_TO_WIN
from spider_race.server.core.modes import is_sprint
from spider_race.server.core.recording import Effect
from spider_race.server.core.result import Result

CHART_POINTS: Final = 40


class Position(NamedTuple):
    """A place in a history, which is ordered by these two fields."""

    ended_at: int
    race: str

    def __str__(self) -> str:
        return f"{self.ended_at}-{self.race}"

    @classmethod
    def of(cls, text: str) -> Self:
        ended_at, _, race = text.partition("-")
        return cls(int(ended_at), race)


class HistoryLine(NamedTuple):
    """One player's game in one race, as it is stored. A new field goes last, with a default."""

    ended_at: int
    race: str
    kind: str
    suits: int
    goal: int
    seat: int
    place: int
    racers: int
    won: bool
    score: int
    runs: int
    time_ms: int
    rating: int | None
    """After this game, if it was rated."""
    played_on: bool
    """It continues the game of an earlier race."""

    @property
    def position(self) -> Position:
        return Position(self.ended_at, self.race)

    def charted(self, suits: int, *, sprint: bool) -> bool:
        """A chart shows either sprints or full games, and never a game that was played on."""
        alike = is_sprint(self.kind, self.goal) if sprint else self.goal == RUNS_TO_WIN
        return alike and self.suits == suits and not self.played_on


def history_lines(result: Result, effects: Mapping[str, Effect]) -> dict[str, HistoryLine]:
    """A line for each person who moved, still has a profile, and played their own game."""
    return {
        game.player: HistoryLine(
            ended_at=result.ended_at,
            race=result.race,
            kind=result.kind,
            suits=result.terms.suits,
            goal=result.terms.goal,
            seat=game.seat,
            place=game.place,
            racers=len(result.games),
            won=game.status == "won",
            score=game.score,
            runs=game.runs,
            time_ms=game.time_ms,
            rating=effect.after.rating if effect.after else None,
            played_on=result.origin is not None,
        )
        for game in result.games
        if (effect := effects.get(game.player)) and game.row.moved and result.counts
    }


class Period(NamedTuple):
    """Some games in a row, as one point of the chart."""

    at: int
    games: int
    wins: int
    mean_score: int
    best_score: int | None
    fastest_ms: int | None
    rating: int | None


def periods(oldest_first: Sequence[HistoryLine]) -> list[Period]:
    """Cut games into stretches of equal length, so that each point has the same weight."""
    total = len(oldest_first)
    if not total:
        return []
    count = min(total, CHART_POINTS)
    points, rating = [], None
    for start, end in pairwise(total * number // count for number in range(count + 1)):
        games = oldest_first[start:end]
        wins = [game for game in games if game.won]
        rating = next((game.rating for game in games[::-1] if game.rating is not None), rating)
        points.append(
            Period(
                at=games[-1].ended_at,
                games=len(games),
                wins=len(wins),
                mean_score=round(sum(game.score for game in games) / len(games)),
                best_score=max((game.score for game in wins), default=None),
                fastest_ms=min((game.time_ms for game in wins), default=None),
                rating=rating,
            )
        )
    return points
