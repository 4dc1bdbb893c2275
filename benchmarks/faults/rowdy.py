"""Clients that stop reading, or that send as fast as their socket takes it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from itertools import cycle, islice
from typing import TypeVar

from pydantic import BaseModel
from websockets.asyncio.client import ClientConnection, connect
from websockets.frames import Frame, Opcode

from benchmarks.faults.player import PATIENCE_SECONDS
from benchmarks.faults.styles import KNOWN_SEED
from spider_race.protocol import codec, events, requests
from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.model import VERSION

E = TypeVar("E")

MESSAGES = 3000
"""More than a node lets one socket send while it is measured."""

STALLING = ("nothing", "profiles")
FLOODING = ("actions", "nonsense", "pings", "rooms", "QR codes")
_REQUESTS: dict[str, BaseModel] = {
    "pings": requests.Ping(),
    "profiles": requests.GetProfile(),
    "rooms": requests.CreateRoom(),
    "QR codes": requests.GetQr(text="x" * 300),
}


@asynccontextmanager
async def rowdy(url: str, count: int, room: str) -> AsyncIterator[Callable[[], None]]:
    """Connect and make every frame ahead, then yield the call that lets them all loose.

    Half watch `room` and stop reading. The others flood, each in one way.
    """
    stalling = [(kind, True) for kind in islice(cycle(STALLING), count // 2)]
    flooding = [(kind, False) for kind in islice(cycle(FLOODING), count - count // 2)]
    with ExitStack() as stack:
        plans = []
        for kind, stalls in stalling + flooding:
            socket = await connect(socket_url(url), compression=None, ping_interval=None)
            stack.callback(socket.transport.abort)
            await _ask(socket, requests.Hello(version=VERSION, client="rowdy"), events.Welcome)
            if stalls:
                await _ask(socket, requests.Watch(code=room), events.Entered)
            plans.append((socket.transport, stalls, await _frames(socket, kind)))
            # Answers are thrown away unparsed: this process also times the other players' acks.
            socket.transport.set_protocol(asyncio.Protocol())

        def let_loose() -> None:
            for transport, stalls, frames in plans:
                if stalls:
                    transport.pause_reading()
                transport.write(frames)

        yield let_loose


async def _ask(socket: ClientConnection, request: BaseModel, wanted: type[E]) -> E:
    await socket.send(codec.encode_request(request))
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            message = codec.decode_server_message(await socket.recv(decode=False))
            if isinstance(message, wanted):
                return message


async def _frames(socket: ClientConnection, kind: str) -> bytes:
    if kind == "nothing":
        return b""
    if kind == "nonsense":
        return _frame(b"\xc1" * 100) * MESSAGES
    if kind != "actions":
        return _frame(codec.encode_request(_REQUESTS[kind])) * MESSAGES
    table = await _ask(socket, requests.Practise(seed=str(KNOWN_SEED)), events.Snapshot)
    acts = (
        requests.Act(race=table.race, generation=table.generation, number=number, action=action)
        for number, action in enumerate(islice(cycle(("deal", "undo")), MESSAGES), 1)
    )
    return b"".join(_frame(codec.encode_request(act)) for act in acts)


def _frame(payload: bytes) -> bytes:
    return Frame(Opcode.BINARY, payload).serialize(mask=True)
