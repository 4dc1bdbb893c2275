"""Finished races as clients get them. Seed, replay and par open together, at the reveal."""

from collections.abc import Callable

from spider_race.engine.game import Game
from spider_race.engine.replay import replay
from spider_race.engine.seeds import parse_seed
from spider_race.protocol import views
from spider_race.protocol.events import Par
from spider_race.protocol.race_file import RaceFile, RecordedGame
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.requests import Recording
from spider_race.server.core.log import TimedActions
from spider_race.server.core.result import FinishedGame, Result
from spider_race.server.core.times import MINUTE
from spider_race.server.core.views import result_view
from spider_race.server.solving.solver import Solver
from spider_race.server.store.pars import Pars
from spider_race.server.store.past import Past
from spider_race.server.store.players import Players
from spider_race.server.tasks import SharedWork, Tasks, in_slices


class _Ration:
    """Admits a limited number of different deals in any minute."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._admitted_at: dict[str, int] = {}

    def admits(self, deal: str, now: int) -> bool:
        recent = {other: at for other, at in self._admitted_at.items() if at > now - MINUTE}
        if len(recent) < self._most:
            recent.setdefault(deal, now)
        self._admitted_at = recent
        return deal in recent


class FinishedRaces:
    def __init__(
        self,
        past: Past,
        pars: Pars,
        players: Players,
        solver: Solver,
        tasks: Tasks,
        now: Callable[[], int],
        unprompted_pars: int,
    ) -> None:
        self._past, self._players, self._solver = past, players, solver
        self._pars, self._now = pars, now
        self._unprompted = _Ration(unprompted_pars)
        self._solving = SharedWork[list[str]](tasks)

    async def result(self, race: str) -> views.Result:
        result, replay_until, _ = await self._past.race(race)
        struck = await self._past.is_struck(race)
        names = await self._players.names(game.namesake for game in result.games if game.namesake)
        return result_view(result, names, self._now(), replay_until=replay_until, struck=struck)

    async def revealed(self, race: str) -> Result:
        result = (await self._past.race(race)).result
        if self._now() < result.reveal_at:
            raise Refused(Code.NOT_REVEALED)
        return result

    async def race_file(self, race: str) -> str:
        """The race file as JSON, with a line for each game. The event loop runs between games."""
        result = await self.result(race)
        if result.seed is None:
            raise Refused(Code.NOT_REVEALED)
        played = await self._past.replay(race)
        lines = (
            RecordedGame(**dict(placing), actions=played[placing.seat]).model_dump_json()
            for placing in result.players
        )
        games = await in_slices(lines, 1)
        facts = {name: getattr(result, name) for name in views.RaceFacts.model_fields}
        head = RaceFile(**facts, format=1, players=[]).model_dump_json().removesuffix("]}")
        return head + "\n" + ",\n".join(games) + "\n]}\n"

    async def recording(self, game: Recording) -> tuple[Result, FinishedGame, TimedActions]:
        result = await self.revealed(game.race)
        if game.seat >= len(result.games):
            raise Refused(Code.NO_SUCH_PLAYER)
        return result, result.games[game.seat], await self._past.actions(game.race, game.seat)

    async def par(self, race: str, *, unprompted: bool = False) -> Par:
        """Par costs a second of a core, several times all the rest of a race. So it is worked out
        only when asked for, and for pages that ask by themselves only a few times a minute."""
        result = await self.revealed(race)
        seed, suits, rules = (
            parse_seed(result.seed),
            result.terms.suits,
            result.terms.as_options().rules,
        )
        deal = f"{result.seed} {suits} {tuple(rules)}"

        async def solve() -> list[str]:
            actions = await self._solver.par(seed, suits, rules) or []
            await self._pars.keep(deal, actions)
            return actions

        if (kept := await self._past.analysis(race, "par")) is not None:
            actions = kept.split()
        else:
            shared = await self._pars.get(deal)
            if shared is None and unprompted and not self._unprompted.admits(deal, self._now()):
                raise Refused(Reason.SOLVER_BUSY)
            actions = await self._solving.get(deal, solve) if shared is None else shared
            await self._past.keep_analysis(race, "par", " ".join(actions))
        game = replay(Game.from_seed(seed, suits, rules), actions)
        return Par(score=game.score if game.won else None, actions=actions)
