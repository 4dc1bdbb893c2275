"""Messages to bytes and back. A message is one msgpack map in one binary WebSocket message."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

import msgpack
from pydantic import BaseModel, TypeAdapter, ValidationError

from spider_race.engine.game import Game
from spider_race.engine.standings import Row
from spider_race.protocol.events import ServerMessage
from spider_race.protocol.model import first_problem
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.requests import ClientMessage

DEEPEST: Final = 2
"""How deeply the maps and arrays of any request nest."""
_TOO_DEEP: Final = f"A message nests at most {DEEPEST} deep."
_SHORT: Final = 100
"""A message this short, as every action is, cannot nest deeply enough to be worth walking."""

_from_client = TypeAdapter[ClientMessage](ClientMessage).validator.validate_python
_from_server = TypeAdapter[ServerMessage](ServerMessage).validator.validate_python
# One packer for all calls saves allocating its buffer each time. It keeps nothing between them.
_pack = msgpack.Packer().pack


class Unreadable(Refused):
    """A malformed message, with its request's id if that much could be read."""

    def __init__(self, message: str, fields: Any = None) -> None:
        super().__init__(Code.MALFORMED, message)
        request = fields.get("id") if isinstance(fields, dict) else None
        self.request: int = request if type(request) is int else 0


def encode(message: BaseModel) -> bytes:
    packed: bytes = _pack(message.model_dump())
    return packed


def encode_request(message: BaseModel) -> bytes:
    """Only the fields that were set go out: an option that is left out stays as it is."""
    packed: bytes = _pack({"t": vars(message)["t"], **message.model_dump(exclude_unset=True)})
    return packed


def encode_ack(number: int, game: Game, changed: Sequence[int]) -> bytes:
    """An `Ack` without building its model, which would cost more than the move itself."""
    packed: bytes = _pack(
        {
            "t": "ack",
            "number": number,
            "columns": game.shown(changed),
            "deals": game.deals,
            "cleared": game.cleared,
            "moves": game.moves,
        }
    )
    return packed


def encode_progress(race: str, rows: Iterable[Row]) -> bytes:
    """A `Progress` without building its model, for the same reason."""
    packed: bytes = _pack({"t": "progress", "race": race, "rows": list(rows)})
    return packed


def decode_client_message(data: bytes) -> ClientMessage:
    """Read what a client sent, or raise `Unreadable`."""
    try:
        fields = msgpack.unpackb(data)
    except msgpack.StackError:
        raise Unreadable(_TOO_DEEP) from None
    except (ValueError, OverflowError):
        raise Unreadable("A message is one msgpack map, with text keys in UTF-8.") from None
    if len(data) > _SHORT and _nests_beyond(fields, DEEPEST):
        raise Unreadable(_TOO_DEEP, fields)
    try:
        message: ClientMessage = _from_client(fields)
    except ValidationError as error:
        if error.errors()[0]["type"].startswith("union_tag"):
            raise Unreadable("t: A message needs a known type.", fields) from None
        raise Unreadable(first_problem(error), fields) from None
    return message


def _nests_beyond(value: Any, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_nests_beyond(part, depth - 1) for part in parts)


def decode_server_message(data: bytes) -> ServerMessage | None:
    """Read what a node sent. A type that a newer node has added reads as nothing."""
    try:
        message: ServerMessage = _from_server(msgpack.unpackb(data))
    except ValidationError as error:
        if error.errors()[0]["type"] == "union_tag_invalid":
            return None
        raise
    return message
