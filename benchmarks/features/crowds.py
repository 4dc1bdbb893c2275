"""The lobby, leaderboards and watchers, with a crowd."""

import asyncio
import random
import time
from functools import partial
from itertools import cycle

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.features.probe import loop_cpu
from benchmarks.features.stage import Stage, in_groups, reach, row, run, stage
from spider_race.engine.standings import order
from spider_race.protocol import codec, events, requests
from spider_race.protocol.client import Client
from spider_race.protocol.client_socket import socket_url
from spider_race.protocol.model import VERSION
from spider_race.server.core.career import BoardId, board_on
from spider_race.server.core.times import day_of
from spider_race.server.store import keys

_SECONDS = 10


async def lobby() -> None:
    async with stage() as on:
        viewer, sizes = await on.guest(), []
        hosts: list[Client] = []
        viewer.listeners.append(
            lambda said: sizes.append(len(codec.encode(said))) if said.t == "lobby" else None
        )
        for rooms in (50, 2000):
            new = await on.guests(rooms - len(hosts))
            await in_groups(host.create_room(public=True) for host in new)
            hosts += new
            await on.time(f"Lobby of {rooms:,} rooms", "API", partial(on.get, "/api/rooms"), 20)

            async def follow() -> None:
                await viewer.unfollow("lobby")
                await viewer.follow_lobby()

            await on.time(f"Lobby of {rooms:,} rooms", "Python", follow, 20)
            row(f"Lobby of {rooms:,} rooms, each update", "socket", f"{sizes[-1]:,} bytes")
            await viewer.unfollow("lobby")


def _fill(on: Stage, board: BoardId, players: list[str], runs: int = 8) -> None:
    rng = random.Random(1)
    for start in range(0, len(players), 10_000):
        rows = {
            player: order(rng.randint(80, 400), runs, 0, rng.randint(10**5, 10**6), "score")
            for player in players[start : start + 10_000]
        }
        on.redis.zadd(keys.board(board), rows)
        on.redis.hset(keys.board_races(board), mapping=dict.fromkeys(rows, "0" * 16))


async def leaderboards() -> None:
    async with stage() as on:
        me, board = await on.guest(), BoardId("all", 1, "all")
        backup = partial(asyncio.to_thread, run, "backup", "--data-dir", on.served.data_dir)
        for size in (100, 1_000_000):
            await asyncio.to_thread(
                _fill, on, board, [me.player, *(f"{n:012}" for n in range(size - 1))]
            )
            page, label = size // 50, f"Leaderboard of {size:,}"
            path = f"/api/leaderboard?suits=1&page={page}"
            await on.time(f"{label}, a middle page", "API", partial(on.get, path), 50)
            follow = partial(me.follow_board, "all", 1, page)
            await on.time(f"{label}, a middle page and around me", "Python", follow, 50)
            file = on.served.data_dir / f"{size}.backup"
            await on.time(f"Backup with {size:,} rows", "command", partial(backup, file))


async def viewers() -> None:
    async with stage() as on:
        player, *crowd = await on.guests(1001)
        daily = board_on("daily", 1, day_of(int(time.time() * 1000)))
        # Each viewer has a row, which the new result pushes down: every `around` changes too.
        on.redis.zadd(keys.board(daily), {v.player: 2**52 + n for n, v in enumerate(crowd)})
        await in_groups(viewer.follow_board("daily") for viewer in crowd)
        await player.play_daily()

        def has_it(viewer: Client) -> bool:
            shown: list[events.Board | events.Around | None] = [viewer.board, viewer.around]
            return all(rows and rows.total == 1001 for rows in shown)

        async def land() -> None:
            await player.stop()
            for viewer in crowd:
                await viewer.wait_for(partial(has_it, viewer), 60)

        await on.time("A result, until 1,000 viewers have it and their new place", "Python", land)


class _Sink(asyncio.Protocol):
    """A watcher that only counts, so that 2,000 of them leave the other core to the node."""

    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)


async def _watch(on: Stage, code: str) -> tuple[ClientConnection, _Sink]:
    socket, sink = await connect(socket_url(on.url), ping_interval=None), _Sink()
    hello = requests.Hello(version=VERSION, client="watcher")
    for request in (hello, requests.Watch(code=code), requests.ShowTables()):
        await socket.send(codec.encode_request(request))
    while not isinstance(codec.decode_server_message(await socket.recv(False)), events.Ok):
        pass
    socket.transport.set_protocol(sink)
    return socket, sink


async def watchers() -> None:
    async with stage() as on:
        racers = await on.guests(50)
        code = await racers[0].create_room(seed=13, countdown=0, open_boards=True)
        await in_groups(racer.join(code) for racer in racers[1:])
        await racers[0].start()
        await reach("racing", racers)
        crowd = await in_groups(_watch(on, code) for _ in range(2000))

        async def play(racer: Client, seconds: float) -> None:
            until, rng = time.monotonic() + seconds, random.Random(racer.seat)
            for action in cycle(["2>1", "undo"]):
                if action != "undo" and time.monotonic() > until:
                    return
                await asyncio.sleep(min(2, rng.expovariate(1.5)))
                await racer.play(action)

        async def measure() -> None:
            await asyncio.sleep(2)
            cpu, received = loop_cpu(on.served.pid), [sink.received for _, sink in crowd]
            await asyncio.sleep(_SECONDS)
            share = (loop_cpu(on.served.pid) - cpu) / _SECONDS
            least = min(s.received - before for (_, s), before in zip(crowd, received, strict=True))
            figure = f"{share:.0%} of a core; {least / _SECONDS / 1000:.0f} KB/s each"
            row("2,000 watch 50 racers' tables", "socket", figure)

        async def race() -> None:
            await asyncio.gather(measure(), *(play(racer, _SECONDS + 2) for racer in racers))

        await on.time(f"That race, for {_SECONDS + 2} s and its last moves", "socket", race)
        for socket, _ in crowd:
            socket.transport.abort()
