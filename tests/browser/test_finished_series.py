"""What a series leaves behind, on its own page, in its room, on Home and on the big screen."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.cards import stored
from tests.browser.controls import (
    button,
    copied_by,
    dealt,
    fits,
    headed,
    lines,
    link,
    members,
    stop,
)
from tests.browser.rooms import PHONE, agree, deal_and_stop, joined, page_of
from tests.browser.test_series import attempt, cells
from tests.games import SHORT_WIN

CONTEXT = {"reduced_motion": "reduce"}


async def party(guest, *names, **options):
    """A host who does not race, and some who do."""
    host, racers = await guest("Host"), [await guest(name) for name in names]
    code = await host.create_room(countdown=0, winnable=False, seated=False, **options)
    for racer in racers:
        await racer.join(code)
    return code, host, *racers


async def live_round(host, *best_first):
    await host.start()
    await deal_and_stop(*best_first)
    await host.wait_for(lambda: host.room.last_race == host.race.id)


async def test_a_new_format_asks_first_and_the_old_totals_keep_a_page(visit, guest, accessible):
    code, host, ada, bo = await party(guest, "Ada", "Bo")
    await live_round(host, bo, ada)
    page = await page_of(visit, host, f"/room/{code}")
    await page.get_by_role("radio", name="Best of 3").click()
    await button(page, "Cancel").click()
    await expect(page.get_by_role("radio", name="Single races")).to_be_checked()
    await expect(lines(page, "Room totals")).to_contain_text(["Bo", "Ada"])
    await page.get_by_role("radio", name="Best of 3").click()
    await agree(page)

    await button(page, "Start round 1").click()
    await deal_and_stop(ada, bo)
    await button(page, "All options").click()
    await page.get_by_role("switch", name="Knockout").check()
    await button(page, "Save").click()
    await button(page, "End them").click()
    await expect(link(page, "Series 2")).to_be_visible()

    reader = await visit(await link(page, "Series 1").get_attribute("href"), size=PHONE)
    await expect(cells(reader, "Room totals", "Bo")).to_have_text(["1", "Bo", "2", "1", "1"])
    await accessible(reader)
    await reader.goto(await link(page, "Series 2").get_attribute("href"))
    await expect(reader.get_by_text("It was ended early, with no champion.")).to_be_visible()
    await reader.goto("/series/nothing")
    await expect(reader.get_by_text("There is no such series.")).to_be_visible()


async def test_a_team_match_names_the_team_and_those_who_played(visit, guest, accessible):
    code, host, ada, bo, cy, di = await party(guest, "Ada", "Bo", "Cy", "Di", rounds=2, teams=2)
    await live_round(host, ada, cy, bo, di)
    await cy.leave()
    await live_round(host, ada, bo, di)
    await ada.leave(for_good=True)
    await (await guest("Late")).join(code)

    page = await page_of(visit, cy, "/")
    await expect(page.get_by_role("list", name="Your rooms")).to_contain_text("Team 1: 1st")
    await page.goto(f"/room/{code}")
    first = page.get_by_role("list", name="Podium").get_by_role("listitem").first
    await expect(first).to_contain_text("Team 1Ada and Cy")
    *_, medals, address = (await copied_by(page, "Copy my result")).splitlines()
    assert medals.split() == ["🥇", "Team", "1", "🥈", "Team", "2"]

    reader = await visit(address, size=PHONE)
    await headed(reader, "Team 1 is the champion")
    await expect(cells(reader, "Teams", "Team 1")).to_have_text(["1", "Team 1", "5", "3.5", "1.5"])
    assert code not in address + await reader.content()
    await fits(reader)
    await accessible(reader)
    async with reader.expect_download() as download:
        await link(reader, "CSV").click()
    assert '"Ada"' in (await (await download.value).path()).read_text()


async def test_a_voided_round_is_no_longer_announced(visit, guest):
    code, host, ada, bo = await party(guest, "Ada", "Bo", rounds=3)
    await live_round(host, ada, bo)
    await live_round(host, bo, ada)
    phone = await page_of(visit, bo, f"/room/{code}", size=PHONE)
    screen = await visit(f"/screen/{host.invitation.watch_code}")
    await headed(phone, "You came first!")
    await headed(screen, "Bo came first")
    await host.void_round(2)
    await headed(screen, "Standings")
    await headed(phone, "Host’s room")
    for page in (phone, screen):
        await expect(cells(page, "Standings", "Bo")).to_have_text(["2", "Bo", "1", "1"])
    await expect(lines(phone, "Results")).to_have_count(0)
    await host.void_round(1)
    await headed(screen, "2 racers here")


async def test_whoever_plays_along_is_not_headlined(visit, guest):
    names = ("Ada", "Bo", "Cy", "Di", "Ed")
    _, host, ada, bo, cy, di, ed = await party(guest, *names, knockout=True)
    await live_round(host, ada, bo, cy, di, ed)
    await host.start()
    await deal_and_stop(ed)
    for undos, client in enumerate((bo, ada, cy), 1):
        await client.wait_for(lambda client=client: client.phase == "racing")
        for action in ["deal", "undo"] * undos + ["deal", "stop"]:
            await client.play(action)
    await host.wait_for(lambda: host.phase == "finished")
    await host.remove(di.player)

    page = await page_of(visit, ed, f"/room/{ed.entry.code}")
    await headed(page, "Bo came first")
    await expect(lines(page, "Results").last).to_contain_text("playing along")
    await expect(page.locator(".room-head")).to_contain_text("You are out of the knockout")
    await expect(lines(page, "Standings")).to_contain_text(
        ["Bo", "Ada", "Cyout in R2", "Edout in R1", "Diremoved"]
    )
    await expect(page.get_by_text("Whoever lasted longer stands higher")).to_be_visible()


async def test_a_guest_who_has_played_can_claim_even_in_a_challenges_first_round(visit, guest):
    code, host, bo = await party(guest, "Bo", open_for=3600)
    await host.start()
    await bo.wait_for(lambda: bo.race)
    await bo.attempt()
    await deal_and_stop(bo)
    await bo.leave()
    page = await joined(visit, code, "Bo again")
    await attempt(page, undos=1)
    await expect(page.get_by_text("Have you played here before?")).to_be_visible()
    await host.close_round()
    await expect(lines(page, "Room totals")).to_have_count(2)

    await page.get_by_text("Have you played here before?").click()
    await button(page, "That is me: Bo").click()
    await host.wait_for(lambda: host.room.members[-1].claims)
    await host.settle_claim(host.room.members[-1].player, agree=True)
    await expect(lines(page, "Room totals").locator("td")).to_have_text(
        ["1", "Bo again", "2", "1", "1"]
    )


async def test_a_finalists_place_and_target_leave_out_whoever_plays_along(visit, guest):
    code, host, ada, bo, cy, di = await party(guest, "Ada", "Bo", "Cy", "Di", knockout=True)
    await live_round(host, ada, bo, cy, di)
    page = await page_of(visit, ada, f"/room/{code}")
    await headed(page, "You came first!")
    await host.set_options(seed=13)
    await host.start()
    await dealt(page)
    await di.wait_for(lambda: di.phase == "racing")
    await asyncio.gather(*map(di.play, SHORT_WIN))
    await expect(page.locator(".lane.won")).to_contain_text("Di")
    await expect(page.locator(".chase")).to_be_empty()

    await bo.wait_for(lambda: bo.phase == "racing")
    for action in ("deal", "undo", "deal"):
        await bo.play(action)
    await page.keyboard.press("d")
    await stored(page)
    await stop(page)
    await expect(page.locator(".outcome")).to_contain_text("1st")
    await bo.stop()
    await headed(page, "You are the champion!")
    assert "1st of 2" in await copied_by(page, "Copy my result")


async def test_a_knockout_league_does_not_wait_for_whoever_is_out(visit, guest):
    code, host, *racers = await party(guest, "Ada", "Bo", "Cy", "Di", knockout=True, open_for=3600)
    await host.start()
    for racer in racers:
        await racer.wait_for(lambda racer=racer: racer.race)
        await racer.attempt()
    await deal_and_stop(*racers)
    await host.close_round()
    page = await page_of(visit, host, f"/room/{code}")
    await expect(page.get_by_text("Round 2")).to_be_visible()
    await expect(members(page).filter(has_text="yet to play")).to_contain_text(["Ada", "Bo"])
    await expect(members(page).filter(has_text="yet to play")).to_have_count(2)


async def test_teams_with_no_last_round_have_the_same_totals_on_every_screen(visit, guest):
    code, host, ada, bo = await party(guest, "Ada", "Bo", teams=2)
    await live_round(host, ada, bo)
    await live_round(host, bo, ada)
    phone = await page_of(visit, bo, f"/room/{code}", size=PHONE)
    screen = await visit(f"/screen/{host.invitation.watch_code}")
    await screen.get_by_role("radio", name="Standings").check()
    await expect(phone.get_by_role("heading", name="Room totals")).to_be_visible()
    await headed(screen, "Room totals")
    for page in (phone, screen):
        await expect(lines(page, "Room totals").locator(".rank")).to_have_text(["1", "1"])


async def test_the_question_on_ending_a_series_names_the_cost_and_goes_with_back(visit, guest):
    _, host, ada, bo = await party(guest, "Ada", "Bo", rounds=3)
    await live_round(host, ada, bo)
    await live_round(host, ada, bo)
    page = await page_of(visit, host, "/")
    await page.get_by_role("list", name="Your rooms").get_by_role("link").click()
    await button(page, "All options").click()
    question = page.get_by_role("dialog", name="End the present standings?")
    await page.get_by_role("combobox", name=re.compile("^Rounds")).select_option(label="2")
    await button(page, "Save").click()
    await expect(question).to_contain_text("This change ends them.")
    await expect(question).not_to_contain_text("no champion")
    await button(question, "Cancel").click()
    await page.get_by_role("switch", name="Knockout").check()
    await button(page, "Save").click()
    await expect(question).to_contain_text("This series ends with no champion")
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_the_page_of_a_series_that_a_void_reopened_says_so(visit, guest):
    _, host, ada, bo = await party(guest, "Ada", "Bo", rounds=2)
    await live_round(host, ada, bo)
    await live_round(host, ada, bo)
    page = await visit(f"/series/{host.room.series.series_id}")
    await headed(page, "Ada is the champion")
    reopened = page.get_by_text("this series is not finished now")
    await expect(reopened).to_be_hidden()
    await host.void_round(2)
    await page.reload()
    await expect(reopened).to_be_visible()
