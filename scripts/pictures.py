"""Draw the icons and a link's picture, in web_client/static/pictures/, from the home page's scene.

Run `python -m scripts.pictures` after the scene or the mascot has changed.
"""

from pathlib import Path
from typing import Final

from playwright.sync_api import Page, sync_playwright

from benchmarks.chromium import launch_options
from spider_race.server.bench.own_server import serving

FOLDER: Final = Path(__file__).parents[1] / "web_client" / "static" / "pictures"
ICON_SIZES: Final = (180, 192, 512)

# The name is the picture's only word, so it serves every language.
PREVIEW: Final = """() => {
  const [scene, name] = [document.querySelector(".scene"), document.createElement("h1")];
  name.innerHTML = "Spider<br><span>Race</span>";
  name.style.cssText = "font-size: 150px; line-height: 1";
  name.lastChild.style.color = "var(--amber)";
  scene.style.cssText = "width: 600px; flex: none; margin: 0";
  document.body.style.cssText =
    "display: flex; height: 100vh; align-items: center; justify-content: center; overflow: hidden";
  document.body.replaceChildren(name, scene);
}"""
# A phone may cut an icon to any shape that keeps the middle 80% of its width.
ICON: Final = """() => {
  const mascot = document.querySelector(".mascot");
  mascot.style.cssText = "width: 66vw; animation: none";
  document.body.replaceChildren(mascot);
}"""


def photograph(page: Page, name: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.screenshot(path=FOLDER / name, animations="disabled")
    print(f"Wrote {FOLDER / name}")


def main() -> None:
    with serving() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(reduced_motion="reduce")
        page.goto(served.url)
        page.locator(".scene").wait_for()
        page.wait_for_load_state("networkidle")
        page.evaluate(PREVIEW)
        photograph(page, "preview.jpg", 1200, 630)
        page.evaluate(ICON)
        for size in ICON_SIZES:
            photograph(page, f"icon-{size}.png", size, size)


if __name__ == "__main__":
    main()
