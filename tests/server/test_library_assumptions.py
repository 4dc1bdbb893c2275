"""What the server assumes of undocumented parts. Run this before raising a bound on a version."""

import asyncio
import gc
import inspect

import pytest
import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from websockets.frames import Frame, Opcode

from spider_race.server.hosting.node_process import _Server
from spider_race.server.live.frames import lone_message
from spider_race.server.live.job_queue import JobQueue
from spider_race.server.settings import Settings
from spider_race.server.store.direct_connection import DirectConnection
from spider_race.server.web.http_limits import guarded_http
from tests.servers import store_on


def test_websockets_unmasks_a_frame_as_its_own_framing_masks_it():
    for length in range(1, 126):
        message = bytes(range(length))
        assert lone_message(Frame(Opcode.BINARY, message).serialize(mask=True)) == message


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [(_Server, uvicorn.Server), (guarded_http(Settings(), JobQueue()), HttpToolsProtocol)],
)
def test_each_method_of_uvicorns_that_is_overridden_still_exists(ours, theirs):
    overriding = [name for name in vars(ours) if not name.startswith("_")]
    assert overriding
    for name in overriding:
        parameters = (list(inspect.signature(getattr(c, name)).parameters) for c in (ours, theirs))
        assert next(parameters) == next(parameters), name


async def test_a_connection_taken_from_redis_py_outlives_its_owner(own_server):
    async with store_on(own_server.redis_url, own_server.archive_url) as store:
        direct = await DirectConnection(store.database.primary).open()
        gc.collect()
        await asyncio.sleep(0)
        assert await direct.ask("ECHO", "still here") == b"still here"
        direct.close()
