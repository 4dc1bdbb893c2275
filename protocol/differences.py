"""The differences between two rooms as they are sent: plain maps, lists and values."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from spider_race.protocol.events import Difference

_Path = list[str | int]


def differences(before: Any, after: Any, path: _Path | None = None) -> Iterator[Difference]:
    """What turns `before` into `after`."""
    path = path or []
    if before == after:
        return
    if isinstance(before, list) and isinstance(after, list):
        yield from _of_lists(before, after, path)
    elif isinstance(before, dict) and isinstance(after, dict):
        for key, value in after.items():
            if key in before:
                yield from differences(before[key], value, [*path, key])
            else:
                yield Difference([*path, key], value, None)
        yield from (Difference([*path, key], None, 1) for key in before.keys() - after.keys())
    else:
        yield Difference(path, after, None)


def _of_lists(before: list[Any], after: list[Any], path: _Path) -> Iterator[Difference]:
    """Describe the change as edits to single items, or as one slice that is replaced."""
    shortest = min(len(before), len(after))
    head = next((n for n in range(shortest) if before[n] != after[n]), shortest)
    tail = next((n for n in range(shortest - head) if before[~n] != after[~n]), shortest - head)
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    if len(old) == len(new):
        in_place = [
            difference
            for index, pair in enumerate(zip(old, new, strict=True), head)
            for difference in differences(*pair, [*path, index])
        ]
        if len(in_place) <= 2 * len(new):  # Otherwise it is shorter to send the whole slice.
            yield from in_place
            return
    yield Difference([*path, head], new, len(old))


def apply(room: dict[str, Any], changes: Iterable[Difference]) -> None:
    for change in changes:
        # A client drops the fields that a newer server has added, and so skips their changes.
        with suppress(KeyError):
            _apply(room, change)


def _apply(holder: Any, change: Difference) -> None:
    (*steps, last), value, removed = change
    for step in steps:
        holder = holder[step]
    if removed is None:
        holder[last] = value
    elif isinstance(last, int):
        holder[last : last + removed] = value
    else:
        del holder[last]
