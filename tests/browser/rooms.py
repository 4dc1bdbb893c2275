"""Getting pages and Python clients into rooms, and through their races."""

import asyncio

from playwright.async_api import expect

from spider_race.server.visitor import COOKIE
from tests.browser.controls import give_name

PHONE = (360, 640)


async def joined(visit, code, name="Bo", **how):
    """A newcomer's page, once it has followed an invitation and given a name."""
    page = await visit(f"/room/{code}", **how)
    await give_name(page, name)
    await expect(page.get_by_label("Your name")).to_be_hidden()
    return page


async def page_of(visit, client, path, **how):
    """A page that is the same player as a Python client."""
    page = await visit("about:blank", **how)
    cookie = {"name": COOKIE, "value": client.token, "domain": "127.0.0.1", "path": "/"}
    await page.context.add_cookies([cookie])
    await page.goto(path)
    return page


async def another_tab(page, path):
    tab = await page.context.new_page()
    await tab.goto(path)
    return tab


async def agree(page):
    """Say yes to the question on show."""
    await page.locator("dialog .button.danger").click()


async def deal_and_stop(*clients):
    """Play a race in which the clients finish in this order: each wastes one more undo."""

    async def play(client, deals):
        await client.wait_for(lambda: client.phase == "racing")
        for action in ["deal", "undo"] * deals + ["deal"]:
            await client.play(action)
        await client.stop()

    await asyncio.gather(*(play(client, n) for n, client in enumerate(clients)))
