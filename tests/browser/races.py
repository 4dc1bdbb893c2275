"""A page in a running race on deal 13, against a Python client."""

from spider_race.engine.game import Game
from spider_race.server.visitor import COOKIE
from tests.browser.cards import stored
from tests.browser.link import Link


def after(actions, suits=1):
    """Deal 13 after some actions."""
    game = Game.from_seed(13, suits)
    for action in actions:
        game.play(action)
    return game


async def page_of(visit, client, path, **how):
    """A page that is the same player as a Python client, and its link."""
    page, link = await visit("about:blank", **how), Link()
    cookie = {"name": COOKIE, "value": client.token, "domain": "127.0.0.1", "path": "/"}
    await page.context.add_cookies([cookie])
    await link.attach(page)
    await page.goto(path)
    return page, link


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

    page, link = await page_of(visit, ada, f"/room/{code}", **how)
    await stored(page)
    return page, link, bo


def row_of(client, name):
    return next(row for row in client.standings if row.name == name)


async def finished_race(guest, games, **options):
    """A race's id and its racers, who have each played their actions and then stopped."""
    clients = [await guest(name) for name in games]
    code = await clients[0].create_room(**{"seed": 13, "countdown": 0} | options)
    for client in clients[1:]:
        await client.join(code)
    await clients[0].start()
    for client, actions in zip(clients, games.values(), strict=True):
        await client.wait_for(lambda client=client: client.phase == "racing")
        for action in actions:
            await client.play(action)
        if not client.table.won:
            await client.stop()
    await clients[0].wait_for(lambda: clients[0].phase == "finished")
    return clients[0].race.id, clients
