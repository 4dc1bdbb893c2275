"""How races add up: a room's totals, and the series, knockouts and teams that build on them.

The room's record holds only the table. A series' rounds are stored beside it, so that the fiftieth
costs what the first did. Whatever changes the past, such as a void, adds them all up again.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Final, NamedTuple

from spider_race.protocol.options import Options
from spider_race.server.core.race import Name
from spider_race.server.core.stored import Stored

MOST_TOTALS: Final = 500
MOST_STALLED: Final = 3
"""This many rounds in a row that put nobody out end a knockout in a shared title."""
_UNPLACED: Final = 10**6


class Finish(NamedTuple):
    """One person's part in a round."""

    player: str
    place: int
    """In the whole result, bots and ghosts included."""
    moved: bool
    present: bool
    """They did something, if only stop."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Round:
    series: int
    race: str
    ended_at: int
    closed_early: bool
    typed_seed: bool
    finishes: list[Finish]
    teams: dict[str, int]
    """Each team's members as the round ended, absent ones too."""


ROUND_RECORD: Final = Stored(Round)


@dataclass(slots=True, kw_only=True)
class Total:
    name: Name = ""
    points: int = 0
    races: int = 0
    wins: int = 0
    last_round: int = 0
    last_place: int = 0
    out_after: int | None = None


class Points(NamedTuple):
    """What one round gave."""

    people: dict[str, int]
    teams: dict[int, float]


@dataclass(slots=True, kw_only=True)
class Table:
    totals: dict[str, Total] = field(default_factory=dict)
    teams: dict[int, float] = field(default_factory=dict)
    played: int = 0
    stalled: int = 0

    def still_in(self) -> list[str]:
        return [player for player, total in self.totals.items() if total.out_after is None]

    def is_over(self, options: Options) -> bool:
        if options.knockout and self.played and self._decided():
            return True
        return options.rounds is not None and self.played >= options.rounds

    def add(self, round_: Round, options: Options) -> Points | None:
        """Count a round, unless nobody of a series played it."""
        finishes = round_.finishes
        if options.knockout and self.played:
            still_in = set(self.still_in())
            finishes = [finish for finish in finishes if finish.player in still_in]
        if options.is_series and not any(finish.moved for finish in finishes):
            return None
        self.played += 1
        places = sorted(finish.place for finish in finishes)
        points = {}
        for player, place, moved, _ in finishes:
            beaten = len(places) - bisect_right(places, place)
            points[player] = 1 + beaten if moved else 0
            total = self.totals.get(player) or self.totals.setdefault(player, Total())
            total.points += points[player]
            total.races += 1
            total.wins += moved and place == 1
            total.last_round, total.last_place = self.played, place
        if options.knockout:
            self._knock_out(finishes)
        if len(self.totals) > MOST_TOTALS:
            latest = sorted(self.totals.items(), key=lambda i: (-i[1].last_round, -i[1].points))
            self.totals = dict(latest[:MOST_TOTALS])
        return Points(points, self._add_teams(round_.teams, points))

    def standings(self, options: Options) -> list[tuple[int, str]]:
        """Each player after their place, best first."""
        shared_title = options.knockout and self.stalled >= MOST_STALLED

        def rank(total: Total) -> tuple[int, ...]:
            if shared_title and total.out_after is None:
                return (-_UNPLACED,)
            latest = total.last_place if total.last_round == self.played else _UNPLACED
            return (-(total.out_after or _UNPLACED), -total.points, -total.wins, latest)

        ranks = {player: rank(total) for player, total in self.totals.items()}
        places: dict[tuple[int, ...], int] = {}
        return [
            (places.setdefault(ranks[player], index), player)
            for index, player in enumerate(sorted(ranks, key=ranks.__getitem__), 1)
        ]

    def team_standings(self, options: Options) -> list[tuple[int, int, float]]:
        """Each team's place, number and points, best first."""
        numbers = range(1, (options.teams or 0) + 1)
        points = {team: round(self.teams.get(team, 0), 2) for team in numbers}
        return sorted(
            (1 + sum(other > own for other in points.values()), team, own)
            for team, own in points.items()
        )

    def _decided(self) -> bool:
        return len(self.still_in()) <= 1 or self.stalled >= MOST_STALLED

    def _knock_out(self, finishes: list[Finish]) -> None:
        places = {finish.player: finish.place for finish in finishes if finish.present}
        field = {player: places.get(player, _UNPLACED) for player in self.still_in()}
        last_to_stay = sorted(field.values())[len(field) - len(field) // 2 - 1]
        out = [p for p, place in field.items() if place > last_to_stay or place == _UNPLACED]
        for player in out:
            self.totals[player].out_after = self.played
        self.stalled = 0 if out else self.stalled + 1

    def _add_teams(self, teams: Mapping[str, int], points: Mapping[str, int]) -> dict[int, float]:
        means = {}
        for team in set(teams.values()):
            earned = [points.get(player, 0) for player, own in teams.items() if own == team]
            means[team] = sum(earned) / len(earned)
            self.teams[team] = self.teams.get(team, 0) + means[team]
        return means


@dataclass(slots=True, kw_only=True)
class Champions:
    series: int
    people: dict[str, Name]
    teams: list[int]


@dataclass(slots=True, kw_only=True)
class Series:
    """A room without `rounds` or `knockout` has one too, which never ends and keeps no rounds."""

    number: int = 1
    table: Table = field(default_factory=Table)
    recorded: int = 0
    """How many rounds are stored, whether they count or not."""
    voided: list[str] = field(default_factory=list)
    moves: list[tuple[int, str, str]] = field(default_factory=list)
    """Each place that was taken over: after how many recorded rounds, from whom, and to whom."""
    under_way: bool = False
    """A league opens its next round by itself."""
    past: list[Champions] = field(default_factory=list)

    def add_up(
        self, table: Table, rounds: Iterable[Round], options: Options
    ) -> Iterator[tuple[Round, Points | None]]:
        """Add each stored round to an empty table, and say what it gave if it counts."""
        for index, round_ in enumerate(rounds):
            for recorded, old, new in self.moves:
                round_ = _moved(round_, old, new) if index < recorded else round_
            yield round_, None if round_.race in self.voided else table.add(round_, options)

    def recount(self, rounds: Iterable[Round], options: Options) -> None:
        """Those who have deleted their data stay out of the table."""
        before, table = self.table.totals, Table()
        for _ in self.add_up(table, rounds, options):
            pass
        table.totals = {
            player: replace(total, name=before[player].name)
            for player, total in table.totals.items()
            if player in before
        }
        self.table = table


def _moved(round_: Round, old: str, new: str) -> Round:
    """Where both profiles took part, the old one's part is the one that counts."""
    finishes, teams = round_.finishes, dict(round_.teams)
    if any(finish.player == old for finish in finishes):
        kept = (finish for finish in finishes if finish.player != new)
        finishes = [f._replace(player=new) if f.player == old else f for f in kept]
    if old in teams:
        teams[new] = teams.pop(old)
    return replace(round_, finishes=finishes, teams=teams)
