"""Tables that are watched."""

import asyncio

from playwright.async_api import expect

from tests.browser.cards import columns_of, drawn
from tests.browser.races import after
from tests.games import SHORT_WIN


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
