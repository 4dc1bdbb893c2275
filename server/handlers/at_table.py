"""Requests about the race that a session is in."""

from collections.abc import Callable

from spider_race.protocol import events, requests
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.handlers.in_room import visit_of
from spider_race.server.handlers.session import Session
from spider_race.server.live.timelines import LANE_SAMPLES, Timelines
from spider_race.server.services.daily import DailyLanes


class AtTable:
    def __init__(
        self, timelines: Timelines, daily_lanes: DailyLanes, now: Callable[[], int]
    ) -> None:
        self._timelines, self._daily_lanes, self._now = timelines, daily_lanes, now

    async def get_chart(self, session: Session, request: requests.GetChart) -> events.Chart:
        live = visit_of(session).live
        if live is None or not live.has_logs(self._now()):
            raise Refused(Reason.NO_CHART)
        return events.Chart(race=live.id, lines=await self._timelines.chart(live))

    async def get_lanes(self, session: Session, request: requests.GetLanes) -> events.Lanes:
        live = visit_of(session).live
        seat = live.race.seat_of(session.me) if live else None
        if live is None or seat is None:
            raise Refused(Code.NOT_RACING)
        if live.race.day:
            lanes = await self._daily_lanes.lanes(live.race, LANE_SAMPLES)
        else:
            lanes = await self._timelines.lanes(live, but=seat)
        return events.Lanes(race=live.id, lanes=lanes)
