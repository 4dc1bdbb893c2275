"""What a client may say."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from spider_race.protocol.model import (
    AS_TYPED,
    BoardName,
    Count,
    Id,
    Input,
    Level,
    Reaction,
    SeedText,
    Suits,
)
from spider_race.protocol.options import OptionChanges
from spider_race.protocol.text import clean_chat, clean_name, read_code

Name = Annotated[str, AfterValidator(clean_name)]
TypedCode = Annotated[str, Field(max_length=500), AfterValidator(read_code)]
ActionText = Annotated[str, Field(max_length=40)]


class Act(Input):
    """One action on your table. The answer is `ack` once it is stored, or `rejected`."""

    t: Literal["act"] = "act"
    race: str
    generation: int
    """From the latest `snapshot` or `rejected`. An action of an older one is dropped unanswered."""
    number: int
    """One more than the action before it, from 1."""
    action: ActionText
    """`2>1`, `4>6x3`, `deal`, `undo` or `stop`."""


class Request(Input):
    id: Count = 0
    """Your own number for this request. Its answer, or `refused`, carries it back."""


class Hello(Request):
    """The first message on a socket. Answer: `welcome`."""

    t: Literal["hello"] = "hello"
    version: int
    client: Id
    """Random, and the same for as long as this client remembers its unacknowledged actions."""
    token: Annotated[str, Field(max_length=200), AfterValidator(str.strip)] | None = None
    """From an earlier `welcome`. Browsers leave it out: their cookie does this job."""
    name: Name | None = None
    bot: bool = False
    """A program plays. The player is labelled so for good, and stays off the leaderboards."""


class Ping(Request):
    """A heartbeat and a clock reading. Answer: `pong`."""

    t: Literal["ping"] = "ping"


class GetProfile(Request):
    """Answer: `profile`."""

    t: Literal["get_profile"] = "get_profile"


class EditProfile(Request):
    """Change your name, card back or felt. Answer: `profile`."""

    t: Literal["edit_profile"] = "edit_profile"
    name: Name | None = None
    back: Id | None = None
    felt: Id | None = None


class LinkDevice(Request):
    """Get a link that carries your profile to another device. Answer: `device_link`."""

    t: Literal["link_device"] = "link_device"


class AdoptProfile(Request):
    """Become the player of a device link, for good. Answer: `profile`."""

    t: Literal["adopt_profile"] = "adopt_profile"
    code: Id
    """What follows `#` in the link."""


class DeleteProfile(Request):
    """Delete your data. Answer: `ok`, and then the socket closes."""

    t: Literal["delete_profile"] = "delete_profile"


class GetQr(Request):
    """Draw a link as a QR code. Answer: `qr`."""

    t: Literal["get_qr"] = "get_qr"
    text: Annotated[str, Field(min_length=1, max_length=300)]


class Recording(Input):
    """One player's game in a finished race."""

    race: Id
    seat: Count


class CreateRoom(Request):
    """Make a room and enter it as its host. Answer: `entered`."""

    t: Literal["create_room"] = "create_room"
    options: OptionChanges = Field(default_factory=OptionChanges)
    seated: bool = True
    ghost: Recording | None = None
    """Race this game, on its deal and rules, in the room's first race."""


class Join(Request):
    """Enter a room and take a free seat, or go back to yours. Answer: `entered`."""

    t: Literal["join"] = "join"
    code: TypedCode
    """As typed, or a pasted link."""
    seated: bool = True
    """Whether to sit, if the room no longer knows you. After a reconnect, send whether you were
    seated or waiting, so that you are not dealt into a race that you did not ask for."""


class Watch(Request):
    """Enter a room as a watcher. Answer: `entered`."""

    t: Literal["watch"] = "watch"
    code: TypedCode
    """The room's code or its watch code."""


class QuickRace(Request):
    """Sit with others who asked for this suit count. Answer: `entered`."""

    t: Literal["quick_race"] = "quick_race"
    suits: Suits = 1


class Practise(Request):
    """Start a practice game in place of your latest one. Answer: `entered`."""

    t: Literal["practise"] = "practise"
    suits: Suits = 1
    mixed_runs: bool = False
    deal_on_empty: bool = False
    winnable: bool = True
    seed: SeedText | None = None
    actions: Annotated[list[ActionText], Field(max_length=200)] = []
    """Actions to start from, with `seed`."""


class PlayOn(Request):
    """Continue a game of a finished race as practice. Answer: `entered`."""

    t: Literal["play_on"] = "play_on"
    game: Recording
    after: Count | None = None
    """How many of its actions to keep. Null keeps all."""


class ResumePractice(Request):
    """Go back to your latest practice game. Answer: `entered`."""

    t: Literal["resume_practice"] = "resume_practice"
    restart: bool = False
    """Start its deal again instead."""


class PlayDaily(Request):
    """Start today's daily deal, or go back to your attempt at it. Answer: `entered`."""

    t: Literal["play_daily"] = "play_daily"
    suits: Suits = 1
    again: bool = False
    """If your attempt is over, start another. Only the first counts."""


class Leave(Request):
    """Leave the room. This stops a running game, except practice and the daily. Answer: `ok`."""

    t: Literal["leave"] = "leave"


class SetOptions(Request):
    """Host, between races. It resets the ready flags. Answer: `ok`."""

    t: Literal["set_options"] = "set_options"
    options: OptionChanges


class Ready(Request):
    """Say that you are ready. It only informs. Answer: `ok`."""

    t: Literal["ready"] = "ready"
    ready: bool = True


class Sit(Request):
    """Take a seat, or give yours up between races. Answer: `ok`."""

    t: Literal["sit"] = "sit"
    seated: bool = True


class Start(Request):
    """Host. Call a race for everyone seated. Answer: `ok`."""

    t: Literal["start"] = "start"


class Again(Request):
    """After a race, ask for the next: you sit and are ready. From a private room's host it calls
    the race instead. Answer: `ok`."""

    t: Literal["again"] = "again"


class LastCall(Request):
    """Host of a private room. End the race in two minutes. Answer: `ok`."""

    t: Literal["last_call"] = "last_call"


class Remove(Request):
    """Host. Remove a player, who then stays out, or a bot. Answer: `ok`."""

    t: Literal["remove"] = "remove"
    player: Id


class AddBot(Request):
    """Host, between races. Answer: `ok`."""

    t: Literal["add_bot"] = "add_bot"
    level: Annotated[Level, AS_TYPED] = "easy"


class Chat(Request):
    """Say something in a private room. Answer: `ok`."""

    t: Literal["chat"] = "chat"
    text: Annotated[str, AfterValidator(clean_chat)]


class React(Request):
    """Send a fixed reaction, in any room. Answer: `ok`."""

    t: Literal["react"] = "react"
    reaction: Annotated[Reaction, AS_TYPED]


class GetHints(Request):
    """Where the room allows hints. Answer: `hints`."""

    t: Literal["get_hints"] = "get_hints"


class ShowTables(Request):
    """Ask for `tables` whenever this room lets you see them, until you leave. Answer: `ok`."""

    t: Literal["show_tables"] = "show_tables"
    show: bool = True


class GetChart(Request):
    """The progress so far of this room's race. Answer: `chart`."""

    t: Literal["get_chart"] = "get_chart"


class FollowLobby(Request):
    """Get `lobby` now and whenever it changes. Answer: `ok`, after the first."""

    t: Literal["follow_lobby"] = "follow_lobby"


class FollowBoard(Request):
    """Get `board` and `around` now and whenever they change, in place of the leaderboard that you
    followed. Answer: `ok`, after the first of each."""

    t: Literal["follow_board"] = "follow_board"
    board: Annotated[BoardName, AS_TYPED] = "all"
    suits: Suits = 1
    page: Annotated[int, Field(ge=1, le=10**7)] = 1


class Unfollow(Request):
    """Answer: `ok`."""

    t: Literal["unfollow"] = "unfollow"
    feed: Literal["lobby", "board"]


class GetResult(Request):
    """Answer: `result`."""

    t: Literal["get_result"] = "get_result"
    race: Id


class GetReplay(Request):
    """Answer: `replay`."""

    t: Literal["get_replay"] = "get_replay"
    race: Id


class GetPar(Request):
    """The first to ask about a deal waits about a second. Answer: `par`."""

    t: Literal["get_par"] = "get_par"
    race: Id


class GetOutcome(Request):
    """What a finished race of yours meant for you. Answer: `outcome`."""

    t: Literal["get_outcome"] = "get_outcome"
    race: Id


ClientMessage = Annotated[
    Act
    | Hello
    | Ping
    | GetProfile
    | EditProfile
    | LinkDevice
    | AdoptProfile
    | DeleteProfile
    | GetQr
    | CreateRoom
    | Join
    | Watch
    | QuickRace
    | Practise
    | PlayOn
    | ResumePractice
    | PlayDaily
    | Leave
    | SetOptions
    | Ready
    | Sit
    | Start
    | Again
    | LastCall
    | Remove
    | AddBot
    | Chat
    | React
    | GetHints
    | ShowTables
    | GetChart
    | FollowLobby
    | FollowBoard
    | Unfollow
    | GetResult
    | GetReplay
    | GetPar
    | GetOutcome,
    Field(discriminator="t"),
]
