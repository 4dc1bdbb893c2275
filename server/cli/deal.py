"""`spider-race deal`."""

import json
from typing import Annotated

import typer

from spider_race.engine.errors import Malformed
from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed
from spider_race.server.cli.arguments import Json, Suits, fail


def deal(
    seed: Annotated[str, typer.Argument(help="A number, or 32 hex digits.")],
    suits: Suits = 1,
    as_json: Json = False,
) -> None:
    """Show a deal's opening table, or with --json all its cards."""
    try:
        game = Game.from_seed(parse_seed(seed), suits)
    except Malformed as error:
        fail(str(error))
    typer.echo(json.dumps(game.cards()) if as_json else game)
