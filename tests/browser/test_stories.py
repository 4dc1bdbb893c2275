"""The visits that the product exists for, from the first click to the last."""

import asyncio
import re
import time

from playwright.async_api import expect

from tests.browser.cards import columns_of, drawn, play, stored
from tests.browser.controls import (
    button,
    dealt,
    fits,
    give_name,
    headed,
    lines,
    link,
    make_room,
    members,
    set_options,
    stop,
)
from tests.browser.players import solution_of
from tests.browser.races import after
from tests.games import SHORT_WIN

CONTEXT = {"reduced_motion": "reduce"}
COUNT_CARDS_IN_THE_COUNTDOWN = """new MutationObserver(() => {
  if (!document.querySelector("[role=timer]")) return;
  window.cardsInTheCountdown = document.querySelectorAll(".card:not(.back)").length;
}).observe(document.body, { childList: true, subtree: true })"""


async def test_friends_race_on_one_deal_to_a_ranking_and_the_next_race(visit, guest, accessible):
    ada = await visit()
    invitation = await make_room(ada, "Ada")
    bo = await visit(invitation)
    await give_name(bo, "Bo")
    await expect(members(ada)).to_have_count(2)
    cy = await guest("Cy")
    await cy.join(invitation)
    await expect(members(bo)).to_contain_text(["Ada", "Bo", "Cy"])

    await set_options(ada, seed="13", countdown="3 sec")
    await bo.evaluate(COUNT_CARDS_IN_THE_COUNTDOWN)
    await button(ada, "Start the race").click()
    for page in (ada, bo):
        await dealt(page)
        assert await drawn(page) == columns_of(after([]))

    assert await bo.evaluate("cardsInTheCountdown") == 0

    await play(bo, *SHORT_WIN[:3])
    await expect(ada.locator(".lane", has_text="Bo")).to_contain_text("497")
    await play(ada, *SHORT_WIN[:40])
    halfway = after(SHORT_WIN[:40]).view()
    lane = bo.locator(".lane", has_text="Ada")
    await expect(lane).to_contain_text(str(halfway.score))
    await expect(lane.get_by_role("img")).to_have_accessible_name(f"{halfway.runs} of 8 runs")

    await ada.reload()
    await dealt(ada)
    await play(ada, "undo")
    await stored(ada)
    assert await drawn(ada) == columns_of(after(SHORT_WIN[:39]))
    await play(ada, *SHORT_WIN[39:])
    await expect(lane).to_contain_text("won")
    await cy.stop()
    await stop(bo)

    await headed(ada, "You won the race!")
    await headed(bo, "You came 2nd of 3")
    score = after([*SHORT_WIN[:40], "undo", *SHORT_WIN[39:]]).view().score
    for page in (ada, bo):
        await expect(lines(page, "Results")).to_contain_text(["Ada", "Bo", "Cy"])
        await expect(lines(page, "Results").locator(".major")).to_have_text(
            [str(score), "497", "500"]
        )
        await expect(lines(page, "Room totals").locator(".major")).to_have_text(["3", "2", "0"])
    await expect(ada.get_by_text(re.compile(r"^Par \d+$"))).to_be_visible(timeout=120_000)
    await accessible(ada)

    await button(ada, "Next race").click()
    for page in (ada, bo):
        await stored(page)
        await expect(page.locator(".lane-score")).to_have_text(["500"] * 3)
    await cy.wait_for(lambda: cy.phase == "racing")
    assert cy.race.seed_hash


async def test_a_stranger_wins_a_quick_race_and_finds_the_row_and_the_replay(
    visit, guest, own_server, accessible
):
    server = own_server(quick_wait_seconds=1)
    onlooker = await visit("/leaderboard", url=server.url)
    await expect(onlooker.get_by_text("The top spot is free")).to_be_visible()
    stranger = await visit(url=server.url)
    await stranger.get_by_label("Bots in empty seats").select_option(label="Easy")
    await button(stranger, "Quick race").click()
    await stranger.wait_for_url("**/room/*")
    watcher = await guest(on=server)
    await watcher.watch(stranger.url)
    await watcher.wait_for(lambda: watcher.race)
    solution = await solution_of(server, watcher.race, "--par")

    await stored(stranger)
    await expect(stranger.locator(".lane .badge", has_text="bot")).to_have_count(3)
    assert [racer.level for racer in watcher.race.racers if racer.level] == ["easy"] * 3
    await stranger.reload()  # A quick race needs no name, on the way back in either.
    await dealt(stranger)
    await play(stranger, *solution["actions"][:-1])
    # The duration is part of the test: a game at over five moves a second is left off the boards.
    await asyncio.sleep(watcher.race.starts_at / 1000 + solution["moves"] / 5 - time.time())
    await play(stranger, solution["actions"][-1])

    await headed(stranger, "You won the race!")
    await expect(stranger.get_by_text("A new best!")).to_be_visible()
    score = str(1300 - solution["moves"])
    await expect(lines(onlooker, "Leaderboard")).to_have_text([re.compile(f"Guest#.*{score}")])
    await give_name(stranger, "Dee")
    await expect(lines(stranger, "Results").first).to_contain_text("Dee")
    await accessible(stranger)

    await link(stranger, "1st").last.click()
    await expect(lines(stranger, "Leaderboard")).to_have_text([re.compile(f"Dee#.*you{score}")])
    await accessible(stranger)
    await link(stranger, "Replay of Dee").click()
    await expect(stranger.get_by_label("First table")).to_contain_text("Dee")
    [seat] = [racer.seat for racer in watcher.race.racers if racer.kind == "guest"]
    assert stranger.url.endswith(f"/race/{watcher.race.id}?seat={seat}")


async def test_a_sprint_on_a_phone_has_its_own_board_rating_and_record(visit, guest, own_server):
    server = own_server(quick_wait_seconds=6)
    phone = await visit(url=server.url, size=(360, 640), has_touch=True, is_mobile=True)
    await phone.get_by_label("Bots in empty seats").select_option(label="Beginner")
    rival = await guest("Bo", on=server)
    await rival.quick_race(1, sprint=True, level="beginner")
    await button(phone, "Sprint").tap()
    await rival.wait_for(lambda: rival.race)
    race = rival.race
    solution = await solution_of(server, race, "--goal", 3, "--par")
    await dealt(phone)
    await rival.play("deal")
    await rival.stop()
    await play(phone, *solution["actions"][:-1], how="touch")
    # The duration is part of the test: a game at over five moves a second is left off the boards.
    await asyncio.sleep(race.starts_at / 1000 + solution["moves"] / 5 - time.time())
    await play(phone, solution["actions"][-1], how="touch")
    await headed(phone, "You won the race!")
    await fits(phone)
    await rival.outcome(race.id)

    await link(phone, "Leaders").tap()
    await expect(phone.get_by_text("The top spot is free")).to_be_visible()
    await phone.get_by_label("Sprint", exact=True).tap()
    await expect(lines(phone, "Leaderboard")).to_have_count(1)
    replay = link(phone, "Replay of Guest")
    [seat] = [racer.seat for racer in race.racers if racer.placeholder == "guest"]
    await expect(replay).to_have_attribute("href", f"/race/{race.id}?seat={seat}")
    await phone.get_by_label("Rating").tap()
    await expect(lines(phone, "Leaderboard")).to_contain_text(["Guest", "Bo"])

    await link(phone, "Profile").tap()
    await phone.get_by_label("Sprint", exact=True).tap()
    await expect(lines(phone, "Your record").nth(1)).to_have_text("Wins100")
    await expect(lines(phone, "Your record").last).to_have_text("Best bot beatenBeginner––")
