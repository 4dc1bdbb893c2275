"""Things that a page's player has done before, played by a Python client to save time."""

import asyncio
import json

from tests.browser.controls import headed
from tests.games import SHORT_WIN
from tests.servers import spider_race


async def client_of(page, guest, **how):
    """Another device of the new guest whose profile a page shows."""
    await headed(page, "Guest")
    [cookie] = await page.context.cookies()
    return await guest(token=cookie["value"], **how)


async def solution_of(server, race, *flags):
    """The solver's way to win a running race, from the seed that only the server knows."""
    seed = server.live_seed(race.id)
    solved = await asyncio.to_thread(spider_race, "solve", seed, "--json", *flags)
    return json.loads(solved.stdout)


async def win_practice(client, fresh_on=None):
    """Win deal 13, or a fresh deal of a server. Returns the race's id."""
    await client.practise(seed=None if fresh_on else 13)
    actions = (await solution_of(fresh_on, client.race))["actions"] if fresh_on else SHORT_WIN
    await asyncio.gather(*map(client.play, actions))
    await client.wait_for(lambda: client.phase == "finished")
    await client.outcome(client.race.id)
    return client.race.id
