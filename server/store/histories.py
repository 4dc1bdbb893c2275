"""Each player's games. A line is in Redis until its race moves, and from then on in the archive."""

import json
from collections.abc import Mapping
from typing import Final

from spider_race.server.core.history import HistoryLine, Position
from spider_race.server.core.times import MINUTE
from spider_race.server.store import keys
from spider_race.server.store.archive_link import ArchiveLink
from spider_race.server.store.database import Database, RedisCommand

DOWNLOAD_LASTS: Final = 10 * MINUTE


def _prefix(position: Position) -> str:
    """All lines have the score 0, so Redis orders them by this, as the archive does."""
    return f"{position.ended_at:015} {position.race} "


def history_writes(lines: Mapping[str, HistoryLine]) -> list[RedisCommand]:
    return [
        (
            "ZADD",
            keys.history(player),
            0,
            _prefix(line.position) + json.dumps(line[2:], separators=(",", ":")),
        )
        for player, line in lines.items()
    ]


def history_removals(lines: Mapping[str, HistoryLine]) -> list[RedisCommand]:
    starts = {player: _prefix(line.position) for player, line in lines.items()}
    return [("ZREMRANGEBYLEX", keys.history(p), f"[{at}", f"[{at}~") for p, at in starts.items()]


def _line(text: str) -> HistoryLine:
    ended_at, race, rest = text.split(" ", 2)
    return HistoryLine(int(ended_at), race, *json.loads(rest))


class Histories:
    def __init__(self, database: Database, archive: ArchiveLink) -> None:
        self._redis, self._archive = database.redis, archive

    async def page(self, player: str, before: Position | None, count: int) -> list[HistoryLine]:
        """Newest first. Redis is read first, so a race that moves meanwhile is not missed."""
        newest = f"({_prefix(before)}" if before else "+"
        texts = await self._redis.zrevrangebylex(keys.history(player), newest, "-", 0, count)
        archived = await self._archive.read(lambda archive: archive.history(player, before, count))
        by_position = {line.position: line for line in (*map(_line, texts), *(archived or ()))}
        return [by_position[position] for position in sorted(by_position, reverse=True)[:count]]

    async def offer_download(self, player: str, code: str) -> None:
        await self._redis.set(keys.download(keys.digest(code)), player, px=DOWNLOAD_LASTS)

    async def downloader(self, code: str) -> str | None:
        player: str | None = await self._redis.get(keys.download(keys.digest(code)))
        return player
