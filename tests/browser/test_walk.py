"""A random walk through every page. WALK_SEEDS=1,2,3 and WALK_STEPS=500 choose longer ones."""

import os
from contextlib import AsyncExitStack

import pytest

from spider_race.server.visitor import COOKIE
from tests.browser.cards import stored
from tests.browser.walk import Walk, Walker
from tests.server.wire import Relay

SEEDS = [int(seed) for seed in os.environ.get("WALK_SEEDS", "2").split(",")]
STEPS = int(os.environ.get("WALK_STEPS", "45"))
# What a browser itself logs about a network that is down, or an address that is not there.
OFFLINE = ["Failed to load resource", "WebSocket connection to"]
WRONG_SCORE = """document.body.insertAdjacentHTML(
  "afterbegin", "<p class='stat score'><b>499</b></p>")"""


@pytest.fixture
async def walkers(visit, guest, own_server):
    server = own_server(quick_wait_seconds=1)
    async with AsyncExitStack() as stack:

        async def arrive(name):
            network = await stack.enter_async_context(Relay(server.url))
            account = await guest(name, on=server)
            page = await visit("about:blank", url=network.url, size=(360, 640), expected=OFFLINE)
            cookie = {"name": COOKIE, "value": account.token, "url": network.url}
            await page.context.add_cookies([cookie])
            walker = Walker(name or "A guest", page, network, account)
            await page.goto("/")
            await walker.witness.agrees()
            return walker

        yield arrive


@pytest.mark.timeout(240 + 3 * STEPS)
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_press_nothing_breaks_or_is_lost(seed, walkers, visit):
    walk = Walk(seed, [await walkers(name) for name in ["Ada", None, "Cy"][: 2 + seed % 2]])
    try:
        for _ in range(STEPS):
            await walk.step()
            assert visit.faults == []
    finally:
        print(*walk.trail, sep="\n")


async def test_the_walk_notices_a_wrong_screen_and_a_game_lost_unasked(walkers, monkeypatch):
    ada = await walkers("Ada")
    await ada.page.goto("/deal/13")
    await stored(ada.page)
    await ada.page.keyboard.type("86")
    await ada.witness.agrees()

    walk = Walk(0, [ada])
    with pytest.raises(AssertionError, match="lost a practice game"):
        await walk.take(ada, lambda walker: walker.account.practise(seed=7))

    await ada.page.goto("/practice")
    await stored(ada.page)
    await ada.page.evaluate(WRONG_SCORE)
    monkeypatch.setattr("tests.browser.witness.PATIENCE_SECONDS", 0)
    with pytest.raises(AssertionError, match="the score is 499"):
        await ada.witness.agrees()
