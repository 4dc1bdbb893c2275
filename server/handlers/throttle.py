"""Where the requests of flooding sockets queue, so that together they take little of a node."""

from typing import Final

_SECONDS_PER_CREDIT: Final = 0.02


class Throttle:
    """A socket's own limit is not enough: fifty sockets at that limit would fill a core."""

    def __init__(self) -> None:
        self._free_at = 0.0

    def take_turn(self, cost: int, now: float) -> float:
        """How many seconds the request must wait."""
        turn = max(now, self._free_at)
        self._free_at = turn + cost * _SECONDS_PER_CREDIT
        return turn - now
