"""Queues this node's commands for each room, so that a crowd of them costs one write."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from spider_race.protocol.refusals import Refused
from spider_race.server.core.advance import Advanced
from spider_race.server.core.commands import Command, Tick
from spider_race.server.core.room import Room
from spider_race.server.core.times import SECOND
from spider_race.server.services.lease import Lease
from spider_race.server.settings import Settings
from spider_race.server.store.errors import StoreError
from spider_race.server.store.room_writes import Writer
from spider_race.server.store.rooms import Rooms
from spider_race.server.tasks import Tasks

_COMMANDS_AT_ONCE: Final = 25


class Changed(NamedTuple):
    version: int
    room: Room


class _Queued(NamedTuple):
    command: Command
    new_room: Room | None
    done: asyncio.Future[Changed]


def writer_for(node: str, settings: Settings) -> Writer:
    return Writer(node, round(settings.quick_wait_seconds * SECOND), settings.replay_ms)


class RoomChanges:
    def __init__(self, rooms: Rooms, writer: Writer, lease: Lease, tasks: Tasks) -> None:
        self._rooms, self._writer, self._lease, self._tasks = rooms, writer, lease, tasks
        self._queues: dict[str, list[_Queued]] = {}
        self.listeners: list[Callable[[int, Advanced], None]] = []
        """Each is called after every write, with the room's version, before the commands return."""

    async def submit(self, room_id: str, command: Command, new_room: Room | None = None) -> Changed:
        """Apply a command, to `new_room` if there is no such room yet."""
        if room_id not in self._queues:
            self._queues[room_id] = []
            self._tasks.spawn(self._work(room_id))
        queued = _Queued(command, new_room, asyncio.get_running_loop().create_future())
        self._queues[room_id].append(queued)
        return await queued.done

    async def insist(self, room_id: str, command: Command) -> Changed | None:
        """Apply a command that is safe to repeat, however long Redis is away."""
        try:
            return await self._lease.retry(lambda: self.submit(room_id, command))
        except Refused:
            return None

    def insist_later(self, room_id: str, command: Command) -> asyncio.Task[Changed | None]:
        return self._tasks.spawn(self.insist(room_id, command))

    def wake(self, room_id: str) -> None:
        """Make the core check a room's rows and deadlines again."""
        self.insist_later(room_id, Tick())

    async def _work(self, room_id: str) -> None:
        queue = self._queues[room_id]
        while queue:
            batch = queue[:_COMMANDS_AT_ONCE]
            del queue[:_COMMANDS_AT_ONCE]
            outcomes: Sequence[Changed | Exception]
            try:
                outcomes = await self._apply(room_id, batch)
            except Exception as error:
                if isinstance(error, StoreError):
                    self._lease.failed(error)
                outcomes = [error] * len(batch)
            for queued, outcome in zip(batch, outcomes, strict=True):
                if queued.done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    queued.done.set_exception(outcome)
                else:
                    queued.done.set_result(outcome)
        del self._queues[room_id]

    async def _apply(self, room_id: str, batch: list[_Queued]) -> list[Changed | Refused]:
        commands = [queued.command for queued in batch]
        new_room = next((queued.new_room for queued in batch if queued.new_room), None)
        version, advanced = await self._rooms.change(room_id, commands, self._writer, new_room)
        for listener in self.listeners:
            listener(version, advanced)
        return [refusal or Changed(version, advanced.room) for refusal in advanced.refusals]
