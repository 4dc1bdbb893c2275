"""What a person does on the pages round the table."""

from playwright.async_api import expect

from tests.browser.cards import at_rest, stored


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def link(scope, name):
    return scope.get_by_role("link", name=name, exact=True)


def lines(page, table):
    return page.get_by_role("table", name=table, exact=True).locator("tbody tr")


def members(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem")


async def headed(page, title):
    await expect(page.get_by_role("heading", level=1)).to_have_text(title)


async def give_name(page, name):
    await page.get_by_label("Your name").fill(name)
    await page.get_by_label("Your name").press("Enter")


async def make_room(page, name="Ada"):
    """From the home page. Returns the invitation's link."""
    await button(page, "Race friends").click()
    await give_name(page, name)
    return await page.get_by_label("Invitation link").input_value()


async def set_options(page, seed, countdown="0 sec"):
    await button(page, "All options").click()
    await page.get_by_label("Seed").fill(seed)
    await page.get_by_label("Countdown").select_option(label=countdown)
    await button(page, "Save").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()


async def dealt(page):
    """Wait until my table is drawn, and still."""
    await stored(page)
    await expect(page.locator('.card[data-pile="10"]').first).to_be_attached()
    await at_rest(page)


async def stop(page):
    await expect(page.locator(".race")).to_have_attribute("data-stage", "playing")
    await button(page, "Stop").click()
    await button(page.get_by_role("dialog"), "Stop").click()


async def copied_by(page, name):
    """Press a button that copies, and paste what it copied."""
    await button(page, name).click()
    await page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    await page.keyboard.press("ControlOrMeta+v")
    return await page.locator("body > textarea").evaluate("box => (box.remove(), box.value)")


async def fits(page):
    """Nothing makes the page scroll sideways."""
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
