"""Clients that stop reading, or that send as fast as their socket takes it."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, islice

from pydantic import BaseModel
from websockets.frames import Frame, Opcode

from benchmarks.faults.player import wire
from benchmarks.faults.styles import KNOWN_SEED
from spider_race.protocol import codec, requests
from spider_race.protocol.client import Client

MESSAGES = 5000
"""Five times what a node lets one socket send while it is measured."""

_REQUESTS: dict[str, BaseModel] = {
    "pings": requests.Ping(),
    "profiles": requests.GetProfile(),
    "rooms": requests.CreateRoom(),
    "QR codes": requests.GetQr(text="x" * 300),
}
STALLING = ("nothing", "profiles")
FLOODING = ("actions", "nonsense", "pings", "rooms", "QR codes")


@asynccontextmanager
async def rowdy(url: str, count: int, room: str) -> AsyncIterator[Callable[[], None]]:
    """Connect and make every frame ahead, then yield the call that lets them all loose.

    Half watch `room` and stop reading. The others flood, each in one way.
    """
    stalling = [(kind, True) for kind in islice(cycle(STALLING), count // 2)]
    flooding = [(kind, False) for kind in islice(cycle(FLOODING), count - count // 2)]
    async with AsyncExitStack() as stack:
        plans = []
        for kind, stalls in stalling + flooding:
            client = await stack.enter_async_context(Client.connect(url))
            stack.callback(wire(client).abort)
            if stalls:
                await client.watch(room)
            plans.append((wire(client), stalls, await _frames(client, kind)))

        def let_loose() -> None:
            for transport, stalls, frames in plans:
                if stalls:
                    transport.pause_reading()
                transport.write(frames)

        yield let_loose


async def _frames(client: Client, kind: str) -> bytes:
    if kind == "nothing":
        return b""
    if kind == "nonsense":
        return _frame(b"\xc1" * 100) * MESSAGES
    if kind != "actions":
        return _frame(codec.encode_request(_REQUESTS[kind])) * MESSAGES
    generations: list[int] = []
    client.listeners.append(
        lambda heard: generations.append(heard.generation) if heard.t == "snapshot" else None
    )
    await client.practise(seed=KNOWN_SEED)
    assert client.race
    acts = (
        requests.Act(race=client.race.id, generation=generations[-1], number=number, action=action)
        for number, action in enumerate(islice(cycle(("deal", "undo")), MESSAGES), 1)
    )
    return b"".join(_frame(codec.encode_request(act)) for act in acts)


def _frame(payload: bytes) -> bytes:
    return Frame(Opcode.BINARY, payload).serialize(mask=True)
