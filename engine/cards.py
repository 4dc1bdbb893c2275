"""Cards, as small integers and as text.

A card is `16 * suit + rank`, with ranks from 0 (Ace) to 12 (King). The unused numbers between the
suits mean that two cards differ by one only if they are neighbours in the same suit.
"""

from collections.abc import Iterable
from typing import Final

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
SUIT_STEP: Final = 16
ACE: Final = 0
KING: Final = 12

TEXT_OF: Final = {
    SUIT_STEP * s + r: rank + suit for s, suit in enumerate(SUITS) for r, rank in enumerate(RANKS)
}
CARD_OF: Final = {text: card for card, text in TEXT_OF.items()}


def card_texts(cards: Iterable[int]) -> list[str]:
    """Write cards as rank then suit, such as `["5C", "TH"]`."""
    return [TEXT_OF[card] for card in cards]
