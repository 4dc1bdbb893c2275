"""Starting up, and a room from its making to its replay."""

import asyncio
import tempfile
import time
from functools import partial
from itertools import cycle, islice

from benchmarks.features.stage import Stage, duration, finish, in_groups, reach, row, run, stage
from spider_race.protocol import events, requests
from spider_race.protocol.client import Client
from spider_race.server.bench.own_server import serving


async def shuffle_about(client: Client, actions: int) -> None:
    """Play that many actions on deal 13."""
    await asyncio.gather(*map(client.play, islice(cycle(["2>1", "undo"]), actions)))


async def start_up() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for feature in ("Cold start", "Warm start"):
            began = time.perf_counter()
            with serving({"NUMBA_CACHE_DIR": cache}) as served:
                row(f"{feature}, until it serves", "command", duration(time.perf_counter() - began))
                async with Client.connect(served.url) as client:
                    await client.practise()
                took = duration(time.perf_counter() - began)
                row(f"{feature}, until a winnable deal", "command", took)
    for words in (["--help"], ["deal", "13"], ["solve", "77", "--suits", "4"], ["autoplay", "77"]):
        began = time.perf_counter()
        run(*words)
        row(f"`{' '.join(words)}`", "command", duration(time.perf_counter() - began))


async def alone() -> None:
    async with stage() as on:
        await on.time("Connect as a new guest", "Python", on.guest, 20)
        me = await on.guest()
        await on.time("Create a room", "Python", me.create_room, 20)
        qr = partial(me._get, events.Qr, requests.GetQr, text=f"{on.url}/room/0123456789")
        await on.time("QR code", "socket", qr, 5)
        for suits in (1, 4):
            practise = partial(me.practise, suits=suits)
            await on.time(f"Winnable practice deal, {suits}-suit", "Python", practise, 20)
            await on.time(f"Hint, {suits}-suit", "Python", me.hints, 5)
        await on.time("First daily deal", "Python", partial(me.play_daily, 4))
        for actions in (50, 5000):
            await me.practise(seed=13)
            await shuffle_about(me, actions)
            await on.time(f"Resume after {actions:,} actions", "Python", me.resume_practice, 5)
            moves = cycle(["2>1", "undo"])
            move = lambda moves=moves: me.play(next(moves))  # noqa: E731
            await on.time(f"An action after {actions:,}, until stored", "Python", move, 50)


async def races() -> None:
    for size in (2, 100):
        async with stage() as on:
            await _race(on, size)


async def _race(on: Stage, size: int) -> None:
    host, last, *others = players = await on.guests(size)
    code = await host.create_room(seed=13, countdown=0)

    async def join_at_once() -> None:
        await asyncio.gather(*(player.join(code) for player in others))

    async def start() -> None:
        await host.start()
        await reach("racing", players)

    async def end() -> None:
        await host.outcome(await finish(host))

    if others:
        await on.time(f"{len(others)} join at once", "Python", join_at_once)
    await on.time(f"Join a room as number {size}", "Python", partial(last.join, code))
    await on.time(f"Start, until {size} have cards", "Python", start)
    await in_groups((shuffle_about(player, 300) for player in players), 10)
    await on.time(f"Chart of {size} x 300 actions", "Python", host.chart)
    await asyncio.gather(*(player.stop() for player in players[1:]))
    await on.time(f"End of a race of {size}, until recorded", "Python", end)
    assert host.race
    race, api = host.race.id, f"/api/races/{host.race.id}"
    await on.time(f"Result of {size}", "API", partial(on.get, api), 5)
    await on.time(f"Result of {size}, as CSV", "API", partial(on.get, f"{api}/results.csv"), 5)
    await on.time(f"Replay of {size}", "API", partial(on.get, f"{api}/race.json"), 5)
    await on.time(f"Replay of {size}", "Python", partial(host.replay, race), 5)
    file = on.served.data_dir / "race.json"
    file.write_bytes(await on.get(f"{api}/race.json"))
    await on.time(f"Verify {size}", "command", partial(asyncio.to_thread, run, "verify", file))
    if size == 2:
        await on.time("Par, for the first to ask", "Python", partial(host.par, race))
        await on.time("Par, after that", "Python", partial(last.par, race))


async def reconnects() -> None:
    async with stage() as on:
        players = await on.guests(2000)

        async def seat(room: list[Client]) -> None:
            code = await room[0].create_room(seed=13, countdown=0)
            await asyncio.gather(*(player.join(code) for player in room[1:]))
            await room[0].start()
            await reach("racing", room)
            await asyncio.gather(*(shuffle_about(player, 50) for player in room))

        async def come_back() -> None:
            for player in players:
                assert player._socket._socket
                player._socket._socket.transport.abort()
            await asyncio.gather(*(player.play("2>1") for player in players))

        await in_groups((seat(players[n : n + 8]) for n in range(0, len(players), 8)), 5)
        await on.time("2,000 reconnect at once, until each has moved", "Python", come_back)
