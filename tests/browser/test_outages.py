"""What the page does when its clock, its link or the server's storage fail it."""

import re
import time

from playwright.async_api import expect

from tests.browser.cards import play, stored
from tests.browser.controls import button, give_name, headed, members
from tests.browser.link import visit_linked
from tests.games import SHORT_WIN

CONTEXT = {"reduced_motion": "reduce"}
FIVE_MINUTES_FAST = """
  Date = class extends Date {
    constructor(...given) { super(...(given.length ? given : [Date.now()])); }
    static now() { return super.now() + 300_000; }
  };
"""


async def test_a_clock_five_minutes_off_shows_the_servers_countdown_and_time(visit, guest):
    host = await guest("Ada")
    code = await host.create_room(seed=13, countdown=60)
    page = await visit(f"/room/{code}", script=FIVE_MINUTES_FAST)
    assert await page.evaluate("Date.now()") / 1000 > time.time() + 250
    await give_name(page, "Bo")
    await expect(members(page)).to_have_count(2)

    async def shows_the_time_until(locator, moment):
        await expect(locator).to_be_visible()
        earliest = time.time()
        parts = [int(part) for part in re.findall(r"\d+", await locator.inner_text())]
        shown = sum(part * 60**power for power, part in enumerate(reversed(parts)))
        # The slack is for a page that is slow to draw. It is far below five minutes.
        assert moment / 1000 - time.time() - 10 < shown < moment / 1000 - earliest + 10

    await host.start()
    await shows_the_time_until(page.get_by_role("timer"), host.race.starts_at)

    await page.goto("/")
    code = await host.create_room(seed=13, countdown=0)
    await host.start()
    await page.goto(f"/room/{code}")
    await stored(page)
    await shows_the_time_until(page.locator(".stat.clock"), host.race.ends_at)


async def test_a_silent_socket_is_noticed_and_the_page_finds_its_room_again(visit, guest):
    host = await guest("Ada")
    code = await host.create_room()
    page, link = await visit_linked(visit, f"/room/{code}")
    await give_name(page, "Bo")
    await expect(members(page)).to_have_count(2)

    link.lost = {"pong", "room", "welcome"}
    await host.add_bot()
    await expect(page.get_by_text("Reconnecting")).to_be_visible()
    link.lost = set()
    await link.cut()
    await expect(members(page)).to_have_count(3)
    await expect(page.get_by_text("Reconnecting")).to_be_hidden()


async def test_while_storage_is_full_the_page_says_so_and_play_resumes(visit, own_server):
    server = own_server()
    page = await visit("/deal/13", url=server.url)
    await stored(page)
    server.redis.config_set("maxmemory", 1)
    await play(page, SHORT_WIN[0])
    notice = page.get_by_text("The server cannot save just now")
    await expect(notice).to_be_visible()
    await expect(page.locator(".race")).to_have_attribute("data-pending", "1")

    server.redis.config_set("maxmemory", 0)
    await expect(notice).to_be_hidden()
    await stored(page)
    await page.reload()
    await expect(page.locator(".stat.score")).to_contain_text("499")


async def test_a_page_whose_code_did_not_arrive_can_be_tried_again(visit):
    page = await visit(expected=["Failed to load resource"])
    await page.route("**/learn.*.js", lambda route: route.abort(), times=1)
    await page.get_by_role("link", name="Learn").click()
    await headed(page, "This page did not arrive")
    await button(page, "Try again").click()
    await headed(page, "Learn Spider")


async def test_a_banned_player_is_told_why(visit, guest, server):
    page = await visit("/profile")
    await give_name(page, "Mallory")
    await headed(page, "Mallory")
    [cookie] = await page.context.cookies()
    player = (await guest(token=cookie["value"])).player
    assert server.command("admin", "ban", player).returncode == 0
    await headed(page, "The server turned you away")
    await expect(page.get_by_text("banned")).to_be_visible()
