"""From the engine's tables to the solver's positions."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Final, NamedTuple

import numpy as np

from spider_race.engine.cards import CARD_OF, KING, SUIT_STEP
from spider_race.engine.game import Game
from spider_race.engine.rules import (
    CARDS,
    COLUMN_SIZES,
    COLUMNS,
    DEALS,
    RUN_LENGTH,
    RUNS_TO_WIN,
    Rules,
)
from spider_race.engine.solver.compiler import Array, compiled, kernel, uint8
from spider_race.engine.solver.position import (
    DECK,
    FLOOR,
    NO_CARD,
    POSITION,
    UNSEEN,
    Deck,
    Position,
    put,
)
from spider_race.engine.view import Table

NOTHING_KNOWN: Final = bytes([UNSEEN] * CARDS)
COLUMN_STARTS: Final = tuple(accumulate(COLUMN_SIZES[:-1], initial=0))
"""Where each column begins among a deal's cards."""


class Layout(NamedTuple):
    """A position and its deck, each in an array of one, which is how numba takes a record."""

    position: Array
    deck: Array


def open_layout(game: Game) -> Layout:
    """A game with every card known."""
    stock = game.stock[len(game.stock) - COLUMNS * game.deals :]
    return _layout(game.columns, game.face_down, stock, game.runs, game.rules)


def blind_layout(table: Table, rules: Rules, known: Sequence[int] = NOTHING_KNOWN) -> Layout:
    """A table as its player sees it. Face-down cards and the stock are taken from `known`.

    That is the deal's 104 cards in the order in which they are laid out, with `UNSEEN` for each
    one that the player has never seen.
    """
    columns = [
        [*known[start : start + down], *(CARD_OF[text] for text in face_up)]
        for start, down, face_up in zip(COLUMN_STARTS, table.face_down, table.face_up, strict=True)
    ]
    stock = known[CARDS - COLUMNS * table.deals :]
    return _layout(columns, table.face_down, stock, table.runs, rules)


def _layout(
    columns: Sequence[Sequence[int]],
    face_down: Sequence[int],
    stock: Sequence[int],
    runs: int,
    rules: Rules,
) -> Layout:
    laid = [face for column in columns for face in column]
    gone = CARDS - len(laid) - len(stock)
    # Compiled code checks no bounds, so a table that is not a game's must stop here.
    if len(columns) != COLUMNS or gone < 0 or len(stock) > COLUMNS * DEALS:
        raise ValueError(f"A table has {COLUMNS} columns, and no more than {CARDS} cards.")
    deck = np.zeros(1, DECK)
    deck["faces"] = laid + [NO_CARD] * gone + [*stock] + [NO_CARD] * COLUMNS
    deck["mixed_runs"], deck["deal_on_empty"] = rules.mixed_runs, rules.deal_on_empty
    deck["goal"] = rules.goal
    position = np.zeros(1, POSITION)
    position["top"], position["gaps"], position["down"] = FLOOR, COLUMNS, list(face_down)
    position["deals"], position["runs"] = len(stock) // COLUMNS, runs
    position["loose"] = (RUN_LENGTH - 1) * (rules.goal - runs)
    layout = Layout(position, deck)
    stack_columns(layout, np.array([len(column) for column in columns]))
    return layout


@kernel
def stack_columns(layout: Layout, heights: Array) -> None:
    card = 0
    for column in range(COLUMNS):
        for _ in range(heights[column]):
            put(layout.position[0], layout.deck[0], column, uint8(card))
            card += 1
    count_cards(layout.position[0], layout.deck[0])


@compiled
def count_cards(position: Position, deck: Deck) -> None:
    """Work out the odds of each rank among the unseen cards, from those that have been seen."""
    unseen = 0
    for rank in range(SUIT_STEP):
        deck.odds[rank] = RUNS_TO_WIN - position.runs if rank <= KING else 0
    for column in range(COLUMNS):
        card = position.top[column]
        for _ in range(position.height[column] - position.down[column]):
            rank = deck.faces[card] % SUIT_STEP
            deck.odds[rank] -= deck.odds[rank] > 0
            card = position.under[card]
    for rank in range(SUIT_STEP):
        unseen += deck.odds[rank]
    for rank in range(SUIT_STEP):
        deck.odds[rank] = 100 * deck.odds[rank] // max(unseen, 1)
