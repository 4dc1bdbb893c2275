"""The table in a short game, a challenge and the daily deal."""

from playwright.async_api import expect

from tests.browser.cards import play, stored
from tests.browser.controls import button, stop
from tests.browser.races import after, page_of, race
from tests.browser.staged import CALM, PHONE
from tests.games import SHORT_WIN

FIRST_RUN = next(n for n in range(len(SHORT_WIN)) if after(SHORT_WIN[:n]).runs)


async def test_a_short_goal_wins_and_shows_in_the_lanes_and_the_replay(visit, guest):
    *earlier, last = SHORT_WIN[:FIRST_RUN]
    page, _, bo = await race(visit, guest, earlier, rules={"goal": 1}, **PHONE, **CALM)
    await expect(page.locator(".table-cleared")).to_have_accessible_name("0 of 1 run")
    await play(page, last, how="touch")
    await expect(page.locator(".outcome")).to_contain_text("Goal reached!")
    await expect(page.locator(".lane.mine .run-marks")).to_have_attribute(
        "aria-label", "1 of 1 run"
    )

    await bo.stop()
    await bo.wait_for(lambda: bo.phase == "finished")
    await page.goto(f"/race/{bo.race.id}")
    await expect(page.locator(".splits thead th")).to_have_text(["Splits", "Run 1"])
    await page.locator(".splits").get_by_role("button").first.tap()
    await expect(button(page, "Play on from here").first).to_be_disabled()


async def test_without_peeking_only_what_showed_no_card_can_be_undone(visit, guest):
    page, link, _ = await race(visit, guest, ["6>4"], rules={"undo": "no_peeking"}, **CALM)
    await play(page, "4>7", "undo", "undo", how="keys")
    await expect(page.locator(".notice")).to_contain_text(
        "cannot undo a move or a deal that showed"
    )
    await stored(page)
    assert [act["action"] for act in link.acts] == ["4>7", "undo"]


async def test_hints_for_one_racer_are_marked_and_given_to_that_one(visit, guest):
    ada, bo = await guest("Ada"), await guest("Bo")
    code = await bo.create_room(seed=13, countdown=0)
    await ada.join(code)
    await bo.allow_hints(ada.player)
    await bo.start()
    for client, buttons in [(ada, 1), (bo, 0)]:
        page, _ = await page_of(visit, client, f"/room/{code}", **CALM)
        await stored(page)
        await expect(button(page, "Hint")).to_have_count(buttons)
        marked = page.locator(".lane", has=page.get_by_role("img", name="May use hints"))
        await expect(marked.locator("bdi")).to_have_text(["Ada"])


async def test_a_challenge_runs_on_my_clock_against_earlier_attempts(visit, guest):
    ada, bo = await guest("Ada"), await guest("Bo")
    code = await bo.create_room(seed=13, countdown=0, open_for=86_400, time_limit=600)
    await bo.start()
    await bo.attempt()
    for action in SHORT_WIN[:FIRST_RUN]:
        await bo.play(action)
    await bo.stop()
    await ada.join(code)
    await ada.attempt()

    page, link = await page_of(visit, ada, "about:blank", **CALM)
    held_back, tell = {"now": ada.race.starts_at - 60_000}, link.tell
    link.tell = lambda message: tell(message | held_back if "now" in message else message)
    await page.goto(f"/room/{code}")
    await stored(page)
    lane = page.locator(".lane", has_text="Bo")
    await expect(page.locator(".stat.clock b")).to_have_text("10:00")
    await expect(lane).to_contain_text("0 turned")
    held_back.clear()
    await expect(lane).to_contain_text("stopped")
    await expect(lane).to_contain_text(str(after(SHORT_WIN[:FIRST_RUN]).score))

    # Someone who begins after me is shown live.
    cy = await guest("Cy")
    await cy.join(code)
    await cy.attempt()
    await cy.play("2>1")
    await expect(page.locator(".lane", has_text="Cy")).to_contain_text("1 turned")
    await page.keyboard.press("n")  # Elsewhere it starts a practice game.
    await stop(page)
    await expect(page.locator(".race")).to_have_count(0)


async def test_the_daily_deal_has_lanes_of_earlier_attempts(visit, guest, own_server):
    server = own_server()
    ada, bo = await guest("Ada", on=server), await guest("Bo", on=server)
    await bo.play_daily(1)
    await bo.play("deal")
    await bo.stop()
    await bo.wait_for(lambda: bo.phase == "finished")
    await bo.outcome(bo.race.id)
    await ada.play_daily(1)
    rivals = await ada.lanes()
    page, _ = await page_of(visit, ada, "/daily?suits=1&play", url=server.url, **CALM)
    await expect(page.locator(".stat.place")).to_contain_text("of 4")
    names = await page.locator(".lane bdi").all_text_contents()
    assert sorted(names) == sorted(["Ada", *(rival.name for rival in rivals)])
    await expect(page.locator(".lane", has_text="ghost").first).to_be_attached()
