"""Messages as WebSocket frames. A server's frames are not masked, so one serves every socket."""

from pydantic import BaseModel
from websockets.frames import Frame, Opcode

from spider_race.protocol import codec


def frame(payload: bytes) -> bytes:
    return Frame(Opcode.BINARY, payload).serialize(mask=False)


def framed(message: BaseModel) -> bytes:
    return frame(codec.encode(message))
