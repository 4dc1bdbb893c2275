"""Where the work of flooding sockets queues, so that together they take little of a node."""

from typing import Final

_SECONDS_A_CREDIT: Final = 0.02


class Throttle:
    """A socket's own limit is not enough: fifty sockets at that limit would fill a core."""

    def __init__(self, seconds_each: float = _SECONDS_A_CREDIT) -> None:
        self._seconds_each = seconds_each
        self._free_at = 0.0

    def take_turn(self, cost: int, now: float) -> float:
        """How many seconds the work must wait."""
        turn = max(now, self._free_at)
        self._free_at = turn + cost * self._seconds_each
        return turn - now
