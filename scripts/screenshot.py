"""Race three scripted players and two bots, and photograph the first player's page."""

import asyncio
import json
import subprocess
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Final

from playwright.async_api import async_playwright

from benchmarks.chromium import launch_options
from spider_race.engine.game import Game
from spider_race.protocol.client import Client
from spider_race.server.bench.own_server import COMMAND, serving
from spider_race.server.visitor import COOKIE

PICTURE: Final = Path(__file__).parents[1] / "docs" / "race.png"
SEED: Final = 13
SUITS: Final = 2
RUNS: Final = {"Player 1": 2, "Player 2": 3, "Player 3": 1}
"""How far each has come. The picture is of the first one's table."""
SECONDS: Final = 90
"""The race is spread over this long, so that the bots have played too."""


def blind_game() -> list[str]:
    """A game played without seeing hidden cards looks like a person's."""
    command = [COMMAND, "autoplay", str(SEED), "--suits", str(SUITS), "--json"]
    actions: list[str] = json.loads(subprocess.check_output(command))["actions"]
    return actions


def until_cleared(actions: list[str], runs: int) -> list[str]:
    game = Game.from_seed(SEED, SUITS)
    for count, action in enumerate(actions, 1):
        game.play(action)
        if len(game.cleared) >= runs:
            return actions[:count]
    raise SystemExit(f"The blind player clears fewer than {runs} runs of deal {SEED}.")


async def race(player: Client, actions: list[str]) -> None:
    await player.wait_for(lambda: player.phase == "racing")
    for action in actions:
        await asyncio.gather(player.play(action), asyncio.sleep(SECONDS / len(actions)))


async def photograph(url: str, code: str, token: str) -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        page = await browser.new_page(viewport={"width": 1280, "height": 720})
        await page.context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        await page.goto(f"{url}/room/{code}")
        await page.locator(".card[data-pile]").first.wait_for()
        await page.locator(".table-cards:not(.moving)").wait_for()
        await page.screenshot(path=PICTURE, animations="disabled")
        await browser.close()


async def main(url: str) -> None:
    actions = blind_game()
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client.connect(url, name=n)) for n in RUNS]
        host, *others = players
        code = await host.create_room(seed=SEED, suits=SUITS, countdown=0, hints=True)
        for other in others:
            await other.join(code)
        await host.add_bot("hard")
        await host.add_bot("medium")
        await host.start()
        games = [until_cleared(actions, runs) for runs in RUNS.values()]
        await asyncio.gather(*map(race, players, games))
        await photograph(url, code, host.token)


if __name__ == "__main__":
    with serving() as served:
        asyncio.run(main(served.url))
    print(f"Wrote {PICTURE}")
