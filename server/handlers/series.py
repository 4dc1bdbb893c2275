"""Requests for a series round by round."""

from spider_race.protocol import events, requests
from spider_race.server.handlers.in_room import visit_of
from spider_race.server.handlers.session import Session
from spider_race.server.live.open_rooms import OpenRooms
from spider_race.server.services.series_tables import SeriesTables


class ReadingSeries:
    def __init__(self, open_rooms: OpenRooms, tables: SeriesTables) -> None:
        self._open_rooms, self._tables = open_rooms, tables

    async def get_series(self, session: Session, request: requests.GetSeries) -> events.Series:
        room = self._open_rooms[visit_of(session)].audience.room
        assert room is not None
        return events.Series(**dict(await self._tables.of_room(room, request.number)))

    async def get_finished_series(
        self, session: Session, request: requests.GetFinishedSeries
    ) -> events.Series:
        return events.Series(**dict(await self._tables.finished(request.series_id)))
