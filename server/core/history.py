"""A player's whole history, a line for each game, and the chart of progress that sums it up."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

CHART_POINTS: Final = 40


class Position(NamedTuple):
    """A place in a history, which is ordered by these two fields."""

    ended_at: int
    race: str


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
