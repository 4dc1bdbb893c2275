"""What the page costs: the way to a table on a slow link, and the longest frame of a drag.

Run `python -m benchmarks.browser` on a quiet machine, with any languages after it: the
default is all. It starts a server of its own.
"""

import statistics
import sys
from collections.abc import Sequence
from itertools import pairwise, product
from typing import Any, Final, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.chromium import launch_options
from benchmarks.slow_link import SlowLink, slow_link
from spider_race.server.bench.own_server import serving
from spider_race.server.web.pages import WEB_CLIENT

ROUND_TRIP_SECONDS: Final = 0.15
BITS_PER_SECOND: Final = 1_600_000
VISITORS: Final = 5
MOST_SECONDS_AT_FIRST: Final = 2.0
MOST_SECONDS_LATER: Final = 0.8
MOST_BYTES: Final = 150_000
MOST_REQUESTS: Final = 25
LONGEST_FRAME_MS: Final = 33
CPU_SLOWDOWN: Final = 4
DRAGS: Final = 4
SCREENS: Final[dict[str, dict[str, Any]]] = {
    "phone": {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}

# On deal 13 with one suit, these keys leave a run of twelve at the end of a column.
TO_TWELVE: Final = "21 12 02 86 82 32 23 36 64 42 29"
COLUMN: Final = 9

NOTE_WHEN_PLAYABLE: Final = """new MutationObserver(() => {
  const card = document.querySelector('.race[data-stage="playing"] .card[data-pile]');
  if (card) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true })"""

COUNT_REQUESTS: Final = "performance.getEntries().filter((entry) => entry.transferSize).length"

RECORD_FRAMES: Final = """() => {
  window.frameTimes = [];
  const note = (now) => {
    frameTimes.push(now);
    window.recording = requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""

COUNT_HELD: Final = """() => [...document.querySelectorAll(".card")]
  .filter((card) => card.style.zIndex >= 500).length"""

UNTIL_STILL: Final = """async () => {
  while (document.querySelector(".table-cards.moving")) await new Promise(requestAnimationFrame);
}"""


def wait_until_stored(page: Page) -> None:
    # A first practice game waits for the solver to compile.
    page.locator('.race[data-pending="0"]').wait_for(timeout=180_000)


class Visit(NamedTuple):
    seconds: float
    received: int
    requests: int


def visit_deal(context: BrowserContext, link: SlowLink) -> Visit:
    """From following a deal's link until its cards can be played. The cost is counted until the
    network is idle, with headers and the socket."""
    link.received = 0
    with context.new_page() as page:
        page.add_init_script(NOTE_WHEN_PLAYABLE)
        page.goto(f"{link.url}/deal/13", wait_until="commit")
        wait_until_stored(page)
        page.wait_for_load_state("networkidle")
        seconds, requests = page.evaluate(f"[playableAt / 1000, {COUNT_REQUESTS}]")
    link.hang_up()
    return Visit(seconds, link.received, requests + 1)


def visits(browser: Browser, link: SlowLink, language: str) -> list[tuple[Visit, Visit]]:
    """Some people's first visits, each with their next."""
    pairs = []
    for _ in range(VISITORS):
        with browser.new_context(**SCREENS["phone"], locale=language) as context:
            pairs.append((visit_deal(context, link), visit_deal(context, link)))
    return pairs


def report_visits(name: str, made: Sequence[Visit], most_seconds: float) -> bool:
    times = [visit.seconds for visit in made]
    seconds = statistics.median(times)
    received = max(visit.received for visit in made)
    requests = max(visit.requests for visit in made)
    print(
        f"  {name}: {seconds:.2f} s ({min(times):.2f} to {max(times):.2f}; at most {most_seconds}),"
        f" {received / 1000:.1f} KB, {requests} requests"
    )
    return seconds <= most_seconds and received <= MOST_BYTES and requests <= MOST_REQUESTS


def sweep(page: Page, x: float, y: float, width: int, *, pressed: bool) -> list[float]:
    """The milliseconds between frames, from the press until the cards are back."""
    page.mouse.move(x, y)
    page.evaluate(RECORD_FRAMES)
    if pressed:
        page.mouse.down()
    for to in [(width * 0.05, y + 120), (width * 0.95, y + 40), (x, y + 100)]:
        page.mouse.move(*to, steps=30)
    if pressed:
        assert page.evaluate(COUNT_HELD) == 12
        page.mouse.up()
        page.evaluate(UNTIL_STILL)
    times = page.evaluate("cancelAnimationFrame(recording), frameTimes")
    return [later - earlier for earlier, later in pairwise(times)]


def drag_frames(browser: Browser, url: str, screen: str) -> tuple[list[float], list[float]]:
    """The frames of drags, and of the same sweeps with an empty hand: the machine's own share."""
    with browser.new_context(**SCREENS[screen]) as context:
        page = context.new_page()
        page.goto(f"{url}/deal/13?suits=1")
        wait_until_stored(page)
        for keys in TO_TWELVE.split():
            page.keyboard.type(keys)
            wait_until_stored(page)
        page.locator(".table-cards:not(.moving)").wait_for()
        cards = page.locator(f'.card[data-pile="{COLUMN}"]')
        box = cards.and_(page.locator(f'[data-index="{cards.count() - 12}"]')).bounding_box()
        assert box
        x, y = box["x"] + box["width"] / 2, box["y"] + 5
        width = SCREENS[screen]["viewport"]["width"]
        slowing = context.new_cdp_session(page)
        slowing.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})

        dragging, empty = [], []
        for _ in range(DRAGS):
            dragging += sweep(page, x, y, width, pressed=True)
            empty += sweep(page, x, y, width, pressed=False)
        return dragging, empty


def summary(frames: list[float]) -> str:
    late = sum(frame > LONGEST_FRAME_MS for frame in frames)
    return (
        f"longest frame {max(frames):.1f} ms, median {statistics.median(frames):.1f} ms, "
        f"{late} of {len(frames)} over {LONGEST_FRAME_MS} ms"
    )


def main() -> None:
    languages = sys.argv[1:] or sorted(path.name for path in (WEB_CLIENT / "locales").iterdir())
    with (
        serving() as (url, _, _),
        slow_link(url, ROUND_TRIP_SECONDS, BITS_PER_SECOND) as link,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        with browser.new_context() as context:
            visit_deal(context, link)  # The server reads its files for its very first visitor.
        met = True
        for language, link.handshakes in product(languages, (False, True)):
            first, later = zip(*visits(browser, link, language), strict=True)
            how = "with" if link.handshakes else "without"
            print(f"To a table in {language}, {how} TCP's handshakes: median of {VISITORS}")
            met &= report_visits("first visit", first, MOST_SECONDS_AT_FIRST)
            met &= report_visits("later visit", later, MOST_SECONDS_LATER)
        for screen in SCREENS:
            dragging, empty = drag_frames(browser, url, screen)
            met = met and max(dragging) <= LONGEST_FRAME_MS
            print(f"On a {screen} screen, with the CPU slowed {CPU_SLOWDOWN} times")
            print(f"  dragging 12 cards: {summary(dragging)}")
            print(f"  an empty hand:     {summary(empty)}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
