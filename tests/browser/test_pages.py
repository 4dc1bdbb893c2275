"""The pages outside a room: home, practice, the daily, leaderboards, Learn and the profile."""

import asyncio
import re

from playwright.async_api import expect

from spider_race.engine.game import Game
from tests.browser.cards import columns_of, drawn, play, stored
from tests.browser.controls import (
    button,
    copied_by,
    dealt,
    fits,
    give_name,
    headed,
    lines,
    link,
    stop,
)
from tests.games import SHORT_WIN

CONTEXT = {"reduced_motion": "reduce"}
TITLES = {
    "/": "One deal.Everyone races.",
    "/rooms": "Public rooms",
    "/daily": "The daily deal",
    "/leaderboard?suits=9&board=nonsense&page=-1": "Leaderboards",
    "/learn": "Learn Spider",
    "/profile": "Guest",
    "/link": "This link does not work",
    "/deal/thirteen": "That deal cannot be opened",
    "/race/nothing/ghost/0": "No ghost to race",
    "/nowhere": "Nothing here but cobwebs",
}


async def win_as(page, guest):
    """Win a practice game as the page's player, from another client. Returns the race's id."""
    await headed(page, "Guest")
    [cookie] = await page.context.cookies()
    me = await guest(token=cookie["value"])
    await me.practise(seed=13)
    await asyncio.gather(*map(me.play, SHORT_WIN))
    await me.wait_for(lambda: me.phase == "finished")
    await me.outcome(me.race.id)
    return me.race.id


async def test_every_page_is_accessible_and_fits_a_phone(visit, accessible):
    page = await visit(size=(360, 640), expected=["status of 404"])
    for path, title in TITLES.items():
        await page.goto(path)
        await headed(page, title)
        await expect(page.locator(".loading")).to_have_count(0)
        await accessible(page)
        await fits(page)


async def test_a_deal_link_opens_that_deal_and_home_continues_it(visit, accessible):
    page = await visit("/deal/13?suits=4")
    await dealt(page)
    await play(page, "2>1")
    await stored(page)
    game = Game.from_seed(13, 4)
    game.play("2>1")

    tab = await page.context.new_page()
    await page.close()
    await tab.goto("/")
    await link(tab, "Continue").click()
    await dealt(tab)
    assert await drawn(tab) == columns_of(game)

    await tab.go_back()
    await button(tab, "Practice options").click()
    await tab.get_by_role("dialog").get_by_label("2 suits").check()
    await tab.get_by_label("Seed").fill("7")
    await accessible(tab)
    await button(tab, "Deal the cards").click()
    await dealt(tab)
    assert await drawn(tab) == columns_of(Game.from_seed(7, 2))


async def test_the_daily_starts_only_on_a_click_and_its_result_spoils_nothing(
    visit, guest, server, accessible
):
    page = await visit("/daily?suits=2&play")
    await button(page, "Play today’s deal").click()
    await expect(page.locator(".race")).to_have_attribute("data-pending", "0", timeout=120_000)
    await page.reload()
    await dealt(page)
    await play(page, "deal")
    await stop(page)
    shared = await copied_by(page, "Copy my result")
    assert re.fullmatch(
        r"🕷️ Spider Race daily [-\d]+, 2 suits\n⬛{8}\n500 points in \d:\d\d\n"
        rf"{server.url}/daily\?suits=2",
        shared,
    )
    await expect(page.get_by_text("Its seed, par and replay open on")).to_be_visible()
    await expect(link(page, "Watch the replay")).to_have_count(0)
    await accessible(page)

    async def sit_still(number):
        rival = await guest(f"Player {number}")
        await rival.play_daily(2)
        await rival.stop()

    await link(page, "Leaderboard").click()
    await expect(button(page, "Back to your attempt")).to_be_visible()
    await expect(lines(page, "Leaderboard").filter(has_text="you")).to_have_count(1)
    # They tie on everything but time, and push my row off the first page.
    await asyncio.gather(*map(sit_still, range(26)))
    await expect(lines(page, "Around you").filter(has_text="you")).to_have_count(1)
    await accessible(page)
    await button(page, "Next page").click()
    await expect(page.get_by_text("page 2 of")).to_be_visible()


async def test_a_win_unlocks_looks_and_the_profile_moves_to_another_device(
    visit, guest, accessible
):
    page = await visit("/profile")
    await expect(page.get_by_role("radio", name="dusk")).to_be_disabled()
    await win_as(page, guest)
    await page.reload()
    await page.get_by_role("radio", name="dusk").click()
    await give_name(page, "  Ada   L ")
    await headed(page, "Ada L")
    await button(page, "Link a device").click()
    address = await page.get_by_label("Device link").input_value()
    await accessible(page)

    phone = await visit(address)
    await button(phone, "Use that profile").click()
    await headed(phone, "Ada L")
    await phone.reload()
    await expect(phone.get_by_role("radio", name="dusk")).to_be_checked()
    await expect(lines(phone, "Your record").nth(1)).to_have_text("Wins100")

    await page.goto(address)
    await button(page, "Use that profile").click()
    await headed(page, "This link does not work")

    await button(phone, "Delete my data").click()
    await button(phone, "Delete for good").click()
    await headed(phone, TITLES["/"])
    await page.goto("/profile")
    await headed(page, "Guest")
    await expect(lines(page, "Your record").nth(1)).to_have_text("Wins000")


async def test_a_ghost_link_seats_a_friend_beside_the_recorded_game(visit, guest, accessible):
    race = await win_as(await visit("/profile"), guest)
    page = await visit(f"/race/{race}/ghost/0")
    await expect(page.get_by_text("1224")).to_be_visible()
    await accessible(page)
    await button(page, "Race this ghost").click()
    await give_name(page, "Bo")
    await button(page, "Start the race").click()
    await expect(page.locator(".lane", has_text="ghost")).to_be_visible()
