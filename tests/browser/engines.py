"""Debian's Firefox and WebKit, which Playwright cannot drive: it needs its own builds of them.

Firefox speaks WebDriver BiDi and WebKit the older WebDriver. Both take the same input actions.
"""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import asynccontextmanager, contextmanager

from websockets.asyncio.client import connect

from tests.ports import free_port

WAIT_SECONDS = 60
KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "ArrowUp": "\ue013", "Space": " "}
NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...words) => errors.push(words.join(" "));
}"""
# Firefox would otherwise call its maker, and ask about cookies and terms.
FIREFOX_PREFERENCES = {
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "termsofuse.bypassNotification": True,
}


async def eventually(attempt, what):
    """The first true value that `await attempt()` gives."""
    deadline = asyncio.get_running_loop().time() + WAIT_SECONDS
    while not (value := await attempt()):
        assert asyncio.get_running_loop().time() < deadline, f"Waited in vain for {what}"
        await asyncio.sleep(0.02)
    return value


class Window:
    """What a person does, in terms of an engine's `_open`, `_call` and `_perform`."""

    async def goto(self, url):
        await self._open(url)
        await self.evaluate(NOTE_ERRORS)

    async def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        return json.loads(await self._call(f"(async () => JSON.stringify(await {call} ?? null))()"))

    async def until(self, function, argument=None):
        return await eventually(lambda: self.evaluate(function, argument), (function, argument))

    async def press(self, *keys):
        strokes = [
            {"type": stroke, "value": KEYS.get(key, key)}
            for key in keys
            for stroke in ("keyDown", "keyUp")
        ]
        await self._perform([{"type": "key", "id": "keyboard", "actions": strokes}])

    async def drag(self, start, *rest):
        """With one point, this is a click."""
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in (start, *rest)]
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        steps = [moves[0], down, *moves[1:], up]
        await self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Window):
    def __init__(self, wire):
        self._wire, self._last_id = wire, 0

    async def begin(self):
        await self._ask("session.new", capabilities={})
        self._tab = (await self._ask("browsingContext.create", type="tab"))["context"]

    async def _ask(self, method, **params):
        self._last_id += 1
        await self._wire.send(json.dumps({"id": self._last_id, "method": method, "params": params}))
        answer = json.loads(await self._wire.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    async def _open(self, url):
        await self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def _call(self, code):
        where = {"context": self._tab}
        got = await self._ask("script.evaluate", expression=code, target=where, awaitPromise=True)
        assert got["type"] == "success", got
        return got["result"]["value"]

    async def _perform(self, actions):
        await self._ask("input.performActions", context=self._tab, actions=actions)


class WebKit(Window):
    def __init__(self, url):
        self._url = f"{url}/session"

    async def begin(self):
        session = await self._post("", capabilities={})
        self._url += f"/{session['sessionId']}"

    async def _post(self, path, **body):
        def post():
            try:
                with urllib.request.urlopen(self._url + path, json.dumps(body).encode()) as answer:
                    return json.load(answer)["value"]
            except urllib.error.HTTPError as error:
                raise AssertionError(error.read()) from None

        return await asyncio.to_thread(post)

    async def _open(self, url):
        await self._post("/url", url=url)

    async def _call(self, code):
        return await self._post("/execute/sync", script=f"return {code}", args=[])

    async def _perform(self, actions):
        await self._post("/actions", actions=actions)


@contextmanager
def running(command, home):
    """A program and all that it starts, with a home folder of its own. Gives its log."""
    log = home / "browser.log"
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with (
        log.open("w") as out,
        subprocess.Popen(
            command, env=environment, stdout=out, stderr=out, start_new_session=True
        ) as process,
    ):
        try:
            yield log
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@asynccontextmanager
async def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in FIREFOX_PREFERENCES.items())
    (home / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", home, "--remote-debugging-port", "0"]
    with running(command, home) as log:

        async def address():
            return re.search(r"BiDi listening on (ws://\S+)\n", log.read_text())

        url = (await eventually(address, "Firefox to start"))[1]
        async with connect(f"{url}/session", proxy=None, ping_interval=None) as wire:
            window = Firefox(wire)
            await window.begin()
            yield window


@asynccontextmanager
async def webkit(home):
    port = free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
    # With no graphics card, drawing by the CPU directly is the faster way.
    plain = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]
    with running([*screen, *plain, "WebKitWebDriver", f"--port={port}"], home):

        async def listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        await eventually(listening, "WebKit's driver to start")
        window = WebKit(f"http://127.0.0.1:{port}")
        await window.begin()
        yield window
