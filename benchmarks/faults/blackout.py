"""Leagues whose rounds fall due while every node, and Redis, is down."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random
from urllib.request import urlopen

from benchmarks.faults.cluster import Cluster
from benchmarks.faults.crowd import PARTY, Crowd
from benchmarks.faults.player import PATIENCE_SECONDS, Player, insist
from benchmarks.faults.rounds import close_round, gather_party, note_result
from benchmarks.faults.standings import series_problems
from benchmarks.faults.styles import Guessing


class Blackout:
    def __init__(self, cluster: Cluster, crowd: Crowd, leagues: int, open_for: int) -> None:
        self._cluster, self._crowd, self._open_for = cluster, crowd, open_for
        self._ready, self._gone = asyncio.Barrier(leagues), asyncio.Barrier(leagues + 1)
        self._back = asyncio.Event()
        self._leagues = leagues
        self._closes_at = 0.0
        self.closed = 0
        """Rounds that were open when the nodes died, and were closed with nobody connected."""

    async def run(self) -> None:
        async with (
            asyncio.timeout(self._open_for + 5 * PATIENCE_SECONDS),
            asyncio.TaskGroup() as all_,
        ):
            for _ in range(self._leagues):
                all_.create_task(self._league(self._crowd.new_random()))
            await self._gone.wait()
            programs = [node.program for node in self._cluster.nodes]
            redis = self._cluster.redis.primary().program
            await asyncio.gather(*(program.stop() for program in (*programs, redis)))
            if time.time() > self._closes_at - 0.5:
                raise TimeoutError("The rounds were due before the nodes were killed.")
            await asyncio.sleep(self._closes_at + 1 - time.time())
            await redis.start()
            await asyncio.gather(*(program.start() for program in programs))
            self._back.set()

    async def _league(self, random: Random) -> None:
        crowd = self._crowd
        async with crowd.guests(random, Guessing(actions=3), PARTY) as players:
            await self._ready.wait()
            code = await gather_party(players, open_for=self._open_for, rounds=2, winnable=False)
            first = await crowd.attempts(players, [])
            assert players[0].client.race and players[0].client.race.ends_at
            self._closes_at = max(self._closes_at, players[0].client.race.ends_at / 1000)
            await asyncio.gather(*(player.close_tab() for player in players))
            await self._gone.wait()
            await self._back.wait()
            while await asyncio.to_thread(self._rounds, code) != [first[0].race]:
                await asyncio.sleep(0.1)
            self.closed += 1
            await _return(players, code)
            host = players[0].client
            await note_result(host, first)
            second = await crowd.attempts(players, [first[0].race])
            await close_round(host, second[0].race)
            await note_result(host, second)
            crowd.problems += await series_problems(host, [first[0].race, second[0].race])

    def _rounds(self, code: str) -> object:
        with suppress(OSError), urlopen(f"{self._cluster.url}/api/rooms/{code}/series") as answer:
            return json.load(answer)["rounds"]
        return None


async def _return(players: Sequence[Player], code: str) -> None:
    for player in players:
        await player.open_tab(player.client.token)
        await insist(partial(player.client.join, code))
