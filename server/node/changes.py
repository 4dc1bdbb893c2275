"""Queues this node's commands for each room, so that a crowd of them costs one write."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from spider_race.protocol.refusals import Refused
from spider_race.server.core.commands import Command, Finish, Join, Tick
from spider_race.server.core.life import Advanced
from spider_race.server.core.room import DAY, Room
from spider_race.server.store.database import RedisCommand, StoreError
from spider_race.server.store.results import result_commands
from spider_race.server.store.rooms import visit

if TYPE_CHECKING:
    from spider_race.server.node.node import Node

_COMMANDS_AT_ONCE: Final = 25


class Changed(NamedTuple):
    version: int
    room: Room


@dataclass
class _Queued:
    command: Command
    new_room: Room | None
    replays: Sequence[str]
    done: asyncio.Future[Changed]


class Changes:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._queues: dict[str, list[_Queued]] = {}

    async def submit(
        self,
        code: str,
        command: Command,
        *,
        new_room: Room | None = None,
        replays: Sequence[str] = (),
    ) -> Changed:
        """Apply a command, to `new_room` if there is no such room yet.

        `replays` are stored with a `Finish`. By the return, this node's sockets have the change.
        """
        if code not in self._queues:
            self._queues[code] = []
            self._node.spawn(self._work(code))
        queued = _Queued(command, new_room, replays, asyncio.get_running_loop().create_future())
        self._queues[code].append(queued)
        return await queued.done

    async def insist(self, code: str, command: Command) -> Changed | None:
        """Apply a command that is safe to repeat, however long Redis is away."""
        try:
            return await self._node.lease.retry(lambda: self.submit(code, command))
        except Refused:
            return None

    def tick(self, code: str) -> None:
        self._node.spawn(self.insist(code, Tick()))

    async def _work(self, code: str) -> None:
        queue = self._queues[code]
        while queue:
            batch = queue[:_COMMANDS_AT_ONCE]
            del queue[:_COMMANDS_AT_ONCE]
            outcomes: Sequence[Changed | Exception]
            try:
                changed, refusals = await self._apply(code, batch)
                outcomes = [refusal or changed for refusal in refusals]
            except Exception as error:
                if isinstance(error, StoreError):
                    self._node.lease.failed(error)
                outcomes = [error] * len(batch)
            for queued, outcome in zip(batch, outcomes, strict=True):
                if queued.done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    queued.done.set_exception(outcome)
                else:
                    queued.done.set_result(outcome)
        del self._queues[code]

    async def _apply(self, code: str, batch: list[_Queued]) -> tuple[Changed, list[Refused | None]]:
        node = self._node
        version, advanced = await node.store.rooms.change(
            code,
            [queued.command for queued in batch],
            node=node.id,
            quick_wait_ms=round(node.settings.quick_wait_seconds * 1000),
            new_room=next((queued.new_room for queued in batch if queued.new_room), None),
            extras=partial(self._extras, batch),
        )
        if audience := node.audiences.get(code):
            audience.update(version, advanced.room)
        node.chores.follow_up(advanced)
        return Changed(version, advanced.room), advanced.refusals

    def _extras(self, batch: list[_Queued], after: Advanced) -> list[RedisCommand]:
        """What must be stored in the same write as the record."""
        room, race, extras = after.room, after.finished, []
        for queued, refusal in zip(batch, after.refusals, strict=True):
            if isinstance(queued.command, Join) and not refusal:
                ghosts = [member.ghost_of for member in room.members.values() if member.ghost_of]
                for player in (queued.command.who.player, *ghosts):
                    extras += visit(player, room.code, self._node.store.now())
            elif isinstance(queued.command, Finish) and race and queued.command.race == race.id:
                replay_ms = round(self._node.settings.replay_days * DAY)
                extras += result_commands(race, queued.replays, replay_ms)
        return extras
