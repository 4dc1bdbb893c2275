"""How much a store or a backup holds, in words that an operator can compare."""

from collections import Counter


def describe(kinds: Counter[str], archived: int) -> str:
    races = kinds["result"] + archived
    return (
        f"{counted(kinds['player'], 'player')}, {counted(races, 'race')} "
        f"and {counted(kinds.total(), 'key')}"
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
