"""A series' own record, and all that can happen to it.

Its rounds are stored beside it. The record holds their sum, so that a change to a room costs as
much in round 50 as in round 2. A void or a claim adds the rounds up again.
"""

from collections.abc import Iterator, Sequence, Set
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Annotated, Final, Literal, NamedTuple

from pydantic import Field

from spider_race.protocol.options import Options
from spider_race.server.core.series.knockout import Knockout
from spider_race.server.core.series.rounds import Round
from spider_race.server.core.series.scoreboard import Scoreboard
from spider_race.server.core.series.teams import Teams
from spider_race.server.core.series.totals import Totals
from spider_race.server.core.stored import Stored

MOST_RECORDED: Final = 200
"""How many rounds are stored for one series, with those that do not count."""

Scoring = Annotated[Knockout | Teams | Totals, Field(union_mode="left_to_right")]
EarlyEnding = Literal["given_up", "walkover"]


def scoring_of(options: Options) -> Scoring:
    if options.knockout:
        return Knockout(rounds=options.rounds)
    if options.teams:
        return Teams(rounds=options.rounds, count=options.teams)
    return Totals(rounds=options.rounds)


class Claim(NamedTuple):
    """In the first `rounds` stored rounds, `old` and `new` are one person."""

    rounds: int
    old: str
    new: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Summary:
    """How a series ended, as its room remembers it."""

    number: int
    id: str | None
    """None for a series that was replaced before release 0.4.0, which did not keep it."""
    champions: list[str]
    teams: list[int]


@dataclass(slots=True, kw_only=True)
class Series:
    """A room's plain totals are a series too, whose scoring has no end."""

    id: str
    number: int
    scoring: Scoring
    recorded: int = 0
    """How many rounds are stored, whether they count or not."""
    carried: Scoreboard = field(default_factory=Scoreboard)
    """The sum of plain totals' earlier rounds, which are no longer stored."""
    voided: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    """Those who were removed or banned while it ran. They keep their points, but stand last."""
    removed_later: list[str] = field(default_factory=list)
    """Those who were removed or banned after it ended. That counts only if a void reopens it."""
    early_ending: EarlyEnding | None = None
    """A series that was given up has no champion. A walkover goes by the standings."""
    board: Scoreboard = field(default_factory=Scoreboard)
    """What the rounds add up to, given all of the above."""
    revision: int = 0
    filed: bool = False
    """True once the series has been over. From then on, every revision goes to the archive."""

    @property
    def over(self) -> bool:
        return self.early_ending is not None or self.scoring.is_decided(self.board)

    @property
    def under_way(self) -> bool:
        return self.scoring.has_end and self.board.played > 0 and not self.over

    @property
    def is_full(self) -> bool:
        return self.scoring.has_end and self.recorded >= MOST_RECORDED

    def may_score(self, player: str) -> bool:
        return self.scoring.may_score(self.board, player)

    def contenders(self) -> list[str]:
        """Those who have played, and can still take the title."""
        return [p for p in self.board.totals if self.may_score(p) and p not in self.removed]

    def places(self, without: Set[str] = frozenset()) -> dict[str, int]:
        """Each person's place, best first."""
        ranks = {p: (p in self.removed, rank) for p, rank in self.scoring.ranks(self.board).items()}
        order = sorted((p for p in ranks if p not in without), key=ranks.__getitem__)
        first_with: dict[object, int] = {}
        return {
            player: first_with.setdefault(ranks[player], index)
            for index, player in enumerate(order, 1)
        }

    def summary(self) -> Summary:
        people, teams = list[str](), list[int]()
        if self.over and self.early_ending != "given_up":
            firsts = [player for player, place in self.places().items() if place == 1]
            people, teams = self.scoring.winners(self.board, firsts)
        champions = [player for player in people if player not in self.removed]
        return Summary(number=self.number, id=self.id, champions=champions, teams=teams)

    def counted(self, rounds: Sequence[Round]) -> Iterator[Round]:
        """The stored rounds that count, with the claims applied to them."""
        for index, round_ in enumerate(rounds):
            if round_.finishes and round_.race not in self.voided:
                for claim in self.claims:
                    round_ = round_.merged(claim.old, claim.new) if index < claim.rounds else round_
                yield round_

    def added_up(self, rounds: Sequence[Round]) -> Scoreboard:
        board = deepcopy(self.carried)
        for claim in self.claims:
            board.merge(claim.old, claim.new)
        for round_ in self.counted(rounds):
            self.scoring.add(board, round_)
        return board

    def add(self, round_: Round) -> None:
        if self.recorded >= MOST_RECORDED:  # Only plain totals get this far.
            self.carried, self.recorded, self.claims = deepcopy(self.board), 0, []
        self.recorded += 1
        if round_.finishes:
            self.scoring.add(self.board, round_)
        self._changed()

    def void(self, race: str, rounds: Sequence[Round]) -> None:
        self.voided.append(race)
        self.board, self.early_ending = self.added_up(rounds), None
        self.removed, self.removed_later = [*self.removed, *self.removed_later], []
        self._changed()

    def can_merge(self, old: str, new: str, rounds: Sequence[Round]) -> bool:
        """False if the joined line would have played rounds of a knockout after it was put out."""
        trial = replace(self, claims=[*self.claims, Claim(self.recorded, old, new)])
        total = trial.added_up(rounds).totals.get(new)
        return not (total and total.out_after and total.out_after < total.last_round)

    def merge(self, old: str, new: str, rounds: Sequence[Round]) -> None:
        self.claims.append(Claim(self.recorded, old, new))
        self.board = self.added_up(rounds)
        for barred in (self.removed, self.removed_later):
            barred += [new] if old in barred else []
        self._changed()

    def remove(self, player: str) -> None:
        if self.scoring.has_end and player not in (*self.removed, *self.removed_later):
            (self.removed_later if self.over else self.removed).append(player)
            self._changed()

    def set_length(self, rounds: int | None) -> None:
        self.scoring = replace(self.scoring, rounds=rounds)
        self._changed()

    def end(self, how: EarlyEnding) -> None:
        if not self.over:
            self.early_ending = how
            self._changed()

    def _changed(self) -> None:
        self.revision += 1
        self.filed = self.filed or self.over


@dataclass(frozen=True, slots=True, kw_only=True)
class FiledSeries:
    """A finished series as it is kept for good. It names no room, and its people only by id.

    A field that is added here, or to its parts, needs a default that means what older ones meant.
    """

    series: Series
    rounds: list[Round]


FILED_RECORD: Final = Stored(FiledSeries)
