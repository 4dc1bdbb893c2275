"""A room's options."""

import re
from typing import Annotated, Any, Final, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from spider_race.engine.rules import RUNS_TO_WIN, Rules
from spider_race.engine.standings import RankBy
from spider_race.protocol.model import AS_TYPED, Input, Output, SeedText, Suits
from spider_race.protocol.refusals import Reason, Refused
from spider_race.protocol.text import clean_title

LONGEST_RACE: Final = 3 * 3600
DEFAULT_TIME_LIMITS: Final = {1: 900, 2: 1500, 4: 2400}
MOST_SEATS: Final = 100
LONGEST_CHALLENGE: Final = 14 * 24 * 3600

Undo = Literal["free", "no_peeking"]
_ONE_WORD: Final = BeforeValidator(
    lambda text: re.sub(r"[\s-]+", "_", text) if isinstance(text, str) else text
)


class Options(Output):
    """How a room plays its next race. Times are in seconds."""

    suits: Suits = 1
    mixed_runs: bool = False
    """Any descending face-up run moves as a unit. It still clears only in one suit."""
    deal_on_empty: bool = False
    """A deal is allowed with empty columns."""
    winnable: bool = True
    """Deal only what the solver has won. A typed seed is dealt as it is."""
    rank_by: Annotated[RankBy, AS_TYPED] = "score"
    """What orders the winners first; the other breaks ties."""
    time_limit: Annotated[float, Field(ge=5, le=LONGEST_RACE)] | None = None
    """5 to 10800. Null is 900, 1500 or 2400 for 1, 2 or 4 suits."""
    closing_time: (
        Annotated[float, Field(ge=5, le=10**9)] | Annotated[Literal["auto", "off"], AS_TYPED]
    ) = "auto"
    """How long the others have once a person has won, from 5. `auto` is the longer of 180 and
    half the winner's time."""
    countdown: Annotated[float, Field(ge=0, le=60)] = 5
    """0 to 60."""
    seats: Annotated[int, Field(ge=1, le=MOST_SEATS)] | None = None
    """1 to 100. Null is 100 in a private room and 8 in a public one."""
    public: bool = False
    """List the room in the lobby."""
    hints: bool = False
    open_boards: bool = False
    """Show watchers the racers' tables."""
    title: Annotated[str, AfterValidator(clean_title)] | None = None
    """Up to 48 characters, typed by a person: show it only as text. Private rooms only."""
    goal: Annotated[int, Field(ge=1, le=RUNS_TO_WIN)] = RUNS_TO_WIN
    """How many cleared runs win the game, 1 to 8."""
    undo: Annotated[Undo, _ONE_WORD, AS_TYPED] = "free"
    """With `no_peeking`, you cannot undo an action that showed a new card, nor any before it."""
    open_for: Annotated[float, Field(ge=10, le=LONGEST_CHALLENGE)] | None = None
    """10 to 1209600 (14 days) makes a challenge: each round is open for this long, and everyone
    plays it when they like. Private rooms only."""
    rounds: Annotated[int, Field(ge=2, le=50)] | None = None
    """2 to 50 makes a series. A series of challenges is a league."""
    knockout: bool = False
    """A series that puts the lower half out after each round."""
    teams: Annotated[int, Field(ge=2, le=8)] | None = None
    """2 to 8. Not with `knockout`."""

    @field_validator("closing_time", mode="wrap")
    @classmethod
    def _read_closing_time(cls, value: Any, read: ValidatorFunctionWrapHandler) -> Any:
        try:
            return read("off" if value is None or value is False else value)
        except ValidationError:
            raise ValueError("Give 5 or more seconds, auto or off.") from None

    @property
    def rules(self) -> Rules:
        return Rules(self.mixed_runs, self.deal_on_empty, self.goal, self.undo == "no_peeking")

    @property
    def is_series(self) -> bool:
        return self.rounds is not None or self.knockout

    @property
    def seat_count(self) -> int:
        return self.seats or (8 if self.public else MOST_SEATS)

    @property
    def time_limit_ms(self) -> int:
        return round(1000 * (self.time_limit or DEFAULT_TIME_LIMITS[self.suits]))

    def check(self) -> None:
        """Refuse options that do not go together."""
        for clash, reason in (
            (self.public and self.open_for, Reason.PUBLIC_CHALLENGE),
            (self.public and self.title, Reason.PUBLIC_TITLE),
            (self.open_for and self.open_boards, Reason.CHALLENGE_TABLES),
            (self.knockout and self.teams, Reason.KNOCKOUT_TEAMS),
        ):
            if clash:
                raise Refused(reason)


class OptionChanges(Options, Input):
    """Any of the options, and a seed. What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    seed: SeedText | None = None
    """The seed of the next race only. Null goes back to a fresh secret one."""

    def applied_to(self, options: Options) -> Options:
        changes = self.model_dump(exclude_unset=True, exclude={"seed"})
        changed = options.model_copy(update=changes)
        changed.check()
        return changed
