"""What all messages share."""

from typing import Annotated, Any, Final, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from spider_race.engine.notation import as_typed
from spider_race.engine.seeds import parse_seed, seed_text

VERSION: Final = 1
SOCKET_PATH: Final = "/ws"

Suits = Literal[1, 2, 4]
Level = Literal["easy", "medium", "hard"]
Phase = Literal["lobby", "countdown", "racing", "finished"]
RoomKind = Literal["hosted", "quick", "practice", "daily"]
RacerKind = Literal["guest", "program", "bot", "ghost"]
BoardName = Literal["today", "week", "all", "rating", "daily"]
Reaction = Literal["hello", "good_luck", "wow", "well_played", "oops", "thanks"]
Ending = Literal["all_done", "time_limit", "closing_time", "idle", "last_call", "closed"]


def _as_typed(value: Any) -> Any:
    return as_typed(value) if isinstance(value, str) else value


AS_TYPED: Final = BeforeValidator(_as_typed)
Id = Annotated[str, Field(pattern=r"^[0-9a-z]{1,32}$"), AS_TYPED]
Count = Annotated[int, Field(ge=0, le=2**31)]
SeedText = Annotated[str, BeforeValidator(lambda seed: seed_text(parse_seed(seed)))]


class Input(BaseModel):
    """Something that a client says. An unknown field is more likely a slip than a newer client."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, defer_build=True)


class Output(BaseModel):
    """Something that a node says. Clients skip fields that they do not know."""

    model_config = ConfigDict(use_attribute_docstrings=True, defer_build=True)


def first_problem(error: ValidationError) -> str:
    """One line that names the field and what is wrong with it, without repeating its value."""
    problem = error.errors(include_input=False)[0]
    where = ".".join(str(part) for part in problem["loc"] if "[" not in str(part))
    what = problem["msg"].removeprefix("Value error, ")
    return f"{where[:80]}: {what[:200]}" if where else what[:200]
