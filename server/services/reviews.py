"""Reviews and their puzzles. Each part is worked out once, when someone first asks for it."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Final, TypeVar

from pydantic import BaseModel

from spider_race.engine.errors import Illegal, Malformed
from spider_race.engine.notation import parse_action
from spider_race.engine.review.report import Verdict
from spider_race.engine.seeds import parse_seed, shuffle
from spider_race.engine.seen import GameWithDeal
from spider_race.protocol import events, requests
from spider_race.protocol.refusals import Reason, Refused
from spider_race.protocol.review_views import Chances, DealtCards, Lessons, Solved
from spider_race.server.services.reviewable import ReviewableGame
from spider_race.server.solving.adviser import Adviser
from spider_race.server.store.past import Past
from spider_race.server.tasks import SharedWork, Tasks

Part = TypeVar("Part", bound=BaseModel)

_RELEASE: Final = version("spider-race")
"""Another release may review differently, and word its reasons otherwise."""

_EARLY_KEPT_SECONDS: Final = 600
"""Until a race has a result to store them with, its reviews stay in this node's memory."""


class _FirstPart(Chances):
    seen: DealtCards
    won: bool


def _played(game: ReviewableGame) -> GameWithDeal:
    cards = shuffle(parse_seed(game.seed), game.options.suits)
    return GameWithDeal(cards, game.options.rules, [action for _, action in game.actions])


class Reviews:
    def __init__(self, past: Past, adviser: Adviser, tasks: Tasks) -> None:
        self._past, self._adviser = past, adviser
        self._working = SharedWork[str](tasks)
        self._early = SharedWork[str](tasks, _EARLY_KEPT_SECONDS)

    async def review(self, game: ReviewableGame, asked: requests.GetReview) -> events.Review:
        first = await self._first_part(game)
        lessons = Lessons() if asked.parts == "chances" else await self._lessons(game)
        solving = asked.parts == "all" and not game.secret
        solved = await self._solved(game) if solving else Solved()
        return events.Review(
            race=asked.race,
            seat=asked.seat,
            options=game.options,
            secret=game.secret,
            deal=first.seen if game.secret else DealtCards.of(_played(game).cards),
            actions=game.actions,
            won=first.won,
            chances=first.chances,
            luck=first.luck,
            **dict(lessons),
            **dict(solved),
        )

    async def verdict(self, game: ReviewableGame, asked: requests.TryLine) -> Verdict:
        played = _played(game)
        mistakes = (await self._lessons(game)).mistakes or []
        mistake = next((each for each in mistakes if each.after == asked.after), None)
        if mistake is None:
            raise Refused(Reason.NO_PUZZLE)
        before = played._replace(actions=played.actions[: mistake.after])
        try:
            instead, *better = map(parse_action, (mistake.played, *mistake.better))
            tried = [parse_action(action) for action in asked.actions]
            return await self._adviser.verdict(before, instead, better, tried)
        except Malformed:
            raise Refused(Reason.BAD_ACTION) from None
        except Illegal as error:
            raise Refused(error.code) from None

    async def _first_part(self, game: ReviewableGame) -> _FirstPart:
        async def work() -> _FirstPart:
            seen, won, curve = await self._adviser.curve(_played(game))
            return _FirstPart(**dict(Chances.of_curve(curve)), seen=DealtCards.of(seen), won=won)

        return await self._once(game, "chances", _FirstPart, work)

    async def _lessons(self, game: ReviewableGame) -> Lessons:
        async def work() -> Lessons:
            curve = (await self._first_part(game)).curve()
            return Lessons.of_findings(*await self._adviser.lessons(_played(game), curve))

        return await self._once(game, "mistakes", Lessons, work)

    async def _solved(self, game: ReviewableGame) -> Solved:
        async def work() -> Solved:
            return Solved.of_search(await self._adviser.last_solved(_played(game)))

        return await self._once(game, "solved", Solved, work)

    async def _once(
        self,
        game: ReviewableGame,
        part: str,
        shape: type[Part],
        work: Callable[[], Awaitable[Part]],
    ) -> Part:
        name = f"review {_RELEASE} {game.seat} {part}"

        async def worked_out() -> str:
            return (await work()).model_dump_json()

        async def stored() -> str:
            if (text := await self._past.analysis(game.race, name)) is None:
                text = await worked_out()
                await self._past.keep_analysis(game.race, name, text)
            return text

        shared, get = (self._working, stored) if game.has_result else (self._early, worked_out)
        return shape.model_validate_json(
            await shared.get((game.race, name, len(game.actions)), get)
        )
