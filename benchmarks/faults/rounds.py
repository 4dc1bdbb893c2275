"""A party's way through a series or a league."""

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
    """A start whose answer was lost may have worked. A host with no seat waits for the racers."""

    def someone_is_seated() -> bool:
        return host.room is not None and any(m.seated and m.present for m in host.room.members)

    while True:
        await host.wait_for(someone_is_seated, PATIENCE_SECONDS)
        try:
            return await insist(host.start)
        except Refused as refusal:
            if refusal.code == Code.RACE_RUNNING:
                return None
            if refusal.code != Code.NOBODY_SEATED:
                raise


async def begin_attempt(client: Client, after: Sequence[str]) -> None:
    """Press Play in the round that follows those races."""

    def is_open() -> bool:
        return client.race is not None and client.race.id not in after

    await client.wait_for(is_open, PATIENCE_SECONDS)
    await insist(client.attempt)


async def start_next_round(players: Sequence[Player]) -> list[Player]:
    """Those who are out of a knockout give up their seats. Returns the others."""
    host = players[0].client
    assert host.room
    out = {total.player for total in host.room.totals if total.out_after}
    for player in players:
        if player.client.player in out:
            await insist(partial(player.client.sit, False))
    await start(host)
    return [player for player in players if player.client.player not in out]


async def until_dealt(client: Client, after: Sequence[str]) -> None:
    """Wait for a table in the race that follows those races."""

    def dealt() -> bool:
        new = client.race is not None and client.race.id not in after
        return new and client.phase in ("racing", "finished") and client.seat is not None

    await client.wait_for(dealt, PATIENCE_SECONDS)


def has_ended(client: Client, race: str) -> bool:
    return client.room is not None and client.room.last_race == race


async def close_round(host: Client, race: str) -> None:
    closed = partial(has_ended, host, race)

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
