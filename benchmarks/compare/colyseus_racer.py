"""A racer that speaks Colyseus's protocol, as much of it as benchmarks/colyseus/room.js uses."""

import asyncio
import json
from collections.abc import Sequence
from typing import Any, Final
from urllib.parse import urlsplit

import msgpack

from spider_race.server.bench.racer import Racer, Room
from spider_race.server.bench.wire import Stopped

_JOIN_ROOM: Final = 10
_ROOM_DATA: Final = 13
_ROOM_STATE: Final = 14
_ROOM_STATE_PATCH: Final = 15

# In Schema's encoding, each object has a number. Its changes follow a marker and that number.
_NEXT_OBJECT: Final = 255
_ROOT, _STANDINGS = 0, 1
_FIELD_BITS: Final = 0x3F
_FIELD_BYTES: Final = (1, 2, 2, 2, 1, 1, 4)
_SEAT, _NUMBER, _RUNS = 0, 1, 4
_TEXT_LENGTH_BITS: Final = 0x1F


class ColyseusRacer(Racer):
    def __init__(self, room: Room, seats: dict[int, int]) -> None:
        super().__init__(room)
        self.prefix = _message_start("act")
        self._seats = seats
        """The seat of each standing, by its object's number. A room shares it."""
        self._joined, self._dealt = asyncio.Event(), asyncio.Event()

    @classmethod
    async def start_race(cls, room: Room, urls: Sequence[str]) -> None:
        seats: dict[int, int] = {}
        racers = [cls(room, seats) for _ in urls]
        way_in = "create/race"
        for racer, url in zip(racers, urls, strict=True):
            seat = await _reserve(url, way_in, {"seed": room.script.seed})
            way_in = f"joinById/{seat['roomId']}"
            path = f"{seat['processId']}/{seat['roomId']}?sessionId={seat['sessionId']}"
            await racer.open(f"ws://{urlsplit(url).netloc}/{path}")
            await racer._joined.wait()
        racers[0].send(_message_start("start"))
        for racer in racers:
            await racer._dealt.wait()

    def encode(self, number: int, action: str) -> bytes:
        return bytes(msgpack.packb({"number": number, "action": action}))

    def decode(self, message: bytes) -> None:
        code = message[0]
        if code in (_ROOM_STATE_PATCH, _ROOM_STATE):
            self._read_state(message)
            self._joined.set()
        elif code == _JOIN_ROOM:
            self.send(bytes([_JOIN_ROOM]))
        elif code == _ROOM_DATA:
            end = 2 + (message[1] & _TEXT_LENGTH_BITS)
            kind, fields = message[2:end].decode(), msgpack.unpackb(message[end:])
            if kind == "ack":
                self.take_ack(message, {"t": kind, **fields})
            elif kind == "table":
                self.seat = fields["seat"]
                self._dealt.set()
            else:
                self.fail(f"the server sent {kind}")
        else:
            self.fail(f"the server sent a message with code {code}")

    def _read_state(self, message: bytes) -> None:
        numbers, runs = {}, {}
        at, current = 1, _ROOT
        while at < len(message):
            if message[at] == _NEXT_OBJECT:
                current, at = message[at + 1], at + 2
            elif current == _ROOT:  # The field, and the number of its map.
                at += 2
            elif current == _STANDINGS:  # The operation, an index, a key, and an object's number.
                at += 4 + (message[at + 2] & _TEXT_LENGTH_BITS)
            else:
                field = message[at] & _FIELD_BITS
                start, at = at + 1, at + 1 + _FIELD_BYTES[field]
                if field == _SEAT:
                    self._seats[current] = message[start]
                elif field == _NUMBER:
                    numbers[self._seats[current]] = int.from_bytes(message[start:at], "little")
                elif field == _RUNS:
                    runs[self._seats[current]] = message[start]
        self.take_rows(message, numbers, runs)


def _message_start(kind: str) -> bytes:
    return bytes([_ROOM_DATA, *msgpack.packb(kind)])


async def _reserve(url: str, way_in: str, options: dict[str, int]) -> Any:
    """Ask the matchmaker for a seat. In HTTP/1.0, the answer ends where the connection does."""
    address, body = urlsplit(url), json.dumps(options)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    writer.write(
        f"POST /matchmake/{way_in} HTTP/1.0\r\nHost: {address.netloc}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    if not head.startswith(b"HTTP/1.1 200"):
        raise Stopped(f"Colyseus gave no seat: {answer!r}")
    return json.loads(answer)
