"""`spider-race admin`."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from spider_race.server.cli.arguments import fail
from spider_race.server.cli.serve import DataDir, RedisUrl, read_settings

if TYPE_CHECKING:
    from spider_race.server.moderation import Moderation

T = TypeVar("T")

admin = typer.Typer(
    help="Rename or ban a player, strike a result, close a room.", no_args_is_help=True
)


def _last_part(text: str) -> str:
    """An id as typed, or the end of a pasted link."""
    return text.strip().lower().partition("?")[0].rstrip("/").rpartition("/")[2]


PlayerId = Annotated[str, typer.Argument(help="An id from `admin find`.", callback=_last_part)]


@admin.command()
def find(
    text: Annotated[str, typer.Argument(help="Part of a name, or a tag.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """List players with their ids."""
    players = _moderate(redis_url, data_dir, lambda moderation: moderation.find(text))
    if not players:
        fail("No player has that name or tag.")
    for player in players:
        typer.echo(
            f"{player.id}  {'banned' if player.banned else '      '}  {player.entrant().name}"
        )


@admin.command()
def rename(
    player: PlayerId, name: str, redis_url: RedisUrl = None, data_dir: DataDir = None
) -> None:
    """Change a player's name, in rooms, results and leaderboards too."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.rename(player, name))
    typer.echo("Renamed.")


@admin.command()
def ban(player: PlayerId, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Disconnect a player, keep them out, and take them off the leaderboards."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.ban(player))
    typer.echo("Banned.")


@admin.command()
def unban(player: PlayerId, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Let a player back in. Their leaderboard rows return with their next ranked win."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.unban(player))
    typer.echo("No longer banned.")


@admin.command()
def strike(
    race: Annotated[str, typer.Argument(help="A race's id or link.", callback=_last_part)],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Take a race off the leaderboards, and give back the rating that it moved."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.strike(race))
    typer.echo("Struck.")


@admin.command()
def close(
    room: Annotated[str, typer.Argument(help="A room's code or link.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """End a room's race, keep its result, and put everyone out for good."""
    _moderate(redis_url, data_dir, lambda moderation: moderation.close(room))
    typer.echo("Closed.")


def _moderate(
    redis_url: str | None, data_dir: Path | None, work: Callable[["Moderation"], Awaitable[T]]
) -> T:
    import asyncio

    from spider_race.protocol.refusals import Refused
    from spider_race.server.errors import CannotStart
    from spider_race.server.hosting.private_redis import reach_redis
    from spider_race.server.moderation import Moderation
    from spider_race.server.store.database import StoreError
    from spider_race.server.store.store import Store

    settings = read_settings(redis_url=redis_url, data_dir=data_dir)

    async def run(url: str) -> T:
        async with Store(url, timeout=30) as store:
            return await work(Moderation(store, settings))

    try:
        with reach_redis(settings.redis_url, settings.data_dir) as url:
            return asyncio.run(run(url))
    except (CannotStart, Refused, *StoreError) as error:
        fail(str(error))
