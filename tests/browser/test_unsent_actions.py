"""Actions that the server had not confirmed when their page was left."""

import pytest
from playwright.async_api import expect

from tests.browser.cards import columns_of, drawn, stored
from tests.browser.controls import button, stop
from tests.browser.link import visit_linked
from tests.browser.races import after, race, row_of
from tests.browser.staged import CALM

# Neither needs a card that the other turns up.
KEYS, MOVES = "2164", ["2>1", "6>4"]


async def play_unconfirmed(page, link):
    """The first move is stored with its answer lost, and the second never arrives."""
    link.lost = {"ack"}
    await page.keyboard.type(KEYS[:2])
    await expect(page.locator(".lane.mine")).to_contain_text("499")
    link.lost = {"act", "ack"}
    await page.keyboard.type(KEYS[2:])
    await expect(page.locator(".race")).to_have_attribute("data-pending", "2")


async def test_they_are_sent_on_return_and_none_counts_twice(visit, guest):
    page, link, bo = await race(visit, guest, **CALM)
    await play_unconfirmed(page, link)
    address = page.url
    await page.goto("about:blank")
    link.lost = set()
    await page.goto(address)
    await bo.wait_for(lambda: row_of(bo, "Ada").moves == 2)
    await stored(page)
    assert await drawn(page) == columns_of(after(MOVES))


async def test_they_are_dropped_if_the_game_went_on_elsewhere(visit, guest):
    page, link, bo = await race(visit, guest, **CALM)
    link.lost = {"act"}
    await page.keyboard.type(KEYS)
    address, (cookie,) = page.url, await page.context.cookies()
    await page.goto("about:blank")
    elsewhere = await guest(token=cookie["value"])
    await elsewhere.join(bo.entry.code)
    await elsewhere.play("8>6")
    await elsewhere.play("undo")
    link.lost = set()
    await page.goto(address)
    await stored(page)
    assert await drawn(page) == columns_of(after([]))
    assert len(link.acts) == 2


async def test_practice_keeps_them_while_i_look_at_another_page(visit):
    page, link = await visit_linked(visit, "/deal/13?suits=1", **CALM)
    await stored(page)
    link.lost = {"act"}
    await page.keyboard.type(KEYS)
    await button(page, "Menu").click()
    await button(page, "Home").click()
    await expect(page.locator(".race")).to_have_count(0)
    link.lost = set()
    await page.goto("/practice")
    await stored(page)
    assert await drawn(page) == columns_of(after(MOVES))


@pytest.mark.parametrize("moved", [True, False])
async def test_an_offline_page_warns_before_it_is_left_only_if_it_holds_some(visit, guest, moved):
    page, link, _ = await race(visit, guest, **CALM)
    link.lost = {"hello"}
    await link.cut()
    await expect(page.locator(".connection")).to_be_attached()
    await page.keyboard.type(KEYS if moved else "r")
    leave = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert await page.evaluate(leave) == moved


async def test_watching_the_others_needs_nothing_from_a_server_that_is_out_of_reach(visit, guest):
    page, link, bo = await race(visit, guest, expected=["Failed to load resource"], **CALM)
    await stop(page)
    await expect(page.locator(".outcome")).to_contain_text("You stopped")
    await page.route("**/*", lambda route: route.abort())
    link.lost = {"hello"}
    await link.cut()
    await button(page, "Watch the others").click()
    standings = page.get_by_role("region", name="Live standings")
    await expect(standings).to_contain_text("Bo")

    await page.unroute("**/*")
    link.lost = set()
    await link.cut()
    await bo.play("2>1")
    await expect(standings).to_contain_text("499")
