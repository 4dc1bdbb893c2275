"""Finds a called race its seed, and works out the games of its bots and ghosts."""

import asyncio
import secrets

from spider_race.engine.game import Game
from spider_race.engine.seeds import SECRET_BYTES, Seed, parse_seed, seed_text
from spider_race.protocol.options import Options
from spider_race.protocol.refusals import Code, Refused
from spider_race.server.core import log
from spider_race.server.core.commands import Deal
from spider_race.server.core.room import Call, Member, Room
from spider_race.server.ids import new_id
from spider_race.server.services.changes import RoomChanges
from spider_race.server.solving.solver import Solver
from spider_race.server.store.dailies import Dailies
from spider_race.server.store.logs import Logs
from spider_race.server.store.results import Results
from spider_race.server.tasks import in_slices


async def scripted_lines(seed: Seed, options: Options, actions: log.TimedActions) -> list[int]:
    return await in_slices(
        log.lines_of(Game.from_seed(seed, options.suits, options.rules), actions)
    )


class Dealer:
    def __init__(
        self, changes: RoomChanges, solver: Solver, logs: Logs, dailies: Dailies, results: Results
    ) -> None:
        self._changes, self._solver = changes, solver
        self._logs, self._dailies, self._results = logs, dailies, results

    async def deal(self, room: Room, call: Call) -> None:
        seed, race, options = await self._seed(room), new_id(), room.options
        games = await asyncio.gather(*(self._game(who, seed, options) for who in call.scripted))
        scripts = [await scripted_lines(seed, options, actions) for actions in games]
        opening = await scripted_lines(seed, options, room.opening) if room.opening else []
        await self._logs.prepare(race, scripts, opening)
        await self._changes.submit(room.id, Deal(call.number, race, seed_text(seed)))

    async def _seed(self, room: Room) -> Seed:
        suits = room.options.suits
        if room.seed is not None:
            return parse_seed(room.seed)
        if room.mode.seed == "day" and room.day:
            while not (seed := await self._dailies.seed(room.day, suits)):
                found = seed_text(await self._solver.winnable(suits))
                await self._dailies.offer_seed(room.day, suits, found)
            return parse_seed(seed)
        if room.options.winnable:
            return await self._solver.winnable(suits)
        return secrets.token_bytes(SECRET_BYTES)

    async def _game(self, who: Member, seed: Seed, options: Options) -> log.TimedActions:
        if who.recording:
            try:
                return await self._results.actions(*who.recording)
            except Refused as refusal:
                if refusal.code != Code.REPLAY_EXPIRED:
                    raise
                return []  # The replay expired while the room waited, so the ghost sits still.
        level, variant = who.level or "easy", secrets.randbits(32)
        return await self._solver.bot(
            seed, options.suits, options.rules, level, variant, options.time_limit_ms
        )
