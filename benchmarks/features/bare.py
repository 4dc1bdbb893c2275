"""A client that does next to nothing, so that a crowd of them leaves the machine to the node."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Self

from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

from spider_race.protocol import codec
from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.model import VERSION

Message = dict[str, Any]


class Bare:
    def __init__(self, socket: ClientConnection) -> None:
        self.received = 0
        """Bytes, with the frames' headers."""
        self._socket, self._ids = socket, count(1)
        self._waiting: list[tuple[Callable[[Message], bool], asyncio.Future[Message]]] = []
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, url: str, name: str, *, differences: bool = True) -> Self:
        client = cls(await connect(socket_url(url), ping_interval=None, max_size=None))
        greeting = {"version": VERSION, "client": secrets.token_hex(8), "name": name}
        await client.ask("hello", **greeting, differences=differences)
        return client

    async def close(self) -> None:
        await self._socket.close()
        await self._reading

    def expect(self, kind: str) -> asyncio.Future[Message]:
        return self._expect(lambda message: message["t"] == kind)

    async def ask(self, kind: str, **fields: Any) -> Message:
        number = next(self._ids)
        answer = self._expect(lambda message: message.get("id") == number)
        await self._socket.send(codec.pack({"t": kind, "id": number, **fields}))
        if (await answer)["t"] == "refused":
            raise RuntimeError(f"{kind}: {answer.result()['message']}")
        return answer.result()

    async def play(self, snapshot: Message, *actions: str) -> None:
        seat = {"t": "act", "race": snapshot["race"], "generation": snapshot["generation"]}
        for action in actions:
            snapshot["number"] += 1
            ack = self.expect("ack")
            await self._socket.send(
                codec.pack({**seat, "number": snapshot["number"], "action": action})
            )
            await ack

    def _expect(self, wanted: Callable[[Message], bool]) -> asyncio.Future[Message]:
        self._waiting.append((wanted, asyncio.get_running_loop().create_future()))
        return self._waiting[-1][1]

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while data := await self._socket.recv(decode=False):
                self.received += len(data) + (2 if len(data) < 126 else 4)
                message = codec.unpack(data) if self._waiting else {}
                for waiter in [waiter for waiter in self._waiting if waiter[0](message)]:
                    self._waiting.remove(waiter)
                    waiter[1].set_result(message)
