"""Who may review which game: anyone once its deal is open, and until then its own player."""

from collections.abc import Callable
from typing import Final, NamedTuple

from spider_race.protocol.options import Options
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.requests import Recording
from spider_race.server.core import log
from spider_race.server.core.race import Race
from spider_race.server.store.logs import Logs
from spider_race.server.store.past import Past
from spider_race.server.store.rooms import Rooms

_ROOMS_SEARCHED: Final = 24


class ReviewableGame(NamedTuple):
    race: str
    seat: int
    seed: str
    options: Options
    actions: log.TimedActions
    secret: bool
    """Others may still play this deal."""
    has_result: bool
    """False while the race goes on for others."""


class ReviewableGames:
    def __init__(self, past: Past, rooms: Rooms, logs: Logs, now: Callable[[], int]) -> None:
        self._past, self._rooms, self._logs, self._now = past, rooms, logs, now

    async def find(self, game: Recording, asker: str, room_id: str | None) -> ReviewableGame:
        """`room_id` is the room that the asker is in, if any."""
        try:
            return await self._finished(game, asker)
        except Refused as refusal:
            if refusal.code != Code.NO_SUCH_RACE:
                raise
        race = await self._race_of(asker, room_id, game.race)
        # If there is none, the race may have finished since the first look.
        return await (
            self._running(race, game.seat, asker) if race else self._finished(game, asker)
        )

    async def _finished(self, game: Recording, asker: str) -> ReviewableGame:
        result = (await self._past.race(game.race)).result
        if game.seat >= len(result.games):
            raise Refused(Code.NO_SUCH_PLAYER)
        secret = self._now() < result.reveal_at
        if secret and result.games[game.seat].player != asker:
            raise Refused(Code.NOT_REVEALED)
        actions = await self._past.actions(game.race, game.seat)
        options = result.terms.as_options()
        return ReviewableGame(
            game.race, game.seat, result.seed, options, actions, secret, has_result=True
        )

    async def _race_of(self, player: str, room_id: str | None, race_id: str) -> Race | None:
        """A race that has no result yet is known only to its room."""
        others = await self._rooms.visited(player, _ROOMS_SEARCHED)
        for each in filter(None, (room_id, *others)):
            room = await self._rooms.get(each)
            if room and room.race and room.race.id == race_id and room.race.rows is None:
                return room.race
        return None

    async def _running(self, race: Race, seat: int, asker: str) -> ReviewableGame:
        if race.seat_of(asker) != seat:
            raise Refused(Code.NOT_REVEALED)
        lines = (await self._logs.read(race.id, {seat: 0}))[seat]
        row = race.standing(log.last_row(race, seat, max(0, len(lines) - 1), lines))
        if row.status == "racing" and not race.racers[seat].over and race.sealed_at is None:
            raise Refused(Reason.STILL_PLAYING)
        actions = log.timed_actions(race, seat, lines)
        return ReviewableGame(
            race.id, seat, race.seed, race.options, actions, secret=True, has_result=False
        )
