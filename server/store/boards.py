"""Leaderboards."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import Final

from spider_race.engine.standings import unpack_order
from spider_race.protocol.views import BoardPage, BoardRow, BoardRows
from spider_race.server.core.career import SUIT_COUNTS, WIN_BOARDS, BoardId, board_on
from spider_race.server.core.recording import BoardChange
from spider_race.server.core.room import DAY
from spider_race.server.store import keys, news
from spider_race.server.store.database import Database, RedisCommand
from spider_race.server.store.players import UNNAMED

PAGE: Final = 25
_NEIGHBOURS: Final = 2
_KEPT_DAYS: Final = {"today": 2, "daily": 2, "week": 8}
"""How long a board outlasts its latest change. Only the current period is ever shown."""


def board_commands(changes: Iterable[BoardChange]) -> list[RedisCommand]:
    commands: list[RedisCommand] = []
    boards: dict[BoardId, None] = {}
    for board, player, order, race in changes:
        rows, races = keys.board(board), keys.board_races(board)
        boards[board] = None
        if order is None:
            commands += [("ZREM", rows, player), ("HDEL", races, player)]
        else:
            commands.append(("ZADD", rows, order, player))
            commands += [("HSET", races, player, race)] if race else []
    for board in boards:
        if days := _KEPT_DAYS.get(board.name):
            commands.append(("PEXPIRE", keys.board(board), days * DAY))
            commands.append(("PEXPIRE", keys.board_races(board), days * DAY))
    suit_counts = {board.suits for board in boards}
    return commands + [news.publish("board", str(suits)) for suits in suit_counts]


def removal_commands(player: str, today: str) -> list[RedisCommand]:
    """Take a player off every leaderboard that is still kept."""
    days = [(date.fromisoformat(today) - timedelta(back)).isoformat() for back in range(15)]
    boards = {
        board_on(name, suits, day)
        for name in (*WIN_BOARDS, "rating", "daily")
        for suits in SUIT_COUNTS
        for day in days
    }
    return board_commands(BoardChange(board, player, None) for board in boards)


class Boards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, board: BoardId, page: int) -> BoardPage:
        found = await self._read(board, (page - 1) * PAGE, page * PAGE - 1)
        return BoardPage(**dict(found), page=page, pages=max(1, -(-found.total // PAGE)))

    async def around(self, board: BoardId, player: str) -> BoardRows:
        return await self._read(board, -_NEIGHBOURS, _NEIGHBOURS, player)

    async def listed(self, board: BoardId, players: Sequence[str]) -> set[str]:
        """Which of the players have a row."""
        orders = await self._database.redis.zmscore(keys.board(board), players)
        return {player for player, order in zip(players, orders, strict=True) if order is not None}

    async def _read(self, board: BoardId, *wanted: int | str) -> BoardRows:
        both = [keys.board(board), keys.board_races(board)]
        total, found = await self._database.run("read_board", *wanted, keys=both)
        rows = []
        for place, player, order, name, race in found:
            row = BoardRow(place=place, player=player, name=name or UNNAMED, race=race or None)
            if board.name == "rating":
                row.rating = -int(float(order))
            else:
                row.score, row.runs, row.face_down, row.time_ms = unpack_order(int(float(order)))
            rows.append(row)
        name, suits, period = board
        return BoardRows(board=name, suits=suits, period=period, total=total, rows=rows)
