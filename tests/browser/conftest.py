"""Real Chromium. Every test fails on a console error or a request to another host."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright, expect

from benchmarks.chromium import launch_options

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Browsers count loopback as secure. Under this name they do not, as on a home network.
PLAIN_HOST = "spider.test"

# Playwright's own code logs this, with no address, when a `Link` relays to a closed socket.
RELAYED_LATE = ("WebSocket is already in CLOSING or CLOSED state.", "")

expect.set_options(timeout=20_000)


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        options = launch_options(f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1")
        browser = await playwright.chromium.launch(**options)
        yield browser
        await browser.close()


@pytest.fixture
async def visit(browser, server, request):
    """`await visit("/path")` opens a page as a new person, with cookies of their own.

    `plain_http` makes the origin an insecure one, `script` runs before the page's own, `expected`
    lists parts of errors that the test causes on purpose, and the rest goes to Playwright's
    `new_context`, over any `CONTEXT` of the test's module.
    """
    faults = []

    async def open_page(
        path="/",
        *,
        size=(1280, 800),
        url=None,
        plain_http=False,
        script=None,
        expected=(),
        **options,
    ):
        url = url or server.url
        if plain_http:
            url = f"http://{PLAIN_HOST}:{urlsplit(url).port}"

        def on_console(message):
            if (message.text, message.location["url"]) == RELAYED_LATE:
                return
            if message.type == "error" and not any(part in message.text for part in expected):
                faults.append(f"console: {message.text} ({message.location['url']})")

        def on_error(report):
            text = f"{report.error.name}: {report.error.message}"
            if not any(part in text for part in expected):
                faults.append(f"uncaught: {report.error.stack or text}")

        def on_request(sent):
            address = urlsplit(sent.url)
            if address.netloc not in ("", urlsplit(url).netloc):
                faults.append(f"another host: {sent.url}")

        options = getattr(request.module, "CONTEXT", {}) | options
        viewport = {"width": size[0], "height": size[1]}
        context = await browser.new_context(base_url=url, viewport=viewport, **options)
        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", on_error)
        if script:
            await context.add_init_script(script)
        page = await context.new_page()
        page.on("websocket", on_request)
        await page.goto(path)
        return page

    open_page.faults = faults
    yield open_page
    assert faults == []


@pytest.fixture
def accessible():
    """`await accessible(page)` fails on any serious or critical fault that axe-core finds."""

    async def check(page):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text())
        # Preloading would fetch the style sheets again, which tells axe nothing new here.
        report = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        faults = [
            f"{violation['id']}: {node['html']} {node.get('failureSummary')}"
            for violation in report["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert faults == [], page.url

    return check
