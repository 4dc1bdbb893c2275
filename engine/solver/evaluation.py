"""How bad a position is: a sum of small costs, looked up in tables that `terms` fills."""

from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np

from spider_race.engine import rules
from spider_race.engine.cards import RANKS, SUIT_STEP
from spider_race.engine.rules import COLUMNS, RUN_LENGTH
from spider_race.engine.solver.compiler import (
    Array,
    compiled,
    follows,
    inlined,
    int64,
)
from spider_race.engine.solver.position import FACES, Deck, Position, next_card, run_length

MOST_COUNTED: Final = 7
"""A column's face-down cards, breaks and off-suit links each count up to this."""


class Prospects(NamedTuple):
    """What the tops of the columns offer, in hundredths."""

    ready: int
    """Runs that have a card to go on."""
    ready_suited: int
    variety: int
    """Different ranks that have a card to go on."""
    welcome: int
    """The same, each counted by the odds that an unseen card is of that rank."""
    hope: int
    """Runs that have nowhere to go, each counted by the odds that an unseen card takes it."""


Costs: TypeAlias = Any
COSTS: Final = np.dtype(
    [
        ("pair", "i2", (2, FACES, FACES)),  # [is the lower card face down, upper, lower]
        ("top", "i2", (FACES, FACES)),  # [the card that the next deal brings, the top card]
        ("column", "i2", (MOST_COUNTED + 1,) * 3),  # [face-down cards, breaks, off-suit links]
        ("run", "i2", RUN_LENGTH + 1),  # [the length of a suited run, cleared ones too]
        ("gaps", "i2", COLUMNS + 1),
        ("move", "i2"),
        # The rest are too slow to work out for every move. They judge where a search ends.
        ("last_move", "i2"),
        ("ending", "i2", len(Prospects._fields)),
        # And these, the moment at which a plan turns its first card.
        ("look", "i2", len(Prospects._fields)),
        ("look_move", "i2"),
        ("look_gain", "i2"),
        ("look_gap", "i2"),
    ]
)

_NO_RANK: Final = SUIT_STEP - 1
WANTS: Final = np.array(
    [
        next((rank for rank in range(len(RANKS)) if rules.fits(rank, face)), _NO_RANK)
        for face in range(FACES)
    ],
    np.uint8,
)
"""The rank that fits on each face. A search looks hosts up by it, instead of trying all ten."""


@inlined
def column_cost(costs: Costs, down: int, breaks: int, offs: int) -> int:
    most = MOST_COUNTED
    return int(costs.column[min(down, most), min(breaks, most), min(offs, most)])


@inlined
def standing_cost(position: Position, costs: Costs, column: int) -> int:
    """What a column's counts cost as they are now."""
    down, breaks, offs = position.down[column], position.breaks[column], position.offs[column]
    return column_cost(costs, int64(down), int64(breaks), int64(offs))


@compiled
def evaluate(position: Position, deck: Deck, costs: Costs) -> int:
    """Score a position from scratch. `moves.list_moves` gets the same sums from differences."""
    total = costs.move * position.moves + costs.gaps[position.gaps] + position.first_look
    total += costs.run[RUN_LENGTH] * position.runs
    for column in range(COLUMNS):
        card = position.top[column]
        face = deck.faces[card]
        total += standing_cost(position, costs, column)
        total += costs.top[deck.faces[next_card(position, column)], face]
        run = 1
        for beneath in range(position.height[column] - 1, -1, -1):
            card = position.under[card]
            below = deck.faces[card]
            hidden = 0 < beneath <= position.down[column]
            total += costs.pair[int64(hidden), face, below]
            if follows(face, below) and not hidden:
                run += 1
            else:
                total += costs.run[run]
                run = 1
            face = below
    return int(total)


@inlined
def _chances(position: Position, deck: Deck) -> Prospects:
    wanted_ranks = wanted_faces = ready = ready_suited = variety = welcome = hope = int64(0)
    for column in range(COLUMNS):
        face = deck.faces[position.top[column]]
        rank = int64(WANTS[face])
        if rank != _NO_RANK:
            new = 1 - (wanted_ranks >> rank & 1)
            variety += new
            welcome += new * deck.odds[rank]
            wanted_ranks |= 1 << rank
            wanted_faces |= 1 << (face // SUIT_STEP * SUIT_STEP + rank)
    for column in range(COLUMNS):
        top = position.top[column]
        run = run_length(position, deck, top, position.height[column] - position.down[column])
        if run:
            head = deck.faces[top] + run - 1
            hosted = wanted_ranks >> head % SUIT_STEP & 1
            ready += hosted
            ready_suited += wanted_faces >> head & 1
            hope += (1 - hosted) * deck.odds[head % SUIT_STEP + 1]
    ranks = len(RANKS)
    return Prospects(100 * ready, 100 * ready_suited, 100 * variety, ranks * welcome, ranks * hope)


@compiled
def _cost_of_chances(position: Position, deck: Deck, weights: Array) -> int:
    total = 0
    for index, amount in enumerate(_chances(position, deck)):
        total += weights[index] * amount
    return total // 100


@inlined
def prospects(position: Position, deck: Deck, costs: Costs) -> int:
    """What is added to the score of a position at which a search might end."""
    return int(costs.last_move * position.moves + _cost_of_chances(position, deck, costs.ending))


@compiled
def first_look(position: Position, before: Position, deck: Deck, costs: Costs) -> int:
    """What is added to a path when it turns its first card.

    A blind plan is played only that far, so it matters what is still possible then: the same
    moves in another order may have left the new card nowhere to go.
    """
    total = costs.look_move * position.moves + costs.look_gap * min(position.gaps, 1)
    total += costs.look_gain * (position.score - before.score) // 100
    return int(total + _cost_of_chances(position, deck, costs.look))
