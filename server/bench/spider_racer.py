"""A racer that speaks Spider Race's protocol."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any, Final

import msgpack

from spider_race.engine.standings import Row
from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.model import VERSION
from spider_race.protocol.refusals import Code
from spider_race.server.bench.racer import Racer, Room
from spider_race.server.bench.wire import Stopped, limit_reached

_LONGEST_RACE: Final = 10_800
_SEAT, _NUMBER, _RUNS = map(Row._fields.index, ("seat", "number", "runs"))


class SpiderRacer(Racer):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._answer: asyncio.Future[dict[str, Any]] | None = None
        self._dealt = asyncio.Event()

    @classmethod
    async def start_race(cls, room: Room, urls: Sequence[str]) -> None:
        host, *guests = racers = [cls(room) for _ in urls]
        for racer, url in zip(racers, urls, strict=True):
            await racer.open(socket_url(url))
            await racer._ask("hello", version=VERSION, client=secrets.token_hex(8), bot=True)
        options = {"seed": str(room.script.seed), "countdown": 0, "time_limit": _LONGEST_RACE}
        entered = await host._ask("create_room", options=options)
        for guest in guests:
            await guest._ask("join", code=entered["code"])
        await host._ask("start")
        for racer in racers:
            await racer._dealt.wait()

    def encode(self, number: int, action: str) -> bytes:
        return _entries(number=number, action=action)

    def decode(self, message: bytes) -> None:
        fields = msgpack.unpackb(message)
        kind = fields["t"]
        if kind == "progress" or (kind == "room" and self.sent):
            rows = fields["rows"]
            numbers = {row[_SEAT]: row[_NUMBER] for row in rows}
            self.take_rows(message, numbers, {row[_SEAT]: row[_RUNS] for row in rows})
        elif kind == "ack":
            self.take_ack(message, fields)
        elif kind == "snapshot" and not self.sent:
            self.seat = fields["seat"]
            # The header is that of a map of five, which `encode` completes.
            self.prefix = b"\x85" + _entries(
                t="act", race=fields["race"], generation=fields["generation"]
            )
            self._dealt.set()
        elif kind == "snapshot":
            self.fail("the server could not store an action, and sent a snapshot")
        elif kind in ("rejected", "left"):
            self.fail(f"the server sent {kind}: {fields['code']!r}")
        elif "id" in fields and self._answer and not self._answer.done():
            self._answer.set_result(fields)

    def fail(self, fault: str) -> None:
        super().fail(fault)
        self._dealt.set()
        if self._answer and not self._answer.done():
            self._answer.set_result({})

    async def _ask(self, kind: str, **fields: object) -> dict[str, Any]:
        self._answer = asyncio.get_running_loop().create_future()
        self.send(msgpack.packb({"t": kind, "id": 1, **fields}))
        answer = {} if self.fault else await self._answer
        if self.fault:
            raise Stopped(f"While the racers took their seats, {self.fault}.")
        if answer["t"] == "refused":
            words = f"The server refused {kind}: {answer['message']!r}"
            raise Stopped(limit_reached(words) if answer["code"] == Code.TOO_MANY else words)
        return answer


def _entries(**fields: object) -> bytes:
    """A small msgpack map without its header."""
    return bytes(msgpack.packb(fields)[1:])
