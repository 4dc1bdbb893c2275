"""Seeds. A seed names one deal for ever, so nothing here may change its output."""

import hashlib
import re
from collections.abc import Iterator
from typing import Final

from spider_race.engine.cards import CARD_OF, RANKS
from spider_race.engine.errors import Malformed
from spider_race.engine.notation import as_typed
from spider_race.engine.rules import CARDS

Seed = int | bytes
"""A numbered seed, or the 16 bytes of a secret one."""

SECRET_BYTES: Final = 16
LAST_NUMBER: Final = 2**32 - 1
_BLOCKS: Final = {1: "SSSSSSSS", 2: "SHSHSHSH", 4: "SHDCSHDC"}


def parse_seed(written: int | str) -> Seed:
    """Read a seed as a person would type or paste it, or raise `Malformed`."""
    text = "".join(as_typed(str(written)).split())
    if re.fullmatch(r"[0-9a-f]{32}", text):
        return bytes.fromhex(text)
    if re.fullmatch(r"\d{1,10}", text) and int(text) <= LAST_NUMBER:
        return int(text)
    # The text is not repeated: it may be a secret seed with one slip in it.
    raise Malformed(f"A seed is a number from 0 to {LAST_NUMBER}, or 32 hex digits.")


def seed_text(seed: Seed) -> str:
    return seed.hex() if isinstance(seed, bytes) else str(seed)


def seed_hash(seed: Seed) -> str | None:
    """The SHA-256 that commits to a secret seed. A number has none: it would give it away."""
    return hashlib.sha256(seed).hexdigest() if isinstance(seed, bytes) else None


def shuffle(seed: Seed, suits: int) -> bytes:
    """The 104 cards of a deal: the columns one after another, then the stock."""
    if suits not in _BLOCKS:
        raise Malformed(f"Spider is played with 1, 2 or 4 suits, not {suits}.")
    cards = [CARD_OF[rank + suit] for suit in _BLOCKS[suits] for rank in RANKS]
    if isinstance(seed, bytes):
        order = sorted(range(CARDS), key=lambda i: hashlib.sha256(seed + bytes([i])).digest())
        return bytes(cards[i] for i in order)
    words = _mulberry32(seed)
    for i in range(CARDS - 1, 0, -1):
        j = next(words) * (i + 1) >> 32
        cards[i], cards[j] = cards[j], cards[i]
    return bytes(cards)


def _mulberry32(state: int) -> Iterator[int]:
    mask = 0xFFFFFFFF
    while True:
        state = (state + 0x6D2B79F5) & mask
        word = (state ^ state >> 15) * (state | 1) & mask
        word ^= (word + (word ^ word >> 7) * (word | 61)) & mask
        yield word ^ word >> 14
