"""Arguments that several commands take, and the one way in which a command fails."""

from typing import Annotated, NoReturn

import typer


def fail(message: str) -> NoReturn:
    """End the command with one clear line."""
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)


def _suits(suits: int | None) -> int | None:
    if suits not in (None, 1, 2, 4):
        raise typer.BadParameter(f"Spider is played with 1, 2 or 4 suits, not {suits}.")
    return suits


Suits = Annotated[int | None, typer.Option(help="1 (the default), 2 or 4.", callback=_suits)]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
