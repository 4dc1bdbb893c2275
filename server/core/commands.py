"""What can be asked of a room, and the facts that the core is told."""

from collections.abc import Mapping, Set
from dataclasses import dataclass

from spider_race.engine.levels import Level
from spider_race.engine.standings import Row
from spider_race.protocol import requests
from spider_race.server.core.room import Entrant


@dataclass(frozen=True)
class Facts:
    now: int
    node: str
    """The node that runs the core."""
    live_nodes: Set[str]
    rows: Mapping[int, Row]
    """The running race's stored rows. A seat that has not played may be missing."""
    quick_wait_ms: int


@dataclass(frozen=True)
class Tick:
    """Only let time pass."""


@dataclass(frozen=True)
class Join:
    who: Entrant
    connection: str
    client: str
    seated: bool = True
    only_to_sit: bool = False
    """Refuse, rather than wait for the next race."""


@dataclass(frozen=True)
class Disconnect:
    player: str
    connection: str


@dataclass(frozen=True)
class Leave:
    player: str
    connection: str | None = None
    """Nothing happens if another socket has taken over since."""


@dataclass(frozen=True)
class Ask:
    """A member's request that needs nothing but the record."""

    player: str
    request: (
        requests.SetOptions
        | requests.Ready
        | requests.Sit
        | requests.Start
        | requests.Again
        | requests.LastCall
        | requests.Remove
    )


@dataclass(frozen=True)
class SeatBot:
    player: str
    bot: str
    level: Level


@dataclass(frozen=True)
class Deal:
    call: int
    race: str
    seed: str


@dataclass(frozen=True)
class Finish:
    """The sealed race's logs have been read."""

    race: str
    rows: list[Row]
    too_fast: Set[int]


@dataclass(frozen=True)
class CountWatchers:
    count: int


@dataclass(frozen=True)
class Rename:
    player: str
    name: str
    by_operator: bool = False


@dataclass(frozen=True)
class Forget:
    """The player has deleted their data."""

    player: str


@dataclass(frozen=True)
class Close:
    """End any race, keep its result, and let nobody in again."""


Command = (
    Tick
    | Join
    | Disconnect
    | Leave
    | Ask
    | SeatBot
    | Deal
    | Finish
    | CountWatchers
    | Rename
    | Forget
    | Close
)
