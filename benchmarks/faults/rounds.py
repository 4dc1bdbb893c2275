"""A party's way through a series or a league, and the check that each round counted once."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from benchmarks.faults.player import PATIENCE_SECONDS, Account, Player, insist
from spider_race.protocol.client import Client, Refused
from spider_race.protocol.refusals import Code


async def gather_party(players: Sequence[Player], **options: object) -> str:
    """Make a room, bring everyone in, and start its first race or round."""
    host = players[0].client
    code: str = await insist(partial(host.create_room, countdown=0, **options))  # type: ignore[arg-type]
    for player in players[1:]:
        await insist(partial(player.client.join, code))
    await start(host)
    return code


async def start(host: Client) -> None:
    """A start whose answer was lost may have worked."""
    try:
        await insist(host.start)
    except Refused as refusal:
        if refusal.code != Code.RACE_RUNNING:
            raise


async def begin_attempt(client: Client, after: Sequence[str]) -> None:
    """Press Play in the round that follows those races."""

    def is_open() -> bool:
        return client.race is not None and client.race.id not in after

    await client.wait_for(is_open, PATIENCE_SECONDS)
    await insist(client.attempt)


async def close_round(host: Client, race: str) -> None:
    def closed() -> bool:
        return host.room is not None and host.room.last_race == race

    async def close() -> None:
        if not closed():
            await host.close_round()

    with suppress(Refused):  # A close whose answer was lost may have worked.
        await insist(close)
    await host.wait_for(closed, PATIENCE_SECONDS)


async def note_result(client: Client, accounts: Sequence[Account]) -> None:
    """Those who played a league's round need not be there as it closes, so its result is read."""
    result = await insist(partial(client.result, accounts[0].race))
    for account in accounts:
        account.standings, account.closed = list(result.players), True


async def series_problems(client: Client, races: Sequence[str]) -> list[str]:
    """Hold the series' table against the results of the races that were played in it."""
    series = await insist(client.series)
    results = await asyncio.gather(*(insist(partial(client.result, race)) for race in races))
    earned: Counter[str] = Counter()
    for rows in (result.players for result in results):
        for row in rows:
            earned[row.player or ""] += 1 + sum(other.place > row.place for other in rows)
    problems = []
    if (series.rounds, len(series.history), series.over) != (list(races), len(races), True):
        problems.append(f"The series of {races} has the rounds {series.history}.")
    if {line.player: line.points for line in series.standings} != earned:
        problems.append(f"The series of {races} does not count each round exactly once.")
    return problems
