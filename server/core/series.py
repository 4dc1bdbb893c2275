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
    """What a race decided as it ended. Adding it up again decides nothing anew."""

    series: int
    race: str
    ended_at: int
    closed_early: bool
    typed_seed: bool
    finishes: list[Finish]
    """Those that count. None do if nobody of a series played."""
    out: list[str]
    """Those whom it put out of a knockout."""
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
    last_teams: dict[str, int] = field(default_factory=dict)
    """Who was in which team in the latest round."""
    played: int = 0
    stalled: int = 0

    def still_in(self) -> list[str]:
        return [player for player, total in self.totals.items() if total.out_after is None]

    def is_over(self, options: Options) -> bool:
        if options.knockout and self.played and self._decided():
            return True
        return options.rounds is not None and self.played >= options.rounds

    def judge(self, finishes: list[Finish], options: Options) -> tuple[list[Finish], list[str]]:
        """Which of a new round's finishes count, and whom they put out."""
        field = self.still_in() if self.played else [finish.player for finish in finishes]
        if options.knockout:
            finishes = [finish for finish in finishes if finish.player in field]
        if options.is_series and not any(finish.moved for finish in finishes):
            return [], []
        return finishes, _lower_half(field, finishes) if options.knockout else []

    def add(self, round_: Round) -> Points | None:
        finishes = round_.finishes
        if not finishes:
            return None
        self.played, self.last_teams = self.played + 1, round_.teams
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
        for player in self.totals.keys() & round_.out:
            self.totals[player].out_after = self.totals[player].out_after or self.played
        self.stalled = 0 if round_.out else self.stalled + 1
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
        self, table: Table, rounds: Iterable[Round]
    ) -> Iterator[tuple[Round, Points | None]]:
        """Add each stored round to an empty table, and say what it gave if it counts."""
        for index, round_ in enumerate(rounds):
            for recorded, old, new in self.moves:
                round_ = _moved(round_, old, new) if index < recorded else round_
            yield round_, None if round_.race in self.voided else table.add(round_)

    def recount(self, rounds: Iterable[Round]) -> None:
        before, table = self.table.totals, Table()
        for _ in self.add_up(table, rounds):
            pass
        table.totals = {
            player: replace(total, name=before[player].name)
            for player, total in table.totals.items()
            if player in before
        }
        self.table = table


def _lower_half(field: list[str], finishes: list[Finish]) -> list[str]:
    """With the absent, and without those who tie with the last to stay."""
    # An untouched table can outrank a played one, but must not win a knockout.
    ranks = {f.player: (not f.moved, f.place) for f in finishes if f.present}
    staying = sorted(ranks.values())[: len(field) - len(field) // 2]
    return [player for player in field if player not in ranks or ranks[player] > staying[-1]]


def _moved(round_: Round, old: str, new: str) -> Round:
    """Where both profiles took part, the old one's part counts, and the other's is nobody's."""
    names = {old: new}
    if old in round_.out or any(finish.player == old for finish in round_.finishes):
        names[new] = f"{new} as a guest"
    teams = {player: team for player, team in round_.teams.items() if player != old}
    return replace(
        round_,
        finishes=[f._replace(player=names.get(f.player, f.player)) for f in round_.finishes],
        out=[names.get(player, player) for player in round_.out],
        teams=teams | ({new: round_.teams[old]} if old in round_.teams else {}),
    )
