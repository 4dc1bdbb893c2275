"""A room's record, as it is stored. Times are milliseconds since 1970 on Redis's clock."""

from dataclasses import dataclass, field
from typing import Final, TypeVar, cast

from pydantic import ConfigDict, TypeAdapter

from spider_race.engine.levels import Level
from spider_race.engine.standings import Row
from spider_race.protocol.model import Ending, Phase, RacerKind, RoomKind
from spider_race.protocol.options import Options

SECOND: Final = 1000
MINUTE: Final = 60 * SECOND
HOUR: Final = 60 * MINUTE
DAY: Final = 24 * HOUR
FORMER_PLAYER: Final = "Former player"

T = TypeVar("T")


def record_of(shape: type[T]) -> TypeAdapter[T]:
    """Reads and writes a stored record.

    An error must not put a seed in the log, and a cache of ids would only grow. Pydantic takes such
    settings for a union, but not for a bare dataclass.
    """
    return TypeAdapter(
        cast(type[T], shape | None),
        config=ConfigDict(hide_input_in_errors=True, cache_strings=False),
    )


@dataclass(slots=True, kw_only=True)
class Entrant:
    player: str
    name: str
    kind: RacerKind = "guest"
    level: Level | None = None
    """A bot's level. For a person, the level of bot that would be a match for them."""
    ghost_of: str | None = None
    """The person whose game a ghost replays."""

    @property
    def is_person(self) -> bool:
        return self.kind in ("guest", "program")

    @property
    def namesake(self) -> str | None:
        """The player whose name this is."""
        return self.player if self.is_person else self.ghost_of


@dataclass(slots=True, kw_only=True)
class Member(Entrant):
    seated: bool = False
    waiting: bool = False
    ready: bool = False
    connection: str | None = None
    """`node:serial` of the socket that holds the membership, or nothing while away."""
    client: str | None = None
    away_since: int | None = None
    recording: tuple[str, int] | None = None
    """The race and seat that a ghost replays."""


@dataclass(slots=True, kw_only=True)
class Racer(Entrant):
    """A racer's seat is their index in `Race.racers`."""

    left: bool = False
    """Left or was removed, which stops the game."""
    too_fast: bool = False
    joined_at: int = 0
    """When a latecomer sat down."""


@dataclass(slots=True, kw_only=True)
class Call:
    """A race that is called and waits for its deal."""

    number: int
    scripted: list[Member]
    """The bots and ghosts, whose games are worked out with the deal."""
    dealer: str = ""
    """The node that is working on it."""
    retry_at: int = 0


@dataclass(slots=True, kw_only=True)
class Race:
    id: str
    kind: RoomKind
    options: Options
    seed: str
    typed_seed: bool
    ranked: bool
    day: str | None
    racers: list[Racer]
    starts_at: int
    limit_at: int
    """The time limit. Only practice moves it, with each visit."""
    ends_at: int
    ending: Ending = "time_limit"
    last_call_at: int | None = None
    idle_since: int | None = None
    sealed_at: int | None = None
    """From here on commits fail, so the logs can be ranked."""
    rows: list[Row] | None = None
    """The final rows, by seat. With them the race is finished."""
    reveal_at: int | None = None

    @property
    def fresh(self) -> bool:
        """A first attempt at a secret deal that nobody has seen."""
        return not self.typed_seed and (self.kind != "daily" or self.ranked)

    @property
    def ended_at(self) -> int:
        """`ends_at` stays the deadline, at which bots are scored even if the people are done."""
        return min(self.ends_at, self.sealed_at or self.ends_at)

    def seat_of(self, player: str) -> int | None:
        return next((s for s, racer in enumerate(self.racers) if racer.player == player), None)

    def revealed(self, now: int) -> bool:
        return self.reveal_at is not None and now >= self.reveal_at


@dataclass(slots=True, kw_only=True)
class Total:
    name: str
    points: int = 0
    races: int = 0
    wins: int = 0


@dataclass(slots=True, kw_only=True)
class Room:
    code: str
    watch_code: str
    kind: RoomKind
    creator: str
    options: Options
    seed: str | None = None
    """Typed, for the next race only."""
    opening: list[str] = field(default_factory=list)
    """Actions from which a practice game starts."""
    day: str | None = None
    first_attempt: bool = False
    host: str | None = None
    members: dict[str, Member] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    watchers: dict[str, int] = field(default_factory=dict)
    """How many watch on each node. They are not members, so a crowd costs the record nothing."""
    totals: dict[str, Total] = field(default_factory=dict)
    calls: int = 0
    call: Call | None = None
    auto_start_at: int | None = None
    race: Race | None = None
    closed: bool = False

    def __post_init__(self) -> None:
        """Read from JSON, a room holds each id three times, and names and options twice."""
        self.members = {member.player: member for member in self.members.values()}
        if not self.race:
            return
        if self.race.options == self.options:
            self.race.options = self.options
        for racer in self.race.racers:
            if member := self.members.get(racer.player):
                racer.player = member.player
                racer.name = member.name if racer.name == member.name else racer.name

    @property
    def solo(self) -> bool:
        return self.kind in ("practice", "daily")

    @property
    def running(self) -> Race | None:
        """The race, from its countdown until it is ranked."""
        return self.race if self.race and self.race.rows is None else None

    @property
    def between_races(self) -> bool:
        return not (self.call or self.running)

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.is_person]

    @property
    def free_seats(self) -> int:
        taken = {member.player for member in self.members.values() if member.seated}
        # Whoever leaves a running race keeps their row in it.
        taken.update(racer.player for racer in (self.running.racers if self.running else ()))
        return max(0, self.options.seat_count - len(taken))

    def shown_name(self, player: str, name: str) -> str:
        """While a public race runs it shows no text that was typed after it began: a name would
        let a finisher tell strangers what is hidden."""
        if not (self.options.public and self.running):
            return name
        seat = self.running.seat_of(player)
        return "Onlooker" if seat is None else self.running.racers[seat].name

    def phase(self, now: int) -> Phase:
        if self.running:
            return "countdown" if now < self.running.starts_at else "racing"
        return "finished" if self.race and not self.call else "lobby"


ROOM_RECORD: Final = record_of(Room)
RACE_RECORD: Final = record_of(Race)
