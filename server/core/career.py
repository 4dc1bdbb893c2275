"""A player's stored record, and the leaderboard rows that follow from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Final, Literal, NamedTuple

from spider_race.engine.levels import Level
from spider_race.protocol.model import BoardName, Suits
from spider_race.protocol.views import Best, Look, PastGame, Stats
from spider_race.server.core.room import record_of

SUIT_COUNTS: Final[tuple[Suits, ...]] = (1, 2, 4)
WIN_BOARDS: Final[tuple[BoardName, ...]] = ("today", "week", "all")
_WINS_TO_UNLOCK: Final = (0, 1, 3, 5, 10, 25)
LOOKS: Final[dict[Literal["back", "felt"], tuple[str, ...]]] = {
    "back": ("web", "dusk", "ember", "moss", "tide", "gold"),
    "felt": ("forest", "midnight", "plum", "slate", "sand", "aurora"),
}


class BoardId(NamedTuple):
    name: BoardName
    suits: Suits
    period: str


def board_on(name: BoardName, suits: Suits, day: str) -> BoardId:
    """The leaderboard that covers a UTC day."""
    year, week, _ = date.fromisoformat(day).isocalendar()
    periods = {"today": day, "daily": day, "week": f"{year}-W{week:02}"}
    return BoardId(name, suits, periods.get(name, "all"))


def day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(days=1)).isoformat()


class Entry(NamedTuple):
    """A game that can be a player's row on a leaderboard."""

    order: int
    race: str
    day: str


class Skill(NamedTuple):
    """OpenSkill's belief about a player."""

    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        """The cautious estimate, scaled so that a newcomer stands at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


NEWCOMER: Final = Skill(25, 25 / 3)


@dataclass(slots=True, kw_only=True)
class Record:
    """A career at one suit count."""

    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: Best | None = None
    fastest: Best | None = None
    skill: Skill | None = None
    ranked_wins: list[Entry] = field(default_factory=list)
    """The best few of each period, best first: if one is struck, the next takes its row."""
    daily_streak: int = 0
    daily_won_on: str | None = None

    def entry_on(self, board: BoardId) -> Entry | None:
        return next(self.entries_on(board), None)

    def entries_on(self, board: BoardId) -> Iterator[Entry]:
        return (w for w in self.ranked_wins if board_on(board.name, board.suits, w.day) == board)


@dataclass(slots=True, kw_only=True)
class Career:
    records: dict[int, Record] = field(default_factory=dict)
    recent: list[PastGame] = field(default_factory=list)
    rated_on: str | None = None
    rated_with: dict[str, int] = field(default_factory=dict)
    """How often each rival has changed this player's rating on that day."""

    def at(self, suits: int) -> Record:
        return self.records.setdefault(suits, Record())

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.records.values())

    def level(self, suits: int) -> Level:
        """The level of bot that would be a match."""
        record = self.at(suits)
        if record.wins < 3:
            return "easy"
        return "hard" if record.wins >= 10 and 2 * record.wins >= record.games else "medium"

    def stats(self, suits: Suits, today: str, *, daily_played: bool) -> Stats:
        record = self.at(suits)
        unbroken = record.daily_won_on in (today, day_before(today))
        return Stats(
            suits=suits,
            games=record.games,
            wins=record.wins,
            streak=record.streak,
            longest_streak=record.longest_streak,
            best=record.best,
            fastest=record.fastest,
            rating=record.skill.rating if record.skill else None,
            daily_streak=record.daily_streak if unbroken else 0,
            daily_played=daily_played,
        )


def looks(wins: int) -> list[Look]:
    return [
        Look(kind=kind, id=name, wins=needed, unlocked=wins >= needed)
        for kind, names in LOOKS.items()
        for name, needed in zip(names, _WINS_TO_UNLOCK, strict=True)
    ]


CAREER_RECORD: Final = record_of(Career)
