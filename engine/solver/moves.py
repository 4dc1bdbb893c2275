"""The moves that a search tries, each scored without being played."""

from typing import Final, NamedTuple

import numpy as np

from spider_race.engine.cards import SUIT_STEP
from spider_race.engine.rules import COLUMNS
from spider_race.engine.solver.compiler import (
    Array,
    compiled,
    fits,
    follows,
    inlined,
    int64,
)
from spider_race.engine.solver.evaluation import WANTS, Costs, column_cost, standing_cost
from spider_race.engine.solver.position import UNSEEN, Deck, Position, next_card, run_length

MOST_MOVES: Final = 512
"""More than one position can have: 90 onto cards, and 13 for each of 25 columns and gaps."""

_FIRST_COLUMN: Final = np.array([(n & -n).bit_length() - 1 for n in range(1 << COLUMNS)], np.int8)
"""For a set of columns with a bit for each, the lowest of them."""

CHILD: Final = np.dtype(
    [
        ("score", "i4"),
        ("parent", "i4"),
        ("next", "i4"),  # The next child in the same bucket, while a layer is sorted.
        ("source", "u1"),
        ("target", "u1"),
        ("cards", "u1"),
    ],
    align=True,
)

SURVEY: Final = np.dtype(
    [
        ("hosts", "i2", SUIT_STEP),  # For each rank, a bit for each column that takes it.
        ("gaps", "i2"),  # A bit for each gap that is worth trying.
        ("run", "i1", COLUMNS),  # The length of the suited run on top.
        ("coming", "u1", COLUMNS),  # The face that the next deal brings.
        ("cost", "i4", COLUMNS),  # What the column's counts and its top card cost.
    ],
    align=True,
)


class Lift(NamedTuple):
    """Cards in the hand."""

    source: int
    cards: int
    head: int
    """The highest card, which is the one that lands."""
    run: int
    """How many of the cards are a suited run from the head."""
    left: int
    """How much of that run stays behind."""
    offs: int


@inlined
def _take_survey(position: Position, deck: Deck, costs: Costs, survey: Array) -> None:
    for rank in range(SUIT_STEP):
        survey.hosts[rank] = 0
    survey.gaps = 0
    for column in range(COLUMNS):
        top, coming = position.top[column], deck.faces[next_card(position, column)]
        face_up = position.height[column] - position.down[column]
        survey.hosts[WANTS[deck.faces[top]]] |= 1 << column
        survey.run[column] = run_length(position, deck, top, face_up)
        survey.coming[column] = coming
        survey.cost[column] = standing_cost(position, costs, column)
        survey.cost[column] += costs.top[coming, deck.faces[top]]
        # Gaps differ only in what the stock will put on them, if that is known.
        if face_up == 0 and (survey.gaps == 0 or coming % SUIT_STEP != UNSEEN):
            survey.gaps |= 1 << column


@inlined
def _leaving(position: Position, deck: Deck, costs: Costs, survey: Array, lift: Lift) -> int:
    """How the source column's cost changes."""
    source = lift.source
    face, below = deck.faces[lift.head], deck.faces[position.under[lift.head]]
    beneath = position.height[source] - lift.cards
    turns = 0 < beneath == position.down[source]
    linked = beneath > position.down[source]
    down = position.down[source] - turns
    breaks = position.breaks[source] - (linked and not fits(face, below))
    offs = position.offs[source] - lift.offs - (linked and fits(face, below) and not lift.left)
    change = column_cost(costs, down, breaks, offs) + costs.top[survey.coming[source], below]
    change += costs.run[lift.left] - costs.run[lift.left + lift.run]
    return int(change - survey.cost[source] - costs.pair[int64(turns), face, below])


@inlined
def _landing(
    position: Position, deck: Deck, costs: Costs, survey: Array, lift: Lift, target: int
) -> int:
    """How the target column's cost changes, and that of the gaps."""
    face, onto = deck.faces[lift.head], deck.faces[position.top[target]]
    suited, fills = follows(face, onto), position.height[target] == 0
    joined = survey.run[target] * suited
    offs = position.offs[target] + lift.offs + (not suited and not fills)
    gaps = position.gaps - fills + (lift.cards == position.height[lift.source])
    change = column_cost(costs, int64(position.down[target]), int64(position.breaks[target]), offs)
    change += costs.top[survey.coming[target], deck.faces[position.top[lift.source]]]
    change += costs.run[joined + lift.run] - costs.run[joined]
    change += costs.gaps[gaps] - costs.gaps[position.gaps]
    return int(change - survey.cost[target] + costs.pair[0, face, onto])


@inlined
def _targets(position: Position, deck: Deck, survey: Array, lift: Lift, filling: bool) -> int:
    """A bit for each column to try.

    A gap gains nothing from a whole column, and half a run goes there only to allow a deal.
    """
    gaps = int64(survey.gaps) if lift.cards < position.height[lift.source] else 0
    if filling:
        return int(gaps)
    hosts = int64(survey.hosts[deck.faces[lift.head] % SUIT_STEP]) & ~(1 << lift.source)
    return int(hosts if lift.left else hosts | gaps)


@compiled
def list_moves(
    position: Position,
    deck: Deck,
    costs: Costs,
    survey: Array,
    children: Array,
    count: int,
    filling: bool,
) -> int:
    """Add a position's moves to the first `count` children, and return the new count.

    A score is exact unless its move clears a run. With `filling`, list only moves into gaps.
    """
    _take_survey(position, deck, costs, survey)
    for source in range(COLUMNS):
        head, face_up = position.top[source], position.height[source] - position.down[source]
        if deck.faces[head] == UNSEEN:
            continue
        run, left, offs = 0, int64(survey.run[source]), 0
        for cards in range(1, face_up + 1):
            run, left = run + 1, left - 1
            lift = Lift(source, cards, head, run, left, offs)
            targets = _targets(position, deck, survey, lift, filling)
            if targets:
                score = position.score + costs.move + _leaving(position, deck, costs, survey, lift)
                while targets:
                    target = int64(_FIRST_COLUMN[targets])
                    targets &= targets - 1
                    child = children[count]
                    child.score = score + _landing(position, deck, costs, survey, lift, target)
                    child.source, child.target, child.cards = source, target, cards
                    count += 1
            below = position.under[head]
            if not left:
                if not (deck.mixed_runs and fits(deck.faces[head], deck.faces[below])):
                    break
                run, left, offs = 0, run_length(position, deck, below, face_up - cards), offs + 1
            head = below
    return count
