"""Room records, their deadlines, the lobby, and the leases of nodes."""

import asyncio
import random
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from spider_race.engine.standings import Row
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.text import ROOM_CODE_LENGTH, WATCH_CODE_LENGTH
from spider_race.protocol.views import Listing
from spider_race.server.core import log, views
from spider_race.server.core.commands import Command, Facts
from spider_race.server.core.life import Advanced, advance, kept_for
from spider_race.server.core.room import DAY, ROOM_RECORD, SECOND, Room
from spider_race.server.store import keys, news
from spider_race.server.store.database import LONGEST_KEPT, Database, RedisCommand

LOBBY_PAGE: Final = 50


class Reading(NamedTuple):
    """A room and the facts round it, at one moment."""

    now: int
    version: int
    room: Room | None
    rows: dict[int, Row]
    live_nodes: set[str]
    record: str
    listing: str


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, code: str) -> Reading:
        now, version, record, listing, nodes, tails = await self._database.run_timed(
            "read_room", code
        )
        room = ROOM_RECORD.validate_json(record) if record else None
        rows = {}
        if room and room.running:
            for seat, number, lines in tails:
                rows[seat] = log.last_row(room.running, seat, number, log.unpack(lines))
        live_nodes = {node.decode() for node in nodes}
        return Reading(now, version, room, rows, live_nodes, record.decode(), listing.decode())

    async def resolve(self, typed_code: str) -> str | None:
        """The room's own code, from that code or its watch code."""
        if not typed_code.isascii():
            return None
        if len(typed_code) == WATCH_CODE_LENGTH:
            code: str | None = await self._database.redis.get(keys.watch_code(typed_code))
            return code
        return typed_code if len(typed_code) == ROOM_CODE_LENGTH else None

    async def change(
        self,
        code: str,
        commands: Sequence[Command],
        *,
        node: str,
        quick_wait_ms: int,
        new_room: Room | None = None,
        extras: Callable[[Advanced], Sequence[RedisCommand]] = lambda _: (),
    ) -> tuple[int, Advanced]:
        """Read a room, run the core on it and write it back, until no other write comes between.

        `new_room` stands in if there is no such room yet. `extras` are stored in the same write.
        """
        while True:
            read = await self.read(code)
            room = read.room or new_room
            if room is None:
                await self._forget(code)
                raise Refused(Code.NO_SUCH_ROOM)
            facts = Facts(read.now, node, read.live_nodes, read.rows, quick_wait_ms)
            advanced = advance(room, commands, facts)
            version = await self._write(read, advanced, node, extras(advanced))
            if version is not None:
                return version, advanced
            await asyncio.sleep(random.uniform(0, 0.004))  # Two nodes must not collide in step.

    async def _write(
        self, read: Reading, advanced: Advanced, node: str, extras: Sequence[RedisCommand]
    ) -> int | None:
        """Write a room back, with all that follows from it, if nobody has since `read`.

        Returns its version, or nothing if the caller must read again.
        """
        room, now = advanced.room, read.now
        key, kept = keys.room(room.code), kept_for(room)
        record = ROOM_RECORD.dump_json(room, exclude_defaults=True).decode()
        version = read.version + (record != read.record)
        commands: list[RedisCommand] = [("ZREM", keys.DEADLINES, room.code)]
        if advanced.due_at:
            commands = [("ZADD", keys.DEADLINES, advanced.due_at, room.code)]
        if record != read.record:
            race = room.running.id if room.running else ""
            commands.append(("HSET", key, "version", version, "record", record, "race", race))
            commands += _gate(room) + _presence(room, node) + _quick_seats(room) + list(extras)
            commands.append(news.publish("room", room.code, f"{version} {record}"))
        commands += _listing(room, read.listing, now)
        commands.append(("PEXPIRE", key, kept))
        commands.append(("PEXPIRE", keys.DEADLINES, LONGEST_KEPT))
        if not room.solo:
            commands.append(("SET", keys.watch_code(room.watch_code), room.code, "PX", kept))
        unchanged = (key, "version", str(read.version or ""))
        return version if await self._database.write_if([unchanged], commands) else None

    async def claim_due(self, most: int) -> list[str]:
        codes: list[str] = await self._database.run("claim_due", most, 2 * SECOND)
        return codes

    async def _forget(self, code: str) -> None:
        """Take a room that has expired off the lists."""
        commands = [("ZREM", keys.DEADLINES, code), ("ZREM", keys.LOBBY, code)]
        await self._database.write_if([(keys.room(code), "version", "")], commands)

    async def lobby(self, page: int = 1) -> tuple[list[Listing], int]:
        first = (page - 1) * LOBBY_PAGE
        total, listings = await self._database.run("read_lobby", first, first + LOBBY_PAGE - 1)
        return [Listing.model_validate_json(listing) for listing in listings], total

    async def match_quick(self, suits: int, new_code: str) -> str:
        key = keys.quick(suits)
        code: str = await self._database.run("match_quick", new_code, 5 * SECOND, keys=[key])
        return code

    async def close_quick(self, suits: int, code: str) -> None:
        await self._database.redis.zrem(keys.quick(suits), code)

    async def renew_lease(self, node: str, lease_ms: int) -> bool:
        """Says whether the node still had its lease. As a write, it is also the test of health."""
        run, lane = self._database.run_timed, self._database.lease_lane
        _, held = await run("renew_lease", node, lease_ms, LONGEST_KEPT, on=lane)
        return bool(held)

    async def test_write(self) -> None:
        """A write that changes nothing. PING would succeed on a Redis that is full."""
        await self._database.lease_lane.set(keys.FORMAT_KEY, keys.FORMAT, nx=True)

    async def shorten_lease(self, node: str, lease_ms: int) -> None:
        await self._database.redis.zadd(
            keys.NODES, {node: self._database.now() + lease_ms}, xx=True
        )


def visit(player: str, code: str, now: int) -> list[RedisCommand]:
    """Remember which rooms hold a player's name, for as long as a room can last."""
    key = keys.visits(player)
    return [
        ("ZADD", key, now, code),
        ("ZREMRANGEBYRANK", key, 0, -501),
        ("PEXPIRE", key, 400 * DAY),
    ]


def _gate(room: Room) -> list[RedisCommand]:
    race = room.race
    if not race:
        return []
    if race.sealed_at is not None:
        return [("HDEL", keys.GATES, race.id)]
    return [("HSET", keys.GATES, race.id, race.ends_at), ("PEXPIRE", keys.GATES, LONGEST_KEPT)]


def _presence(room: Room, node: str) -> list[RedisCommand]:
    key = keys.node_rooms(node)
    connections = (member.connection or "" for member in room.members.values())
    if node in room.watchers or any(name.startswith(f"{node}:") for name in connections):
        return [("SADD", key, room.code), ("PEXPIRE", key, LONGEST_KEPT)]
    return [("SREM", key, room.code)]


def _quick_seats(room: Room) -> list[RedisCommand]:
    if room.kind != "quick":
        return []
    key = keys.quick(room.options.suits)
    if room.auto_start_at and room.free_seats and not room.closed:
        return [("ZADD", key, room.auto_start_at, room.code), ("PEXPIRE", key, DAY)]
    return [("ZREM", key, room.code)]


def _listing(room: Room, before: str, now: int) -> list[RedisCommand]:
    listing = views.listing(room, now)
    text = listing.model_dump_json() if listing else ""
    if text == before:
        return []
    commands: list[RedisCommand] = [("ZREM", keys.LOBBY, room.code)]
    if listing:
        can_sit = room.between_races and listing.free_seats > 0
        commands = [("ZADD", keys.LOBBY, -1000 * can_sit - listing.people, room.code)]
        commands.append(("PEXPIRE", keys.LOBBY, LONGEST_KEPT))
    return [*commands, ("HSET", keys.room(room.code), "listing", text), news.publish("lobby")]
