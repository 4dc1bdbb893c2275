"""A page in a running race on deal 13, against a Python client."""

from spider_race.engine.game import Game
from spider_race.server.web.visitor import COOKIE
from tests.browser.cards import stored
from tests.browser.link import Link


def after(actions, suits=1):
    """Deal 13 after some actions."""
    game = Game.from_seed(13, suits)
    for action in actions:
        game.play(action)
    return game


async def race(visit, guest, played=(), *, rules=None, **how):
    """Ada's page, its link and her rival Bo, who hosts. She has `played` some actions already."""
    ada, bo = await guest("Ada"), await guest("Bo")
    code = await bo.create_room(seed=13, countdown=0, **rules or {})
    await ada.join(code)
    await bo.start()
    for client in (ada, bo):
        await client.wait_for(lambda client=client: client.phase == "racing")
    for action in played:
        await ada.play(action)

    page, link = await visit("about:blank", **how), Link()
    cookie = {"name": COOKIE, "value": ada.token, "domain": "127.0.0.1", "path": "/"}
    await page.context.add_cookies([cookie])
    await link.attach(page)
    await page.goto(f"/room/{code}")
    await stored(page)
    return page, link, bo


def row_of(client, name):
    return next(row for row in client.standings if row.name == name)
