"""What is read about rooms from outside them: a series round by round, and a player's rooms."""

from collections.abc import Callable
from typing import Final

from spider_race.protocol.views import MyRoom, SeriesTable
from spider_race.server.core import series_views, views
from spider_race.server.core.room import Room
from spider_race.server.core.series import Table
from spider_race.server.store.rooms import Rooms
from spider_race.server.tasks import in_slices

_MY_ROOMS_SHOWN: Final = 24
_ROUNDS_AT_ONCE: Final = 10


class RoomLists:
    def __init__(self, rooms: Rooms, now: Callable[[], int]) -> None:
        self._rooms, self._now = rooms, now

    async def series(self, room: Room) -> SeriesTable:
        rounds = room.series.add_up(Table(), await self._rooms.rounds(room))
        return series_views.table(room, await in_slices(rounds, _ROUNDS_AT_ONCE))

    async def of_player(self, player: str) -> list[MyRoom]:
        mine = []
        for room_id in await self._rooms.visited(player, _MY_ROOMS_SHOWN):
            room = await self._rooms.get(room_id)
            if room and _belongs(room, player):
                mine.append(views.my_room(room, player, self._now()))
            else:
                await self._rooms.forget_visit(player, room_id)
        return sorted(mine, key=lambda room: (not room.your_turn, room.over))


def _belongs(room: Room, player: str) -> bool:
    """Where membership lapses, those who have raced still belong, until the code is renewed."""
    if room.closed or not room.mode.chat or player in room.removed:
        return False
    if player in room.members or room.mode.lasting:
        return player in room.members
    admitted = not room.old_codes or player in room.old_members
    return player == room.creator or (player in room.totals and admitted)
