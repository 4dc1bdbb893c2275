"""Keeps a server full of parties, and measures it."""

import asyncio
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from time import monotonic, process_time
from typing import Final

from spider_race.server.bench.crowd import Shown
from spider_race.server.bench.evening.parties import PASTIMES, Habits, Party, Pastime
from spider_race.server.bench.evening.player import Failed
from spider_race.server.bench.evening.report import EveningReport
from spider_race.server.bench.evening.tally import EveningTally
from spider_race.server.bench.own_server import serving_on_one_core, wait_for_solver
from spider_race.server.bench.timings import Freezes, Timings
from spider_race.server.bench.wire import Stopped

_LOOK_EVERY: Final = 0.05


def places(players: int, dice: Random) -> Iterator[tuple[Pastime, int]]:
    """Divide the players into parties. Those left over from one pastime go to the next."""
    due, left = 0.0, players
    for pastime in PASTIMES:
        due += pastime.share * players
        while sizes := [size for size in pastime.sizes if size <= min(round(due), left)]:
            size = dice.choice(sizes)
            due, left = due - size, left - size
            yield pastime, size


class Evening:
    def __init__(self, url: str, players: int, habits: Habits) -> None:
        self._url, self._players, self._habits = url, players, habits
        self._dice = Random(0)
        self._faults: Counter[str] = Counter()
        self.tally = EveningTally()

    async def run(
        self,
        seconds: float,
        *,
        arriving: float,
        cpu_seconds: Callable[[], Counter[str]] = Counter,
        show: Shown = lambda stage, share: None,
    ) -> EveningReport:
        """The first people arrive over `arriving` seconds, and what follows is measured."""
        # A garbage collection here would be measured as a delay of the server.
        gc.disable()
        try:
            async with asyncio.TaskGroup() as group:
                parties = [
                    group.create_task(self._keep_taken(pastime, size, arriving))
                    for pastime, size in places(self._players, self._dice)
                ]
                await _watch_clock(arriving, "Arriving", show)
                report = await self._measure(seconds, cpu_seconds, show)
                for party in parties:
                    party.cancel()
        except* Stopped as errors:
            raise _first(errors) from None
        finally:
            gc.enable()
        return report

    async def _keep_taken(self, pastime: Pastime, size: int, arriving: float) -> None:
        await asyncio.sleep(self._dice.uniform(0, arriving))
        played = self._dice.random()
        while True:
            party = Party(self, self._url, size, self._habits, self._dice, played)
            try:
                await pastime.play(party)
                await party.linger()
            except* Failed as errors:
                self._faults[str(_first(errors))] += 1
                await asyncio.sleep(1)
            finally:
                party.leave()
            played = 0

    async def _measure(
        self, seconds: float, cpu_seconds: Callable[[], Counter[str]], show: Shown
    ) -> EveningReport:
        tally = self.tally = EveningTally()
        began, own_cpu, server_cpu = monotonic(), process_time(), cpu_seconds()
        lateness, freezes = await _watch_clock(seconds, "Playing", show)
        took = monotonic() - began
        if not tally.actions:
            self._faults["no action was acknowledged"] += 1
        return EveningReport(
            players=self._players,
            seconds=round(took, 2),
            games=tally.games,
            actions=tally.actions,
            bytes_received=tally.bytes_received,
            ack_ms=tally.acks.delays(freezes),
            deal_ms=tally.deals.delays(freezes),
            request_ms={kind: times.delays(freezes) for kind, times in tally.requests.items()},
            turned_away=dict(tally.turned_away),
            cpu_seconds={
                part: round(used, 2) for part, used in (cpu_seconds() - server_cpu).items()
            },
            frozen_ms=round(1000 * freezes.seconds),
            generator_late_ms=lateness.delays(freezes),
            generator_cpu=round((process_time() - own_cpu) / took, 2),
            faults=dict(self._faults),
        )


async def _watch_clock(seconds: float, stage: str, show: Shown) -> tuple[Timings, Freezes]:
    """Let time pass, and note how late this process wakes and when the machine freezes."""
    began = monotonic()
    lateness, freezes = Timings(), Freezes(began)
    while (now := monotonic()) < began + seconds:
        freezes.look(now)
        show(stage, (now - began) / seconds)
        due = monotonic() + _LOOK_EVERY
        await asyncio.sleep(_LOOK_EVERY)
        lateness.add(due, max(due, monotonic()))
    return lateness, freezes


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error


async def measure_evening(
    url: str | None, players: int, seconds: float, *, rate: float, actions: int, show: Shown
) -> EveningReport:
    """Without a URL, on a new server of its own, whose CPU time can then be measured."""
    arriving = min(seconds, actions / rate) / 2
    habits = Habits(rate, actions, program=url is not None)
    if url:
        return await Evening(url, players, habits).run(seconds, arriving=arriving, show=show)
    with serving_on_one_core() as served:
        await wait_for_solver(served.url)
        evening = Evening(served.url, players, habits)
        return await evening.run(
            seconds, arriving=arriving, cpu_seconds=served.cpu_seconds, show=show
        )
