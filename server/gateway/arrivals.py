"""Lets the loop read all ready sockets before any of what they sent is handled.

Going back and forth between the kernel and Python for each socket keeps both out of the
processor's caches, which costs about 2% of a move.
"""

import asyncio
import logging
from collections.abc import Callable

logger = logging.getLogger(__name__)


class Arrivals:
    def __init__(self) -> None:
        self._waiting: list[tuple[Callable[[bytes], None], bytes]] = []

    def add(self, take: Callable[[bytes], None], data: bytes) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._hand_over)
        self._waiting.append((take, data))

    def _hand_over(self) -> None:
        arrived, self._waiting = self._waiting, []
        for take, data in arrived:
            try:
                take(data)
            except Exception:
                logger.exception("A message could not be handled.")
