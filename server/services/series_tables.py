"""Series round by round: a room's latest from Redis, and finished ones from SQL."""

from collections.abc import Awaitable, Callable

from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.views import SeriesTable
from spider_race.server.core import series_views
from spider_race.server.core.room import Room
from spider_race.server.core.series.record import FILED_RECORD
from spider_race.server.core.totalling import series_id
from spider_race.server.store.players import Players
from spider_race.server.store.rooms import Rooms


class SeriesTables:
    def __init__(
        self, rooms: Rooms, players: Players, read_filed: Callable[[str], Awaitable[str | None]]
    ) -> None:
        self._rooms, self._players, self._read_filed = rooms, players, read_filed

    async def of_room(self, room: Room, number: int | None) -> SeriesTable:
        series = room.series
        if number not in (None, series.number):
            return await self.finished(series_id(room.secret, number))
        if not series.scoring.has_end:
            return series_views.table(series, [], room.names, room.earlier)
        rounds = await self._rooms.rounds(room)
        if len(rounds) < series.recorded:  # The next series has begun since `room` was read.
            return await self.finished(series.id)
        return series_views.table(series, rounds, room.names, room.earlier)

    async def finished(self, wanted_id: str) -> SeriesTable:
        text = await self._read_filed(wanted_id)
        if text is None:
            raise Refused(Code.NO_SUCH_SERIES)
        filed = FILED_RECORD.load(text)
        names = await self._players.names(filed.series.board.totals)
        return series_views.table(filed.series, filed.rounds, names)
