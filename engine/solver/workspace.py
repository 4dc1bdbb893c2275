"""The buffers of a search, sized once by its greatest width, and the trail that it leaves."""

from typing import Final, NamedTuple

import numpy as np

from spider_race.engine.notation import DEAL, Action, Move
from spider_race.engine.solver.compiler import Array, inlined
from spider_race.engine.solver.moves import CHILD, MOST_MOVES, SURVEY
from spider_race.engine.solver.position import POSITION, Position

START: Final = 0
"""The step at which every path begins."""

BUCKETS: Final = 4096
SEEN_PER_WIDTH: Final = 32
SHAPES_PER_WIDTH: Final = 8
_CHILDREN_PER_WIDTH: Final = 32
_STEPS_PER_WIDTH: Final = 400

STEP: Final = np.dtype(
    [
        ("before", "i4"),
        ("layer", "u1"),  # Tuning finds a step's rivals by this. Odd for a move that fills a gap.
        ("source", "u1"),
        ("target", "u1"),
        ("cards", "u1"),  # No cards: a deal.
    ]
)

TALLY: Final = np.dtype(
    [
        ("work", "i8"),  # About one unit for each move scored. Budgets count this, not time.
        ("steps", "i8"),
        ("layer", "i8"),
        ("pooled", "i8"),
        ("best", "i8"),  # The lowest score in the pool.
        ("bound", "i8"),  # Only a win in fewer moves than this is of interest.
        ("winner", "i8"),  # The last step of the shortest win, or START.
    ]
)


class Effort(NamedTuple):
    """How hard a search tries."""

    width: int
    """Positions kept in each layer."""
    alike: int
    """How many of them may have the same shape."""
    patience: int
    """Layers without a better ending, after which a stage is over."""
    endings: int
    """Endings kept of each stage. At most twice the workspace's width."""
    work: int = 2**62
    """No layer is begun once the search has done this much."""


class Workspace(NamedTuple):
    """Everything that a search writes to. One thread may use it at a time."""

    layers: Array
    """Two layers: the one being expanded, and the one being built."""
    pool: Array
    heap: Array
    spare: Array
    children: Array
    fills: Array
    buckets: Array
    survey: Array
    seen: Array
    shapes: Array
    trail: Array
    tally: Array


def workspace(width: int) -> Workspace:
    """Buffers for searches up to this width: 4.9 KB for each unit, touched only as needed."""
    return Workspace(
        layers=np.zeros((2, width), POSITION),
        pool=np.zeros(2 * width, POSITION),
        heap=np.zeros(2 * width, np.int64),
        spare=np.zeros(1, POSITION),
        children=np.zeros(_CHILDREN_PER_WIDTH * width + MOST_MOVES, CHILD),
        fills=np.zeros(MOST_MOVES, CHILD),
        buckets=np.zeros(BUCKETS, np.int32),
        survey=np.zeros(1, SURVEY),
        seen=np.zeros(SEEN_PER_WIDTH * width, np.int64),
        shapes=np.zeros(SHAPES_PER_WIDTH * width, np.int32),
        trail=np.zeros(_STEPS_PER_WIDTH * width + 4096, STEP),
        tally=np.zeros(1, TALLY),
    )


@inlined
def add_step(space: Workspace, position: Position, source: int, target: int, cards: int) -> None:
    """Note the action that a position has just played."""
    tally = space.tally[0]
    step = space.trail[tally.steps]
    step.before, step.layer = position.step, tally.layer
    step.source, step.target, step.cards = source, target, cards
    position.step = tally.steps
    tally.steps += 1


def action_of(step: Array) -> Action:
    _, _, source, target, cards = step.item()
    return Move(source, target, cards) if cards else DEAL


def path_to(space: Workspace, step: int) -> list[Action]:
    """The actions from the start of the last search to one of its steps."""
    path: list[Action] = []
    while step != START:
        path.append(action_of(space.trail[step]))
        step = space.trail[step]["before"]
    return path[::-1]
