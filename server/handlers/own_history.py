"""Requests for a player's own past games."""

from spider_race.protocol import events, requests
from spider_race.server.handlers.session import Session
from spider_race.server.services.history import History
from spider_race.server.services.limits import Limits


class OwnHistory:
    def __init__(self, history: History, limits: Limits) -> None:
        self._history, self._limits = history, limits

    async def get_history(self, session: Session, request: requests.GetHistory) -> events.History:
        return await self._history.page(session.me, request.before)

    async def get_progress(
        self, session: Session, request: requests.GetProgress
    ) -> events.ProgressChart:
        points = await self._history.chart(session.me, request.suits, sprint=request.sprint)
        return events.ProgressChart(suits=request.suits, sprint=request.sprint, points=points)

    async def offer_download(
        self, session: Session, request: requests.OfferDownload
    ) -> events.Download:
        await self._limits.download(session.me, 0)
        return await self._history.offer_download(session.me)
