"""A table in 192 bytes, and the two things that can happen to it: a move and a deal.

A card here is a number from 0 to 103, and its face (the engine's card) is looked up in the deck.
Each card names the one under it, so a move of any length rewrites one link.
"""

import hashlib
from typing import Any, Final, TypeAlias

import numpy as np

from spider_race.engine.cards import ACE, SUIT_STEP, SUITS
from spider_race.engine.cards import UNSEEN as UNSEEN
from spider_race.engine.rules import CARDS, COLUMNS, RUN_LENGTH
from spider_race.engine.solver.compiler import (
    Array,
    compiled,
    fits,
    follows,
    inlined,
    int64,
    uint8,
)

FLOOR: Final = CARDS
"""What lies under a column's first card, and on top of an empty column."""

NO_CARD: Final = UNSEEN + SUIT_STEP
"""The face of the floor. Like `UNSEEN`, it fits nowhere, and nothing fits on it."""
FACES: Final = SUIT_STEP * len(SUITS)

Deck: TypeAlias = Any
DECK: Final = np.dtype(
    [
        ("faces", "u1", CARDS + COLUMNS),  # The stock comes last, and then a row of NO_CARD.
        ("odds", "u1", SUIT_STEP),  # For each rank, its percentage of the unseen cards.
        ("mixed_runs", "?"),
        ("deal_on_empty", "?"),
        ("goal", "i1"),
    ]
)

Position: TypeAlias = Any
POSITION: Final = np.dtype(
    [
        ("key", "i8"),  # A hash of which face lies where, so identical cards hash alike.
        ("shape", "i8"),  # A hash of the breaks alone, which reversible moves do not change.
        ("score", "i4"),  # Lower is better.
        ("step", "i4"),  # The last action, as an index into the trail.
        ("moves", "i2"),
        ("loose", "i1"),  # Suited links that the goal still lacks. A move makes one at most.
        ("deals", "i1"),
        ("runs", "i1"),
        ("gaps", "i1"),
        ("turned", "i1"),  # Cards turned since the search began.
        ("first_look", "i2"),  # The part of the score that dates from the first of them.
        ("under", "u1", CARDS),
        ("top", "u1", COLUMNS),
        ("height", "i1", COLUMNS),
        ("down", "i1", COLUMNS),
        ("breaks", "i1", COLUMNS),  # Face-up neighbours that are not in rank order.
        ("offs", "i1", COLUMNS),  # Face-up neighbours in rank order, of different suits.
    ],
    align=True,
)


def _keys(name: str, count: int) -> Array:
    """Odd 64-bit numbers that look random and are the same on every machine."""
    return np.frombuffer(hashlib.shake_128(name.encode()).digest(8 * count), "<i8") | 1


_FACE_KEY: Final = _keys("face", FACES)
_PLACE_KEY: Final = _keys("place", CARDS * COLUMNS).reshape(CARDS, COLUMNS)
_TURN_KEY: Final = _keys("turn", COLUMNS)
_BREAK_KEY: Final = _keys("break", CARDS)


@inlined
def next_card(position: Position, column: int) -> int:
    """The card that the next deal puts on a column."""
    return int(CARDS - COLUMNS * position.deals + column)


@inlined
def run_length(position: Position, deck: Deck, card: int, face_up: int) -> int:
    """How far the suited run that ends in `card` reaches, among `face_up` cards."""
    length = min(face_up, 1)
    while length < face_up and follows(deck.faces[card], deck.faces[position.under[card]]):
        card = position.under[card]
        length += 1
    return length


@inlined
def _count_link(position: Position, deck: Deck, column: int, card: int, change: int) -> None:
    """Count the link from `card` to the column's top card in (1) or out (-1)."""
    face, below = deck.faces[card], deck.faces[position.top[column]]
    if position.height[column] == 0:
        position.gaps -= change
    elif position.height[column] <= position.down[column]:
        position.shape += change * _BREAK_KEY[card]
    elif follows(face, below):
        position.loose -= change
    elif fits(face, below):
        position.offs[column] += change
    else:
        position.breaks[column] += change
        position.shape += change * _BREAK_KEY[card]


@inlined
def put(position: Position, deck: Deck, column: int, card: int) -> None:
    """Lay a card from outside the table on a column."""
    _count_link(position, deck, column, card, int64(1))
    position.key += _FACE_KEY[deck.faces[card]] * _PLACE_KEY[position.height[column], column]
    position.under[card] = position.top[column]
    position.top[column] = card
    position.height[column] += 1


@inlined
def _lift(position: Position, deck: Deck, column: int, head: int, cards: int) -> None:
    """Take `head` and the cards on it off a column, and turn up what they covered."""
    position.top[column] = position.under[head]
    position.height[column] -= cards
    _count_link(position, deck, column, head, int64(-1))
    if 0 < position.height[column] == position.down[column]:
        position.down[column] -= 1
        position.turned += 1
        position.key += _TURN_KEY[column]


@compiled
def _clear_run(position: Position, deck: Deck, column: int) -> None:
    """Remove King to Ace from a column that ends in an Ace, if they are there."""
    card, height = position.top[column], position.height[column]
    if run_length(position, deck, card, height - position.down[column]) < RUN_LENGTH:
        return
    for depth in range(1, RUN_LENGTH + 1):
        position.key -= _FACE_KEY[deck.faces[card]] * _PLACE_KEY[height - depth, column]
        king, card = card, position.under[card]
    _lift(position, deck, column, king, int64(RUN_LENGTH))
    position.runs += 1


@compiled
def move(position: Position, deck: Deck, source: int, target: int, cards: int) -> None:
    """Play a legal move."""
    top = head = position.top[source]
    leaves, lands = position.height[source], position.height[target] + cards
    for depth in range(1, cards + 1):
        place = _PLACE_KEY[lands - depth, target] - _PLACE_KEY[leaves - depth, source]
        position.key += _FACE_KEY[deck.faces[head]] * place
        if depth < cards:
            if not follows(deck.faces[head], deck.faces[position.under[head]]):
                position.offs[source] -= 1
                position.offs[target] += 1
            head = position.under[head]
    _lift(position, deck, source, head, int64(cards))
    _count_link(position, deck, target, head, int64(1))
    position.under[head] = position.top[target]
    position.top[target] = top
    position.height[target] = lands
    position.moves += 1
    if deck.faces[top] % SUIT_STEP == ACE:
        _clear_run(position, deck, int64(target))


@compiled
def deal(position: Position, deck: Deck) -> None:
    """Play a legal deal."""
    for column in range(COLUMNS):
        card = uint8(next_card(position, column))
        put(position, deck, column, card)
        if deck.faces[card] % SUIT_STEP == ACE:
            _clear_run(position, deck, column)
    position.deals -= 1
