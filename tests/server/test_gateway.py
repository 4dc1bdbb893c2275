"""Bad input gets a coded refusal, and limits hold."""

import asyncio
import random
import socket
import time
from contextlib import AsyncExitStack
from functools import partial
from itertools import pairwise
from types import SimpleNamespace
from urllib.parse import urlsplit

import msgpack
import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from spider_race.server.addresses import network_addresses, public_origin
from spider_race.server.settings import Settings
from spider_race.server.transport.connection import Connection
from spider_race.server.visitor import visitor_of
from tests.ports import free_port
from tests.server.wire import Wire, eventually, play, race, refusal, until

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def close_code(wire):
    with pytest.raises(ConnectionClosed) as closed:
        await wire.next("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


async def bare_socket(server, upgrade=True):
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
    if upgrade:
        writer.write(HANDSHAKE)
        assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
    return reader, writer


def masked(fields):
    return Frame(Opcode.BINARY, msgpack.packb(fields)).serialize(mask=True)


HELLO = {"t": "hello", "version": 1, "client": "test"}


async def test_bad_messages_are_refused_change_nothing_and_disturb_nobody(server, guest):
    async with Wire.open(server, hello=False) as wire:
        assert (await wire.ask("start"))["code"] == "out_of_turn"
        assert (await wire.ask("hello", version=2, client="a"))["code"] == "version"
        refused = await wire.ask("hello", version=1, client="a", token="made up")
        assert refused["code"] == "unknown_token"
        await wire.ask("hello", version=1, client="a")
        assert (await wire.ask("hello", version=1, client="a"))["code"] == "out_of_turn"
        assert (await wire.ask("start"))["code"] == "not_in_room"
        await wire.start_alone()
        rival = await guest("Rival")
        await rival.join(wire.entered["code"])
        for junk in (b"", b"\xc1", b"\x90", msgpack.packb({"t": "act"}), b"\xdd\xff\xff\xff\xff"):
            await wire.socket.send(junk)
            assert (await wire.next("refused", where=lambda m: not m["id"]))["code"] == "malformed"
        for number, action, fields, code in [
            (2, "deal", {}, "out_of_turn"),
            (1, "deal", {"generation": 99}, "out_of_turn"),
            (1, "deal", {"race": "another"}, "race_over"),
            (1, "11>1", {}, "malformed"),
            (1, "undo", {}, "nothing_to_undo"),
        ]:
            await wire.act(number, action, **fields)
            rejected = await wire.next("rejected", "ack")
            assert rejected["code"] == code
            wire.snapshot["generation"] = rejected["generation"]
        await wire.act(1, "deal", generation=1)  # From before the refusals: it is dropped.
        await wire.act(1, "2>1")
        assert (await wire.next("rejected", "ack"))["deals"] == 5
        await until(rival, lambda: [row.moves for row in rival.standings] == [1, 0])


async def test_a_message_may_come_in_fragments_but_not_as_text_or_too_large(server):
    async with Wire.open(server) as wire:
        packed = msgpack.packb({"t": "ping", "id": 9})
        await wire.socket.send([packed[:3], packed[3:5], packed[5:]])
        assert (await wire.next("pong"))["id"] == 9
        await wire.socket.send("hello")
        assert await close_code(wire) == 1003
    async with Wire.open(server) as wire:
        await wire.socket.send([b"x" * 3000] * 2)
        assert await close_code(wire) == 1009


async def test_frames_mean_the_same_however_tcp_cuts_them(server):
    rng = random.Random(1)
    # Each padded ping holds what looks like a whole frame, so a cut there must not fool the parser.
    messages = [{"t": "ping", "id": n} for n in range(60)]
    for number in range(0, 60, 3):
        messages[number]["padding"] = masked({"t": "ping", "id": 999})
    frames = [Frame(Opcode.BINARY, msgpack.packb(m)).serialize(mask=False) for m in messages]
    stream = b"".join(f[:1] + bytes([f[1] | 0x80]) + bytes(4) + f[2:] for f in frames)
    reader, writer = await bare_socket(server)
    writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    starts = [i for i in range(len(stream)) if stream[i] == 0x82 and stream[i + 1] > 0x80]
    cuts = sorted({0, len(stream), *starts, *rng.sample(range(len(stream)), 20)})
    for start, end in pairwise(cuts):
        writer.write(stream[start:end])
        await asyncio.sleep(0.001)  # Not a wait for anything: it only keeps the pieces apart.
    answered = []
    for _ in messages:
        _, length = await reader.readexactly(2)
        length = int.from_bytes(await reader.readexactly(2)) if length == 126 else length
        answered.append(msgpack.unpackb(await reader.readexactly(length))["id"])
    writer.close()
    assert answered == list(range(60))


async def test_fuzzed_frames_end_only_their_own_socket(server, guest):
    rng, bystander = random.Random(2), await guest("B")
    await race(bystander)
    samples = [
        masked(HELLO),
        masked({"t": "act", "race": "r", "generation": 1, "number": 1, "action": "2>1"}),
        masked({"t": "join", "code": "x" * 200}),
        *(Frame(op, b"\x03\xe8", fin).serialize(mask=True) for op, fin in FRAME_KINDS),
    ]
    for _ in range(200):
        reader, writer = await bare_socket(server)
        stream = bytearray(b"".join(rng.choices(samples, k=rng.randint(1, 6))))
        for _ in range(rng.randint(0, 3)):
            stream[rng.randrange(len(stream))] = rng.randrange(256)
        writer.write(stream[: rng.randint(1, 2 * len(stream))])
        writer.write_eof()
        await reader.read()
        writer.close()
    await bystander.play("2>1")
    assert "Traceback" not in server.log


FRAME_KINDS = [(op, True) for op in Opcode] + [(Opcode.BINARY, False), (Opcode.CONT, False)]


async def test_a_held_down_undo_key_is_slowed_but_never_dropped(own_server, guest):
    a = await guest(
        "A", on=own_server(actions_per_second=400, action_burst=20, actions_per_game=300)
    )
    await race(a)
    await play(a, ["2>1", "undo"] * 150)
    await until(a, lambda: a.standings[0].moves == 300)
    assert a.standings[0].time_ms >= 1000 * (300 - 2 * 20) / 400  # No machine can be too slow.
    assert await refusal(a.play("2>1")) == "action_limit"
    await a.stop()


async def test_a_long_quiet_earns_no_more_than_one_burst(own_server):
    async with Wire.open(own_server(actions_per_second=100, action_burst=100)) as wire:
        await asyncio.sleep(1)
        began = time.monotonic()
        pings = (masked({"t": "ping", "id": number}) for number in range(1, 201))
        wire.socket.transport.write(b"".join(pings))
        await wire.next("pong", where=lambda pong: pong["id"] == 200)
        assert time.monotonic() - began > 0.9  # No machine can be too slow.


async def test_silent_and_stalled_sockets_are_dropped(own_server, server):
    port = free_port()
    node = own_server(
        handshake_seconds=4,
        keepalive_seconds=0.5,
        unread_bytes=1000,
        action_burst=10**7,
        metrics_port=port,
    )
    silent, half_sent = await bare_socket(node, False), await bare_socket(node, False)
    half_sent[1].write(b"GET / HTTP/1.1\r\nHo")
    no_hello, deaf, stalled = [await bare_socket(node) for _ in range(3)]
    deaf[1].write(masked(HELLO))
    stalled[1].transport.pause_reading()
    stalled[1].get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    stalled[1].write(masked(HELLO) + masked({"t": "ping", "x" * 90: 1}) * 60_000)
    for reader, writer in (silent, half_sent, no_hello, deaf):
        await reader.read()
        writer.close()
    metrics = type(node)(None, f"http://127.0.0.1:{port}", node.redis_url, None)
    await eventually(lambda: b"spider_race_sockets 0" in metrics.get("/metrics")[2])
    stalled[1].transport.abort()
    for reason in (b"no_hello", b"silent", b"stalled"):
        assert b'{reason="%s"} 1' % reason in metrics.get("/metrics")[2]
    assert server.get("/metrics")[0] == 404


async def test_a_node_that_is_behind_reads_no_more_of_a_flood():
    untaken = asyncio.Queue()
    arrivals = SimpleNamespace(add=lambda take, data, may_wait: untaken.put_nowait(data))
    connection = partial(
        Connection, SimpleNamespace(settings=Settings(), arrivals=arrivals, open=set())
    )
    near, far = socket.socketpair()
    with far:
        far.sendall(bytes(4096))
        transport, _ = await asyncio.get_running_loop().connect_accepted_socket(connection, near)
        assert (len(await untaken.get()), transport.is_reading()) == (4096, False)
        transport.abort()


async def test_a_quiet_socket_that_answers_pings_stays(own_server):
    reader, writer = await bare_socket(own_server(keepalive_seconds=1))
    writer.write(masked(HELLO))
    await reader.readuntil(b"welcome")
    for _ in range(3):
        await reader.readuntil(Frame(Opcode.PING, b"").serialize(mask=False))
        writer.write(Frame(Opcode.PONG, b"").serialize(mask=True))
    writer.write(masked({"t": "ping"}))
    assert await reader.readuntil(b"pong")
    writer.close()


async def test_a_handshake_may_come_in_pieces(server):
    reader, writer = await bare_socket(server, upgrade=False)
    for piece in HANDSHAKE.splitlines(keepends=True):
        writer.write(piece)
        await asyncio.sleep(0.002)
    assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
    writer.close()


async def test_a_crowds_actions_are_answered_in_order_and_counted(own_server):
    port = free_port()
    node = own_server(metrics_port=port)

    async def shuffle_about():
        async with Wire.open(node) as wire:
            await wire.start_alone()
            for number in range(1, 41):
                await wire.act(number, "2>1" if number % 2 else "undo")
                await asyncio.sleep(0.001)
            answers = [await wire.next("ack", "rejected") for _ in range(40)]
            assert [(answer["t"], answer["number"]) for answer in answers] == [
                ("ack", number) for number in range(1, 41)
            ]

    await asyncio.gather(*(shuffle_about() for _ in range(10)))
    metrics = type(node)(None, f"http://127.0.0.1:{port}", node.redis_url, None)
    await eventually(lambda: b"spider_race_actions_total 400.0" in metrics.get("/metrics")[2])


async def test_a_page_on_another_origin_cannot_use_the_cookie(server):
    _, headers, _ = server.get("/room/ANYTHING")
    assert {"HttpOnly", "SameSite=lax"} <= set(headers["Set-Cookie"].split("; "))
    own = {"Cookie": headers["Set-Cookie"].partition(";")[0], "Origin": server.url}
    async with Wire.open(server, headers=own) as one, Wire.open(server, headers=own) as two:
        assert one.welcome["profile"] == two.welcome["profile"]
        assert one.welcome["token"] is None
    for origin in ("http://127.0.0.1:1", "null", f"{server.url}.example"):
        with pytest.raises(InvalidStatus, match="403"):
            async with Wire.open(server, headers=own | {"Origin": origin}):
                pass


async def test_each_address_has_its_own_limits_and_loopback_none(own_server):
    limits = {
        f"{what}_per_address": 2 for what in ("connections", "guests", "rooms", "wrong_codes")
    }
    node = own_server(trusted_proxies="127.0.0.1", **limits)
    # These addresses are only text in a header: nothing is sent to them.
    school, other = {"X-Forwarded-For": "192.0.2.1"}, {"X-Forwarded-For": "192.0.2.2"}
    async with AsyncExitStack() as stack:
        connect = lambda **how: stack.enter_async_context(Wire.open(node, **how))  # noqa: E731
        assert [(await connect()).welcome["t"] for _ in range(4)] == ["welcome"] * 4
        a, b = await connect(headers=school), await connect(headers=school)
        with pytest.raises(InvalidStatus, match="429"):
            await connect(headers=school)
        rooms = [await a.ask("create_room") for _ in range(3)]
        assert [room["t"] for room in rooms] == ["entered", "entered", "refused"]
        guesses = ["0" * 10, "1" * 10, "2" * 10, rooms[1]["code"]]
        codes = [(await b.ask("join", code=code))["code"] for code in guesses]
        assert codes == ["no_such_room", "no_such_room", "too_many", "too_many"]
        assert (await a.ask("join", code=rooms[1]["code"]))["t"] == "entered"
        await b.socket.close()
        assert (await connect(headers=school)).welcome["code"] == "too_many"
        assert (await connect(headers=other)).welcome["t"] == "welcome"


def visitor(peer, settings=None, **headers):
    found = lambda name: [headers[key]] if (key := name.replace("-", "_")) in headers else []  # noqa: E731
    return visitor_of(settings or Settings(), peer, found)


def test_forwarded_addresses_are_believed_only_from_configured_proxies():
    chain, behind = "198.51.100.9, 192.0.2.7, 10.0.0.3", Settings(trusted_proxies="10.0.0.0/8")
    assert visitor("10.0.0.2", x_forwarded_for=chain).address == "10.0.0.2"
    assert visitor("10.0.0.2", behind, x_forwarded_for=chain).address == "192.0.2.7"
    assert visitor("::ffff:192.0.2.1", behind, x_forwarded_for=chain).address == "192.0.2.1"
    assert visitor("2001:db8::1").address == visitor("2001:db8::2").address


def test_an_invitation_carries_an_address_that_a_friend_can_reach():
    def invited(page, /, **settings):
        return public_origin(Settings(**settings), visitor("127.0.0.1", host=page))

    assert invited("localhost:8000") == ("http://localhost:8000", "this_machine")
    assert invited("192.168.1.5:80", host="0.0.0.0") == ("http://192.168.1.5", "network")
    assert invited("localhost", public_url="https://Example.org/") == (
        "https://example.org",
        "anyone",
    )
    best = [*network_addresses(), "localhost"][0]
    assert invited("localhost:8000", host="0.0.0.0")[0] == f"http://{best}:8000"


@pytest.mark.parametrize("path", ["../server/settings.py", "%2e%2e/LICENSE", "/etc/hosts", "%00"])
def test_only_the_browser_apps_files_are_served(server, path):
    assert server.get(f"/static/{path}")[0] == 404
    _, headers, _ = server.get("/static/main.js")
    assert server.get("/static/main.js", {"If-None-Match": headers["ETag"]})[0] == 304
