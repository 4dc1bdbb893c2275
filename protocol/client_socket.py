"""The Python client's socket: requests and their answers, and coming back after it drops."""

import asyncio
import itertools
import random
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Final
from urllib.parse import urlsplit

from pydantic import BaseModel
from websockets import CloseCode, ConnectionClosed, InvalidHandshake
from websockets.asyncio.client import ClientConnection, connect

from spider_race.protocol import codec, events, requests
from spider_race.protocol.model import SOCKET_PATH, VERSION
from spider_race.protocol.refusals import Code, Refused

_FIRST_WAIT: Final = 0.05
_LONGEST_WAIT: Final = 1.0
_LONGEST_HANDSHAKE: Final = 6.0
_HEARTBEAT: Final = 3.0


class _Connection(ClientConnection):
    """Any byte shows that the server is there. A pong can wait long behind a large answer."""

    silences = 0
    """Heartbeats since the last byte came."""

    def data_received(self, data: bytes) -> None:
        self.silences = 0
        super().data_received(data)


def socket_url(url: str) -> str:
    """The socket's address, from that of any page of the server."""
    text = url.strip()
    parts = urlsplit(text if "://" in text else f"http://{text}")
    secure = parts.scheme in ("https", "wss")
    return f"{'wss' if secure else 'ws'}://{parts.netloc}{SOCKET_PATH}"


class ClientSocket:
    def __init__(
        self,
        url: str,
        hello: dict[str, object],
        patience: float,
        *,
        receive: Callable[[events.Event], None],
        dropped: Callable[[], None],
        restore: Callable[[], Awaitable[None]],
        ended: Callable[[Exception], None],
    ) -> None:
        """`restore` runs after each reconnect, before any other request goes out."""
        self._url, self._patience = socket_url(url), patience
        self._hello = requests.Hello.model_validate(
            {"version": VERSION, "client": secrets.token_hex(8), "differences": True, **hello}
        )
        self._receive, self._dropped = receive, dropped
        self._restore, self._ended = restore, ended
        self._ids = itertools.count(1)
        self._answers: dict[int, asyncio.Future[events.Answer]] = {}
        self._socket: ClientConnection | None = None
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self._ready = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._keeper: asyncio.Task[None] | None = None
        self.failure: Exception | None = None
        """Why the socket is closed for good."""

    @property
    def token(self) -> str:
        return self._hello.token or ""

    async def open(self) -> None:
        await self._connect()
        self._ready.set()
        self._keeper = asyncio.create_task(self._keep())

    async def close(self) -> None:
        if self._keeper:
            self._keeper.cancel()
            await asyncio.wait([self._keeper])
        await self._drop()
        self._end(ConnectionError("The client is closed."))

    def send(self, message: BaseModel) -> None:
        """Send on the present socket. What a dead one swallows is the caller's to send again."""
        self._outbox.put_nowait(codec.encode_request(message))

    async def request(self, request: requests.Request) -> events.Answer:
        """Wait for the socket, ask, and wait for the answer, or raise `Refused`."""
        while True:
            while not self._ready.is_set():
                await self._ready.wait()
            if self.failure:
                raise self.failure
            try:
                return await self.ask_now(request)
            except ConnectionError:
                if not request.repeatable:
                    raise

    async def ask_now(self, request: requests.Request) -> events.Answer:
        if not self._tasks or self._tasks[0].done():
            raise ConnectionError("The socket is closed.")
        request.id = number = next(self._ids)
        self._answers[number] = asyncio.get_running_loop().create_future()
        try:
            self.send(request)
            answer = await self._answers[number]
        finally:
            del self._answers[number]
        if isinstance(answer, events.Refusal):
            raise events.Told(answer)
        return answer

    async def _connect(self) -> None:
        await self._drop()
        self._socket = await connect(
            self._url,
            compression=None,
            max_size=None,
            open_timeout=_LONGEST_HANDSHAKE,
            ping_interval=None,
            create_connection=_Connection,
            close_timeout=0.5,
        )
        self._outbox = asyncio.Queue()
        self._tasks = [
            asyncio.create_task(loop(self._socket))
            for loop in (self._read, self._write, self._watch)
        ]
        welcome = await self.ask_now(self._hello)
        assert isinstance(welcome, events.Welcome)
        # The name was for the first greeting. A later one must not undo a rename.
        token = welcome.token or self._hello.token
        self._hello = self._hello.model_copy(update={"name": None, "token": token})

    async def _keep(self) -> None:
        try:
            while True:
                await asyncio.shield(self._tasks[0])
                self._ready.clear()
                if self._socket and self._socket.close_code == CloseCode.NORMAL_CLOSURE:
                    raise ConnectionError(self._socket.close_reason or "The server said goodbye.")
                await self._reconnect()
                self._ready.set()
        except Exception as error:
            self._end(error)

    async def _reconnect(self) -> None:
        loop, wait = asyncio.get_running_loop(), _FIRST_WAIT
        give_up_at = loop.time() + self._patience
        while True:
            await asyncio.sleep(random.uniform(0, wait))
            try:
                await self._connect()
                await self._restore()
                return
            except (OSError, EOFError, InvalidHandshake, Refused) as error:
                if isinstance(error, Refused) and error.code != Code.UNAVAILABLE:
                    raise
                if loop.time() > give_up_at:
                    raise ConnectionError(f"No server answered for {self._patience} s.") from error
            wait = min(_LONGEST_WAIT, 2 * wait)

    async def _read(self, socket: ClientConnection) -> None:
        try:
            with suppress(ConnectionClosed):
                while True:
                    message = codec.decode_server_message(await socket.recv(decode=False))
                    if message:
                        self._receive(message)
                    answer = isinstance(message, events.Answer) and self._answers.get(message.id)
                    if isinstance(message, events.Answer) and answer and not answer.done():
                        answer.set_result(message)
        finally:
            self._ready.clear()
            self._dropped()
            for waiting in self._answers.values():
                if not waiting.done():
                    waiting.set_exception(ConnectionError("The socket closed before the answer."))

    async def _write(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                await socket.send(await self._outbox.get())

    async def _watch(self, socket: Any) -> None:
        while socket.silences < 3:
            await asyncio.sleep(_HEARTBEAT)
            socket.silences += 1
            self.send(requests.Ping())
        socket.transport.abort()

    async def _drop(self) -> None:
        if self._socket:
            await self._socket.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _end(self, error: Exception) -> None:
        self.failure = self.failure or error
        self._ready.set()
        self._ended(self.failure)
