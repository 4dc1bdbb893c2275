"""The best endings of a stage so far. A heap keeps the worst on top, to be replaced."""

from typing import Final

from spider_race.engine.solver.compiler import (
    Array,
    compiled,
    inlined,
    int64,
)
from spider_race.engine.solver.position import Position
from spider_race.engine.solver.workspace import Workspace

# An entry of the heap is a score and a slot of the pool, in one number.
_SLOT_BITS: Final = 24
_SLOT_MASK: Final = 2**_SLOT_BITS - 1


@inlined
def admits(space: Workspace, room: int, score: int) -> bool:
    return bool(space.tally[0].pooled < room or score < space.heap[0] >> _SLOT_BITS)


@inlined
def add(space: Workspace, room: int, position: Position, score: int) -> None:
    """Keep a position that the pool `admits`."""
    tally = space.tally[0]
    if tally.pooled < room:
        slot = tally.pooled
        tally.pooled += 1
        _rise(space.heap, slot, score << _SLOT_BITS | slot)
    else:
        slot = space.heap[0] & _SLOT_MASK
        _sink(space.heap, room, score << _SLOT_BITS | slot)
    space.pool[slot] = position
    tally.best = min(tally.best, score)


@inlined
def sort(space: Workspace) -> None:
    """Turn the heap into a list, best first. Nothing may be added afterwards."""
    for last in range(space.tally[0].pooled - 1, 0, -1):
        entry, space.heap[last] = space.heap[last], space.heap[0]
        _sink(space.heap, last, entry)


@inlined
def ending(space: Workspace, place: int) -> Position:
    """An ending of the sorted pool."""
    return space.pool[space.heap[place] & _SLOT_MASK]


def endings(space: Workspace) -> Array:
    """A copy of the sorted pool, for Python."""
    return space.pool[space.heap[: space.tally["pooled"][0]] & _SLOT_MASK]


@compiled
def _rise(heap: Array, index: int, entry: int) -> None:
    while index and heap[(index - 1) // 2] < entry:
        heap[index] = heap[(index - 1) // 2]
        index = (index - 1) // 2
    heap[index] = entry


@compiled
def _sink(heap: Array, size: int, entry: int) -> None:
    index, child = int64(0), int64(1)
    while child < size:
        child += child + 1 < size and heap[child + 1] > heap[child]
        if heap[child] < entry:
            break
        heap[index] = heap[child]
        index, child = child, 2 * child + 1
    heap[index] = entry
