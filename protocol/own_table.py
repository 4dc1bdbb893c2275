"""The Python client's table, and its actions that are not yet acknowledged."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Final

from spider_race.protocol.events import Ack, Rejected, Snapshot, Told
from spider_race.protocol.refusals import Reason, Refused
from spider_race.protocol.requests import Act

_WINDOW: Final = 100
"""Actions in flight. A server reads a flood slowly, and a heartbeat must not wait behind it."""


class OwnTable:
    """One seat in one race."""

    def __init__(self, snapshot: Snapshot, send: Callable[[Act], None]) -> None:
        self.race, self.seat = snapshot.race, snapshot.seat
        self.table, self.number = snapshot.table, snapshot.number
        self._generation: int | None = snapshot.generation
        self._send = send
        self._pending: deque[tuple[str, asyncio.Future[None]]] = deque()

    def play(self, action: str) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._pending.append((action, stored))
        if len(self._pending) <= _WINDOW:
            self._act(self.number + len(self._pending), action)
        return stored

    @property
    def held(self) -> bool:
        return self._generation is None

    def hold(self) -> None:
        """The socket is gone: send nothing until a snapshot says what is stored."""
        self._generation = None

    def acknowledged(self, ack: Ack) -> None:
        face_up, face_down = list(self.table.face_up), list(self.table.face_down)
        for column, down, cards in ack.columns:
            face_down[column], face_up[column] = down, cards
        self.table = replace(
            self.table,
            face_up=face_up,
            face_down=face_down,
            deals=ack.deals,
            cleared=ack.cleared,
            moves=ack.moves,
        )
        self.number = ack.number
        self._settle(None)
        if len(self._pending) >= _WINDOW:
            self._act(self.number + _WINDOW, self._pending[_WINDOW - 1][0])

    def rejected(self, rejected: Rejected) -> None:
        self._generation = rejected.generation
        self._settle(Told(rejected))
        self.fail(Refused(Reason.EARLIER_REFUSED))

    def restored(self, snapshot: Snapshot) -> None:
        if snapshot.foreign > self.number:
            self.fail(Refused(Reason.REPLACED_MEANWHILE))
        for _ in range(snapshot.number - self.number):
            self._settle(None)
        self.table, self.number = snapshot.table, snapshot.number
        self._generation = snapshot.generation
        for number, (action, _stored) in enumerate(islice(self._pending, _WINDOW), self.number + 1):
            self._act(number, action)

    def fail(self, error: Exception) -> None:
        while self._pending:
            self._settle(error)

    def _act(self, number: int, action: str) -> None:
        if self._generation is not None:
            self._send(
                Act(race=self.race, generation=self._generation, number=number, action=action)
            )

    def _settle(self, error: Exception | None) -> None:
        stored = self._pending.popleft()[1] if self._pending else None
        if stored is None or stored.done():
            return
        if error:
            stored.set_exception(error)
        else:
            stored.set_result(None)
