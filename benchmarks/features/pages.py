"""The same features through the page, in Chromium, each until what was asked for is drawn."""

import asyncio
from functools import partial

from playwright.async_api import Locator, async_playwright

from benchmarks.chromium import launch_options
from benchmarks.features.learning import lose
from benchmarks.features.rooms import shuffle_about
from benchmarks.features.stage import in_groups, reach, stage
from spider_race.server.visitor import COOKIE


async def _appears(drawn: Locator) -> None:
    """Playwright's own wait slows to a look each half second, which would count as the page's."""
    async with asyncio.timeout(30):
        while not await drawn.count():
            await asyncio.sleep(0.02)


async def pages() -> None:
    async with stage() as on, async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        page, me = await browser.new_page(), await on.guest(name="Reader")
        await page.context.add_cookies([{"name": COOKIE, "value": me.token, "url": on.url}])
        cards = page.locator('.card[data-pile="10"]')

        def button(name: str) -> Locator:
            return page.get_by_role("button", name=name, exact=True)

        async def visit(path: str, drawn: Locator) -> None:
            await page.goto(on.url + path, wait_until="commit")
            await _appears(drawn)

        async def press(name: str, drawn: Locator) -> None:
            await button(name).dispatch_event("click")
            await _appears(drawn)

        await on.time("Home, first visit", "page", partial(visit, "/", button("Quick race")))
        invitation = page.get_by_label("Invitation link")
        await on.time("Create a room", "page", partial(press, "Race friends", invitation))
        await me.practise(seed=13)
        await shuffle_about(me, 5000)
        await on.time("Resume after 5,000 actions", "page", partial(visit, "/practice", cards), 3)
        await on.time("Hint", "page", partial(press, "Hint", page.locator(".mark.hint")))

        host, *others = crowd = await on.guests(99)
        code = await host.create_room(seed=13, countdown=0, public=True, seats=100)
        await in_groups(other.join(code) for other in others)
        await on.time("Lobby", "page", partial(visit, "/rooms", page.get_by_text("Player 0")), 3)
        room = partial(visit, f"/room/{code}", page.get_by_text("Player 98"))
        await on.time("Join a room as number 100", "page", room)

        async def start() -> None:
            await host.start()
            await _appears(cards)

        async def end() -> None:
            await host.stop()
            await _appears(page.get_by_role("table", name="Results", exact=True))

        await on.time("Start a race of 100", "page", start)
        await reach("racing", crowd)
        await in_groups((shuffle_about(racer, 300) for racer in crowd), 10)
        await button("Stop").click()
        await page.get_by_role("dialog").get_by_role("button", name="Stop").click()
        await asyncio.gather(*(other.stop() for other in others))
        await on.time("End of a race of 100", "page", end)
        assert host.race
        await on.time("Replay of 100", "page", partial(visit, f"/race/{host.race.id}", cards), 3)
        await host.play_daily()
        await host.stop()
        board = partial(visit, "/leaderboard?board=daily", page.get_by_text("Player 0"))
        await on.time("Leaderboard", "page", board, 3)
        screen = partial(visit, f"/screen/{code}", page.get_by_text("Player 0"))
        await on.time("The big screen, with 100 results", "page", screen, 3)
        review = f"/race/{await lose(me, 2, 200)}?review=0"
        chances = partial(visit, review, page.get_by_text("Chance to win"))
        await on.time("Review of 200 actions, until its chances", "page", chances)
        games = page.locator('a[href^="/race/"]')
        await on.time("Profile, with its history", "page", partial(visit, "/profile", games), 3)
