"""Everyone who plays: parties in races, series and leagues, and strangers in rated quick races."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from itertools import cycle, product
from random import Random
from traceback import extract_tb
from typing import Any

from benchmarks.faults.player import PATIENCE_SECONDS, Account, Player, insist
from benchmarks.faults.program import until
from benchmarks.faults.rounds import (
    begin_attempt,
    close_round,
    gather_party,
    has_ended,
    note_result,
    start_next_round,
    until_dealt,
)
from benchmarks.faults.standings import series_problems
from benchmarks.faults.styles import KNOWN_SEED, Guessing, Style, winning

PARTY = 4
ROUNDS = 3
LONGEST_RACE_SECONDS = 240
_SCORINGS: dict[str, dict[str, Any]] = {
    "knockouts": {"knockout": True},
    "team matches": {"rounds": ROUNDS, "teams": 2},
    "series": {"rounds": ROUNDS},
}


class Crowd:
    """Each race or series gets new guests, so whatever their careers hold came from it."""

    def __init__(self, url: str, seed: int, think_seconds: float) -> None:
        self._url, self._random, self._think_seconds = url, Random(seed), think_seconds
        self.players: list[Player] = []
        self.accounts: list[Account] = []
        self.waits: list[tuple[float, float]] = []
        self.problems: list[str] = []
        self.finished_series: Counter[str] = Counter()
        self._kinds = cycle(product(_SCORINGS, (False, True)))
        self._may_move = asyncio.Event()
        self._may_move.set()

    def racers(self) -> list[Player]:
        return [player for player in self.players if player.playing]

    @asynccontextmanager
    async def playing(self, size: int, only_series: bool = False) -> AsyncIterator[None]:
        """Keep `size` players racing, half of them to a win. Their last races are played out."""
        whole, series, going = size // 2 // PARTY, size // 4 // PARTY, True
        if only_series:
            whole, series = 0, size // PARTY

        async def repeat(race: Callable[[Random], Awaitable[None]], random: Random) -> None:
            while going and not self.problems:
                await race(random)

        races = [self.whole_race] * whole + [self.series] * series
        races += [self.quick_race] * (size - len(races) * PARTY)
        tasks = [asyncio.create_task(repeat(race, self.new_random())) for race in races]
        try:
            await until(lambda: len(self.racers()) >= size // 3 or self.problems, "the first races")
            yield
            going = False
            for player in self.players:
                player.think_seconds /= 5
            # One problem is a verdict, and the race that it spoilt may never end.
            await until(
                lambda: self.problems or all(task.done() for task in tasks),
                "the last races",
                LONGEST_RACE_SECONDS + PATIENCE_SECONDS,
            )
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def new_random(self) -> Random:
        return Random(self._random.random())

    async def whole_race(self, random: Random) -> None:
        await self.private_race(random, winning, PARTY, seed=KNOWN_SEED, closing_time="off")

    async def private_race(self, random: Random, style: Style, size: int, **options: Any) -> None:
        async with self.guests(random, style, size) as players:
            await gather_party(players, **options)
            await self._race_all(players, [])

    async def series(self, random: Random) -> None:
        """Each kind of series in turn, as live races and then as a league."""
        kind, league = next(self._kinds)
        options = _SCORINGS[kind] | {"winnable": False, "open_for": 3600 if league else None}
        async with self.guests(random, Guessing(actions=6), PARTY) as players:
            host, races = players[0].client, list[str]()
            await gather_party(players, **options)
            assert host.room
            teams = {member.player: member.team for member in host.room.members if member.team}
            while not (host.room.series and host.room.series.over):
                if league:
                    accounts = await self.attempts(players, races)
                    if teams and len(races) == ROUNDS - 1:  # All have played: it moves no points.
                        await insist(host.shuffle_teams)
                    await close_round(host, accounts[0].race)
                    await note_result(host, accounts)
                else:
                    racers = await start_next_round(players) if races else players
                    accounts = await self._race_all(racers, races)
                races.append(accounts[0].race)
                await host.wait_for(partial(has_ended, host, races[-1]), PATIENCE_SECONDS)
            self.problems += await series_problems(host, races, teams)
            self.finished_series[f"{kind} as leagues" if league else kind] += 1

    async def quick_race(self, random: Random) -> None:
        async with self.guests(random, Guessing(actions=20), 1) as (player,):
            client, sprint = player.client, random.random() < 0.5

            def has_seat() -> bool:
                members = client.room.members if client.room else []
                return any(m.seated for m in members if m.player == client.player)

            # Someone who is away at the deal loses their seat, and presses the button again.
            while client.seat is None:
                await insist(partial(client.quick_race, sprint=sprint))
                await client.wait_for(
                    lambda: client.seat is not None or not has_seat(), PATIENCE_SECONDS
                )
            await self._race(player, [])

    async def attempts(self, players: list[Player], after: list[str]) -> list[Account]:
        """Each plays the league's round that follows those races."""

        async def attempt(player: Player) -> Account:
            await begin_attempt(player.client, after)
            return await self._play(player, after)

        async with asyncio.TaskGroup() as games:
            tasks = [games.create_task(attempt(player)) for player in players]
        return [task.result() for task in tasks]

    async def until_acked(self, since: float, what: str) -> list[float]:
        """Wait until each racer has had an action acknowledged since then. Returns their waits."""
        racers = self.racers()

        def acked(player: Player) -> float | None:
            return next((at + wait for at, wait in player.waits if at + wait > since), None)

        def all_have() -> bool:
            return bool(self.problems) or all(acked(p) or not p.playing for p in racers)

        await until(all_have, what, PATIENCE_SECONDS, every=0.1)
        return [at - since for player in racers if (at := acked(player))]

    async def check_standings(self) -> None:
        """With nobody moving, all in a race must come to see each other's tables as they are."""

        def agreed() -> bool:
            races = defaultdict(list)
            for player in self.racers():
                if player.waiting_since or not player.account:
                    return False
                races[player.account.race].append((player.client, player.account))
            return all(
                (account.seat, account.table.moves, sum(account.table.face_down))
                in {(row.seat, row.moves, row.face_down) for row in client.standings}
                for racers in races.values()
                for (client, _), (_, account) in product(racers, racers)
            )

        self._may_move.clear()
        try:
            await until(lambda: self.problems or agreed(), "live standings to agree", 30)
        except TimeoutError as error:
            self.problems.append(str(error))
        finally:
            self._may_move.set()

    async def _race_all(self, players: list[Player], after: list[str]) -> list[Account]:
        for player in players:  # Or the others could end the race while one is reconnecting.
            await until_dealt(player.client, after)
        async with asyncio.TaskGroup() as games:
            tasks = [games.create_task(self._race(player, after)) for player in players]
        return [task.result() for task in tasks]

    async def _race(self, player: Player, after: list[str]) -> Account:
        account = await self._play(player, after)
        client = player.client
        await client.wait_for(lambda: client.phase == "finished", LONGEST_RACE_SECONDS)
        assert client.room
        account.standings = client.standings
        racers = {row.player for row in account.standings}
        account.totals = [total for total in client.room.totals if total.player in racers]
        return account

    async def _play(self, player: Player, after: list[str]) -> Account:
        await until_dealt(player.client, after)
        self.accounts.append(account := player.sit_down())
        await player.play(account, self._may_move)
        return account

    @asynccontextmanager
    async def guests(self, random: Random, style: Style, size: int) -> AsyncIterator[list[Player]]:
        # Parties differ in pace, so that their races do not all end together.
        think = self._think_seconds * random.uniform(0.5, 1.5)
        players = [Player(self._url, Random(random.random()), style, think) for _ in range(size)]
        self.players += players
        try:
            for player in players:
                await player.open_tab()
            yield players
        except* Exception as errors:
            race = next((player.account.race for player in players if player.account), "no race")
            for error in errors.exceptions:
                calls = " > ".join(call.name for call in extract_tb(error.__traceback__))
                self.problems.append(f"A player in {race} met {error!r} in {calls}")
        finally:
            for player in players:
                self.players.remove(player)
                self.waits += player.waits
            await asyncio.gather(*(player.close_tab() for player in players))
