"""A room's options."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from spider_race.engine.rules import Rules
from spider_race.engine.standings import RankBy
from spider_race.protocol.model import AS_TYPED, Input, SeedText, Suits

LONGEST_RACE: Final = 3 * 3600
DEFAULT_TIME_LIMITS: Final = {1: 900, 2: 1500, 4: 2400}
MOST_SEATS: Final = 100


class Options(Input):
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

    @field_validator("closing_time", mode="wrap")
    @classmethod
    def _read_closing_time(cls, value: Any, read: ValidatorFunctionWrapHandler) -> Any:
        try:
            return read("off" if value is None or value is False else value)
        except ValidationError:
            raise ValueError("Give 5 or more seconds, auto or off.") from None

    @property
    def rules(self) -> Rules:
        return Rules(self.mixed_runs, self.deal_on_empty)

    @property
    def seat_count(self) -> int:
        return self.seats or (8 if self.public else MOST_SEATS)

    @property
    def time_limit_ms(self) -> int:
        return round(1000 * (self.time_limit or DEFAULT_TIME_LIMITS[self.suits]))


class OptionChanges(Options):
    """Any of the options, and a seed. What is left out stays as it is."""

    seed: SeedText | None = None
    """The seed of the next race only. Null goes back to a fresh secret one."""

    def applied_to(self, options: Options) -> Options:
        return options.model_copy(update=self.model_dump(exclude_unset=True, exclude={"seed"}))
