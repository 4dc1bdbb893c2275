"""Writes tests/data/series-N.json with this release: `python -m tests.server.stored_series`.

It holds a room in each state that a series can be in, and what the release showed of each.
"""

import asyncio
import json
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from spider_race.protocol.client import Client
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.store import keys
from tests.games import SHORT_WIN
from tests.server.stored_data import DATA, binary_safe, dump
from tests.server.wire import play, reach, until
from tests.servers import serving

DAYS = 14 * 24 * 3600


async def make_moves(client, count):
    await reach("racing", client)
    await play(client, SHORT_WIN[:count])


async def begin(host):
    """Start a round on deal 13, where more of the known win earns a better place."""
    await host.set_options(seed=13)
    await host.start()


async def live_round(host, *best_first, finish=True):
    await begin(host)
    for index, client in enumerate(best_first):
        await until(client, lambda client=client: client.race and client.race.id == host.race.id)
        await make_moves(client, 60 - 15 * index)
    for client in best_first if finish else ():
        await client.stop()
    await reach("finished" if finish else "racing", host)


async def league_round(host, *best_first, finish=True):
    await begin(host)
    for index, client in enumerate(best_first):
        await until(client, lambda client=client: client.race and client.race.id == host.race.id)
        await client.attempt()
        await make_moves(client, 60 - 15 * index)
        await client.stop()
    if finish:
        await host.close_round(pause=True)


async def totals_with_teams(a, b, c, d):
    await live_round(a, b, a, d, c)
    await live_round(a, a, b, c, d, finish=False)


async def finished_after_another(a, b, c, d):
    for order in ((b, a, c, d), (b, c, a, d), (d, a, b, c), (c, a, b, d), (c, d, b, a)):
        await live_round(a, *order)
        if order[0] is d:
            await a.void_round(1)
    await d.delete_profile()


async def knockout_in_its_final(a, b, c, d):
    await live_round(a, b, c, a, d)
    await live_round(a, d, c, b, a, finish=False)


async def team_league_with_a_claim(a, b, c, d):
    await league_round(a, d, b, a, c)
    await b.leave()
    await d.claim_place(b.player)
    await a.settle_claim(d.player, agree=True)
    await league_round(a, c, d)
    await league_round(a, a, d, finish=False)


ROOMS = {
    totals_with_teams: {"teams": 2},
    finished_after_another: {"rounds": 2},
    knockout_in_its_final: {"knockout": True},
    team_league_with_a_claim: {"open_for": DAYS, "rounds": 4, "teams": 2},
}


async def write(server):
    rooms = {}
    async with AsyncExitStack() as stack:
        for story, options in ROOMS.items():
            people = [
                await stack.enter_async_context(Client.connect(server.url, name=name))
                for name in "ABCD"
            ]
            code = await people[0].create_room(countdown=0, **options)
            for client in people[1:]:
                await client.join(code)
            await story(*people)
            series = server.json(f"/api/rooms/{code}/series")
            rooms[story.__name__] = {"code": code, "token": people[0].token, "series": series}
        return {"rooms": rooms, "keys": dump(binary_safe(server.redis_url))}


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        private_redis(Path(folder)) as url,
        serving(url, Path(folder)) as node,
    ):
        stored = asyncio.run(write(node))
    with (DATA / f"series-{keys.FORMAT}.json").open("x", encoding="utf-8") as file:
        json.dump(stored, file, indent=1)
