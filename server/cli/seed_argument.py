"""A seed on the command line: typed, or in a file."""

import json
import sys
from pathlib import Path
from typing import Annotated, Final

import typer

from spider_race.engine.deal_text import BadDeal, Order
from spider_race.engine.errors import Malformed
from spider_race.engine.seeds import Seed, parse_seed, suits_of
from spider_race.server.cli.arguments import fail

CardOrder = Annotated[
    Order | None,
    typer.Option(case_sensitive=False, help="How a file lists its cards, if it does not say."),
]

_LARGEST_FILE: Final = 64 << 10


def names_file(argument: str) -> bool:
    """Whether an argument is a file, or `-` for standard input. A number is always a seed."""
    try:
        return argument == "-" or (not argument.isdecimal() and Path(argument).exists())
    except OSError:  # Typed cards can be too long for a file's name.
        return False


def read_seed(argument: str, order: Order | None) -> Seed:
    """The seed that an argument is, or that the file of that name holds."""
    in_file = names_file(argument)
    where = f"{argument}: " if in_file else ""
    try:
        return parse_seed(_read_file(argument) if in_file else argument, order)
    except BadDeal as error:
        advice = " Add --order rows or --order columns." * (error.reason == "deal_order")
        fail(f"{where}{error}{advice}")
    except Malformed as error:
        fail(f"{where}{error}" if in_file else f"{error} No file has that name either.")


def suits_for(seed: Seed, asked: int | None) -> int:
    """A deal's own cards decide the number of suits. For other seeds it is one, unless asked."""
    own = suits_of(seed)
    if own and asked and own != asked:
        fail(f"These cards make a {own}-suit deal, not a {asked}-suit one. Leave out --suits.")
    return own or asked or 1


def _read_file(name: str) -> str:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as stream:
            data = stream.read(_LARGEST_FILE + 1)
    except OSError as error:
        fail(f"{name}: {error.strerror}.")
    if len(data) > _LARGEST_FILE:
        fail(f"{name} is larger than {_LARGEST_FILE >> 10} KB, which no deal is.")
    return data.decode(json.detect_encoding(data), errors="replace")
