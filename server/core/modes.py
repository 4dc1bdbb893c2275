"""What each kind of room means. All other code asks a room's mode, and never its kind."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from spider_race.engine.rules import RUNS_TO_WIN
from spider_race.protocol.model import ModeName, RoomKind, Suits
from spider_race.protocol.options import Options
from spider_race.server.core.times import DAY, HOUR, MINUTE, SECOND


@dataclass(frozen=True, kw_only=True)
class Mode:
    name: ModeName

    # Who is admitted, and what they may do.
    solo: bool = False
    """Only its creator comes in."""
    hosted: bool = False
    public: bool = False
    """It is listed in the lobby. Strangers meet there, so it has no free text, and after each race
    only those who asked for the next keep their seats."""
    lasting: bool = False
    """Membership outlasts absence and leaving."""
    absence_ms: int = 5 * MINUTE
    """Unless membership is `lasting`, how long a member may be away between races."""

    # How a race starts.
    starts: Literal["by_host", "on_entry", "first_sits", "second_sits"] = "by_host"
    """What starts a race, other than the host. `first_sits` and `second_sits` start it after a
    wait."""
    field: int = 0
    """Bots fill the race up to this many racers."""
    latecomers: bool = False
    attempts: bool = False
    """Nobody is dealt in: each begins an attempt when they like, on a clock of their own."""
    pauses: bool = False
    """The clock runs only while the player is there, and has no limit."""

    # What help its players get.
    coached: bool = False
    """Hints know the game's past, and at a dead end they offer the last solved table."""

    # What it counts for, and how long it is kept.
    rated: bool = False
    result_expires: bool = False
    """A result is kept only as long as its replay, and not for good."""
    kept_ms: int = 90 * DAY
    """How long the room lasts after its latest change."""

    @property
    def private(self) -> bool:
        """Whether the room is only for people who were given its link."""
        return not (self.public or self.solo)

    @property
    def chat(self) -> bool:
        return self.private

    @property
    def last_call(self) -> bool:
        return self.private and not self.attempts

    @property
    def keeps_game(self) -> bool:
        """Leaving the room does not stop a game."""
        return self.solo or self.attempts

    @property
    def keeps_roles(self) -> bool:
        """Whether absent members keep their seats and the host's role. Not in a public room, where
        that would keep strangers waiting."""
        return self.lasting and not self.public


PRIVATE: Final = Mode(name="private", hosted=True, latecomers=True)
PUBLIC: Final = Mode(
    name="public",
    hosted=True,
    public=True,
    absence_ms=30 * SECOND,
    starts="second_sits",
    kept_ms=2 * DAY,
)
CHALLENGE: Final = Mode(name="challenge", hosted=True, lasting=True, attempts=True)
QUICK: Final = replace(
    PUBLIC,
    name="quick",
    hosted=False,
    starts="first_sits",
    field=4,
    rated=True,
    kept_ms=HOUR,
)
PRACTICE: Final = Mode(
    name="practice",
    solo=True,
    lasting=True,
    starts="on_entry",
    pauses=True,
    coached=True,
    result_expires=True,
    kept_ms=30 * DAY,
)
DAILY: Final = Mode(
    name="daily",
    solo=True,
    lasting=True,
    starts="on_entry",
    kept_ms=2 * DAY,
)

MODES: Final = {mode.name: mode for mode in (PRIVATE, PUBLIC, CHALLENGE, QUICK, PRACTICE, DAILY)}
_AS_SERIES: Final = {mode.name: replace(mode, lasting=True) for mode in MODES.values()}

_SPRINTS: Final = {1: (3, 300), 2: (1, 300), 4: (1, 600)}
"""For each suit count, a sprint's goal and its time limit in seconds."""


def mode_of(kind: RoomKind, options: Options) -> Mode:
    """A hosted room changes its mode with its options."""
    if kind != "hosted":
        return MODES[kind]
    mode = CHALLENGE if options.open_for else PUBLIC if options.public else PRIVATE
    return _AS_SERIES[mode.name] if options.is_series else mode


def is_sprint(kind: str, goal: int) -> bool:
    """A sprint is a quick race to fewer than all runs. A friends' short race is not one."""
    return kind == "quick" and goal < RUNS_TO_WIN


def quick_options(suits: Suits, *, sprint: bool) -> Options:
    if not sprint:
        return Options(suits=suits, public=True)
    goal, limit = _SPRINTS[suits]
    return Options(
        suits=suits, public=True, goal=goal, time_limit=limit, rank_by="time", closing_time=30
    )
