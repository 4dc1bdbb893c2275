"""One guest on the project's own client, who notes all that the server promised."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from websockets import InvalidHandshake

from benchmarks.faults.styles import Style
from spider_race.engine.view import Table
from spider_race.protocol import events
from spider_race.protocol.client import Client, Refused
from spider_race.protocol.refusals import Code
from spider_race.protocol.views import Placing, Total

T = TypeVar("T")

PATIENCE_SECONDS = 60


@dataclass
class Account:
    """What one player was told about one race."""

    token: str
    race: str
    seat: int
    table: Table
    stored: list[str] = field(default_factory=list)
    standings: list[Placing] | None = None
    """Nothing unless the player saw the race to its end."""
    totals: list[Total] = field(default_factory=list)
    """The room's totals after the race, of those who were in it."""
    closed: bool = False
    """It was a league's round, which ends when it is closed."""
    races: list[str] = field(default_factory=list)
    """All that this player has played, in order. Their accounts share the list."""


async def insist(attempt: Callable[[], Awaitable[T]]) -> T:
    """Try again while the server is away, as a person would."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return await asyncio.wait_for(attempt(), PATIENCE_SECONDS)
        except (OSError, EOFError, InvalidHandshake, Refused) as error:
            final = isinstance(error, Refused) and error.code != Code.UNAVAILABLE
            if final or time.monotonic() > give_up_at:
                raise
        await asyncio.sleep(0.1)


def wire(client: Client) -> asyncio.Transport:
    """The client's present TCP connection, which no ordinary program has reason to touch."""
    assert client._socket._socket
    return client._socket._socket.transport


class Player:
    client: Client

    def __init__(self, url: str, random: Random, style: Style, think_seconds: float) -> None:
        self.style = style
        self._url, self._random, self.think_seconds = url, random, think_seconds
        self._tab = AsyncExitStack()
        self.account: Account | None = None
        self._races: list[str] = []
        self.playing = False
        self.waiting_since: float | None = None
        """When the actions that are not yet acknowledged were sent."""
        self.waits: list[tuple[float, float]] = []
        """For each batch of actions, when it was sent and how long its last ack took."""
        self.back_at = 0.0
        """When an action was first acknowledged on the present socket."""
        self.cut_next = False
        self._new_socket = asyncio.Event()
        self._new_tab: asyncio.Future[asyncio.Event] = asyncio.Future()

    async def open_tab(self, token: str | None = None) -> None:
        self.client = await insist(
            lambda: self._tab.enter_async_context(Client.connect(self._url, token=token))
        )
        self.client.listeners.append(self._heard)

    async def close_tab(self) -> None:
        await self._tab.aclose()

    def switch_tabs(self, resume: asyncio.Event) -> None:
        """Give up waiting, take the seat from a new tab, and play on once `resume` is set."""
        if not self._new_tab.done():
            self._new_tab.set_result(resume)

    def sit_down(self) -> Account:
        client = self.client
        assert client.race and client.seat is not None
        self.account = Account(client.token, client.race.id, client.seat, client.table)
        self.account.races = self._races
        self._races.append(client.race.id)
        return self.account

    async def play(self, account: Account, may_move: asyncio.Event) -> None:
        self.playing = True
        try:
            while not account.table.won and account.stored[-1:] != ["stop"]:
                # After a reconnect the player moves at once, so that thinking is not recovery time.
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._random.uniform(0, 2 * self.think_seconds)):
                        await self._new_socket.wait()
                await may_move.wait()
                await self._send(account, self.style(self._random, account.stored, account.table))
        finally:
            self.playing, self.waiting_since = False, None

    async def _send(self, account: Account, actions: list[str]) -> None:
        self.waiting_since = sent_at = time.monotonic()
        acks = [asyncio.ensure_future(self.client.play(action)) for action in actions]
        all_acked = asyncio.gather(*acks, return_exceptions=True)
        if self.cut_next:
            await self._cut()
        either: list[asyncio.Future[Any]] = [all_acked, self._new_tab]
        await asyncio.wait(either, timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if self._new_tab.done():
            await self._take_over(account, actions, acks)
            return
        if not all_acked.done():
            raise TimeoutError(f"{actions} got no answer in {PATIENCE_SECONDS} s.")
        for action, ack in zip(actions, acks, strict=True):
            ack.result()
            account.stored.append(action)
        account.table, self.waiting_since = self.client.table, None
        self.waits.append((sent_at, time.monotonic() - sent_at))

    async def _cut(self) -> None:
        """The action goes out, and its ack is never read."""
        transport = wire(self.client)
        if not transport.is_closing():
            transport.pause_reading()
            await asyncio.sleep(self._random.uniform(0.001, 0.02))
            transport.abort()
        self.cut_next = False

    async def _take_over(
        self, account: Account, actions: list[str], acks: list[asyncio.Task[None]]
    ) -> None:
        old, resume = self.client, self._new_tab.result()
        assert old.entry
        code, before = old.entry.code, len(account.stored)
        await self.close_tab()
        await asyncio.wait(acks)
        acked = sum(not ack.exception() for ack in acks)
        await self.open_tab(old.token)
        numbers: list[int] = []
        self.client.listeners.append(
            lambda heard: (
                numbers.append(heard.number) if isinstance(heard, events.Snapshot) else None
            )
        )
        await insist(lambda: self.client.join(code))
        await self.client.wait_for(lambda: numbers, PATIENCE_SECONDS)
        # The new tab's first snapshot settles the old tab's actions for good.
        account.stored += actions[: max(acked, numbers[0] - before)]
        account.table, self.waiting_since = self.client.table, None
        self._new_tab = asyncio.Future()
        await resume.wait()
        # Only a different action shows whether the old tab's was let in after all.
        dropped = actions[len(account.stored) - before :]
        if dropped and dropped[0] != "undo" and account.stored.count("undo") * 2 < before:
            await self._send(account, ["undo"])

    def _heard(self, message: events.Event) -> None:
        if message.t == "welcome":
            self._new_socket.set()
        elif message.t == "ack" and self._new_socket.is_set():
            self._new_socket.clear()
            self.back_at = time.monotonic()
