"""What the page costs: bytes to a playable table, and the longest frame of a drag.

Run `python -m benchmarks.browser` on a quiet machine. It starts a server of its own.
"""

import shutil
import statistics
import sys
from itertools import pairwise
from typing import Any, Final

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.serving import serving

MOST_BYTES: Final = 150_000
LONGEST_FRAME_MS: Final = 33
CPU_SLOWDOWN: Final = 4
DRAGS: Final = 4
FLAGS: Final = ["--disable-gpu", "--disable-background-networking", "--no-proxy-server"]
SCREENS: Final[dict[str, dict[str, Any]]] = {
    "phone": {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}

# On deal 13 with one suit, these keys leave a run of twelve at the end of a column.
TO_TWELVE: Final = "21 12 02 86 82 32 23 36 64 42 29"
COLUMN: Final = 9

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


def first_visit(browser: Browser, url: str, button: str) -> int:
    """Bytes received, with headers and the socket's, from the home page to a stored deal."""
    with browser.new_context(**SCREENS["phone"]) as context:
        page, sizes = context.new_page(), []
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
        page.on("websocket", lambda ws: ws.on("framereceived", lambda got: sizes.append(len(got))))
        page.goto(url)
        page.get_by_role("button", name=button).first.click()
        wait_until_stored(page)
        page.keyboard.press("d")
        wait_until_stored(page)
        page.wait_for_load_state("networkidle")
        return int(sum(sizes))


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
    with (
        serving({"SPIDER_RACE_QUICK_WAIT_SECONDS": "1"}) as (url, _, _),
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        met = True
        for button in ("Practise", "Quick race"):
            received = first_visit(browser, url, button)
            met = met and received <= MOST_BYTES
            print(f"First visit to a table by {button}: {received / 1000:.1f} KB (at most 150)")
        for screen in SCREENS:
            dragging, empty = drag_frames(browser, url, screen)
            met = met and max(dragging) <= LONGEST_FRAME_MS
            print(f"On a {screen} screen, with the CPU slowed {CPU_SLOWDOWN} times")
            print(f"  dragging 12 cards: {summary(dragging)}")
            print(f"  an empty hand:     {summary(empty)}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
