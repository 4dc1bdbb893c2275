"""The whole logs of a race's bots and ghosts.

A ghost's comes with the deal. A bot's game can take the solver a third of a second, so it is played
during the countdown, by any node that needs it. The first to be stored is the one.
"""

import asyncio
import secrets
from functools import partial
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.levels import Level
from spider_race.engine.seeds import Seed, parse_seed
from spider_race.protocol.options import Options
from spider_race.server.core import log
from spider_race.server.core.race import Race
from spider_race.server.solving.solver import Solver, SolverBusy
from spider_race.server.store.logs import Logs
from spider_race.server.tasks import SharedWork, Tasks, in_slices

_RETRY_SECONDS: Final = 1


async def scripted_lines(seed: Seed, options: Options, actions: log.TimedActions) -> list[int]:
    return await in_slices(
        log.lines_of(Game.from_seed(seed, options.suits, options.rules), actions)
    )


async def bot_lines(solver: Solver, race: Race, level: Level, variant: int) -> list[int]:
    seed, options = parse_seed(race.seed), race.options
    game = await solver.bot(
        seed, options.suits, options.rules, level, variant, options.time_limit_ms
    )
    return await scripted_lines(seed, options, game)


class Scripts:
    def __init__(self, logs: Logs, solver: Solver, tasks: Tasks) -> None:
        self._logs, self._solver = logs, solver
        self._playing = SharedWork[None](tasks)

    async def of(self, race: Race) -> dict[int, list[int]]:
        """By seat, for a race that has yet to be ranked."""
        stored = await self._logs.scripts(race)
        unplayed = [
            self._playing.get((race.id, seat), partial(self._play, race, seat, racer.level))
            for seat, racer in enumerate(race.racers)
            if racer.level and seat not in stored
        ]
        if not unplayed:
            return stored
        await asyncio.gather(*unplayed)
        return await self._logs.scripts(race)

    async def _play(self, race: Race, seat: int, level: Level) -> None:
        while True:
            try:
                lines = await bot_lines(self._solver, race, level, secrets.randbits(32))
            except SolverBusy:
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                return await self._logs.keep_script(race.id, seat, lines)
