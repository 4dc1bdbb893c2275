"""Tables that are watched, replayed or taught on."""

import asyncio

from playwright.async_api import expect

from tests.browser.cards import columns_of, drawn, play, stored
from tests.browser.races import after
from tests.games import LONG_WIN, SHORT_WIN, recorded

OPENING = recorded("the guide's opening", suits=4)


async def rivals(guest, **options):
    ada, bo = await guest("Ada"), await guest("<b>Bo</b>")
    await bo.join(await ada.create_room(seed=13, countdown=0, **options))
    await ada.start()
    for client in (ada, bo):
        await client.wait_for(lambda client=client: client.phase == "racing")
    return ada, bo


async def test_a_watcher_follows_standings_chart_and_any_open_table(visit, guest, accessible):
    ada, bo = await rivals(guest, open_boards=True)
    page = await visit(f"/watch/{ada.invitation.watch_code}")
    await expect(page.locator(".miniature")).to_have_count(2)
    line = page.locator(".progress-chart .named").last
    await asyncio.gather(*map(bo.play, SHORT_WIN[:40]))
    leader = page.get_by_role("region", name="Live standings").locator("tbody tr").first
    await expect(leader).to_contain_text(str(bo.table.score))
    await expect(leader).to_contain_text("<b>Bo</b>")
    assert await line.evaluate("(path) => path.getBBox().height") > 10

    await page.locator(".miniature", has_text="Bo").click()
    await expect(page.locator('.card[data-pile="stock"]')).to_have_count(10 * bo.table.deals)
    await bo.play("undo")
    game = after(SHORT_WIN[:39])
    while await drawn(page) != columns_of(game):
        await page.evaluate("new Promise(requestAnimationFrame)")
    await accessible(page)


async def test_closed_tables_are_explained(visit, guest):
    ada, _ = await rivals(guest)
    page = await visit(f"/watch/{ada.invitation.watch_code}")
    await expect(page.get_by_text("Tables stay hidden")).to_be_visible()


async def test_a_replay_plays_two_games_on_one_clock_and_can_be_played_on(visit, guest, accessible):
    ada, bo = await rivals(guest)
    for client, actions in [(ada, SHORT_WIN), (bo, LONG_WIN)]:
        for action in actions:
            await client.play(action)
    await ada.wait_for(lambda: ada.phase == "finished")
    page = await visit(f"/race/{ada.race.id}")
    first, second = (page.locator(".replay-caption b").nth(side) for side in (0, 1))
    await page.get_by_role("button", name="Play", exact=True).click()
    await expect(first).to_have_text("1224")
    await expect(second).to_have_text("1197")
    await accessible(page)

    await page.locator(".splits tbody tr").first.get_by_role("button").first.click()
    timed = (await ada.replay(ada.race.id)).players[0].actions
    split = next(at for n, (at, _) in enumerate(timed, 1) if after(SHORT_WIN[:n]).runs)
    game = after([action for at, action in timed if at <= split])
    await expect(first).to_have_text(str(game.score))
    await expect(second).to_have_text("500")

    await expect(page.get_by_role("option", name="Par").first).to_be_attached(timeout=200_000)
    await page.get_by_label("Second table").select_option("par")
    await expect(page.locator(".splits tbody tr").last.get_by_role("button")).to_have_count(8)

    await page.get_by_role("button", name="Play on from here").first.click()
    await stored(page)
    assert await drawn(page) == columns_of(game)


async def test_the_lesson_leads_through_the_opening_and_lets_me_play_on(visit, accessible):
    page = await visit("/learn/lesson", size=(360, 640), reduced_motion="reduce")
    await expect(page.get_by_text("move 1 of 6")).to_be_visible()
    await accessible(page)
    await play(page, "2>1", "6>7")
    await expect(page.locator(".notice")).to_contain_text("onto the 10 of hearts")
    await page.get_by_role("button", name="Show me").click()
    await play(page, *OPENING[2:])
    await expect(page.get_by_text("Deal 13 · score 494")).to_be_visible()

    await play(page, "6>9x4")
    await stored(page)
    assert await drawn(page) == columns_of(after([*OPENING, "6>9x4"], suits=4))
