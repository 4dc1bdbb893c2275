"""A mobile link between a browser and a server on this machine."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class SlowLink:
    """All connections share each direction's bandwidth. There is no loss or slow start."""

    url: str

    def __init__(self, port: int, round_trip: float, bits_per_second: float) -> None:
        self._port, self._round_trip, self._rate = port, round_trip, bits_per_second / 8
        self._free_at = {"up": 0.0, "down": 0.0}
        self._connections: set[asyncio.StreamWriter] = set()
        self.handshakes = True
        """Whether a new connection costs a round trip. A browser's own throttling leaves it out."""
        self.received = 0
        """Bytes that have come down to the browser."""

    def hang_up(self) -> None:
        """Close every connection, as the time between two visits would."""
        while self._connections:
            self._loop.call_soon_threadsafe(self._connections.pop().close)

    async def carry(self, browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        self._loop = asyncio.get_running_loop()
        self._connections.add(to_browser)
        await asyncio.sleep(self._round_trip * self.handshakes)
        server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._pass(browser, to_server, "up"), self._pass(server, to_browser, "down")
            )

    async def _pass(
        self, source: asyncio.StreamReader, end: asyncio.StreamWriter, way: str
    ) -> None:
        loop = asyncio.get_running_loop()

        def deliver(packet: bytes) -> None:
            if not end.is_closing():
                end.write(packet)

        with suppress(OSError):
            while packet := await source.read(1460):
                self.received += len(packet) * (way == "down")
                sent = max(self._free_at[way], loop.time()) + len(packet) / self._rate
                self._free_at[way] = sent
                loop.call_at(sent + self._round_trip / 2, deliver, packet)
        loop.call_at(max(self._free_at[way], loop.time()) + self._round_trip, end.close)


@contextmanager
def slow_link(url: str, round_trip: float, bits_per_second: float) -> Iterator[SlowLink]:
    """Runs in a thread of its own. Its `url` leads to the server at `url`."""
    link = SlowLink(urlsplit(url).port or 80, round_trip, bits_per_second)
    ready, done = threading.Event(), threading.Event()

    async def serve() -> None:
        server = await asyncio.start_server(link.carry, "127.0.0.1", 0)
        link.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        ready.set()
        await asyncio.to_thread(done.wait)
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    ready.wait()
    try:
        yield link
    finally:
        done.set()
        thread.join()
