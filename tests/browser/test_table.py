"""The cards: how they are picked up, put down, read and heard."""

import json

import pytest
from playwright.async_api import expect

from tests.browser.cards import at_rest, columns_of, drag, drawn, grip, middle, play, stored
from tests.browser.races import after, race, row_of
from tests.browser.staged import CALM, PHONE, STOCK, actions, run, staged
from tests.games import SHORT_WIN, table


async def test_a_game_is_won_by_touch_on_a_phone(visit, guest):
    page, _, bo = await race(visit, guest, **PHONE, **CALM)
    await play(page, *SHORT_WIN, how="touch")
    await expect(page.locator(".outcome")).to_contain_text("1224 points")
    await bo.wait_for(lambda: row_of(bo, "Ada").status == "won")


async def test_a_game_is_won_by_keyboard_alone_and_every_move_is_announced(visit, guest):
    page, _, bo = await race(visit, guest, **CALM)
    log = page.get_by_role("log")
    await expect(log).to_contain_text("Your cards: 1, 5 of spades. 2, 4 of spades.")
    await page.evaluate("""() => {
      window.heard = [];
      new MutationObserver((changes) => {
        for (const change of changes) for (const p of change.addedNodes) heard.push(p.textContent);
      }).observe(document.querySelector("[role=log]"), { childList: true });
    }""")
    await play(page, *SHORT_WIN, how="keys")
    await expect(log).to_contain_text("8 of 8 runs")
    heard = await page.evaluate("heard")
    assert len([line for line in heard if line.startswith(("Moved", "Dealt"))]) == len(SHORT_WIN)
    await bo.wait_for(lambda: row_of(bo, "Ada").score == 1224)


async def test_arrows_and_enter_play_and_name_what_they_touch(visit):
    page, link = await staged(visit, table("KS | 9H 8H", "TC", "TH", *["KD"] * 7))
    for key in ["Tab", "Enter"]:
        await page.keyboard.press(key)
    await expect(page.locator(":focus")).to_have_accessible_name(
        "Column 1: 1 face down, 9 through 8 of hearts"
    )
    await expect(page.get_by_role("log")).to_contain_text("Fits column 2 or 3.")
    for key in ["ArrowRight", "Enter"]:
        await page.keyboard.press(key)
    await expect(page.get_by_role("log")).to_contain_text("Column 1 turns up King of spades.")
    assert actions(link) == ["1>2x2"]


async def test_a_gap_blocks_the_deal_at_no_cost_unless_too_few_cards_are_left(visit):
    page, link = await staged(visit, table(*["KS | 5S"] * 8, "KS | 5S 4S 3S", stock=STOCK))
    await play(page, "deal")
    await expect(page.locator(".notice")).to_have_text(
        "Put a card in every empty column before you deal."
    )
    await expect(page.locator(".stat.score")).to_contain_text("500")
    assert link.acts == []

    page, link = await staged(visit, table("5S", "9S", "KS", stock=STOCK))
    await play(page, "deal")
    await expect(page.locator('.card[data-card="2S"]')).to_have_count(10)


async def test_twelve_sorted_cards_with_gaps_and_stock_are_not_stuck(visit):
    page, _ = await staged(visit, table(run("S", "KQJT98765432"), stock=STOCK))
    await expect(page.locator(".race")).to_have_attribute("data-stage", "playing")


async def test_a_player_with_no_move_is_told_and_offered_undo_and_stop(visit, accessible):
    page = await visit("/deal/568?suits=4", **CALM)
    await stored(page)
    await play(page, *["deal"] * 5)
    outcome = page.locator(".outcome")
    await expect(outcome).to_contain_text("No moves left")
    await expect(outcome.get_by_role("button", name="Stop")).to_be_visible()
    await accessible(page)
    await outcome.get_by_role("button", name="Undo").click()
    await expect(outcome).to_be_hidden()


async def test_a_face_down_king_is_no_part_of_a_run(visit):
    game = table(f"KS | {run('S', 'QJT98765432')}", "5H AS")
    page, link = await staged(visit, game)
    link.lost = {"ack"}
    await play(page, "2>1")
    assert (await drawn(page))[0] == ["##", *run("S", "QJT98765432A").split()]


async def test_holding_undo_goes_back_over_deals_and_cleared_runs_to_the_opening(visit, guest):
    page, _, _ = await race(visit, guest, SHORT_WIN[:-1])
    for _ in SHORT_WIN:
        await page.keyboard.down("z")
        assert await page.locator(".card").count() == 104
    await expect(page.locator(".notice")).to_have_text("There is nothing to undo.")
    await stored(page)
    await at_rest(page)
    assert await drawn(page) == columns_of(after([]))


async def test_two_suits_are_dimmed_and_refused_together_unless_mixed_runs_move(visit):
    page, link = await staged(visit, table("9S 8H", "TD"))
    await expect(page.locator(".card.dim")).to_have_attribute("data-card", "9S")
    await play(page, "1>2x2")
    await expect(page.locator(".notice")).to_have_text(
        "Cards move together only if they are all one suit."
    )
    assert link.acts == []

    page, link = await staged(visit, table("9S 8H", "TD", mixed_runs=True), "&mixed_runs=1")
    await play(page, "1>2x2")
    assert (await drawn(page))[1] == ["TD", "9S", "8H"]


async def test_a_card_half_over_a_gap_lands_at_any_height(visit):
    page, _ = await staged(visit, table("KS | 5S", "", *["KD"] * 8))
    (first, _), (second, _) = await middle(page, 0), await middle(page, 1)
    for x in ((first + second) / 2, second + (second - first) / 2):
        for y in (5, 400, 795):
            await drag(page, await grip(page, 0), (x, y))
            assert (await drawn(page))[1] == ["5S"]
            await play(page, "undo")
            await stored(page)


async def test_legal_targets_show_and_a_wrong_drop_goes_back_with_its_reason(visit):
    page, link = await staged(visit, table("9H", "TC", "5S", "", *["KD"] * 6))
    home = await grip(page, 0)
    await page.mouse.move(*home)
    await page.mouse.down()
    await page.mouse.move(*await middle(page, 6))
    await expect(page.locator(".mark.target")).to_have_count(2)
    await page.mouse.up()
    await expect(page.locator(".notice")).to_contain_text("one rank higher")
    assert await grip(page, 0) == home
    assert link.acts == []


async def test_a_tap_takes_the_longest_same_suit_then_another_suit_then_a_gap(visit):
    game = table("9H 9H 9H 9H 9H 9H", "", "TC", "TH", "JH TH", "TD", *["KD"] * 4)
    page, link = await staged(visit, game, **PHONE)
    for _ in range(5):
        await page.touchscreen.tap(*await grip(page, 0))
        await stored(page)
    assert actions(link) == ["1>5", "1>4", "1>3", "1>6", "1>2"]


async def test_a_double_click_moves_one_card(visit):
    page, link = await staged(visit, table("4S 9H", "TH", "5S"))
    x, y = await grip(page, 0)
    session = await page.context.new_cdp_session(page)
    # The events carry their own times, so a slow machine cannot draw the clicks apart.
    for tick, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "x": x, "y": y, "button": "left", "timestamp": 2e9 + tick / 20}
        await session.send("Input.dispatchMouseEvent", event)
    await stored(page)
    assert actions(link) == ["1>2"]


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
async def test_every_run_of_a_thirty_card_column_can_be_read_and_picked_up(visit, size):
    column = f"2S 3S 4S 5S 6S | 9D {run('C', 'KQJT98765432')} {run('H', 'KQJT98765432')}"
    page, _ = await staged(visit, table(column), **PHONE | {"size": size})
    cards = await page.evaluate("""() => [...document.querySelectorAll('[data-pile="1"] .index')]
      .map((index) => ({
        top: index.closest(".card").getBoundingClientRect().top,
        marks: [...index.children].map((path) => path.getBoundingClientRect().toJSON()),
      }))
      .sort((a, b) => a.top - b.top)""")
    assert len(cards) == 25
    for card, floor in zip(cards, [*(c["top"] for c in cards[1:]), size[1]], strict=True):
        assert all(mark["height"] >= 8 and mark["bottom"] <= floor for mark in card["marks"])

    for count in range(1, 13):
        await page.touchscreen.tap(*await grip(page, 0, count))
        assert len((await drawn(page))[1]) == count
        await play(page, "undo", how="touch")
        await stored(page)
    page_size = await page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert tuple(page_size) == size


async def test_suits_differ_in_shape_and_every_ink_stands_out_in_greyscale(visit):
    page, _ = await staged(visit, table("5S 5H 5D 5C 5C"), **PHONE)
    await page.get_by_role("button", name="Menu").tap()
    await page.get_by_role("switch", name="Four-colour deck").tap()
    await expect(page.locator(".race")).to_have_attribute("data-colours", "4")
    faces = await page.evaluate("""() => [...document.querySelectorAll(".card.dim")].map((card) => {
      const { color, backgroundColor } = getComputedStyle(card);
      const shape = card.querySelector(".index").lastChild.getAttribute("d");
      return [shape, ...[color, backgroundColor].map((rgb) => rgb.match(/\\d+/g).map(Number))];
    })""")

    def light(rgb):
        linear = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb)
        return 0.05 + sum(w * x for w, x in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    assert len({shape for shape, _, _ in faces}) == len({tuple(ink) for _, ink, _ in faces}) == 4
    assert all(light(paper) / light(ink) >= 4 for _, ink, paper in faces)


async def test_keys_do_nothing_in_a_field_or_behind_a_dialog(visit, accessible):
    page, link = await staged(visit, table(*["KS"] * 10, stock=STOCK))
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    await accessible(page)
    await page.keyboard.press("d")
    await page.keyboard.press("Escape")
    await page.evaluate("document.body.appendChild(document.createElement('input')).focus()")
    await page.keyboard.type("d z1n?")
    await expect(page.locator("body > input")).to_have_value("d z1n?")
    assert link.acts == []


async def test_cards_fly_unless_the_reader_asks_for_less_motion(visit):
    watch = """() => new Promise((resolve) => addEventListener("keydown", () =>
      queueMicrotask(() => resolve(document.querySelectorAll(".card.flying").length))))"""
    flying = []
    for how in ({"reduced_motion": "no-preference"}, CALM):
        page, _ = await staged(visit, table(*["KS"] * 10, stock=STOCK), **how)
        await page.evaluate(f"() => {{ window.flying = ({watch})(); }}")
        await page.keyboard.press("d")
        flying.append(await page.evaluate("flying"))
    assert flying == [10, 0]


async def test_a_mark_on_the_table_restyles_no_card(visit, guest, browser):
    page, _, _ = await race(visit, guest, **PHONE, **CALM)
    await at_rest(page)
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    await page.evaluate("""() => {
      const marks = document.querySelector(".table-marks");
      marks.appendChild(document.createElement("div")).offsetTop;
      marks.replaceChildren();
      marks.offsetTop;
    }""")
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    restyled = [e["args"]["elementCount"] for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(restyled) < 50


async def test_two_taps_on_the_stock_with_a_pause_deal_twice(visit, guest):
    page, _, _ = await race(visit, guest, **PHONE, **CALM)
    await play(page, "deal", "deal", how="touch")
    await expect(page.locator('.card[data-pile="9"]')).to_have_count(5 + 2)
