"""What people do in an evening. A party arrives, plays a few races of one kind, and leaves."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any, Final, NamedTuple

from spider_race.engine.levels import LEVELS
from spider_race.server.bench.evening.player import Counting, EveningPlayer, Failed

_SUITS: Final = (1, 1, 1, 2, 2, 4)
_LONGEST_DEAL: Final = 60
_REVIEWS: Final = 0.05
"""The share of games whose player opens the review."""
_REPLAYS: Final = 0.1
_PARS: Final = 0.02
"""The share of games whose player presses for par, if the page does not get it by itself."""


@dataclass(frozen=True)
class Habits:
    rate: float
    """Actions a second."""
    actions: int
    """In a usual game."""
    program: bool
    """Whether visitors declare themselves programs, which keeps them off the leaderboards."""


class Party:
    def __init__(
        self, evening: Counting, url: str, size: int, habits: Habits, dice: Random, played: float
    ) -> None:
        """The first game is shortened by the fraction `played`, so that parties do not end
        together."""
        self._evening, self._url, self._habits, self._dice = evening, url, habits, dice
        self._played = played
        self._people = [EveningPlayer(evening) for _ in range(size)]
        self._suits = dice.choice(_SUITS)
        self._races = range(dice.randint(1, 3))
        self._looking: set[asyncio.Task[None]] = set()

    def leave(self) -> None:
        for task in self._looking:
            task.cancel()
        for person in self._people:
            person.close()

    async def friends(self) -> None:
        """A private room. A small one often has bots, and a larger one watchers."""
        racers = self._people[: len(self._people) - len(self._people) // 8]
        host = await self._gather(racers, open_boards=True)
        if len(racers) < 4:
            for _ in range(self._dice.randint(0, 2)):
                await host.ask("add_bot", level=self._dice.choice(LEVELS))
        for _ in self._races:
            await _together(person.ask("ready") for person in racers[1:])
            await self._dealt(host, host.ask("start"))
            actions = self._length()
            await _together(self._race(person, actions) for person in racers)
            await host.ask("chat", text="Well played, all. Another?")

    async def challenge(self) -> None:
        host = await self._gather(self._people, open_for=3600)
        await self._dealt(host, host.ask("start"))
        race, actions = host.race, self._length()
        assert race

        async def attempt(person: EveningPlayer) -> None:
            await self._pause(actions / 2)
            await person.ask("attempt", race=race)
            await person.until(lambda: person.snapshot)
            assert person.snapshot
            seats[person] = person.snapshot["seat"]
            await person.ask("get_lanes", optional=True)
            await person.play(actions, self._think)

        seats: dict[EveningPlayer, int] = {}
        await _together(map(attempt, self._people))
        await host.ask("close_round", race=race)
        await _together(self._see_result(person, race, seat) for person, seat in seats.items())

    async def quick_races(self, *, sprint: bool = False) -> None:
        person = await self._arrive(self._people[0])
        for _ in self._races:
            person.room = {}
            await person.ask("quick_race", suits=self._suits, sprint=sprint, level="auto")
            await person.until(lambda: person.room.get("shuffling") or person.race)
            if not person.race:
                await self._dealt(person, asyncio.sleep(0))
            await self._race(person, self._length() // (2 if sprint else 1))

    async def sprints(self) -> None:
        await self.quick_races(sprint=True)

    async def practice(self) -> None:
        person = await self._arrive(self._people[0])
        for _ in self._races:
            await self._dealt(person, person.ask("practise", suits=self._suits))
            await person.ask("get_hints", optional=True)
            await self._race(person, self._length())

    async def daily(self) -> None:
        person = await self._arrive(self._people[0])
        await person.ask("get_daily", suits=self._suits)
        await self._dealt(person, person.ask("play_daily", suits=self._suits))
        await person.until(lambda: person.snapshot)
        await person.ask("get_lanes", optional=True)
        await self._race(person, self._length(), secret=True)

    async def browsing(self) -> None:
        """Keeps the lobby and a leaderboard open."""
        person = await self._arrive(self._people[0])
        await person.ask("follow_lobby")
        board = self._dice.choice(("today", "all", "rating", "daily"))
        await person.ask("follow_board", board=board, suits=self._suits)
        await self._pause(2 * self._habits.actions)

    async def _arrive(self, person: EveningPlayer) -> EveningPlayer:
        await person.arrive(self._url, program=self._habits.program)
        return person

    async def _gather(self, racers: list[EveningPlayer], **options: object) -> EveningPlayer:
        """The first makes a room and the others trickle in. Those who do not race watch."""
        host = await self._arrive(racers[0])
        entered = await host.ask("create_room", options={"suits": self._suits, **options})

        async def come(person: EveningPlayer) -> None:
            await self._pause(10)
            await self._arrive(person)
            await person.ask("join" if person in racers else "watch", code=entered["code"])
            if person not in racers:
                await person.ask("show_tables")

        await _together(map(come, self._people[1:]))
        return host

    async def _dealt(self, person: EveningPlayer, request: Awaitable[object]) -> None:
        """Time the wait from a request until its race has a deal."""
        before, asked = person.race, monotonic()
        try:
            async with asyncio.timeout(_LONGEST_DEAL):
                await request
                await person.until(lambda: person.race not in (None, before))
        except TimeoutError:
            raise Failed(f"a deal took over {_LONGEST_DEAL} s") from None
        self._evening.tally.deals.add(asked, monotonic())

    async def _race(self, person: EveningPlayer, actions: int, *, secret: bool = False) -> None:
        await person.until(lambda: person.snapshot)
        assert person.snapshot
        race, seat = person.snapshot["race"], person.snapshot["seat"]
        await person.play(round(actions * self._dice.uniform(0.8, 1.2)), self._think)
        await self._see_result(person, race, seat, secret=secret)

    async def _see_result(
        self, person: EveningPlayer, race: str, seat: int, *, secret: bool = False
    ) -> None:
        await person.until(lambda: person.room["phase"] == "finished" or person.race != race)
        self._evening.tally.games += 1
        await person.ask("get_outcome", race=race)
        if not secret:  # As the page of a result does.
            self._look(person, "get_par", race=race, unprompted=self._dice.random() > _PARS)
        if not secret and self._dice.random() < _REPLAYS:
            await person.ask("get_replay", race=race)
        if self._dice.random() < _REVIEWS:
            self._look(person, "get_review", race=race, seat=seat)
            await person.ask("get_history")
        await self._pause(10)

    def _look(self, person: EveningPlayer, kind: str, **fields: Any) -> None:
        """Ask for something that takes the solver seconds, and go on meanwhile."""

        async def ask() -> None:
            await person.ask(kind, optional=True, **fields)

        self._looking.add(asyncio.create_task(ask()))

    async def linger(self) -> None:
        """Wait for what was asked of the solver, as long as a person would."""
        if self._looking:
            done, _ = await asyncio.wait(self._looking, timeout=10)
            for task in done:
                task.result()

    def _length(self) -> int:
        share, self._played = 1 - self._played, 0
        return max(1, round(self._habits.actions * share * self._dice.uniform(0.5, 1.5)))

    def _think(self) -> float:
        return self._dice.expovariate(self._habits.rate)

    async def _pause(self, most_actions: float) -> None:
        """Wait for a random time, at most as long as that many actions take."""
        await asyncio.sleep(self._dice.uniform(0, most_actions / self._habits.rate))


async def _together(steps: Iterable[Coroutine[Any, Any, object]]) -> None:
    async with asyncio.TaskGroup() as group:
        for step in steps:
            group.create_task(step)


class Pastime(NamedTuple):
    play: Callable[[Party], Awaitable[None]]
    share: float
    """Of all the people who are there at one time."""
    sizes: tuple[int, ...] = (1,)


PASTIMES: Final = (
    Pastime(Party.friends, 0.30, (2, 2, 3, 4, 5, 8)),
    Pastime(Party.friends, 0.10, (16, 24, 34)),
    Pastime(Party.friends, 0.06, (114,)),  # 100 race, and 14 watch.
    Pastime(Party.challenge, 0.10, (3, 5, 12)),
    Pastime(Party.quick_races, 0.16),
    Pastime(Party.sprints, 0.10),
    Pastime(Party.browsing, 0.05),
    Pastime(Party.daily, 0.05),
    Pastime(Party.practice, 0.08),
)
