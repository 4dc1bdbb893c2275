"""How much a store or a backup holds, in words that an operator can compare."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from spider_race.server.store import keys

_BOOKKEEPING: Final = {
    "format",
    "migrating",
    "clock",
    "nodes",
    "archive",
    "erased",
    "backed_up",
    "archive_offer",
    "archiving",
    "replicated",
    "forgotten",
}
"""The kinds of key that a server has before anyone has visited it."""


def kinds_of(pages: Iterable[Iterable[bytes]]) -> Counter[str]:
    """How many keys there are of each kind, such as `player`."""
    start = len(keys.PREFIX)
    names = (key[start:].partition(b":")[0] for page in pages for key in page)
    return Counter(name.decode(errors="replace") for name in names)


def is_empty(pages: Iterable[Iterable[bytes]]) -> bool:
    return all(kinds_of([page]).keys() <= _BOOKKEEPING for page in pages)


def describe(kinds: Counter[str], archived: int) -> str:
    races = kinds["result"] + archived
    return (
        f"{counted(kinds['player'], 'player')}, {counted(races, 'race')} "
        f"and {counted(kinds.total(), 'key')}"
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
