"""`spider-race bench` against a real node, and against one whose answers are spoilt on the way."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, suppress

import msgpack
import pytest
from websockets import ConnectionClosed
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve

from spider_race.protocol.client_socket import socket_url
from spider_race.server.bench.crowd import Crowd
from spider_race.server.bench.spider_racer import SpiderRacer
from spider_race.server.bench.wire import Stopped
from tests.servers import spider_race


@asynccontextmanager
async def relay(server, spoil=lambda message: [message], headers=None):
    """Passes messages on. `spoil` says what a client gets in place of each of the node's."""

    async def handle(client):
        async with connect(socket_url(server.url), additional_headers=headers) as node:

            async def pass_down():
                async for data in node:
                    for message in spoil(msgpack.unpackb(data)):
                        await client.send(msgpack.packb(message))

            down = asyncio.create_task(pass_down())
            with suppress(ConnectionClosed):
                async for data in client:
                    await node.send(data)
            down.cancel()
            await asyncio.gather(down, return_exceptions=True)

    async with serve(handle, "127.0.0.1", 0) as listener:
        yield f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"


def test_a_sound_server_passes_and_the_report_is_json(server):
    done = spider_race("bench", server.url, "--players", 10, "--seconds", 1, "--rate", 20, "--json")
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert (report["racers"], report["rooms"], report["faults"]) == (10, 2, {})
    assert report["ack_ms"]["count"] == report["generator_late_ms"]["count"] > 100
    assert report["progress_ms"]["count"] > report["run_ms"]["count"] > 0


async def test_a_room_can_be_split_over_two_nodes(server, second_node):
    with Crowd(SpiderRacer, [server.url, second_node.url], patience=60) as crowd:
        await crowd.seat(8)
        report = await crowd.race(0.2, rate=20, warm_up=0)
    assert report.faults == {}
    assert report.progress_ms.count > 0


def in_rows(place, change):
    def spoil(message):
        for row in message["rows"]:
            row[place] = change(row[place])
        return [message]

    return spoil


@pytest.mark.parametrize(
    ("kind", "spoil", "fault"),
    [
        ("ack", lambda ack: [], "never acknowledged"),
        ("ack", lambda ack: [ack, ack], "an ack was out of order"),
        ("ack", lambda ack: [ack | {"columns": ack["columns"][1:]}], "held the wrong table"),
        ("progress", lambda progress: [], "never saw a rival's last move"),
        ("progress", in_rows(1, lambda number: number + 1000), "a move that nobody made"),
        ("progress", in_rows(5, lambda runs: runs + 1), "the wrong number of runs"),
        ("progress", lambda progress: [{"t": "progress"}], "could not be read"),
    ],
)
async def test_a_spoilt_answer_fails_a_check(server, kind, spoil, fault):
    racing = False

    def spoil_while_racing(message):
        return spoil(message) if racing and message["t"] == kind else [message]

    # Only what never comes is waited out.
    patience = 0.5 if "never" in fault else 60
    async with relay(server, spoil_while_racing) as url:
        with Crowd(SpiderRacer, [url], patience=patience) as crowd:
            await crowd.seat(2)
            racing = True
            report = await crowd.race(0.2, rate=25, warm_up=0)
            while "saw" in fault and "never acknowledged" in str(report.faults):
                report = await crowd.race(0.01, warm_up=0)
    assert fault in str(report.faults)


async def test_the_racers_declare_themselves_bots(server):
    kinds = set()

    def note(message):
        if message["t"] == "room":
            kinds.update(member["kind"] for member in message["room"]["members"])
        return [message]

    async with relay(server, note) as url:
        with Crowd(SpiderRacer, [url]) as crowd:
            await crowd.seat(2)
    assert kinds == {"program"}


async def test_a_limit_on_the_address_stops_it_and_says_what_to_raise(own_server):
    node = own_server(trusted_proxies="127.0.0.1", guests_per_address=1)
    async with relay(node, headers={"X-Forwarded-For": "203.0.113.7"}) as url:
        with (
            Crowd(SpiderRacer, [url]) as crowd,
            pytest.raises(Stopped, match=r"1 new guests.*PER_ADDRESS"),
        ):
            await crowd.seat(2)


def test_an_unreachable_server_is_one_clear_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = spider_race("bench", f"127.0.0.1:{closed.getsockname()[1]}")
    assert done.returncode == 1
    assert done.stderr.startswith("Error: Cannot reach ws://127.0.0.1:")
    assert done.stderr.count("\n") == 1
