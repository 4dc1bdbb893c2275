"""What a node and its worker say to each other, over the worker's standard input and output."""

import pickle
import struct
from typing import Any, Final, Literal, NamedTuple

Kind = Literal["winnable", "par", "hints", "bot", "dead_end", "chances", "review"]
"""Each kind of job has a queue and a thread of its own, so that no kind waits for another."""

PATIENT: Final[frozenset[Kind]] = frozenset({"par", "chances", "review"})
"""These jobs take seconds, and no game in play waits for them, so they run at a lower priority."""

LENGTH: Final = struct.Struct("!I")


class Job(NamedTuple):
    number: int
    kind: Kind
    arguments: tuple[Any, ...]


class JobResult(NamedTuple):
    number: int
    result: Any = None
    error: Exception | None = None


WARMED_UP: Final = JobResult(number=0)
"""The worker's first message. Jobs count from 1."""


def frame(message: Job | JobResult) -> bytes:
    """A length, then a pickle: both ends are this program, on a pipe that nobody else holds."""
    body = pickle.dumps(message)
    return LENGTH.pack(len(body)) + body
