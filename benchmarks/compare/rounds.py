"""What is measured on each side, in which order, and the search for the most that it holds."""

import asyncio
import math
import resource
import sys
from dataclasses import dataclass, field
from time import monotonic
from typing import Final

from benchmarks.compare.stand import RUNTIMES, SIDES, Stand, standing
from benchmarks.compare.trial import Trial, run_trial
from spider_race.server.bench.crowd import RATE, ROOM_SIZE, Crowd
from spider_race.server.bench.script import ACTIONS_A_RUN
from spider_race.server.bench.wire import Stopped

_ACTIONS_INTO_A_GAME: Final = 100
_SPARE_FILES: Final = 500
_CLOSE_ENOUGH: Final = 1.05
_FULL_CORE: Final = 0.9


@dataclass(frozen=True)
class Plan:
    rounds: int
    seconds_in_all: float
    trial_seconds: float
    warm_up: float = 3
    few: int = 200
    many: int = 2000
    peers: tuple[str, ...] = RUNTIMES


@dataclass
class Visit:
    """One side, from the start of its server to its end."""

    trials: list[Trial] = field(default_factory=list)
    idle_share: float | None = None
    bytes_a_connection: float | None = None

    def at(self, racers: int) -> Trial:
        return next(trial for trial in reversed(self.trials) if trial.report.racers == racers)

    def held(self) -> set[int]:
        return {trial.report.racers for trial in self.trials if trial.held}

    def most(self) -> int:
        return max(self.held(), default=0)

    def first_failure(self) -> Trial | None:
        """The lightest load that failed, of those above the heaviest that held."""
        above = [trial.report.racers for trial in self.trials if trial.report.racers > self.most()]
        return self.at(min(above)) if above else None

    def limit(self) -> str:
        """What kept it from holding more."""
        failure = self.first_failure()
        if failure is None:
            return "files" if self.most() >= _most_sockets() else "time"
        spare = failure.share_of_core < _FULL_CORE
        return "generator" if failure.report.generator_limited and spare else "server"


Round = dict[str, Visit]


async def run_rounds(plan: Plan, began: float) -> list[Round]:
    rounds: list[Round] = []
    for number in range(1, plan.rounds + 1):
        print(f"Round {number} of {plan.rounds}", file=sys.stderr)
        end = began + plan.seconds_in_all * number / plan.rounds
        equal = [*(f"{peer}_equal" for peer in plan.peers), "ours_equal", "ours_two_nodes"]
        visits = {side: await _equal_work(side, plan) for side in equal}
        for done, peer in enumerate(plan.peers):
            # Ours has more racers to seat, so it gets a share and a half of the time.
            share = (end - monotonic()) / (len(plan.peers) - done + 1.5)
            visits[peer] = await _at_defaults(peer, plan, monotonic() + share)
        # Ours is tried at the most that a peer held, so that the two have that load in common.
        most = max(visits[peer].most() for peer in plan.peers)
        visits["ours"] = await _at_defaults("ours", plan, end, most)
        rounds.append(visits)
    return rounds


class _Visitor:
    def __init__(self, side: str, plan: Plan, stand: Stand, crowd: Crowd) -> None:
        self._side, self._plan, self._stand, self._crowd = side, plan, stand, crowd
        self.visit = Visit()

    async def measure(self, racers: int, head_start: int = 0) -> None:
        plan = self._plan
        await self._crowd.seat(racers, head_start)
        trial = await run_trial(self._stand, self._crowd, plan.trial_seconds, plan.warm_up)
        self.visit.trials.append(trial)
        print(f"  {SIDES[self._side].title}, {trial}", file=sys.stderr)

    async def search(self, deadline: float, first: int) -> None:
        """Raise the load until it fails, then halve the gap, for as long as there is time."""
        shortest = self._plan.warm_up + self._plan.trial_seconds
        racers = first if first > self.visit.most() else self._next_load()
        try:
            async with asyncio.timeout(deadline - monotonic()):
                while racers and monotonic() + shortest < deadline:
                    await self.measure(racers)
                    racers = self._next_load()
        except (Stopped, TimeoutError) as error:
            reason = str(error) or "Time is up."
            print(f"  {racers:,} racers were not measured. {reason}", file=sys.stderr)

    def _next_load(self) -> int:
        """0 once the search is over."""
        visit = self.visit
        most, failure = visit.most(), visit.first_failure()
        if failure is None:
            growth = min(2.5, max(1.15, _FULL_CORE / visit.at(most).share_of_core))
            racers = min(_whole_rooms(most * growth), _most_sockets())
            return racers if racers > most else 0
        failed = failure.report.racers
        tries = sum(trial.report.racers == failed for trial in visit.trials)
        # A failure with time to spare may be the disk's or a neighbour's, so it gets a second try.
        if tries == 1 and failure.share_of_core < _FULL_CORE:
            return failed
        racers = _whole_rooms(math.sqrt(most * failed))
        return racers if failed > most * _CLOSE_ENOUGH and racers > most else 0


async def _equal_work(side: str, plan: Plan) -> Visit:
    async with standing(SIDES[side]) as stand:
        with Crowd(stand.racer, stand.urls) as crowd:
            visitor = _Visitor(side, plan, stand, crowd)
            # The head start also lets a JavaScript engine compile the path of a move.
            await visitor.measure(plan.many, ACTIONS_A_RUN)
            if not SIDES[side].runtime:  # What a second node adds depends on the load.
                await visitor.measure(2 * plan.many)
    return visitor.visit


async def _at_defaults(side: str, plan: Plan, deadline: float, first: int = 0) -> Visit:
    played = RATE * (plan.warm_up + plan.trial_seconds) + ACTIONS_A_RUN / 2
    head_start = round(_ACTIONS_INTO_A_GAME - played)
    async with standing(SIDES[side]) as stand:
        with Crowd(stand.racer, stand.urls) as crowd:
            visitor = _Visitor(side, plan, stand, crowd)
            visitor.visit.idle_share = await stand.share_of_core(plan.trial_seconds / 2)
            await visitor.measure(plan.few, head_start)
            # Growth from a warm server leaves out compiled code and other costs that come once.
            before = stand.memory().total()
            await visitor.measure(plan.many, head_start)
            grown = stand.memory().total() - before
            visitor.visit.bytes_a_connection = grown / (plan.many - plan.few)
            await visitor.search(deadline, first)
    return visitor.visit


def _whole_rooms(racers: float) -> int:
    return int(racers) // ROOM_SIZE * ROOM_SIZE


def _most_sockets() -> int:
    """A process has only so many files, and one address only so many ports."""
    return _whole_rooms(min(resource.getrlimit(resource.RLIMIT_NOFILE)[0], 28_000) - _SPARE_FILES)
