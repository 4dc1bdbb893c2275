"""Keeps Python's full garbage collections, which stop the loop, away from a busy node."""

import asyncio
import gc
from collections.abc import Sized
from typing import Final

_FEW_SOCKETS: Final = 200
_LULL: Final = 5
_BUSY_FOR_AT_MOST: Final = 3600
_MIDDLE: Final = 3
_NEVER: Final = 2**30
_YOUNG: Final = 2000
"""More objects than a batch of actions holds, so most are freed before anything walks them."""


async def ration_full_collections(sockets: Sized) -> None:
    """Young objects are collected as usual. A full collection walks every socket's objects, so
    with many it waits for a lull, or an hour. Sockets, seats and rooms break most of their
    cycles as they end, so little builds up meanwhile."""
    gc.freeze()  # What exists by now is for good, and need never be walked.
    old = gc.get_threshold()[2]
    busy_seconds, lull_seconds = 0, _LULL
    while True:
        # When a proxy restarts, a crowd is gone for a moment. That is no lull.
        lull_seconds = 0 if len(sockets) > _FEW_SOCKETS else lull_seconds + 1
        busy_seconds = busy_seconds + 1 if lull_seconds < _LULL else 0
        if busy_seconds > _BUSY_FOR_AT_MOST:
            busy_seconds = 1
            gc.collect()
        gc.set_threshold(_YOUNG, _MIDDLE, _NEVER if busy_seconds else old)
        await asyncio.sleep(1)
