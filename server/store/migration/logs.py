"""Logs of format 1, which were lists of text lines."""

from collections.abc import Iterable

from redis.client import NEVER_DECODE

from spider_race.engine.notation import parse_action
from spider_race.server.core import log
from spider_race.server.store.database import Database


async def pack_log(database: Database, key: str) -> None:
    if lines := await database.run("text_log", keys=[key]):
        await database.run("text_log", _packed(lines), keys=[key])


async def pack_scripts(database: Database, key: str) -> None:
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
