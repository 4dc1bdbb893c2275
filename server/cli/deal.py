"""`spider-race deal`."""

import json
from typing import Annotated

import typer

from spider_race.engine.game import Game
from spider_race.server.cli.arguments import Json, Suits
from spider_race.server.cli.seed_argument import CardOrder, read_seed, suits_for


def deal(
    seed: Annotated[str, typer.Argument(help="A number, 32 hex digits, or a file of 104 cards.")],
    suits: Suits = None,
    order: CardOrder = None,
    as_json: Json = False,
) -> None:
    """Show a deal's opening table, or with --json all its cards."""
    chosen = read_seed(seed, order)
    game = Game.from_seed(chosen, suits_for(chosen, suits))
    typer.echo(json.dumps(game.cards()) if as_json else game)
