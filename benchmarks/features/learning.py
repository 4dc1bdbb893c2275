"""Reviews, their puzzles, and the way back from a dead end, on new deals at each run."""

import asyncio
from functools import partial

from benchmarks.features.stage import Stage, finish, run, stage
from spider_race.protocol.client import Client
from spider_race.server.bench.evening.moves import CarelessPlayer

_GAMES = 5


async def play_carelessly(me: Client, suits: int, actions: int) -> None:
    """Begin a practice game on a winnable deal."""
    await me.practise(suits=suits)
    for _ in range(actions):
        table = me.table
        assert table
        await me.play(CarelessPlayer(table.face_up, table.face_down, table.deals).choose())


async def lose(me: Client, suits: int, actions: int) -> str:
    await play_carelessly(me, suits, actions)
    return await finish(me)


async def reviews() -> None:
    for suits, actions in ((1, 50), (4, 1000)):
        async with stage() as on:
            await _reviews(on, suits, actions)


async def _reviews(on: Stage, suits: int, actions: int) -> None:
    me, game = await on.guest(), f"{actions:,} actions, {suits}-suit"
    races = [await lose(me, suits, actions) for _ in range(_GAMES)]
    chances = (me.review(race, 0, "chances") for race in races)
    await on.time(f"A review's chances, {game}", "Python", partial(next, chances), _GAMES)
    wholes = (me.review(race, 0) for race in races)
    await on.time(f"The rest of it, {game}", "Python", partial(next, wholes), _GAMES)
    await on.time(f"A stored review, {game}", "Python", partial(me.review, races[0], 0), 5)
    puzzles = [(race, m) for race in races for m in (await me.review(race, 0)).mistakes or ()]
    if puzzles:
        tries = (me.try_line(race, 0, wrong.after, [wrong.played]) for race, wrong in puzzles)
        await on.time(f"A puzzle's verdict, {game}", "Python", partial(next, tries), len(puzzles))
    file = on.served.data_dir / "race.json"
    file.write_bytes(await on.get(f"/api/races/{races[0]}/race.json"))
    await on.time(f"Review, {game}", "command", partial(asyncio.to_thread, run, "review", file))
    await play_carelessly(me, suits, actions)
    await on.time(f"Back to the last solved table, {game}", "Python", me.back_to_last_solved)
