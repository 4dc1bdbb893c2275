"""A room's pages: getting in, the lobby, chat, results and the public list."""

import re

from playwright.async_api import expect

from tests.browser.cards import drawn, stored
from tests.browser.controls import (
    button,
    copied_by,
    dealt,
    fits,
    give_name,
    headed,
    link,
    make_room,
    members,
    set_options,
    stop,
)
from tests.browser.races import finished_race
from tests.browser.rooms import PHONE, agree, joined, page_of

CONTEXT = {"reduced_motion": "reduce"}
MARKUP = "<img src=x onerror=alert(1)>"


async def test_over_plain_http_the_link_is_copied_with_no_clipboard_api(visit, guest):
    page = await visit(plain_http=True)
    assert await page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    invitation = await make_room(page)
    assert await copied_by(page, "Copy link") == invitation == page.url
    await expect(page.get_by_role("img", name="QR code").locator("path")).to_be_visible()

    watcher = await guest()
    await watcher.watch(await copied_by(page, "Link for watchers"))
    assert watcher.invitation.code is None
    await set_options(page, seed="13")
    await button(page, "Start the race").click()
    await stored(page)


async def test_the_host_calls_the_last_two_minutes_from_the_table(visit, guest, accessible):
    page = await visit()
    rival = await guest("Bo")
    await rival.join(await make_room(page))
    await set_options(page, seed="13")
    await button(page, "Start the race").click()
    await stored(page)
    await button(page, "Chat").click()
    await page.get_by_label("Message", exact=True).press_sequentially("dz 12")
    await accessible(page)
    await button(page, "Last two minutes").click()
    await button(page, "Call them").click()
    await rival.wait_for(lambda: rival.race and rival.race.ending == "last_call")
    # Those letters are also keys of the table, and must have played nothing.
    assert [row.time_ms for row in rival.standings] == [0, 0]


async def test_a_dead_link_says_so_and_takes_a_code_as_people_type_it(visit, guest, accessible):
    host = await guest("Ada")
    code = await host.create_room()
    page = await visit("/room/ABCDEFGHJK")
    await headed(page, "This link leads nowhere")
    await expect(button(page, "Make a new room")).to_be_visible()
    await accessible(page)

    await page.get_by_label("Room code or link").fill(f" {code[:5]}-{code[5:]} ".lower())
    await button(page, "Join").click()
    await expect(page.get_by_text("Ada is waiting for you")).to_be_visible()
    await give_name(page, "\u200b")
    await expect(page.get_by_role("alert")).to_contain_text("at least one visible character")
    await accessible(page)
    await give_name(page, "Bo")
    await page.wait_for_url(f"**/room/{code}")
    await headed(page, "Ada’s room")

    await page.goto(f"/room/{host.invitation.watch_code}")
    await page.wait_for_url("**/watch/*")
    await headed(page, "Ada’s room")
    assert code not in await page.content()


async def test_a_changed_rule_shows_to_everyone_and_resets_ready(visit, guest, accessible):
    ada = await visit()
    invitation = await make_room(ada)
    await expect(ada.get_by_text("opens only on this computer")).to_be_visible()
    bo = await joined(visit, invitation.rpartition("/")[2], size=PHONE)
    await button(bo, "I’m ready").click()
    await expect(ada.get_by_text("Everyone is ready")).to_be_visible()

    await button(ada, "All options").click()
    dialog = ada.get_by_role("dialog")
    await dialog.get_by_label("4 suits").check()
    await dialog.get_by_label("Move mixed runs").check()
    await dialog.get_by_label("Time limit").select_option(label="10 min")
    await dialog.get_by_role("textbox", name="Seed").fill("thirteen")
    await button(dialog, "Save").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("A seed is a number")
    await accessible(ada)
    await dialog.get_by_role("textbox", name="Seed").fill(" 987654321 ")
    await button(dialog, "Save").click()

    rules = bo.get_by_role("list", name="Options").get_by_role("listitem")
    await expect(rules).to_contain_text(["10 min", "Mixed runs move", "Deal chosen by the host"])
    await expect(bo.get_by_text("4 suits")).to_be_visible()
    await expect(button(bo, "I’m ready")).to_have_attribute("aria-pressed", "false")
    assert "987654321" not in await bo.content()
    await accessible(bo)

    await button(ada, "Hard").click()
    await expect(members(bo).last).to_contain_text("hard bot")
    await button(ada, "Remove Bo").click()
    await button(ada.get_by_role("dialog"), "Remove").click()
    await headed(bo, "You are out of this room")
    await bo.reload()
    await headed(bo, "You are out of this room")


async def test_names_and_chat_stay_text_and_a_muted_player_is_not_heard(visit, guest):
    rude = await guest(MARKUP)
    code = await rude.create_room(seed=13, countdown=0)
    others = [await guest(name) for name in ["Sam", "sam", "مريم", "W" * 32]]
    for other in others:
        await other.join(code)
    page = await joined(visit, code, size=PHONE)
    await headed(page, f"{MARKUP}’s room")
    for twin in others[:2]:
        await expect(members(page).filter(has_text=f"#{twin.player[:4]}")).to_have_count(1)
    await expect(page.locator(".name-tag")).to_have_count(2)

    await rude.chat("<script>alert(1)</script>" + "x" * 200)
    log = page.get_by_role("log")
    await expect(log).to_contain_text("<script>alert(1)</script>")
    await expect(page.locator("#app :is(img, script)")).to_have_count(0)
    await fits(page)

    await button(page, f"Mute {MARKUP}").click()
    await rude.chat("Still here")
    await others[0].react("hello")
    await page.get_by_label("Message", exact=True).fill("Hi all")
    await button(page, "Send").click()
    await expect(log.locator("p")).to_have_text([re.compile("Hello!"), re.compile("Hi all")])

    await rude.start()
    await expect(button(page, "Chat")).to_be_visible()
    await others[2].chat("Good luck")
    await expect(page.locator(".unread .bubble")).to_have_text("مريم Good luck")


async def test_a_seat_is_kept_on_other_pages_and_a_race_calls_its_player_back(visit, guest):
    host = await guest("Ada")
    code = await host.create_room(seed=13, countdown=0)
    page = await joined(visit, code)
    await link(page, "Learn").click()
    await expect(page.get_by_text("You are still in a room")).to_be_visible()
    await host.start()
    await stored(page)

    await page.go_back()
    await expect(page.get_by_text("Your race is running")).to_be_visible()
    await button(page, "Leave").click()
    await button(page, "Keep racing").click()
    await link(page, "Go back").click()
    await expect(page.locator(".race")).to_have_attribute("data-stage", "playing")

    second_tab = await page.context.new_page()
    await second_tab.goto(page.url)
    await headed(page, "Open somewhere else")
    await button(page, "Play here instead").click()
    await stored(page)
    await headed(second_tab, "Open somewhere else")


async def test_a_finished_deal_can_be_downloaded_shared_finished_and_offered(visit, guest, server):
    host = await guest("Ada")
    code = await host.create_room(seed=13, suits=2, mixed_runs=True, countdown=0)
    page = await joined(visit, code)
    await host.start()
    await dealt(page)
    await page.keyboard.press("d")
    await expect(page.locator('.card[data-pile="1"]')).to_have_count(7)
    await dealt(page)
    table = await drawn(page)
    await host.stop()
    await stop(page)

    assert await copied_by(page, "Share the deal") == f"{server.url}/deal/13?suits=2&mixed_runs=1"
    await page.get_by_text("Proof and downloads").click()
    for name, holds in [("Race as JSON", '"deal"'), ("Results as CSV", "Ada"), ("CSV", "Bo")]:
        async with page.expect_download() as download:
            await link(page, name).click()
        assert holds in (await (await download.value).path()).read_text()

    await button(page, "Finish this deal").click()
    await agree(page)
    await headed(page, "Practice")
    await dealt(page)
    assert await drawn(page) == table

    await page.go_back()
    await button(page, "Offer it as a race").click()
    await agree(page)
    await headed(page, "Your room")
    await expect(page.get_by_text("Deal chosen by the host")).to_be_visible()
    await expect(page.get_by_label("2 suits")).to_be_checked()


async def test_a_busy_server_works_out_par_for_whoever_asks(visit, guest, own_server):
    server = own_server(unprompted_pars_per_minute=0)
    _, [ada] = await finished_race(lambda name: guest(name, on=server), {"Ada": ["deal"]})
    page = await page_of(visit, ada, f"/room/{ada.invitation.code}", url=server.url)
    await button(page, "Show par").click()
    await expect(page.get_by_text(re.compile(r"^Par \d+$"))).to_be_visible(timeout=120_000)


async def test_the_public_list_is_live_and_a_public_room_has_no_chat(visit, guest, accessible):
    page = await visit("/rooms")
    await headed(page, "Public rooms")
    host, hermit = await guest("Lister"), await guest("Hermit")
    private = await hermit.create_room()
    await host.create_room(public=True, seed=13, countdown=0, seats=100)
    card = page.get_by_role("listitem").filter(has_text="Lister’s room")
    await expect(card).to_contain_text("Gathering")
    await host.start()
    await expect(card).to_contain_text("Racing")
    assert private not in await page.content()
    await accessible(page)

    await link(card, "Watch").click()
    await headed(page, "Watching live")
    await expect(button(page, "Good luck!")).to_be_visible()
    await expect(page.get_by_role("textbox")).to_have_count(0)
    await accessible(page)
    await link(page, "Join the next race").click()
    await give_name(page, "Bo")
    await expect(page.get_by_text("You sit in the next race")).to_be_visible()
