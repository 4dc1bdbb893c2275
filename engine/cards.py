"""Cards, as small integers and as text.

A card is `16 * suit + rank`, with ranks from 0 (Ace) to 12 (King). The unused numbers between the
suits mean that two cards differ by one only if they are neighbours in the same suit.
"""

from collections.abc import Iterable, Sequence
from typing import Final

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
SUIT_COUNTS: Final = (1, 2, 4)
SUIT_STEP: Final = 16
ACE: Final = 0
KING: Final = 12
UNSEEN: Final = 14
"""Stands for a card that a player has not seen. It fits nowhere, and nothing fits on it."""

TEXT_OF: Final = {
    SUIT_STEP * s + r: rank + suit for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)
}
CARD_OF: Final = {text: card for card, text in TEXT_OF.items()}


def card_texts(cards: Iterable[int]) -> list[str]:
    """Write cards as rank then suit, such as `["5C", "TH"]`."""
    return [TEXT_OF[card] for card in cards]


def pack(suits: Sequence[str]) -> list[int]:
    """The 104 cards of a game in these suits: Ace to King eight times, the suits taking turns."""
    return [CARD_OF[rank + suit] for suit in [*suits] * (8 // len(suits)) for rank in RANKS]
