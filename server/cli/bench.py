"""`spider-race bench`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from spider_race.server.cli.arguments import Json, fail

if TYPE_CHECKING:
    from spider_race.server.bench.evening.report import EveningReport
    from spider_race.server.bench.report import Report


def bench(
    url: Annotated[str | None, typer.Argument(help="The address of a server of your own.")] = None,
    evening: Annotated[
        bool, typer.Option("--evening", help="Play an evening, not one long race.")
    ] = False,
    players: Annotated[int, typer.Option(min=1, max=100_000, help="How many race.")] = 200,
    seconds: Annotated[
        float | None,
        typer.Option(min=0.1, max=600, help="How long to measure: 20, or 180 for an evening."),
    ] = None,
    room_size: Annotated[
        int, typer.Option(min=1, max=100, help="Racers in each room of a race.")
    ] = 8,
    rate: Annotated[
        float, typer.Option(min=0.1, max=25, help="Actions a second for each racer.")
    ] = 1.5,
    actions: Annotated[
        int, typer.Option(min=1, max=5000, help="Actions in a usual game of an evening.")
    ] = 150,
    as_json: Json = False,
) -> None:
    """Load a server with racers, check its answers, and time them.

    The racers are new guests, labelled as bots, in private rooms. The server keeps them and their
    results. The exit status is 1 if a check fails.

    In an evening, parties come and go: rooms of 2 to 100 with bots and watchers, quick races,
    sprints, challenges, practice and the daily, with leaderboards, replays and reviews. They join
    public races, so use a server that nobody else is on. With no address, an evening starts a
    server of its own on one core, and also reports how many games an hour that core can serve.
    """
    from rich.console import Console
    from websockets import InvalidURI
    from websockets.uri import parse_uri

    from spider_race.protocol.client_socket import socket_url
    from spider_race.server.bench.crowd import Crowd
    from spider_race.server.bench.evening.run import measure_evening
    from spider_race.server.bench.run import progress_display, run_load
    from spider_race.server.bench.spider_racer import SpiderRacer
    from spider_race.server.bench.wire import Stopped

    if url is None and not evening:
        fail("Name a server, like http://127.0.0.1:8000, or ask for an --evening.")
    try:
        if url is not None:
            parse_uri(socket_url(url))
    except (InvalidURI, ValueError):
        fail(f"{url!r} is not an address. Write it like http://127.0.0.1:8000.")

    length = seconds or (180 if evening else 20)

    async def load() -> "Report | EveningReport":
        with progress_display() as show:
            if evening or url is None:
                return await measure_evening(
                    url, players, length, rate=rate, actions=actions, show=show
                )
            with Crowd(SpiderRacer, [url], room_size=room_size, show=show) as crowd:
                await crowd.seat(players)
                return await crowd.race(length, rate=rate, warm_up=min(3, length))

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
