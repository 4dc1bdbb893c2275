"""The replay of a finished race."""

from playwright.async_api import expect

from tests.browser.cards import columns_of, drawn, stored
from tests.browser.controls import button
from tests.browser.races import after, finished_race
from tests.browser.staged import CALM
from tests.games import LONG_WIN, SHORT_WIN

# Safari 16.5 and Chrome 112 do not say in a `toggle` event whether the element is now open.
OLD_TOGGLE = "delete ToggleEvent.prototype.newState"


async def test_a_replay_plays_two_games_on_one_clock_and_can_be_played_on(visit, guest, accessible):
    race, _ = await finished_race(guest, {"Ada": SHORT_WIN, "<b>Bo</b>": LONG_WIN})
    page = await visit(f"/race/{race}")
    first, second = (page.locator(".replay-caption b").nth(side) for side in (0, 1))
    await button(page, "Play").click()
    await expect(first).to_have_text("1224")
    await expect(second).to_have_text("1197")
    await accessible(page)

    await page.locator(".splits tbody tr").first.get_by_role("button").first.click()
    game = next(game for n in range(len(SHORT_WIN)) if (game := after(SHORT_WIN[:n])).runs)
    await expect(first).to_have_text(str(game.score))
    await expect(second).to_have_text("500")

    await expect(page.get_by_role("option", name="Par").first).to_be_attached(timeout=200_000)
    await page.get_by_label("Second table").select_option("par")
    await expect(page.locator(".splits tbody tr").last.get_by_role("button")).to_have_count(8)

    await button(page, "Play on from here").first.click()
    await stored(page)
    assert await drawn(page) == columns_of(game)


async def test_a_replay_opens_on_the_seat_in_its_address_and_lists_its_moves(visit, guest):
    games = {"Ada": SHORT_WIN[:9], "Bo": SHORT_WIN[:6], "Cy": ["2>1", "deal", "undo"]}
    race, clients = await finished_race(guest, games)
    third = (await clients[0].replay(race)).players[2]
    page = await visit(f"/race/{race}?seat={third.seat}", script=OLD_TOGGLE, **CALM)
    await expect(page.get_by_label("First table").locator(":checked")).to_have_text("Cy (3rd)")
    await expect(page.get_by_label("Second table").locator(":checked")).to_have_text("Ada (1st)")

    side = page.locator(".replay-side").first
    await side.locator("summary").click()
    moves = side.get_by_role("list", name="Moves").get_by_role("button")
    await expect(moves).to_contain_text(["The deal", "4 → 5", "New row", "Undo"])
    await moves.nth(2).click()
    await expect(side.locator('.card[data-pile="stock"]')).to_have_count(40)
    await page.keyboard.press("ArrowDown")
    await expect(moves.nth(3)).to_be_focused()
    await expect(side.locator('.card[data-pile="stock"]')).to_have_count(50)
