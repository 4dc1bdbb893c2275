"""Gathers every seat's actions into one commit, and lets their replies go once it is stored."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Final, Protocol

from spider_race.server.live.peer import Peer
from spider_race.server.metrics import Metrics
from spider_race.server.store.errors import StoreError
from spider_race.server.store.logs import Unstored

_LARGEST_BATCH: Final = 1000
_WAIT_PER_ACTION: Final = 0.002
"""A quiet node has little to gather: it waits this long for each action of its last batch."""


class Committing(Protocol):
    """A seat."""

    peer: Peer
    log: str
    """The key that it commits to. If that changes, the replies queued before are never sent."""
    waiting: int
    """How many of its replies are queued."""

    def reload(self) -> None: ...


_Reply = tuple[Committing, str, bytes, Unstored | None, str | None]
"""A seat, its log key then, the frame for it, the action to store first, and a room to wake."""


class Committer:
    """One commit is under way at a time, which keeps each seat's actions and replies in order."""

    def __init__(
        self,
        commit: Callable[[Sequence[Unstored], Iterable[str]], Awaitable[list[int]]],
        on_failure: Callable[[StoreError], None],
        wake_room: Callable[[str], None],
        metrics: Metrics,
    ) -> None:
        self._commit, self._on_failure, self._wake_room = commit, on_failure, wake_room
        self._metrics = metrics
        self._queue: list[_Reply] = []
        self._work = asyncio.Event()
        self._turns: list[asyncio.Future[None]] = []

    def store(self, seat: Committing, action: Unstored, ack: bytes, wake: str | None) -> None:
        """Store an action and then send `ack`. The room named in `wake` then takes a look."""
        seat.waiting += 1
        if not self._queue:
            self._work.set()
        self._queue.append((seat, seat.log, ack, action, wake))

    def reply(self, seat: Committing, frame: bytes) -> None:
        """Send a frame once all that the seat has played is stored."""
        if not seat.waiting:
            seat.peer.send(frame)
            return
        seat.waiting += 1
        self._work.set()
        self._queue.append((seat, seat.log, frame, None, None))

    async def turn(self) -> None:
        """Wait until what is queued now has been committed, or has failed."""
        self._turns.append(turn := asyncio.get_running_loop().create_future())
        self._work.set()
        await turn

    async def run(
        self,
        longest_wait: float,
        gather: Callable[[float], Awaitable[None]],
        after: Callable[[], None],
    ) -> None:
        """`gather` holds arriving actions back for some seconds. `after` follows each commit."""
        while True:
            await self._work.wait()
            batch, turns, gathered = self._queue[:_LARGEST_BATCH], [], None
            del self._queue[:_LARGEST_BATCH]
            if not self._queue:
                self._work.clear()
                turns, self._turns = self._turns, []
                if len(batch) > 1:
                    gathered = gather(min(longest_wait, (len(batch) - 1) * _WAIT_PER_ACTION))
            await self._store_and_reply(batch)
            for turn in turns:
                if not turn.done():
                    turn.set_result(None)
            asyncio.get_running_loop().call_soon(after)
            if gathered:
                await gathered

    async def _store_and_reply(self, batch: list[_Reply]) -> None:
        actions = [reply[3] for reply in batch if reply[3]]
        wake = {reply[4] for reply in batch if reply[4]}
        failed: list[int] = []
        if actions:
            started = time.monotonic()
            try:
                failed = await self._commit(actions, wake)
            except StoreError as error:
                # It may have landed, or may yet. Only a new fence can tell.
                failed = list(range(len(actions)))
                self._on_failure(error)
            self._metrics.commits.append((time.monotonic() - started, len(actions) - len(failed)))
        if failed:
            self._metrics.failed_actions.inc(len(failed))
            broken = {actions[index][2] for index in failed}
            for seat, log, *_ in batch:
                if log in broken and seat.log is log:
                    seat.reload()
        for seat, log, frame, _, _ in batch:
            if seat.log is log:
                seat.waiting -= 1
                seat.peer.send(frame)
        for room_id in wake:
            self._wake_room(room_id)
