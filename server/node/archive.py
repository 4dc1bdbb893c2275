"""Finished races as clients get them. Seed, replay and par open together, at the reveal."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed
from spider_race.protocol.events import Par
from spider_race.protocol.race_file import RaceFile, RecordedGame
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.requests import Recording
from spider_race.protocol.views import RaceFacts, Result
from spider_race.server.core import views
from spider_race.server.core.log import TimedActions
from spider_race.server.core.room import DAY, Race
from spider_race.server.store.results import par_key

if TYPE_CHECKING:
    from spider_race.server.node.node import Node


class Archive:
    def __init__(self, node: Node) -> None:
        self._node, self._results = node, node.store.results
        self._solving: dict[str, asyncio.Task[list[str]]] = {}

    async def result(self, race_id: str) -> Result:
        race, replay_until, _, struck = await self._results.named(race_id)
        return views.result(race, self._node.store.now(), replay_until=replay_until, struck=struck)

    async def race_file(self, race_id: str) -> str:
        """The file as JSON. Each game is a line, made in a turn of the loop of its own."""
        result = await self.result(race_id)
        if result.seed is None:
            raise Refused(Code.NOT_REVEALED)
        games = []
        for placing in result.players:
            actions = await self._results.actions(race_id, placing.seat)
            games.append(RecordedGame(**dict(placing), actions=actions).model_dump_json())
        facts = {name: getattr(result, name) for name in RaceFacts.model_fields}
        head = RaceFile(**facts, format=1, players=[]).model_dump_json().removesuffix("]}")
        return head + "\n" + ",\n".join(games) + "\n]}\n"

    async def recording(self, game: Recording) -> tuple[Race, TimedActions]:
        race = await self._revealed(game.race)
        if game.seat >= len(race.racers):
            raise Refused(Code.NO_SUCH_PLAYER)
        return race, await self._results.actions(game.race, game.seat)

    async def par(self, race_id: str) -> Par:
        """Par costs a second of a core, so it is worked out only when someone asks."""
        race = await self._revealed(race_id)
        actions, key = await self._results.par(race), par_key(race)
        if actions is None:
            if key not in self._solving:
                self._solving[key] = self._node.spawn(self._solve(race), awaited=True)
                self._solving[key].add_done_callback(lambda _: self._solving.pop(key))
            actions = await asyncio.shield(self._solving[key])
        game = Game.from_seed(parse_seed(race.seed), race.options.suits, race.options.rules)
        for action in actions:
            game.play(action)
        return Par(score=game.score if game.won else None, actions=actions)

    async def _solve(self, race: Race) -> list[str]:
        options, seed = race.options, parse_seed(race.seed)
        actions = await self._node.solver.par(seed, options.suits, options.rules) or []
        await self._results.keep_par(race, actions, round(self._node.settings.replay_days * DAY))
        return actions

    async def _revealed(self, race_id: str) -> Race:
        race = (await self._results.named(race_id)).race
        if not race.revealed(self._node.store.now()):
            raise Refused(Code.NOT_REVEALED)
        return race
