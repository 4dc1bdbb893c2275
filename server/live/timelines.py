"""How each game of a race has gone over time: the chart, and a challenge's lanes."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Final

from spider_race.engine.standings import Row
from spider_race.protocol.events import Line, Point
from spider_race.protocol.views import Lane
from spider_race.server.core import log
from spider_race.server.core.views import racer_view
from spider_race.server.live.live_race import LiveRace, LiveRaces
from spider_race.server.tasks import SharedWork, Tasks

LANE_SAMPLES: Final = 300
_SAMPLES_IN_ALL: Final = 3000
"""The more rivals there are, the fewer rows each lane has."""
_CHART_SAMPLES: Final = 60
_CHART_KEPT_SECONDS: Final = 2
_SEATS_AT_ONCE: Final = 5


class Timelines:
    def __init__(self, races: LiveRaces, tasks: Tasks) -> None:
        self._races = races
        self._charts = SharedWork[list[Line]](tasks, _CHART_KEPT_SECONDS)

    async def chart(self, live: LiveRace) -> list[Line]:
        """A crowd that arrives together shares one reading of the logs."""
        return await self._charts.get((live.id, live.race.rows is None), partial(self._draw, live))

    async def lanes(self, live: LiveRace, but: int) -> list[Lane]:
        samples = min(LANE_SAMPLES, _SAMPLES_IN_ALL // len(live.rows))
        return [
            Lane(**dict(racer_view(live.race, seat)), rows=rows)
            async for seat, rows in self._sampled(live, samples)
            if seat != but
        ]

    async def _draw(self, live: LiveRace) -> list[Line]:
        return [
            Line(seat=seat, points=[Point(row.time_ms, row.runs, row.face_down) for row in rows])
            async for seat, rows in self._sampled(live, _CHART_SAMPLES)
        ]

    async def _sampled(self, live: LiveRace, samples: int) -> AsyncIterator[tuple[int, list[Row]]]:
        seats = range(len(live.rows))
        for start in seats[::_SEATS_AT_ONCE]:
            firsts = dict.fromkeys(seats[start : start + _SEATS_AT_ONCE], 0)
            for seat, lines in sorted((await self._races.lines(live, firsts)).items()):
                yield seat, log.sampled_rows(live.race, seat, lines, samples)
