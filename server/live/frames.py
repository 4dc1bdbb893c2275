"""Messages as WebSocket frames. A server's frames are not masked, so one serves every socket.

`websockets` does the framing. Only the commonest frames, whole binary messages, have a fast path
each way: the general code takes a sixth of a node's CPU. Its compiled `apply_mask` is not
documented, and saves a hundredth of a move.
"""

from typing import Final

from pydantic import BaseModel
from websockets.frames import Frame, Opcode
from websockets.speedups import apply_mask

from spider_race.protocol import codec

PING: Final = Frame(Opcode.PING, b"").serialize(mask=False)

_SHORT: Final = 126
_LONG: Final = 2**16
"""From each of these lengths on, a frame's header is longer."""
_HEADERS: Final = [
    Frame(Opcode.BINARY, bytes(length)).serialize(mask=False)[:2] for length in range(_SHORT)
]
_WHOLE_BINARY: Final = _HEADERS[0][0]
_MEDIUM_HEADER: Final = bytes((_WHOLE_BINARY, _SHORT))
_MASKED: Final = 0x80
_HEADER_AND_MASK: Final = 6


def frame(payload: bytes) -> bytes:
    length = len(payload)
    if length < _SHORT:
        return _HEADERS[length] + payload
    if length < _LONG:
        return _MEDIUM_HEADER + length.to_bytes(2) + payload
    return Frame(Opcode.BINARY, payload).serialize(mask=False)


def framed(message: BaseModel) -> bytes:
    return frame(codec.encode(message))


def lone_message(data: bytes) -> bytes | None:
    """The message in `data`, if that is exactly one short binary frame from a client."""
    length = len(data) - _HEADER_AND_MASK
    if 0 < length < _SHORT and data[0] == _WHOLE_BINARY and data[1] == _MASKED + length:
        return apply_mask(data[_HEADER_AND_MASK:], data[2:_HEADER_AND_MASK])
    return None


def size_received(received: Frame) -> int:
    """The fewest bytes in which a client can have sent a frame."""
    length = len(received.data)
    return _HEADER_AND_MASK + length + (0 if length < _SHORT else 2 if length < _LONG else 8)
