"""A whole race, to two cleared runs, in Firefox and in WebKit, which is Safari's engine."""

import shutil

import pytest

from spider_race.engine.game import Game
from spider_race.engine.notation import Move, parse_action
from tests.browser.cards import DRAWN, GRIP, columns_of
from tests.browser.engines import firefox, webkit
from tests.games import SHORT_WIN
from tests.server.wire import Relay

CENTRE = """([selector, index]) => {
  const box = document.querySelectorAll(selector)[index]?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 3];
}"""
PENDING = "(count) => document.querySelector('.race')?.dataset.pending === String(count)"
SHOWS_COLUMNS = f"(columns) => JSON.stringify(({DRAWN})()) === JSON.stringify(columns)"
SHOWS = "(text) => document.body.innerText.includes(text)"


def needing(engine, *programs):
    lacking = not any(map(shutil.which, programs))
    return pytest.param(engine, marks=pytest.mark.skipif(lacking, reason=f"needs {programs[0]}"))


async def by_pointer(window, action, game):
    if not isinstance(action, Move):
        return await window.drag(await window.evaluate(CENTRE, [".stock", 0]))
    start = await window.evaluate(GRIP, [action.source, action.cards])
    end = await window.evaluate(CENTRE, [".column", action.target])
    return await window.drag(start, [(start[0] + end[0]) / 2, end[1]], end)


async def by_keys(window, action, game):
    if not isinstance(action, Move):
        return await window.press("d")
    source, target = (str((column + 1) % 10) for column in action[:2])
    # A gap takes any part of a run, so the cards are counted out.
    counted = [] if game.columns[action.target] else ["Escape", *["ArrowUp"] * action.cards]
    return await window.press(source, *counted, target)


@pytest.mark.parametrize(
    "engine", [needing(firefox, "firefox-esr", "firefox"), needing(webkit, "WebKitWebDriver")]
)
async def test_a_race_is_won_by_pointer_and_keys_across_a_reconnect(
    engine, server, guest, tmp_path
):
    host, game = await guest("Ada"), Game.from_seed(13, 1)
    code = await host.create_room(seed=13, countdown=0, goal=2)
    async with Relay(server.url) as network, engine(tmp_path) as window:

        async def play(how, text):
            await how(window, parse_action(text), game)
            game.play(text)
            if game.view().runs < 2:
                await window.until(SHOWS_COLUMNS, columns_of(game))

        await window.goto(f"{network.url}/room/{code}")
        await window.drag(await window.until(CENTRE, ["main form input", 0]))
        await window.press(*"Bo", "Enter")
        await host.wait_for(lambda: any(m.name == "Bo" and m.seated for m in host.room.members))
        await host.start()
        await window.until(PENDING, 0)
        await window.until(f"() => ({DRAWN})()[9].length")

        for text in SHORT_WIN[:17]:
            await play(by_pointer, text)
        await window.until(PENDING, 0)

        # The answer to a move is lost with the connection, and play goes on over a new one.
        network.replying.clear()
        await by_keys(window, parse_action(SHORT_WIN[17]), game)
        game.play(SHORT_WIN[17])
        await window.until(PENDING, 1)
        network.cut()
        await window.until(PENDING, 0)
        await window.until(SHOWS_COLUMNS, columns_of(game))

        for text in SHORT_WIN[18:]:
            if len(game.cleared) < 2:
                await play(by_keys, text)
        await host.stop()
        await host.wait_for(lambda: host.phase == "finished")
        winner = host.standings[0]
        assert (winner.name, winner.status, winner.moves) == ("Bo", "won", game.moves)
        await window.until("() => document.querySelectorAll('main table tbody tr').length >= 2")
        await window.until(SHOWS, str(winner.score))
        assert await window.evaluate("() => errors") == []
