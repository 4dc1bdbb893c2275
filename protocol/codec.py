"""Messages to bytes and back. A message is one msgpack map in one binary WebSocket message."""

from collections.abc import Callable, Sequence
from functools import reduce
from operator import or_
from types import ModuleType
from typing import Annotated, Any, Final

import msgpack
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from spider_race.engine.game import Game
from spider_race.engine.standings import Row
from spider_race.protocol import events, requests
from spider_race.protocol.refusals import Reason, Refused, refusal_for

DEEPEST: Final = 2
"""How deeply the maps and arrays of any request nest."""
_SHORT: Final = 100
"""A message this short, as every action is, cannot nest deeply enough to be worth walking."""


def messages_in(module: ModuleType) -> list[type[BaseModel]]:
    """Every model in the module that names its `t` is a message."""
    models = (v for v in vars(module).values() if isinstance(v, type) and issubclass(v, BaseModel))
    tags = {model: model.model_fields.get("t") for model in models}
    return [model for model, tag in tags.items() if tag and not tag.is_required()]


def _reader(module: ModuleType) -> Any:
    union: Any = reduce(or_, messages_in(module))
    return TypeAdapter(Annotated[union, Field(discriminator="t")]).validator.validate_python


_from_client, _from_server = _reader(requests), _reader(events)
# One packer for all calls saves allocating its buffer each time. It keeps nothing between them.
pack: Callable[[object], bytes] = msgpack.Packer().pack
unpack: Callable[[bytes], Any] = msgpack.unpackb


class Unreadable(Refused):
    """A malformed message, with its request's id if that much could be read."""

    def __init__(self, why: Refused, fields: Any = None) -> None:
        super().__init__(why.reason, **why.values)
        request = fields.get("id") if isinstance(fields, dict) else None
        self.request: int = request if type(request) is int else 0


def encode(message: BaseModel) -> bytes:
    return pack(message.model_dump())


def encode_request(message: BaseModel) -> bytes:
    """Only the fields that were set go out: an option that is left out stays as it is."""
    return pack({"t": vars(message)["t"], **message.model_dump(exclude_unset=True)})


def encode_ack(number: int, game: Game, changed: Sequence[int]) -> bytes:
    """An `Ack` without building its model, which would cost more than the move itself."""
    return pack(
        {
            "t": "ack",
            "number": number,
            "columns": game.shown(changed),
            "deals": game.deals,
            "cleared": game.cleared,
            "moves": game.moves,
        }
    )


def encode_progress(race: str, rows: list[Row]) -> bytes:
    """A `Progress` without building its model, for the same reason."""
    return pack({"t": "progress", "race": race, "rows": rows})


def encode_room(view: bytes, rows: list[Row]) -> bytes:
    """A `RoomChanged` round a view that is packed already."""
    # msgpack has no lengths in bytes, so the view can take the place of the last value.
    return pack({"t": "room", "rows": rows, "room": None}).removesuffix(pack(None)) + view


def encode_changes(room: list[events.Difference], rows: list[Row]) -> bytes:
    if room and rows:
        return pack({"t": "changes", "room": room, "rows": rows})
    return pack({"t": "changes", "room": room} if room else {"t": "changes", "rows": rows})


def decode_client_message(data: bytes) -> requests.Act | requests.Request:
    """Read what a client sent, or raise `Unreadable`."""
    try:
        fields = msgpack.unpackb(data)
    except msgpack.StackError:
        raise Unreadable(Refused(Reason.TOO_DEEP, most=DEEPEST)) from None
    except (ValueError, OverflowError):
        raise Unreadable(Refused(Reason.NOT_MSGPACK)) from None
    if len(data) > _SHORT and _nests_beyond(fields, DEEPEST):
        raise Unreadable(Refused(Reason.TOO_DEEP, most=DEEPEST), fields)
    try:
        message: requests.Act | requests.Request = _from_client(fields)
    except ValidationError as error:
        if error.errors()[0]["type"].startswith("union_tag"):
            raise Unreadable(Refused(Reason.UNKNOWN_TYPE), fields) from None
        raise Unreadable(refusal_for(error), fields) from None
    return message


def _nests_beyond(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nests_beyond(part, depth - 1) for part in parts)


def decode_server_message(data: bytes) -> events.Event | None:
    """Read what a node sent. A type that a newer node has added reads as nothing."""
    try:
        message: events.Event = _from_server(msgpack.unpackb(data))
    except ValidationError as error:
        if error.errors()[0]["type"] == "union_tag_invalid":
            return None
        raise
    return message
