"""The rules, each stated once.

The functions take and return plain integers and call nothing, so that the solver can compile the
very same ones with numba.
"""

from typing import Final, NamedTuple

from spider_race.engine.cards import SUIT_STEP

COLUMNS: Final = 10
COLUMN_SIZES: Final = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
CARDS: Final = 104
STOCK_START: Final = sum(COLUMN_SIZES)
DEALS: Final = (CARDS - STOCK_START) // COLUMNS
FACE_DOWN_AT_START: Final = STOCK_START - COLUMNS
RUN_LENGTH: Final = 13
RUNS_TO_WIN: Final = 8


class Rules(NamedTuple):
    """The options that change what is legal, and what wins."""

    mixed_runs: bool = False
    deal_on_empty: bool = False
    goal: int = RUNS_TO_WIN
    """How many cleared runs win the game, from 1 to 8."""
    no_peeking: bool = False
    """An action that showed a new card cannot be undone, and nor can any before it."""


STANDARD: Final = Rules()


def fits(card: int, onto: int) -> bool:
    """A card goes on any card one rank higher, whatever the suit."""
    return onto % SUIT_STEP == card % SUIT_STEP + 1


def follows(card: int, onto: int) -> bool:
    """The card is one rank lower and of the same suit."""
    return onto == card + 1


def may_deal(gaps: int, cards_on_table: int, deal_on_empty: bool) -> bool:
    """A gap blocks the deal, unless too few cards are left to fill the columns."""
    return gaps == 0 or deal_on_empty or cards_on_table < COLUMNS


def score(moves: int, runs: int) -> int:
    """Undos count as moves and deals do not. There is no floor."""
    return 500 - moves + 100 * runs
