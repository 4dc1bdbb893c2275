"""What a browser brings with it: stored preferences, a language, and a translator."""

import re
import shutil

from playwright.async_api import expect

from tests.browser.cards import play, stored
from tests.browser.controls import button, dealt, headed, make_room, members
from tests.games import SHORT_WIN
from tests.site.copies import editable_client

__all__ = ["editable_client"]

CONTEXT = {"reduced_motion": "reduce"}
WRONG_SHAPES = """
  if (location.host) Object.assign(localStorage, {
    muted: "true", suits: "3", "practice-rules": '{"winnable": 1}', language: '"xx"', room: "{",
  });
"""
# As Chromium's translator does it, but also to text that asks to be left alone.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  for (const text of texts) {
    const font = document.createElement("font");
    font.appendChild(document.createElement("font")).append(`«${text.data}»`);
    text.replaceWith(font);
  }
}"""


async def test_stored_preferences_of_the_wrong_shape_give_their_defaults(visit, guest):
    page = await visit(script=WRONG_SHAPES)
    await expect(page.get_by_label("1 suit")).to_be_checked()
    friend = await guest("Bo")
    await friend.join(await make_room(page))
    await friend.chat("Hello there")
    await expect(members(page)).to_have_count(2)
    await expect(page.get_by_role("log")).to_contain_text("Hello there")


async def test_a_preference_is_shared_by_tabs(visit):
    page = await visit()
    tab = await page.context.new_page()
    await tab.goto("/")
    await expect(tab.get_by_label("1 suit")).to_be_checked()
    await page.get_by_label("4 suits").check()
    await expect(tab.get_by_label("4 suits")).to_be_checked()


async def test_the_browser_chooses_the_language_and_the_picker_overrides_it(
    visit, editable_client, own_server
):
    arabic = editable_client / "locales" / "ar"
    shutil.rmtree(arabic, ignore_errors=True)
    arabic.mkdir()
    (arabic / "learn.ftl").write_text("learn-title = Arabic\n")
    page = await visit("about:blank", url=own_server().url, locale="ar-EG")
    catalogues = []
    page.on("request", lambda sent: ".ftl" in sent.url and catalogues.append(sent.url))
    await page.goto("/learn")
    await headed(page, "Arabic")
    await expect(page.locator("html")).to_have_attribute("lang", "ar")
    await expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert len(set(catalogues)) == 1

    await page.get_by_label("Language").select_option(label="English")
    await headed(page, "Learn Spider")
    await expect(page.locator("html")).to_have_attribute("dir", "ltr")
    catalogues.clear()
    await page.reload()
    await headed(page, "Learn Spider")
    assert len(set(catalogues)) == 1


async def test_live_text_stays_live_while_the_browser_translates_the_page(visit):
    page = await visit("/deal/13")
    await dealt(page)
    await page.evaluate(TRANSLATE)
    await play(page, SHORT_WIN[0])
    await stored(page)
    # What changes is shown afresh and once, and what does not keeps its translation.
    await expect(page.locator(".stat.score")).to_have_text(re.compile(r"^499\s*«score»\s*$"))
    await expect(page.locator(".stat.clock")).to_have_text(re.compile(r"(?<![«\d])\d:\d\d(?!»)"))

    await page.goto("/profile")
    await headed(page, "Guest")
    await page.evaluate(TRANSLATE)
    await page.get_by_role("textbox").fill("Ada")
    await button(page, "«Save»").click()
    await headed(page, "Ada")
