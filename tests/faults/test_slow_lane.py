import asyncio
import time

import msgpack
from websockets.frames import Frame, Opcode

from tests.server.wire import Wire


async def test_flooding_sockets_share_one_pace_and_lose_no_request(server):
    requests = (msgpack.packb({"t": "get_profile", "id": number}) for number in range(2, 25))
    flood = b"".join(Frame(Opcode.BINARY, request).serialize(mask=True) for request in requests)

    async def answers(wire):
        wire.socket.transport.write(flood)
        return [(await wire.next("profile"))["id"] for _ in range(23)]

    async with Wire.open(server) as first, Wire.open(server) as second:
        began = time.monotonic()
        assert await asyncio.gather(answers(first), answers(second)) == [list(range(2, 25))] * 2
    # Seven of each are beyond the usual 16, at ten a second. No machine can make that shorter.
    assert time.monotonic() - began > 1.2
