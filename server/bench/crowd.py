"""Rooms of racers, who act at random moments whether or not the server has kept up."""

import asyncio
import gc
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from time import monotonic, process_time
from typing import Final, Self

from spider_race.server.bench.racer import UNTIMED, Racer, Room, Tally
from spider_race.server.bench.report import Report
from spider_race.server.bench.script import ACTIONS_A_RUN, recorded_scripts
from spider_race.server.bench.timings import Freezes, Timings
from spider_race.server.bench.wire import Stopped

ROOM_SIZE: Final = 8
RATE: Final = 1.5
"""Actions a second for each racer."""

_ROOMS_AT_ONCE: Final = 32
_SEATING_SECONDS: Final = 30
_HURRIED_AT_ONCE: Final = 4
_TICK: Final = 0.001
_LOOK_EVERY: Final = 0.05

Shown = Callable[[str, float], None]
"""Is told the present stage, and what share of it is done."""


class Crowd:
    def __init__(
        self,
        kind: type[Racer],
        urls: Sequence[str],
        *,
        room_size: int = ROOM_SIZE,
        patience: float = 10,
        show: Shown = lambda stage, share: None,
    ) -> None:
        """Each room is spread over the URLs. After `patience` seconds, an answer counts as lost."""
        self._kind, self._urls, self._room_size = kind, urls, room_size
        self._patience, self._show = patience, show
        self._scripts = recorded_scripts()
        self._random = random.Random(0)
        self._room_numbers = count()
        self.rooms: list[Room] = []
        self.tally = Tally()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for room in self.rooms:
            room.close()

    async def seat(self, racers: int, head_start: int = 0) -> None:
        """Open or close rooms until this many race, newcomers from `head_start` actions on."""
        kept = [room for room in self.rooms if not room.broken][: -(-racers // self._room_size)]
        for room in set(self.rooms).difference(kept):
            room.close()
        self.rooms = kept
        self.tally.faults.clear()
        missing = racers - sum(len(room.racers) for room in kept)
        sizes = (min(self._room_size, left) for left in range(missing, 0, -self._room_size))

        async def open_rooms(sizes: Iterator[int]) -> None:
            for size in sizes:
                await self._open_room(size, head_start)
                self._show("Seating", min(1, len(self.rooms) * self._room_size / racers))

        try:
            async with asyncio.TaskGroup() as group:
                for _ in range(_ROOMS_AT_ONCE):
                    group.create_task(open_rooms(sizes))
        except* Stopped as errors:
            raise errors.exceptions[0] from None

    async def race(
        self,
        seconds: float,
        *,
        rate: float = RATE,
        warm_up: float = 2,
        meter: AbstractContextManager[object] | None = None,
    ) -> Report:
        """Play, time what follows the warm-up, and check it all. `meter` spans the timed part."""
        tally = self.tally
        tally.acks, tally.progress, tally.runs = Timings(), Timings(), Timings()
        racers = [racer for room in self.rooms for racer in room.racers]
        # A collection would pass for a delay of the server's.
        gc.disable()
        try:
            began = monotonic()
            await self._play(racers, rate, began, warm_up, None, Freezes(began))
            began += warm_up
            lateness, freezes = Timings(), Freezes(began)
            acknowledged, cpu = tally.acknowledged, process_time()
            with meter or nullcontext():
                await self._play(racers, rate, began, seconds, lateness, freezes)
            acknowledged, cpu = tally.acknowledged - acknowledged, process_time() - cpu
            took = monotonic() - began
            await self._check(freezes)
        finally:
            gc.enable()
        faults = dict(tally.faults)
        tally.faults.clear()
        return Report(
            racers=len(racers),
            rooms=len(self.rooms),
            seconds=round(took, 3),
            actions=acknowledged,
            ack_ms=tally.acks.delays(freezes),
            progress_ms=tally.progress.delays(freezes),
            run_ms=tally.runs.delays(freezes),
            frozen_ms=round(1000 * freezes.seconds),
            generator_late_ms=lateness.delays(freezes),
            generator_cpu=round(cpu / took, 3),
            faults=faults,
        )

    async def _open_room(self, size: int, head_start: int) -> None:
        number = next(self._room_numbers)
        room = Room(self._scripts[number % len(self._scripts)], self.tally, number % size)
        self.rooms.append(room)
        urls = [self._urls[(number + seat) % len(self._urls)] for seat in range(size)]
        # Racers start at different points between two runs, so runs clear evenly from the outset.
        starts = [head_start + self._random.randrange(ACTIONS_A_RUN) for _ in urls]
        try:
            async with asyncio.timeout(_SEATING_SECONDS):
                await self._kind.start_race(room, urls)
                room.racers.sort(key=lambda racer: racer.seat)
                for done in range(0, max(starts), _HURRIED_AT_ONCE):
                    for racer, start in zip(room.racers, starts, strict=True):
                        for _ in range(min(_HURRIED_AT_ONCE, start - done)):
                            racer.act()
                    while room.unanswered():
                        await asyncio.sleep(0.005)
        except TimeoutError:
            raise Stopped(f"A race did not start within {_SEATING_SECONDS} s.") from None

    async def _play(
        self,
        racers: Sequence[Racer],
        rate: float,
        began: float,
        seconds: float,
        lateness: Timings | None,
        freezes: Freezes,
    ) -> None:
        """One Poisson stream, dealt out at random, is a Poisson stream for each racer."""
        gap, pick = self._random.expovariate, self._random.random
        size, end, looked = len(racers), began + seconds, began
        now, due = began, began + gap(rate * size)
        while now < end:
            await asyncio.sleep(_TICK)
            now = monotonic()
            until = min(now, end)
            while due <= until:
                racers[int(pick() * size)].act(due if lateness else UNTIMED)
                if lateness:
                    lateness.add(due, monotonic())
                due += gap(rate * size)
            if now - looked >= _LOOK_EVERY:
                looked = now
                freezes.look(now)
                self._show("Racing" if lateness else "Warming up", (until - began) / seconds)

    async def _check(self, freezes: Freezes) -> None:
        """Wait until every action is acknowledged, and everyone has seen each rival's last."""
        self._show("Checking", 0)
        deadline, waiting = monotonic() + self._patience, list(self.rooms)
        while waiting and monotonic() < deadline:
            await asyncio.sleep(_LOOK_EVERY)
            freezes.look(monotonic())
            # A few rooms at a time, so that what is still on its way is timed without delay.
            for checked in count(1):
                if not waiting or waiting[-1].unanswered() or waiting[-1].unseen():
                    break
                waiting.pop()
                if checked % _ROOMS_AT_ONCE == 0:
                    await asyncio.sleep(0)
        for room in waiting:
            if unanswered := room.unanswered():
                self.tally.faults["an action was never acknowledged"] += unanswered
            elif unseen := room.unseen():
                self.tally.faults["a racer never saw a rival's last move"] += unseen
