"""What must not grow: a class's bytes, a long league, and a daily deal that many attempt."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.features.bare import Bare, Message
from benchmarks.features.probe import loop_cpu
from benchmarks.features.stage import Stage, duration, in_groups, row, stage

_CLASS = 100
_ROUNDS = 50
_ATTEMPTS = 10_000
_MOVES = ("deal", "undo", "deal")


async def classroom() -> None:
    for differences, earlier in ((False, 0), (True, 0), (True, 5)):
        async with stage() as on:
            teacher = await Bare.connect(on.url, "Teacher")
            options = {"countdown": 0}
            code = (await teacher.ask("create_room", options=options, seated=False))["code"]
            for _ in range(earlier):
                await _lesson(on, teacher, code, differences=True, patiently=False)
            received = await _lesson(on, teacher, code, differences=differences, patiently=True)
            how = "differences" if differences else "whole rooms"
            feature = (
                f"A class of {_CLASS} joins, moves and stops; {_CLASS * earlier} lines of totals"
            )
            row(feature, f"socket, {how}", f"{received / 1e6:.1f} MB in all")
            await teacher.close()


async def _lesson(
    on: Stage, teacher: Bare, code: str, *, differences: bool, patiently: bool
) -> int:
    """The bytes that the pupils receive. If `patiently`, nobody acts until the one before has."""

    async def each(step: Callable[[Bare], Awaitable[object]], pause: float = 0) -> None:
        async def paced(pupil: Bare) -> None:
            await step(pupil)
            await asyncio.sleep(pause * patiently)

        await in_groups(map(paced, pupils), 1 if patiently else _CLASS)

    connect = partial(Bare.connect, on.url, differences=differences)
    pupils: list[Bare] = await in_groups(connect(f"Player {n}") for n in range(_CLASS))
    await each(lambda pupil: pupil.ask("join", code=code))
    await each(lambda pupil: pupil.ask("ready"))
    tables = {pupil: pupil.expect("snapshot") for pupil in pupils}
    await teacher.ask("start")
    await asyncio.gather(*tables.values())
    await each(lambda pupil: pupil.play(tables[pupil].result(), "deal"), 0.11)
    await each(lambda pupil: pupil.play(tables[pupil].result(), "stop"), 0.02)
    await asyncio.sleep(1)
    received = sum(pupil.received for pupil in pupils)
    await in_groups(pupil.ask("leave") for pupil in pupils)
    await in_groups(pupil.close() for pupil in pupils)
    return received


async def _timed_attempts(on: Stage, feature: str, players: list[Bare], kind: str) -> None:
    """One after another: the wait for the cards, and all that the attempt costs the node."""
    waits, cpu = [], loop_cpu(on.served.pid)
    on.held.value = 0
    for player in players:
        began = time.perf_counter()
        table = await _begin(player, kind)
        waits.append(time.perf_counter() - began)
        await player.play(table, *_MOVES, "stop")
        await asyncio.sleep(0.02)
    each = duration((loop_cpu(on.served.pid) - cpu) / len(players))
    figure = f"{duration(statistics.median(waits))}, at worst {duration(max(waits))}; {each} of CPU"
    row(feature, "socket", figure, duration(on.held.value))


async def _begin(player: Bare, kind: str) -> Message:
    table = player.expect("snapshot")
    await player.ask(kind)
    return await table


async def _attempt(player: Bare, kind: str) -> None:
    await player.play(await _begin(player, kind), *_MOVES, "stop")


async def league() -> None:
    async with stage() as on:
        players: list[Bare] = await in_groups(
            Bare.connect(on.url, f"Player {n}") for n in range(_CLASS)
        )
        host = await on.guest()
        code = await host.create_room(open_for=3600, rounds=_ROUNDS, countdown=0, seated=False)
        await in_groups(player.ask("join", code=code) for player in players)
        await host.start()
        for number in range(1, _ROUNDS + 1):
            if number not in (2, _ROUNDS):
                await in_groups((_attempt(player, "attempt") for player in players), _CLASS)
                await host.close_round()
                continue
            where = f"round {number} of a league of {_CLASS}"
            await _timed_attempts(on, f"An attempt in {where}", players, "attempt")
            await on.time(f"Lanes in {where}", "socket", partial(players[0].ask, "get_lanes"), 3)
            await on.time(f"Closing {where}", "Python", host.close_round)
            table = partial(on.get, f"/api/rooms/{code}/series")
            await on.time(f"The table after {where}", "API", table, 3)
        await on.time(f"Voiding one of {_ROUNDS} rounds", "Python", partial(host.void_round, 1))
        await on.time("My rooms, with that league", "Python", host.my_rooms, 3)
        await in_groups(player.close() for player in players)


async def daily() -> None:
    async with stage() as on:

        async def visit(number: int) -> None:
            player = await Bare.connect(on.url, f"Player {number}")
            await _attempt(player, "play_daily")
            await player.close()

        done = 0
        for total in (100, _ATTEMPTS):
            await in_groups((visit(number) for number in range(done, total)), 25)
            players: list[Bare] = await in_groups(Bare.connect(on.url, "Late") for _ in range(50))
            where = f"after {total:,} attempts"
            await _timed_attempts(on, f"A daily attempt {where}", players, "play_daily")
            for what, request in (("lanes", "get_lanes"), ("calendar", "get_daily")):
                await on.time(
                    f"The daily's {what} {where}", "socket", partial(players[0].ask, request)
                )
            await in_groups(player.close() for player in players)
            done = total
