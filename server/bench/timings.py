"""Delays and their percentiles, with and without the moments when this machine stood still."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Final

import psutil

_SHORTEST_FREEZE: Final = 0.015
"""The kernel counts in steps of 10 ms, so one step may be the sum of many harmless ones."""


class Freezes:
    """The spans in which a hypervisor took a core away. A server's own pauses are never in them."""

    def __init__(self, now: float) -> None:
        self.seconds = 0.0
        self._starts: list[float] = []
        self._ends: list[float] = []
        self._looked, self._stolen = now, _stolen_seconds()

    def look(self, now: float) -> None:
        stolen = _stolen_seconds()
        longest = max(new - old for new, old in zip(stolen, self._stolen, strict=True))
        if longest >= _SHORTEST_FREEZE:
            self.add(self._looked - longest, now, longest)
        self._looked, self._stolen = now, stolen

    def add(self, start: float, end: float, seconds: float) -> None:
        self.seconds += seconds
        self._starts.append(start)
        # What piled up takes about as long again to clear.
        self._ends.append(max([end + seconds, *self._ends[-1:]]))

    def touch(self, start: float, end: float) -> bool:
        index = bisect_left(self._ends, start)
        return index < len(self._starts) and self._starts[index] <= end


def _stolen_seconds() -> list[float]:
    return [getattr(core, "steal", 0.0) for core in psutil.cpu_times(percpu=True)]


@dataclass(frozen=True)
class Delays:
    """In milliseconds. All but `raw_p99` and `most` leave freezes out."""

    count: int
    p50: float
    p99: float
    raw_p99: float
    most: float


class Timings:
    def __init__(self) -> None:
        self._starts, self._ends = array("d"), array("d")

    def add(self, start: float, end: float) -> None:
        self._starts.append(start)
        self._ends.append(end)

    def delays(self, freezes: Freezes) -> Delays | None:
        spans = list(zip(self._starts, self._ends, strict=True))
        if not spans:
            return None
        raw = sorted(end - start for start, end in spans)
        calm = sorted(end - start for start, end in spans if not freezes.touch(start, end)) or raw
        return Delays(len(raw), _ms(calm, 0.5), _ms(calm, 0.99), _ms(raw, 0.99), _ms(raw, 1))


def _ms(ordered: Sequence[float], share: float) -> float:
    return round(1000 * ordered[ceil(share * len(ordered)) - 1], 1)
