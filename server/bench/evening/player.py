"""One browser's socket, with as little work for each message as a check of its answers allows."""

import asyncio
import itertools
import secrets
from collections.abc import Callable
from time import monotonic
from typing import Any, Final, Protocol

import msgpack

from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.differences import apply
from spider_race.protocol.model import VERSION
from spider_race.protocol.refusals import Code
from spider_race.server.bench.evening.moves import CarelessPlayer
from spider_race.server.bench.evening.tally import EveningTally
from spider_race.server.bench.wire import Stopped, Wire, limit_reached

Fields = dict[str, Any]

_ONLY_COUNTED: Final = (
    msgpack.packb({"t": "changes", "rows": None})[1:-1],
    *(msgpack.packb({"t": kind})[1:] for kind in ("tables", "board", "around", "lobby")),
)
"""How the messages that a visitor does not act on begin, after their map's header."""


class Counting(Protocol):
    tally: EveningTally


class Failed(Exception):
    """The server did what it should not. The text says what."""


class EveningPlayer(Wire):
    def __init__(self, evening: Counting) -> None:
        super().__init__()
        self.room: Fields = {}
        self.snapshot: Fields | None = None
        self._evening = evening
        self._ids = itertools.count(1)
        self._answers: dict[int, Fields] = {}
        self._ack: Fields | None = None
        self._acked_at = 0.0
        self._fault: str | None = None
        self._waiting: list[asyncio.Future[None]] = []

    async def arrive(self, url: str, *, program: bool) -> None:
        await self.open(socket_url(url))
        client = secrets.token_hex(8)
        name = f"Guest {client[:6]}"
        await self.ask(
            "hello", version=VERSION, client=client, name=name, bot=program, differences=True
        )

    @property
    def race(self) -> str | None:
        race: Fields = self.room.get("race") or {}
        return race.get("id")

    async def ask(self, kind: str, *, optional: bool = False, **fields: object) -> Fields:
        """An `optional` request is one that a busy server may turn away."""
        number, asked = next(self._ids), monotonic()
        self.send(msgpack.packb({"t": kind, "id": number, **fields}))
        await self.until(lambda: number in self._answers)
        answer, tally = self._answers.pop(number), self._evening.tally
        if answer["t"] != "refused":
            tally.requests[kind].add(asked, monotonic())
        elif optional and answer["code"] in (Code.UNAVAILABLE, Code.TOO_MANY):
            tally.turned_away[kind] += 1
        elif answer["code"] == Code.TOO_MANY:
            raise Stopped(limit_reached(f"The server refused {kind}: {answer['message']!r}"))
        else:
            raise Failed(f"the server refused {kind}: {answer['reason']}")
        return answer

    async def play(self, actions: int, pause: Callable[[], float]) -> None:
        """Play the game that is dealt next, and stop after so many actions unless it is over."""
        await self.until(lambda: self.snapshot is not None)
        assert self.snapshot
        seat, table = self.snapshot, self.snapshot["table"]
        player = CarelessPlayer(table["face_up"], table["face_down"], table["deals"])
        act = {"t": "act", "race": seat["race"], "generation": seat["generation"]}
        for number in range(1, actions + 2):
            await asyncio.sleep(pause())
            action = player.choose() if number <= actions else "stop"
            self._ack, sent = None, monotonic()
            self.send(msgpack.packb(act | {"number": number, "action": action}))
            ack = await self._acknowledged()
            if ack["t"] == "rejected" and ack["code"] == Code.RACE_OVER:
                break  # Another's win has closed the race.
            if ack["t"] != "ack" or ack["number"] != number:
                raise Failed(f"the server answered an action with {ack['t']} {ack.get('code', '')}")
            self._evening.tally.actions += 1
            self._evening.tally.acks.add(sent, self._acked_at)
            if len(ack["cleared"]) >= table["goal"]:
                break
            player.see(ack["columns"], ack["deals"])
        self.snapshot = None

    async def _acknowledged(self) -> Fields:
        await self.until(lambda: self._ack is not None)
        assert self._ack
        return self._ack

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._fault:
                raise Failed(self._fault)
            self._waiting.append(change := asyncio.get_running_loop().create_future())
            await change

    def data_received(self, data: bytes) -> None:
        self._evening.tally.bytes_received += len(data)
        super().data_received(data)

    def received(self, message: bytes) -> None:
        if message.startswith(_ONLY_COUNTED, 1):
            return
        fields = msgpack.unpackb(message)
        match fields["t"]:
            case "ack" | "rejected":
                self._ack, self._acked_at = fields, monotonic()
            case "room":
                self.room = fields["room"]
            case "changes" if self.room:
                apply(self.room, fields.get("room", ()))
            case "snapshot" if self.snapshot:
                self._fault = "the server could not store an action, and sent a snapshot"
            case "snapshot":
                self.snapshot = fields
            case "left":
                self._fault = f"the server put a visitor out: {fields['code']}"
            case _ if "id" in fields:
                self._answers[fields["id"]] = fields
        self._wake()

    def lost(self, reason: str) -> None:
        self._fault = self._fault or reason
        self._wake()

    def _wake(self) -> None:
        waiting, self._waiting = self._waiting, []
        for change in waiting:
            if not change.done():
                change.set_result(None)
