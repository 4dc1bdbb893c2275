"""Rooms, players, results and leaderboards, as clients see them.

Fields that end in `_at` are milliseconds since 1970 on the server's clock.
"""

from typing import Literal

from spider_race.engine.standings import Status
from spider_race.protocol.model import (
    BoardName,
    Ending,
    Level,
    Output,
    Phase,
    RacerKind,
    RoomKind,
    Suits,
)
from spider_race.protocol.options import Options


class Named(Output):
    player: str
    """A public id. Its first four letters are a tag that tells two of one name apart."""
    name: str
    """Typed by a person: show it only as text."""

    @property
    def tag(self) -> str:
        return self.player[:4]


class Entrant(Named):
    kind: RacerKind
    """`guest` and `program` (a client that declares itself a bot) are people. Label all but
    `guest`."""
    level: Level | None = None
    """A bot's level."""


class MemberView(Entrant):
    """Someone who has joined the room, or a bot that the host has seated."""

    seated: bool
    waiting: bool
    """Watches for now, and takes a seat when one is free."""
    ready: bool
    present: bool


class RacerView(Entrant):
    seat: int
    """What rows and tables of this race call the racer."""


class RaceView(Output):
    id: str
    options: Options
    racers: list[RacerView]
    seed_hash: str | None
    """SHA-256 of a secret seed's 16 bytes. A numbered seed has none."""
    typed_seed: bool
    seed: str | None
    """Null until `reveal_at`."""
    reveal_at: int | None
    """When seed, par and replay open. Null until the race has finished."""
    ranked: bool
    """The race counts for leaderboards: a quick race, or a first attempt at the daily."""
    day: str | None
    """The daily deal's UTC day, as `2027-01-31`."""
    starts_at: int
    ends_at: int | None
    """When the race ends at the latest, or ended. Null while practice runs."""
    ending: Ending
    """Why it ends then."""


class Total(Named):
    """A person's sum over the room's races: a point a race, and one for each person beaten."""

    points: int
    races: int
    wins: int
    """First places."""


class RoomView(Output):
    """A room. It has no code in it, because watchers get it too."""

    kind: RoomKind
    phase: Phase
    shuffling: bool
    """A race is called and waits for its deal."""
    options: Options
    typed_seed: bool
    """The host has typed a seed for the next race."""
    host: str | None
    members: list[MemberView]
    watchers: int
    auto_start_at: int | None
    """When a public room calls its race by itself."""
    race: RaceView | None
    totals: list[Total]
    """Best first."""


class Invitation(Output):
    """How to get others into a room."""

    code: str | None
    """Null for those who came by the watch code."""
    link: str | None
    watch_code: str
    watch_link: str
    """Lets people watch, but neither sit nor read the chat. It does not give the code away."""
    reach: Literal["anyone", "network", "this_machine"]
    """Who can open the links."""


class Listing(Output):
    """A public room in the lobby."""

    code: str
    kind: RoomKind
    phase: Phase
    options: Options
    host_name: str | None
    people: int
    free_seats: int


class Placing(RacerView):
    """A line of a result. The fields are those of `Row`."""

    place: int
    status: Status
    """`racing` means cut off by the end of the race."""
    score: int
    moves: int
    runs: int
    face_down: int
    time_ms: int


class RaceFacts(Output):
    race: str
    kind: RoomKind
    options: Options
    ranked: bool
    day: str | None
    seed: str | None
    """Null until `reveal_at`."""
    seed_hash: str | None
    started_at: int
    ended_at: int
    ending: Ending
    reveal_at: int


class Result(RaceFacts):
    """A finished race. It names no room."""

    replay_until: int
    struck: bool
    """The operator took it off the leaderboards."""
    players: list[Placing]
    """In order."""


class Best(Output):
    """One won game."""

    race: str
    score: int
    time_ms: int


class Stats(Output):
    """A player's record at one suit count. Only fresh secret deals set streaks and bests."""

    suits: Suits
    games: int
    wins: int
    streak: int
    longest_streak: int
    best: Best | None
    """By score, then time."""
    fastest: Best | None
    rating: int | None
    daily_streak: int
    """Days in a row, up to today or yesterday, on which the first attempt won."""
    daily_played: bool
    """Today's first attempt has begun."""


class Look(Output):
    """A card back or a felt."""

    kind: Literal["back", "felt"]
    id: str
    wins: int
    """The wins, of any kind, that unlock it."""
    unlocked: bool


class PastGame(Output):
    race: str
    kind: RoomKind
    suits: Suits
    ended_at: int
    place: int
    racers: int
    won: bool
    score: int
    time_ms: int


class Profile(Named):
    named: bool
    """False until the player has typed a name."""
    back: str
    felt: str
    looks: list[Look]
    stats: list[Stats]
    recent: list[PastGame]
    """The latest 20, newest first."""


class BoardRow(Named):
    place: int
    rating: int | None = None
    """On the `rating` board, which has none of the fields below."""
    score: int | None = None
    time_ms: int | None = None
    runs: int | None = None
    face_down: int | None = None
    race: str | None = None


class BoardRows(Output):
    board: BoardName
    suits: Suits
    period: str
    """The UTC day (`2027-01-31`) or week (`2027-W04`) that it covers, or `all`."""
    total: int
    rows: list[BoardRow]


class BoardPage(BoardRows):
    page: int
    pages: int


class BoardPlace(Output):
    board: BoardName
    place: int
    total: int
