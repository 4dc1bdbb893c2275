"""Brings data of format 1, whose logs were lists of text lines, to the present format."""

import asyncio
import logging
import time
from collections.abc import Iterable
from typing import Final

from redis.client import NEVER_DECODE

from spider_race.engine.notation import parse_action
from spider_race.server.core import log
from spider_race.server.errors import CannotStart
from spider_race.server.store import keys
from spider_race.server.store.database import Database

logger = logging.getLogger(__name__)

_PAGE: Final = 1000
_WAIT_SECONDS: Final = 8
"""A node that has just been stopped or killed keeps its lease for a few seconds."""


async def migrate(database: Database) -> None:
    """Any number of nodes may run this at once, and one may be killed at any point of it."""
    redis = database.redis
    marks = (keys.FORMAT_KEY, keys.MIGRATING)
    give_up_at = time.monotonic() + _WAIT_SECONDS
    while not await database.run("begin_migration", keys.FORMAT, keys=marks):
        if time.monotonic() > give_up_at:
            raise CannotStart(
                "A node of release 0.1 is using this Redis, and cannot read what this release "
                "stores. Stop every such node, then try again."
            )
        await asyncio.sleep(0.1)
    logger.warning("The stored data is being brought to format %d.", keys.FORMAT)
    for pattern, kind, pack in (
        (keys.log("*"), "list", _pack_log),
        (keys.scripts("*"), "hash", _pack_scripts),
    ):
        cursor = None
        while cursor != 0:
            cursor, found = await redis.scan(cursor or 0, pattern, _PAGE, kind)
            await asyncio.gather(*(pack(database, key) for key in found))
    await redis.delete(keys.MIGRATING)


async def _pack_log(database: Database, key: str) -> None:
    if lines := await database.run("text_log", keys=[key]):
        await database.run("text_log", _packed(lines), keys=[key])


async def _pack_scripts(database: Database, key: str) -> None:
    scripts = await database.redis.execute_command("HGETALL", key, **{NEVER_DECODE: True})
    for seat, script in scripts.items():
        if script.startswith(b"0 open "):
            packed = _packed(script.decode().split("\n"))
            await database.write_if([(key, seat, script)], [("HSET", key, seat, packed)])


def _packed(texts: Iterable[str]) -> bytes:
    """A text is the time, action, moves, runs and face-down cards: `1798761600123 2>1 17 1 30`."""
    lines = []
    for text in texts:
        at, name, *counts = text.split(" ")
        action = name if name.isalpha() else parse_action(name)
        lines.append(log.line_of(int(at), log.entry(action, *map(int, counts))))
    return log.pack(lines)
