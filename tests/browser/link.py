"""A page's WebSocket, passed through the test so that it can be slowed, held, cut or staged."""

import asyncio
from dataclasses import asdict

import msgpack


class Link:
    """Everything goes to the real server, except the actions on a staged table."""

    def __init__(self):
        self.delay = 0
        """Seconds added in each direction."""
        self.acts = []
        """Every `act` that the page has sent."""
        self.lost = set()
        """The types of message that go missing."""
        self.admits = lambda message: True
        """Whether a message from the page goes on to the server."""
        self.unanswered = set()
        """The ids of the requests that are with the server."""
        self.rewrite = lambda act: act
        self.staged = None
        """A game of the engine, shown in place of the seat's and played here."""
        self._route = None

    async def attach(self, page):
        await page.route_web_socket("**/ws", self._connect)

    async def cut(self):
        await self._server.close()
        await self._route.close()

    def tell(self, message):
        self._pass(self._route, message)

    def _connect(self, route):
        self._route, self._server = route, route.connect_to_server()
        self.unanswered.clear()
        route.on_message(lambda data: self._from_page(msgpack.unpackb(data)))
        self._server.on_message(lambda data: self._from_server(msgpack.unpackb(data)))

    def _pass(self, end, message):
        if message["t"] in self.lost:
            return
        if self.delay:
            asyncio.get_running_loop().call_later(self.delay, end.send, msgpack.packb(message))
        else:
            end.send(msgpack.packb(message))

    def _from_page(self, message):
        if not self.admits(message):
            return None
        if message.get("id"):
            self.unanswered.add(message["id"])
        if message["t"] == "act":
            self.acts.append(message)
            if self.staged:
                return self._play(message)
            message = self.rewrite(message)
        return self._pass(self._server, message)

    def _from_server(self, message):
        self.unanswered.discard(message.get("id"))
        if message["t"] == "snapshot" and self.staged:
            history = self.staged.history
            message |= {"table": asdict(self.staged.view()), "history": history}
            message |= {"undos": len(history)}
        self.tell(message)

    def _play(self, act):
        game = self.staged
        columns = game.shown(game.play(act["action"]))
        counts = {"deals": game.deals, "cleared": game.cleared, "moves": game.moves}
        self.tell({"t": "ack", "number": act["number"], "columns": columns, **counts})


async def visit_linked(visit, path, staged=None, **options):
    """`visit`, with the page's link."""
    page = await visit("about:blank", **options)
    link = Link()
    link.staged = staged
    await link.attach(page)
    await page.goto(path)
    return page, link
