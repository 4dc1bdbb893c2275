"""The terms of the evaluation, and the tables of costs that a set of weights makes of them.

A term says how much of one thing each entry of one table has. A weight is what that thing costs,
in hundredths of a move or so. Costs are linear in the weights, which is what lets them be fitted.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from spider_race.engine import rules
from spider_race.engine.cards import ACE, KING, SUIT_STEP
from spider_race.engine.solver.compiler import Array
from spider_race.engine.solver.evaluation import COSTS, Prospects
from spider_race.engine.solver.position import NO_CARD, UNSEEN

STAGES = rules.DEALS + 1
"""A stage is the play between two deals. Its number is how many deals are left."""

Weights: TypeAlias = Mapping[str, Sequence[int]]
"""For each term, its weight in each stage. A term that is left out weighs nothing."""

WHOLE = 144
"""Amounts are counted in these parts, so that costs are exact and the same on every machine."""

Term: TypeAlias = tuple[str, str, Array]


def _grid(table: str) -> Array:
    return np.indices(COSTS[table].shape)


def _rank(face: Array) -> Array:
    return face % SUIT_STEP


def _height(face: Array) -> Array:
    """From -1 for an Ace to 1 for a King; 0 for what is no known card."""
    return np.where(_rank(face) <= KING, _rank(face) / 6 - 1, 0)


def _relations(upper: Array, lower: Array) -> dict[str, Array]:
    """What can be said of two cards, one on the other."""
    known = (_rank(upper) <= KING) & (_rank(lower) <= KING)
    rising = known & (_rank(upper) > _rank(lower))
    return {
        "king": _rank(upper) == KING,
        "ace": _rank(upper) == ACE,
        "rank": _height(upper),
        "on_king": _rank(lower) == KING,
        "on_ace": _rank(lower) == ACE,
        "on_rank": _height(lower),
        "rising": rising,
        "rising_suited": rising & (upper // SUIT_STEP == lower // SUIT_STEP),
        "distance": known * abs(_rank(upper) - _rank(lower)) / 6,
        "equal": known & (_rank(upper) == _rank(lower)),
        "reversed": known & rules.fits(lower, upper),
        "reversed_suited": known & rules.follows(lower, upper),
        "fits": known & rules.fits(upper, lower),
        "suited": known & rules.follows(upper, lower),
    }


def _pair_terms() -> Iterator[tuple[str, Array]]:
    face_down, upper, lower = _grid("pair")
    pair = _relations(upper, lower)
    floor, hidden = lower == NO_CARD, face_down == 1
    off_suit = ~hidden & pair["fits"] & ~pair["suited"]
    broken = ~hidden & ~floor & ~pair["fits"]
    for kind, where, details in (
        ("off_suit", off_suit, "rank ace on_king"),
        ("break", broken, "king ace rank on_king on_ace on_rank rising rising_suited distance"),
        ("hidden", hidden, "king rank rising distance reversed reversed_suited fits suited"),
        ("floor", floor, "king ace rank"),
    ):
        yield kind, where
        yield from ((f"{kind}_{detail}", where * pair[detail]) for detail in details.split())
    yield "hidden_unseen", hidden & (lower == UNSEEN)
    for detail in ("equal", "reversed", "reversed_suited"):
        yield f"break_{detail}", broken * pair[detail]
    for detail in ("on_ace", "on_rank"):
        yield f"dealt_{detail}", broken * (upper == UNSEEN) * pair[detail]


def _top_terms() -> Iterator[tuple[str, Array]]:
    coming, top = _grid("top")
    pair = _relations(coming, top)
    yield "top_unseen", top == UNSEEN
    yield from ((f"top_{detail}", pair[f"on_{detail}"]) for detail in ("king", "ace", "rank"))
    for detail in ("fits", "suited", "rising", "distance", "reversed", "reversed_suited"):
        yield f"next_{detail}", pair[detail]


def _column_terms() -> Iterator[tuple[str, Array]]:
    down, breaks, offs = _grid("column")
    obstacles = down + breaks
    yield from ((f"obstacles_{count}", obstacles <= count) for count in range(4))
    yield "all_face_up", down == 0
    yield "down_squared", down * (down - 5) / 4
    yield "breaks_squared", breaks * (breaks - 1) / 4
    yield "breaks_on_down", breaks * down / 4
    yield "one_run", (obstacles == 0) & (offs == 0)
    yield "one_run_on_down", (down > 0) & (breaks == 0) & (offs == 0)
    yield "no_breaks", breaks == 0
    yield "offs_near_gap", offs * (obstacles <= 1)
    yield "offs_on_down", offs * (down > 0)
    yield "offs_squared", offs * (offs - 1) / 4


def terms() -> Iterator[Term]:
    """Each term's name, its table in `COSTS`, and its amount at each entry."""
    yield from ((name, "pair", amount) for name, amount in _pair_terms())
    yield from ((name, "top", amount) for name, amount in _top_terms())
    yield from ((name, "column", amount) for name, amount in _column_terms())
    (length,), (gaps,) = _grid("run"), _grid("gaps")
    yield "run_squared", "run", length * (length - 1) / 36
    yield "run_of_two", "run", length >= 2
    yield "run_cleared", "run", length == rules.RUN_LENGTH
    yield "first_gap", "gaps", gaps >= 1
    yield "second_gap", "gaps", gaps >= 2
    yield "more_gaps", "gaps", np.maximum(gaps - 2, 0)
    for name, amount in zip(Prospects._fields, np.eye(len(Prospects._fields)), strict=True):
        yield name, "ending", amount
        yield f"look_{name}", "look", amount
    for name in ("move", "last_move", "look_move", "look_gain", "look_gap"):
        yield name, name, np.array(1)


def amounts() -> list[Term]:
    """The terms, with their amounts in whole parts."""
    return [(name, table, np.rint(WHOLE * 1.0 * x).astype(np.int32)) for name, table, x in terms()]


def cost_tables(weights: Weights, parts: Sequence[Term]) -> Array:
    """One record of `COSTS` for each stage, given `amounts()`."""
    sums = {table: np.zeros((STAGES, *COSTS[table].shape), np.int32) for _, table, _ in parts}
    for name, table, amount in parts:
        if name in weights:
            sums[table] += np.multiply.outer(np.array(weights[name], np.int32), amount)
    costs = np.zeros(STAGES, COSTS)
    for table, total in sums.items():
        costs[table] = (total + WHOLE // 2) // WHOLE
    return costs
