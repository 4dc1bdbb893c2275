"""The pages that read finished races, while a real PostgreSQL is stopped and once it is back."""

from playwright.async_api import expect

from tests.archive.test_served import moved
from tests.browser.controls import headed, lines
from tests.browser.rooms import page_of
from tests.browser.test_finished_series import live_round

CONTEXT = {"reduced_motion": "reduce"}
AWAY = "Finished races cannot be reached right now."


async def test_pages_wait_for_the_archive_and_fill_in_by_themselves(
    visit, guest, own_server, postgresql
):
    node = own_server(archive_url=postgresql.new_database())
    ada, bo = await guest("Ada", on=node), await guest("Bo", on=node)
    code = await ada.create_room(seed=13, countdown=0)
    await bo.join(code)
    await live_round(ada, ada, bo)
    race_id = ada.race.id
    await ada.par(race_id)  # Now, since a busy machine can keep the solver waiting for long.
    await moved(node, race_id)
    postgresql.stop()
    try:
        results = await page_of(visit, ada, f"/room/{code}", url=node.url)
        race = await visit(f"/race/{race_id}", url=node.url)
        profile = await page_of(visit, bo, "/profile", url=node.url)
        for page in (race, profile):
            await expect(page.get_by_text(AWAY)).to_be_visible()
        await headed(race, "One moment…")
        await expect(lines(results, "Results")).to_have_count(2)
        await expect(results.locator(".par")).to_have_count(0)
    finally:
        postgresql.start()
    await expect(lines(race, "Results")).to_have_count(2)
    await expect(profile.get_by_text(AWAY)).to_be_hidden()
    await expect(results.locator(".par")).to_contain_text("Par 1")
