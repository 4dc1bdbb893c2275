"""The beam search: one move a layer, and one beam for each stage between deals.

Each layer offers its better positions as endings of the stage. The best endings, after their deal,
are the first layer of the next stage.
"""

from typing import Final

from spider_race.engine.rules import COLUMNS
from spider_race.engine.solver import pool
from spider_race.engine.solver.compiler import (
    Array,
    boolean,
    compiled,
    inlined,
    int64,
    kernel,
    may_deal,
    uint8,
)
from spider_race.engine.solver.evaluation import Costs, evaluate, first_look, prospects
from spider_race.engine.solver.layout import Layout
from spider_race.engine.solver.moves import MOST_MOVES, list_moves
from spider_race.engine.solver.position import Deck, Position, deal, move
from spider_race.engine.solver.workspace import (
    BUCKETS,
    SEEN_PER_WIDTH,
    SHAPES_PER_WIDTH,
    START,
    Effort,
    Workspace,
    add_step,
)

# How far a search goes.
THIS_STAGE: Final = 0
NEXT_DEAL: Final = 1
THE_WIN: Final = 2

NO_BOUND: Final = 1023
"""More moves than any path has. It is also the mask for the moves in an entry of `seen`."""

_WORST: Final = 2**31 - 1
_NO_CHILD: Final = -1

# What each of these costs, counted in moves scored.
_WORK_TO_EXPAND: Final = 12
_WORK_TO_BUILD: Final = 3
_WORK_TO_DEAL: Final = 30


@inlined
def _slot(key: int, size: int) -> int:
    """Scale the top half of a hash to an index."""
    return (key >> 32 & 0xFFFFFFFF) * size >> 32


@inlined
def _is_new(space: Workspace, limits: Effort, position: Position) -> bool:
    """Note a position, unless this stage has reached it in as few moves before."""
    slot = _slot(position.key, SEEN_PER_WIDTH * limits.width)
    entry = position.key & ~NO_BOUND | position.moves
    if 0 <= entry - space.seen[slot] <= position.moves:
        return False
    space.seen[slot] = entry
    return True


@inlined
def _begin_layer(space: Workspace, limits: Effort) -> None:
    space.tally[0].layer += 2 - space.tally[0].layer % 2
    for slot in range(SHAPES_PER_WIDTH * limits.width):
        space.shapes[slot] = 0


@inlined
def _joins_layer(space: Workspace, limits: Effort, position: Position) -> bool:
    """Whether a position is worth a place. If so, it is counted as having one."""
    tally = space.tally[0]
    if position.moves + max(0, position.loose - COLUMNS * position.deals) >= tally.bound:
        return False
    # Without this cap, the beam fills up with reshuffles of its one best position.
    slot = _slot(position.shape, SHAPES_PER_WIDTH * limits.width)
    if space.shapes[slot] >= limits.alike or not _is_new(space, limits, position):
        return False
    space.shapes[slot] += 1
    return True


@inlined
def _note_win(space: Workspace, deck: Deck, position: Position) -> None:
    if position.runs >= deck.goal:
        space.tally[0].bound, space.tally[0].winner = position.moves, position.step


@compiled
def _list_children(space: Workspace, deck: Deck, costs: Costs, layer: Array) -> int:
    children, count = space.children, int64(0)
    for parent in range(len(layer)):
        if count + MOST_MOVES > len(children):
            break
        first = count
        count = list_moves(
            layer[parent], deck, costs, space.survey[0], children, count, boolean(False)
        )
        for index in range(first, count):
            children[index].parent = parent
    space.tally[0].work += count + _WORK_TO_EXPAND * len(layer)
    return int(count)


@compiled
def _sort_children(children: Array, buckets: Array) -> None:
    """Chain the children into buckets by score, which sorts them closely enough in two passes."""
    low, high = _WORST, -_WORST
    for child in children:
        low, high = min(low, child.score), max(high, child.score)
    scale = (len(buckets) << 16) // (high - low + 1)
    for bucket in range(len(buckets)):
        buckets[bucket] = _NO_CHILD
    for index in range(len(children) - 1, -1, -1):
        bucket = (children[index].score - low) * scale >> 16
        children[index].next, buckets[bucket] = buckets[bucket], index


@inlined
def _score_child(
    child: Position, parent: Position, deck: Deck, costs: Costs, estimate: int
) -> None:
    child.score = evaluate(child, deck, costs) if child.runs > parent.runs else estimate
    if child.turned and not parent.turned:
        child.first_look = first_look(child, parent, deck, costs)
        child.score += child.first_look


@compiled
def _build_layer(
    space: Workspace, deck: Deck, costs: Costs, limits: Effort, layer: Array, built: Array
) -> int:
    """Play the best moves of `layer` into `built`, and return how many there are."""
    count = _list_children(space, deck, costs, layer)
    buckets = space.buckets[: min(count, BUCKETS)]
    _sort_children(space.children[:count], buckets)
    _begin_layer(space, limits)
    size = 0
    for index in buckets:
        while index != _NO_CHILD and size < limits.width:
            child = space.children[index]
            index = child.next
            built[size] = layer[child.parent]
            position = built[size]
            move(position, deck, child.source, child.target, child.cards)
            space.tally[0].work += _WORK_TO_BUILD
            if _joins_layer(space, limits, position):
                _score_child(position, layer[child.parent], deck, costs, child.score)
                add_step(space, position, child.source, child.target, child.cards)
                _note_win(space, deck, position)
                size += 1
    return size


@compiled
def _fill_gaps(space: Workspace, deck: Deck, costs: Costs, position: Position) -> bool:
    """Play the least bad moves into gaps until a deal is allowed, if that can be done."""
    on_table = 0
    for height in position.height:
        on_table += height
    while not may_deal(position.gaps, on_table, deck.deal_on_empty):
        count = list_moves(
            position, deck, costs, space.survey[0], space.fills, int64(0), boolean(True)
        )
        space.tally[0].work += count + _WORK_TO_EXPAND
        if not count:
            return False
        best = space.fills[0]
        for fill in space.fills[1:count]:
            if fill.score < best.score:
                best = fill
        move(position, deck, best.source, best.target, best.cards)
        add_step(space, position, best.source, best.target, best.cards)
    return True


@compiled
def _offer_endings(
    space: Workspace, deck: Deck, stages: Array, limits: Effort, layer: Array, dealing: bool
) -> None:
    """Offer the better half of a layer to the pool, as it is or after a deal."""
    tally, position = space.tally[0], space.spare[0]
    tally.layer |= 1
    for index in range(min(len(layer), (limits.width + 1) // 2, 16 * limits.endings)):
        space.spare[0] = layer[index]
        steps = tally.steps
        if dealing:
            tally.work += _WORK_TO_DEAL
            if not _fill_gaps(space, deck, stages[position.deals], position):
                continue
            deal(position, deck)
            position.score = evaluate(position, deck, stages[position.deals])
        score = position.score + prospects(position, deck, stages[position.deals])
        if pool.admits(space, limits.endings, score):
            pool.add(space, limits.endings, position, score)
        else:
            tally.steps = steps


@compiled
def _search_stage(
    space: Workspace, deck: Deck, stages: Array, limits: Effort, size: int, dealing: bool
) -> None:
    """Search on from the first layer, and leave the best endings sorted in the pool."""
    tally, layer, built = space.tally[0], space.layers[0], space.layers[1]
    costs = stages[layer[0].deals]
    tally.pooled, tally.best, idle = 0, _WORST, 0
    # A layer adds a step for each position, and up to nine for each ending; a deal, one more each.
    last_step = len(space.trail) - COLUMNS * limits.width
    while size and idle < limits.patience and tally.steps < last_step and tally.work < limits.work:
        best = tally.best
        _offer_endings(space, deck, stages, limits, layer[:size], dealing)
        idle = 0 if tally.best < best else idle + 1
        size = _build_layer(space, deck, costs, limits, layer[:size], built)
        layer, built = built, layer
    pool.sort(space)


@inlined
def _forget(space: Workspace, limits: Effort) -> None:
    for slot in range(SEEN_PER_WIDTH * limits.width):
        space.seen[slot] = -1
    _begin_layer(space, limits)


@compiled
def _begin_stage(space: Workspace, deck: Deck, limits: Effort) -> int:
    """Make a first layer of the endings in the pool, and return its size."""
    _forget(space, limits)
    size, no_cards = 0, uint8(0)
    for place in range(space.tally[0].pooled):
        position = pool.ending(space, place)
        if size < limits.width and _joins_layer(space, limits, position):
            add_step(space, position, no_cards, no_cards, no_cards)
            _note_win(space, deck, position)
            space.layers[0, size] = position
            size += 1
    return size


@kernel
def search(
    space: Workspace, layout: Layout, stages: Array, limits: Effort, reach: int, bound: int
) -> None:
    """Search as far as `reach`, with one record of costs for each stage.

    The tally then names the shortest win under `bound` moves, if one was found, and the pool holds
    the last stage's endings. The path to an ending of `NEXT_DEAL` stops just before its deal.
    """
    tally, deck = space.tally[0], layout.deck[0]
    tally.work, tally.steps, tally.bound, tally.winner = 0, START + 1, bound, START
    tally.layer = 0
    space.layers[0, 0] = layout.position[0]
    root = space.layers[0, 0]
    root.moves, root.turned, root.first_look, root.step = 0, 0, 0, START
    root.score = evaluate(root, deck, stages[root.deals])
    _forget(space, limits)
    _is_new(space, limits, root)
    size = int64(1)
    for deals in range(root.deals, -1, -1):
        stage_limits = limits
        if not deals:  # No deal will come to the rescue, so the last stage tries for longer.
            endings = 1 if reach == THE_WIN else limits.endings
            stage_limits = Effort(
                limits.width, limits.alike, 3 * limits.patience, endings, limits.work
            )
        _search_stage(space, deck, stages, stage_limits, size, deals > 0 and reach != THIS_STAGE)
        if reach != THE_WIN or not deals:
            return
        size = _begin_stage(space, deck, limits)
        if not size:
            return
