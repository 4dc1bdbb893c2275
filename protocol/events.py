"""What a node may say."""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from spider_race.engine.standings import Row
from spider_race.engine.view import Step, Table
from spider_race.protocol.model import Output, Reaction
from spider_race.protocol.views import (
    Best,
    BoardPage,
    BoardPlace,
    BoardRows,
    Invitation,
    Listing,
    Look,
    Named,
    Profile,
    Result,
    RoomView,
)


class Column(NamedTuple):
    """A column as an action left it."""

    column: int
    """From 0."""
    face_down: int
    face_up: list[str]


class Point(NamedTuple):
    """A racer's progress at one moment."""

    time_ms: int
    runs: int
    face_down: int


class Ack(Output):
    """Your action is stored. The rest is your table after it."""

    t: Literal["ack"] = "ack"
    number: int
    columns: list[Column]
    """Only those that changed."""
    deals: int
    cleared: str
    moves: int


class Rejected(Output):
    """Your action was refused. Those that you sent after it are dropped: go on from your last
    `ack`, with this generation."""

    t: Literal["rejected"] = "rejected"
    race: str
    number: int
    generation: int
    code: str
    message: str


class Snapshot(Output):
    """Your table as it is stored: at the start, when you return, and after a fault in storage.
    Of your unacknowledged actions, those up to `number` are stored; send the others again."""

    t: Literal["snapshot"] = "snapshot"
    race: str
    seat: int
    generation: int
    number: int
    foreign: int
    """If this is above your last acknowledged number, another client has played on this seat:
    drop your unacknowledged actions instead."""
    table: Table
    history: list[Step]
    """The latest 200 steps that can be undone, so that a page can draw an undo before its ack."""
    undos: int
    """How many steps can be undone in all."""


class Progress(Output):
    """The rows that changed. Keep the latest for each seat, and sort by `order`, then `seat`."""

    t: Literal["progress"] = "progress"
    race: str
    rows: list[Row]


class RoomChanged(Output):
    """The whole room, when you enter it and whenever it changes."""

    t: Literal["room"] = "room"
    room: RoomView
    rows: list[Row]
    """Every racer's row. Once the phase is `finished`, they are final."""


class SeatTable(Output):
    seat: int
    table: Table


class Tables(Output):
    """Racers' tables, after `show_tables`: all of them at first, then those that changed."""

    t: Literal["tables"] = "tables"
    race: str
    tables: list[SeatTable]


class Said(Named):
    """Chat or a reaction. It is not stored, and muting is up to the client."""

    t: Literal["said"] = "said"
    text: str | None = None
    reaction: Reaction | None = None


class Left(Output):
    """You are out of the room without having asked. Do not rejoin by yourself."""

    t: Literal["left"] = "left"
    code: str
    """`replaced`, `removed` or `no_such_room`."""
    message: str


class Storage(Output):
    """While the node cannot store, it acknowledges nothing. Play resumes by itself."""

    t: Literal["storage"] = "storage"
    working: bool


class Lobby(Output):
    """The first 50 public rooms: those with a seat to take now, then the fullest."""

    t: Literal["lobby"] = "lobby"
    rooms: list[Listing]
    total: int


class Board(BoardPage):
    """The leaderboard page that you follow, of 25 rows."""

    t: Literal["board"] = "board"


class Around(BoardRows):
    """Your own row on that leaderboard with two neighbours on each side, or no rows."""

    t: Literal["around"] = "around"


class Answer(Output):
    id: int = 0
    """The request that this answers."""


class Ok(Answer):
    """Done. Any `room` that it caused has been sent first."""

    t: Literal["ok"] = "ok"


class Refusal(Answer):
    """Not done, and nothing changed."""

    t: Literal["refused"] = "refused"
    code: str
    message: str


class Welcome(Answer):
    t: Literal["welcome"] = "welcome"
    version: int
    now: int
    """The server's clock, in milliseconds since 1970."""
    token: str | None
    """A new guest's secret, unless a cookie holds it. Keep it to be this player again."""
    profile: Profile


class Pong(Answer):
    t: Literal["pong"] = "pong"
    now: int


class YourProfile(Answer):
    t: Literal["profile"] = "profile"
    profile: Profile


class DeviceLink(Answer):
    """It works once, for ten minutes."""

    t: Literal["device_link"] = "device_link"
    code: str
    link: str
    expires_at: int


class Qr(Answer):
    t: Literal["qr"] = "qr"
    size: int
    """Modules on a side, with the quiet border."""
    path: str
    """An SVG path that fills the dark modules."""


class Entered(Answer):
    """You are in. `room` has been sent first, and `snapshot` if you have a table."""

    t: Literal["entered"] = "entered"
    code: str
    """After a reconnect, send this in `watch` if you are `watching`, and else in `join`."""
    watching: bool
    invitation: Invitation | None
    """Null in practice and the daily."""


class Hints(Answer):
    t: Literal["hints"] = "hints"
    number: int
    """They are for your table after this action."""
    actions: list[str]
    """Best first. Empty when nothing useful was found."""


class Line(Output):
    seat: int
    points: list[Point]


class Chart(Answer):
    """It can be two seconds old. Carry it on from `progress`."""

    t: Literal["chart"] = "chart"
    race: str
    lines: list[Line]


class RaceResult(Answer):
    t: Literal["result"] = "result"
    result: Result


class Replay(Answer):
    t: Literal["replay"] = "replay"
    file: str
    """The race file, as JSON: see `RaceFile`."""


class Par(Answer):
    """The shortest solution that the solver found."""

    t: Literal["par"] = "par"
    score: int | None
    """Null if it found none, which does not prove that there is none."""
    actions: list[str]


class Outcome(Answer):
    t: Literal["outcome"] = "outcome"
    best: Best | None
    """Your best at this suit count."""
    new_best: bool
    places: list[BoardPlace]
    """Where this game stands on the leaderboards, if it is your row there."""
    advice: str | None
    """What would have earned a row, if this game has none."""
    rating_before: int | None
    rating_after: int | None
    unlocked: list[Look]
    profile: Profile


ServerMessage = Annotated[
    Ack
    | Rejected
    | Snapshot
    | Progress
    | RoomChanged
    | Tables
    | Said
    | Left
    | Storage
    | Lobby
    | Board
    | Around
    | Ok
    | Refusal
    | Welcome
    | Pong
    | YourProfile
    | DeviceLink
    | Qr
    | Entered
    | Hints
    | Chart
    | RaceResult
    | Replay
    | Par
    | Outcome,
    Field(discriminator="t"),
]
