"""Everyone who plays: parties in private rooms, and strangers in rated quick races."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from itertools import product
from random import Random
from traceback import extract_tb
from typing import Any

from benchmarks.faults.player import PATIENCE_SECONDS, Account, Player, insist
from benchmarks.faults.program import until
from benchmarks.faults.styles import KNOWN_SEED, Guessing, Style, winning
from spider_race.protocol.client import Client, Refused
from spider_race.protocol.refusals import Code

PARTY = 4
LONGEST_RACE_SECONDS = 240


class Crowd:
    """Each race gets new guests, so whatever their careers hold came from that one race."""

    def __init__(self, url: str, seed: int, think_seconds: float) -> None:
        self._url, self._random, self._think_seconds = url, Random(seed), think_seconds
        self.players: list[Player] = []
        self.accounts: list[Account] = []
        self.waits: list[tuple[float, float]] = []
        self.problems: list[str] = []
        self._may_move = asyncio.Event()
        self._may_move.set()

    def racers(self) -> list[Player]:
        return [player for player in self.players if player.playing]

    @asynccontextmanager
    async def playing(self, size: int) -> AsyncIterator[None]:
        """Keep `size` players racing, three in four to a win. Their last races are played out."""
        parties, going = size * 3 // 4 // PARTY, True

        async def repeat(race: Callable[[Random], Awaitable[None]], random: Random) -> None:
            while going and not self.problems:
                await race(random)

        races = [self.whole_race] * parties + [self.quick_race] * (size - parties * PARTY)
        tasks = [asyncio.create_task(repeat(race, self.new_random())) for race in races]
        try:
            await until(lambda: len(self.racers()) >= size // 2 or self.problems, "the first races")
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
        async with self._guests(random, style, size) as players:
            host = players[0].client
            code = await insist(partial(host.create_room, countdown=0, **options))
            for player in players[1:]:
                await insist(partial(player.client.join, code))
            await insist(partial(_start, host))
            async with asyncio.TaskGroup() as games:
                for player in players:
                    games.create_task(self._race(player))

    async def quick_race(self, random: Random) -> None:
        async with self._guests(random, Guessing(actions=20), 1) as (player,):
            await insist(player.client.quick_race)
            await self._race(player)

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

    async def _race(self, player: Player) -> None:
        client = player.client
        await client.wait_for(lambda: client.phase in ("racing", "finished"), PATIENCE_SECONDS)
        self.accounts.append(account := player.sit_down())
        await player.play(account, self._may_move)
        client = player.client
        await client.wait_for(lambda: client.phase == "finished", LONGEST_RACE_SECONDS)
        assert client.room
        account.standings, account.totals = client.standings, client.room.totals

    @asynccontextmanager
    async def _guests(self, random: Random, style: Style, size: int) -> AsyncIterator[list[Player]]:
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


async def _start(host: Client) -> None:
    """A start whose answer was lost may have worked."""
    try:
        await host.start()
    except Refused as refusal:
        if refusal.code != Code.RACE_RUNNING:
            raise
