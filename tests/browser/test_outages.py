"""What the page does when its clock, its link or the server's storage fail it."""

import asyncio
import re
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.browser.cards import play, stored
from tests.browser.controls import button, give_name, headed, members
from tests.browser.link import Link, visit_linked
from tests.browser.players import client_of, win_practice
from tests.games import SHORT_WIN

CONTEXT = {"reduced_motion": "reduce"}
SOCKETS_THAT_CAN_FAIL = """
  window.sockets = [];
  WebSocket = class extends WebSocket {
    constructor(url) {
      super(window.down ? `${url}/nowhere` : url);
      sockets.push(this);
    }
  };
"""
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
    await page.route("**/later.*.js", lambda route: route.abort(), times=1)
    await page.get_by_role("link", name="Learn").click()
    await headed(page, "This page did not arrive")
    await button(page, "Try again").click()
    await headed(page, "Learn Spider")


async def test_a_banned_player_is_told_why(visit, guest, server):
    page = await visit("/profile")
    player = (await client_of(page, guest)).player
    await give_name(page, "Mallory")
    await headed(page, "Mallory")
    assert server.command("admin", "ban", player).returncode == 0
    await headed(page, "The server turned you away")
    await expect(page.get_by_text("banned")).to_be_visible()


async def test_no_socket_is_tried_until_plain_http_gets_through(visit):
    page = await visit("/profile", script=SOCKETS_THAT_CAN_FAIL, expected=["Failed", "failed"])
    await headed(page, "Guest")
    await page.route("**/healthz", lambda route: route.abort())
    await page.evaluate("window.down = true; sockets[0].close()")
    for _ in range(3):
        await page.wait_for_event("requestfailed", lambda sent: sent.url.endswith("/healthz"))
    # The one that was open, and the one that showed the server to be away.
    assert await page.evaluate("sockets.length") == 2

    await page.evaluate("window.down = false")
    await page.unroute("**/healthz")
    await give_name(page, "Ada")
    await headed(page, "Ada")


async def test_a_proxy_that_blocks_websockets_is_named_as_the_cause(visit, server):
    async def relay(source, target):
        with closing(target), suppress(ConnectionError):
            while data := await source.read(2**16):
                target.write(
                    re.sub(rb"(?im)^(upgrade: websocket|connection: upgrade)\r\n", b"", data)
                )

    async def pass_on(from_page, to_page):
        address = urlsplit(server.url)
        from_server, to_server = await asyncio.open_connection(address.hostname, address.port)
        await asyncio.gather(relay(from_page, to_server), relay(from_server, to_page))

    async with await asyncio.start_server(pass_on, "127.0.0.1", 0) as proxy:
        url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
        page = await visit(url=url, expected=["WebSocket connection"])
        try:
            await expect(page.get_by_text("its proxy blocks WebSockets")).to_be_visible()
        finally:
            await page.context.close()


async def test_a_request_whose_answer_was_lost_is_sent_again(visit):
    page, link = await visit_linked(visit, "/profile")
    await headed(page, "Guest")
    link.lost = {"device_link"}
    await button(page, "Link a device").click()
    await expect(button(page, "Link a device")).to_have_attribute("aria-busy", "true")
    # Answers come in order, so once this one is here the link's has been lost.
    await give_name(page, "Ada")
    await headed(page, "Ada")
    link.lost = set()
    await link.cut()
    await expect(page.get_by_label("Device link")).to_be_visible()


async def test_chat_and_a_renewed_link_outlast_an_outage(visit, guest):
    host = await guest("Ada")
    page, link = await visit_linked(visit, f"/room/{await host.create_room()}")
    await give_name(page, "Bo")
    await expect(members(page)).to_have_count(2)
    await host.chat("Before")
    await host.renew_link()
    await page.wait_for_url(f"**/room/{host.entry.code}")

    link.lost = {"said"}
    await host.chat("Meanwhile")
    await link.cut()
    log = page.get_by_role("log")
    await expect(log).to_contain_text("Meanwhile")
    await expect(log.get_by_text("Before")).to_have_count(1)

    await page.get_by_role("link", name="Spider Race, home").click()
    await button(page, "Race friends").click()
    await button(page, "Leave the room").click()
    await expect(members(page)).to_have_count(1)
    await expect(page.get_by_text("Meanwhile")).to_have_count(0)


async def test_a_replay_on_a_slow_link_is_not_taken_for_a_dead_socket(visit, guest):
    race = await win_practice(await guest())
    page = await visit("about:blank")
    await page.clock.install()
    link = Link()
    link.lost = {"replay", "pong"}
    asked = asyncio.Event()

    def note(message):
        if message["t"] == "get_replay":
            asked.set()
        return True

    link.admits = note
    await link.attach(page)
    await page.goto(f"/race/{race}")
    await asked.wait()
    asked.clear()
    await page.clock.run_for(30_000)

    # On a new socket the page would have asked again, before it asks for this.
    await page.get_by_role("link", name="Profile").click()
    await give_name(page, "Ada")
    await headed(page, "Ada")
    assert not asked.is_set()
