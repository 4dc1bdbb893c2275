"""Requests for the lobby, the leaderboards and finished races."""

from spider_race.protocol import events, requests
from spider_race.server.handlers.session import Session
from spider_race.server.live.feeds import Feeds, Page
from spider_race.server.services.finished import FinishedRaces
from spider_race.server.services.outcomes import Outcomes


class Records:
    def __init__(self, feeds: Feeds, finished: FinishedRaces, outcomes: Outcomes) -> None:
        self._feeds, self._finished, self._outcomes = feeds, finished, outcomes

    async def follow_lobby(self, session: Session, request: requests.FollowLobby) -> None:
        await self._feeds.follow(session, None)

    async def follow_board(self, session: Session, request: requests.FollowBoard) -> None:
        page = Page(request.board, request.suits, request.page, request.sprint, request.day)
        await self._feeds.follow(session, page)

    async def unfollow(self, session: Session, request: requests.Unfollow) -> None:
        self._feeds.unfollow(session, lobby=request.feed == "lobby")

    async def get_result(self, session: Session, request: requests.GetResult) -> events.RaceResult:
        return events.RaceResult(result=await self._finished.result(request.race))

    async def get_replay(self, session: Session, request: requests.GetReplay) -> events.Replay:
        return events.Replay(file=await self._finished.race_file(request.race))

    async def get_par(self, session: Session, request: requests.GetPar) -> events.Par:
        return await self._finished.par(request.race, unprompted=request.unprompted)

    async def get_outcome(self, session: Session, request: requests.GetOutcome) -> events.Outcome:
        return await self._outcomes.of(request.race, session.me)
