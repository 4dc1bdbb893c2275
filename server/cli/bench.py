"""`spider-race bench`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from spider_race.server.cli.arguments import Json, fail

if TYPE_CHECKING:
    from spider_race.server.bench.report import Report


def bench(
    url: Annotated[str, typer.Argument(help="The address of a server of your own.")],
    players: Annotated[int, typer.Option(min=1, max=100_000, help="How many race.")] = 200,
    seconds: Annotated[float, typer.Option(min=0.1, max=600, help="How long to measure.")] = 20,
    room_size: Annotated[int, typer.Option(min=1, max=100, help="Racers in each room.")] = 8,
    rate: Annotated[
        float, typer.Option(min=0.1, max=25, help="Actions a second for each racer.")
    ] = 1.5,
    as_json: Json = False,
) -> None:
    """Load a server with racers, check its answers, and time them.

    The racers are new guests, labelled as bots, in private rooms. The server keeps them and their
    results. The exit status is 1 if a check fails.
    """
    from rich.console import Console
    from websockets import InvalidURI
    from websockets.uri import parse_uri

    from spider_race.protocol.client_socket import socket_url
    from spider_race.server.bench.crowd import Crowd
    from spider_race.server.bench.run import progress_display, run_load
    from spider_race.server.bench.spider_racer import SpiderRacer
    from spider_race.server.bench.wire import Stopped

    try:
        parse_uri(socket_url(url))
    except (InvalidURI, ValueError):
        fail(f"{url!r} is not an address. Write it like http://127.0.0.1:8000.")

    async def load() -> "Report":
        with (
            progress_display() as show,
            Crowd(SpiderRacer, [url], room_size=room_size, show=show) as crowd,
        ):
            await crowd.seat(players)
            return await crowd.race(seconds, rate=rate, warm_up=min(3, seconds))

    try:
        report = run_load(load())
    except Stopped as error:
        fail(str(error))
    if as_json:
        typer.echo(json.dumps(report.as_json()))
    else:
        Console().print(report)
    if report.faults:
        raise typer.Exit(1)
