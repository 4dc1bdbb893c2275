"""Gathers every seat's actions into one commit, and lets their replies go once it is stored."""

from __future__ import annotations

import asyncio
import time
from typing import TYPE_CHECKING, Final

from spider_race.server.store.database import StoreError
from spider_race.server.store.logs import Unstored

if TYPE_CHECKING:
    from spider_race.server.node.node import Node
    from spider_race.server.node.seat import Seat

_LARGEST_BATCH: Final = 1000
_WAIT_PER_ACTION: Final = 0.002
"""A quiet node has little to gather: it waits this long for each action of its last batch."""

_Reply = tuple["Seat", str, bytes, Unstored | None, bool]
"""A seat, its log key then, the frame for it, the action to store first, and whether to wake."""


class Committer:
    """One commit is under way at a time, which keeps each seat's actions and replies in order."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._queue: list[_Reply] = []
        self._work = asyncio.Event()
        self._turns: list[asyncio.Future[None]] = []

    def store(self, seat: Seat, entry: int, ack: bytes, *, wake: bool) -> None:
        """Store the seat's latest action and then send `ack`. With `wake` its room takes a look."""
        live = seat.live
        action = (live.id, seat.index, seat.log, seat.number, entry)
        seat.waiting += 1
        if not self._queue:
            self._work.set()
        self._queue.append((seat, seat.log, ack, action, wake or live.idle))

    def reply(self, seat: Seat, frame: bytes) -> None:
        """Send a frame once all that the seat has played is stored."""
        if not seat.waiting:
            seat.session.send(frame)
            return
        seat.waiting += 1
        self._work.set()
        self._queue.append((seat, seat.log, frame, None, False))

    async def turn(self) -> None:
        """Wait until what is queued now has been committed, or has failed."""
        self._turns.append(turn := asyncio.get_running_loop().create_future())
        self._work.set()
        await turn

    async def run(self) -> None:
        node, longest = self._node, self._node.settings.commit_ms / 1000
        while True:
            await self._work.wait()
            batch, turns, gathered = self._queue[:_LARGEST_BATCH], [], None
            del self._queue[:_LARGEST_BATCH]
            if not self._queue:
                self._work.clear()
                turns, self._turns = self._turns, []
                if len(batch) > 1:
                    wait = min(longest, (len(batch) - 1) * _WAIT_PER_ACTION)
                    gathered = node.arrivals.gather(wait)
            await self._commit(batch)
            for turn in turns:
                if not turn.done():
                    turn.set_result(None)
            asyncio.get_running_loop().call_soon(node.pacer.send_due)
            if gathered:
                await gathered

    async def _commit(self, batch: list[_Reply]) -> None:
        node = self._node
        actions = [reply[3] for reply in batch if reply[3]]
        wake = {reply[0].live.code for reply in batch if reply[4]}
        failed: list[int] = []
        if actions:
            started = time.monotonic()
            try:
                failed = await node.store.logs.commit(actions, wake)
            except StoreError as error:
                # It may have landed, or may yet. Only a new fence can tell.
                failed = list(range(len(actions)))
                node.lease.failed(error)
            node.metrics.commits.append((time.monotonic() - started, len(actions) - len(failed)))
        if failed:
            node.metrics.failed_actions.inc(len(failed))
            broken = {actions[index][2] for index in failed}
            for seat, log, *_ in batch:
                if log in broken and seat.log is log:
                    seat.reload()
        for seat, log, frame, _, _ in batch:
            if seat.log is log:
                seat.waiting -= 1
                seat.session.send(frame)
        for code in wake:
            node.changes.tick(code)
