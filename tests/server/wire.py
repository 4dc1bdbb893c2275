"""Ways to look underneath the Python client: a bare socket, and a relay that can misbehave."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import msgpack
import pytest
from websockets.asyncio.client import connect

from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed
from spider_race.protocol.client import Refused
from spider_race.protocol.client_socket import socket_url
from spider_race.server.store import keys
from tests.servers import spider_race

WAIT = 120
"""Only a failing test waits this long. The first to need the solver may wait for its compile."""


async def until(client, condition):
    await client.wait_for(condition, WAIT)


async def eventually(condition):
    """For what no message announces."""
    async with asyncio.timeout(WAIT):
        while not condition():
            await asyncio.sleep(0.02)


async def refusal(call):
    with pytest.raises(Refused) as caught:
        await call
    return caught.value.code


async def race(host, *others, **options):
    """Start a race, by default on deal 13 with one suit, and return the room's code."""
    code = await host.create_room(**{"seed": 13, "countdown": 0} | options)
    for other in others:
        await other.join(code)
    await host.start()
    await reach("racing", host, *others)
    return code


async def reach(phase, *clients):
    for client in clients:
        await until(client, lambda client=client: client.phase == phase)


async def play(client, actions):
    await asyncio.gather(*(client.play(action) for action in actions))


def solution(server, client):
    seed, suits = server.live_seed(client.race.id), client.race.options.suits
    return json.loads(spider_race("solve", seed, "--suits", suits, "--json").stdout)["actions"]


async def win_as_a_person(server, client):
    """Win at under five moves a second, by a start that is moved back instead of a slow game."""
    actions = await asyncio.to_thread(solution, server, client)
    key, options = keys.room(client.entry.code), client.race.options
    room = json.loads(server.redis.hget(key, "record"))
    for clock in (room["race"], *room["race"]["racers"]):
        clock["starts_at"] -= 120_000
    server.redis.hset(key, "record", json.dumps(room))
    server.redis.hincrby(key, "version")
    game = Game.from_seed(parse_seed(room["race"]["seed"]), options.suits, options.rules)
    await play(client, [action for action in actions if not game.won and game.play(action)])


class Wire:
    """A client written from docs/protocol.md alone. It keeps every byte that it is sent."""

    def __init__(self, socket):
        self.socket, self.received, self.messages, self._read = socket, [], [], 0
        self._id = 0

    @classmethod
    @asynccontextmanager
    async def open(cls, server, hello=True, headers=None, **fields):
        async with connect(socket_url(server.url), additional_headers=headers) as socket:
            wire = cls(socket)
            if hello:
                greeting = {"version": 1, "client": secrets.token_hex(4)} | fields
                wire.welcome = await wire.ask("hello", **greeting)
            yield wire

    async def send(self, t, **fields):
        await self.socket.send(msgpack.packb({"t": t, **fields}))

    async def next(self, *types, where=lambda message: True):
        """The first message of some types that `next` has not yet passed."""
        async with asyncio.timeout(WAIT):
            while True:
                if self._read == len(self.messages):
                    await self._receive()
                message = self.messages[self._read]
                self._read += 1
                if message["t"] in types and where(message):
                    return message

    async def ask(self, t, **fields):
        self._id += 1
        await self.send(t, id=self._id, **fields)
        async with asyncio.timeout(WAIT):
            while (message := await self._receive()).get("id") != self._id:
                pass
        return message

    async def start_alone(self, **options):
        self.entered = await self.ask("create_room", options={"seed": 13, "countdown": 0} | options)
        await self.ask("start")
        self.snapshot = await self.next("snapshot")

    async def act(self, number, action, **fields):
        seat = {"race": self.snapshot["race"], "generation": self.snapshot["generation"]}
        await self.send("act", **seat | fields, number=number, action=action)

    async def _receive(self):
        self.received.append(await self.socket.recv())
        self.messages.append(msgpack.unpackb(self.received[-1]))
        return self.messages[-1]


class Relay:
    """Passes bytes to one of the test's own servers, and can hold back its replies or cut them."""

    def __init__(self, target):
        self.target, self._writers = target, set()
        self.rewrite = bytes
        self.pause = 0
        """Seconds before each 200 bytes of a reply."""
        self.replying = asyncio.Event()
        self.replying.set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        """Drop every connection, with whatever was held back."""
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()
        self.replying.set()

    async def _serve(self, reader, writer):
        parts = urlsplit(self.target)
        with suppress(OSError):
            if parts.scheme == "unix":
                far_reader, far_writer = await asyncio.open_unix_connection(parts.path)
            else:
                far_reader, far_writer = await asyncio.open_connection(parts.hostname, parts.port)
            self._writers |= {writer, far_writer}
            await asyncio.gather(
                self._pump(reader, far_writer), self._pump(far_reader, writer, True)
            )
        writer.close()

    async def _pump(self, reader, writer, replies=False):
        with suppress(OSError):
            while data := await reader.read(200 if self.pause else 65536):
                if replies:
                    await asyncio.sleep(self.pause)
                    await self.replying.wait()
                    data = self.rewrite(data)
                if not writer.is_closing():
                    writer.write(data)
        writer.close()
