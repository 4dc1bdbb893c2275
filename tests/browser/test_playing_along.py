"""Those who are out of a knockout: what they are told, and where they are listed."""

from playwright.async_api import expect

from tests.browser.controls import dealt, headed, lines
from tests.browser.rooms import PHONE, deal_and_stop, page_of
from tests.browser.test_finished_series import live_round, party

CONTEXT = {"reduced_motion": "reduce"}
NAMES = ("Ada", "Bo", "Cy", "Di")
ALONG = "You are playing along. The round ends without waiting for you."


async def listed_last(page, table):
    await expect(lines(page, table).locator(".rank")).to_have_text(["1", "2", "–", "–"])
    await expect(lines(page, table)).to_contain_text(["Ada", "Bo", "Di", "Cy"])


async def test_those_who_play_along_are_listed_last_with_no_place(visit, guest):
    code, host, ada, bo, cy, di = await party(guest, *NAMES, knockout=True)
    await live_round(host, ada, bo, cy, di)
    page = await page_of(visit, bo, f"/room/{code}")
    await headed(page, "You came 2nd of 4")
    await host.start()
    await dealt(page)
    await deal_and_stop(di, cy)
    await expect(page.locator(".lane-place")).to_have_text(["1", "1", "–", "–"])
    await expect(page.locator(".my-place")).to_have_text("1st of 2")
    await page.close()
    await bo.join(code)
    for undos, client in enumerate((ada, bo), 2):
        for action in ["deal", "undo"] * undos + ["deal", "stop"]:
            await client.play(action)

    await listed_last(await page_of(visit, bo, f"/room/{code}"), "Results")
    screen = await visit(f"/screen/{host.invitation.watch_code}")
    await screen.get_by_role("radio", name="Last race").check()
    await listed_last(screen, "Racers")
    await screen.goto(f"/race/{host.race.id}")
    await listed_last(screen, "Results")
    await expect(screen.get_by_role("combobox").first.locator("option")).to_contain_text(
        ["Ada (1st", "Bo (2nd", "Di (playing along", "Cy (playing along"]
    )


async def test_a_leagues_last_round_lists_them_last_too(visit, guest):
    names = (*NAMES, "Ed")
    code, host, ada, bo, cy, di, ed = await party(guest, *names, knockout=True, open_for=3600)
    await host.start()
    for played, best_first in enumerate([(ada, bo, cy, di, ed), (ed, ada, bo, cy)]):
        for racer in best_first:
            await racer.wait_for(
                lambda r=racer, n=played: r.room.series.played == n and r.room.phase == "racing"
            )
            await racer.attempt()
        await deal_and_stop(*best_first)
        await host.close_round()
    page = await page_of(visit, host, f"/room/{code}")
    await expect(lines(page, "The last round").locator(".rank")).to_have_text(["1", "2", "3", "–"])
    await expect(lines(page, "The last round").last).to_contain_text("playing along")


async def test_whoever_is_out_is_told_so_even_if_they_are_the_host(visit, guest):
    di, ada, bo, cy = [await guest(name) for name in ("Di", "Ada", "Bo", "Cy")]
    code = await di.create_room(countdown=0, winnable=False, knockout=True)
    for racer in (ada, bo, cy):
        await racer.join(code)
    await live_round(di, ada, bo, cy, di)
    await di.set_options(countdown=5)
    page = await page_of(visit, di, f"/room/{code}", size=PHONE)
    await headed(page, "You are out, but you can play along")
    await page.get_by_role("button", name="Start round 2").click()
    await expect(page.locator(".countdown")).to_contain_text(ALONG)
    await dealt(page)
    await expect(page.get_by_text(ALONG)).to_be_visible()
