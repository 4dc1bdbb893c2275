"""Reads a deal's 104 cards as people write them, or as `deal --json` prints them."""

import json
import re
from collections import Counter
from itertools import accumulate, combinations
from typing import Final, Literal

from spider_race.engine.cards import CARD_OF, SUIT_COUNTS, SUITS, card_texts, pack
from spider_race.engine.errors import Malformed
from spider_race.engine.notation import as_typed
from spider_race.engine.rules import CARDS, COLUMN_SIZES, COLUMNS, STOCK_START

Order = Literal["rows", "columns"]
"""How the first 54 cards are listed. The stock always follows, ten cards for each deal."""

SENTENCES: Final = {
    "deal_order": "The text does not say whether the cards go row by row or column by column.",
    "deal_missing": "A deal has 104 cards, not {count}. Missing: {missing}.",
    "deal_extra": "A deal has 104 cards, not {count}. Extra: {extra}.",
    "deal_swapped": "These {count} cards do not make a deal. Missing: {missing}. Extra: {extra}.",
    "deal_word": 'On line {line}, "{word}" is not a card. Write cards like 10h, TH or T♥.',
    "deal_json": "The deal's JSON is broken on line {line}.",
    "deal_shape": "A deal starts with six cards in columns 1 to 4, and five in each of the others.",
}

_FEWEST_CARDS: Final = 20
"""Text with fewer cards is not taken for an attempt at a deal."""
_MOST_NAMED: Final = 20

_RANK: Final = "10|[2-9atjqk]"
_CARD: Final = re.compile(f"({_RANK})([shdc])")
_CARDS: Final = re.compile(f"(?:{_CARD.pattern})+")
_SUIT_FIRST: Final = re.compile(rf"\b([shdc])({_RANK})\b")
_SUIT_APART: Final = re.compile(rf"\b({_RANK}) ([♠♥♦♣♤♡♢♧])(?!\w)")
_SUIT_LETTERS: Final = str.maketrans("♠♥♦♣♤♡♢♧", "shdcshdc", "\ufe0e\ufe0f")
_WORD: Final = re.compile(r"[^\W_]+")
_STATED_ORDER: Final = re.compile(r"\A(row|column)s-")
_ORDER_IN_TITLE: Final = re.compile(r"\bby[ -](row|column)s?\b")

# Line lengths that only one order gives.
_TABLE_AS_DRAWN: Final = (10, 10, 10, 10, 10, 4)
_FACE_UP_ROW_LAST: Final = (10, 10, 10, 10, 4, 10)


class BadDeal(Malformed):
    """Cards that are not a deal. `reason` is a key of `SENTENCES`."""

    def __init__(self, reason: str, **values: str | int) -> None:
        super().__init__(SENTENCES[reason].format(**values))
        self.reason, self.values = reason, values


def read_deal(written: str, order: Order | None = None) -> bytes | None:
    """The cards, column by column and then the stock, or None if the text is no list of cards.

    `order` is for text that has no `rows-` or `columns-` in front, and is not JSON. Without it,
    the title or the lengths of the lines must tell, or else `BadDeal` asks.
    """
    text = as_typed(written)
    if stated := _STATED_ORDER.match(text):
        text, order = text[stated.end() :], _order(stated[1])
    if (cards := _from_json(text)) is not None:
        return cards
    lines = _card_lines(text)
    if lines is None:
        return None
    cards = _checked(b"".join(lines))
    lengths = tuple(map(len, lines))
    if (order or _evident_order(text, lengths)) == "columns":
        return cards
    table = cards[:STOCK_START]
    rows = [table[start : start + COLUMNS] for start in range(0, STOCK_START, COLUMNS)]
    if lengths[:6] == _FACE_UP_ROW_LAST:
        rows = lines[:6]
    columns = (row[column : column + 1] for column in range(COLUMNS) for row in rows)
    return b"".join(columns) + cards[STOCK_START:]


def _order(word: str) -> Order:
    return "rows" if word == "row" else "columns"


def _evident_order(text: str, lengths: tuple[int, ...]) -> Order:
    orders = {_order(word) for word in _ORDER_IN_TITLE.findall(text)}
    if lengths[:COLUMNS] == COLUMN_SIZES:
        orders.add("columns")
    if lengths[:6] in (_TABLE_AS_DRAWN, _FACE_UP_ROW_LAST):
        orders.add("rows")
    if len(orders) != 1:
        raise BadDeal("deal_order")
    return orders.pop()


def _words(text: str) -> list[str]:
    letters = _SUIT_APART.sub(r"\1\2", text).translate(_SUIT_LETTERS)
    return _WORD.findall(_SUIT_FIRST.sub(r"\2\1", letters))


def _cards(words: list[str], text: str) -> bytes:
    """The cards that some words of `text` name."""
    for word in words:
        if not _CARDS.fullmatch(word):
            lines = enumerate(map(_words, text.splitlines()), 1)
            line = next((number for number, others in lines if word in others), 1)
            raise BadDeal("deal_word", word=word[:20], line=line)
    found = _CARD.findall("".join(words))
    return bytes(CARD_OF[(rank.replace("10", "t") + suit).upper()] for rank, suit in found)


def _card_lines(text: str) -> list[bytes] | None:
    """The cards of each line that has some, less titles, and labels such as `Column 1:`."""
    lines: list[list[str]] = []
    stock_first = False
    for line in text.splitlines():
        words = _words(line)
        places = [place for place, word in enumerate(words) if _CARDS.fullmatch(word)]
        label = words[: places[0]] if places else words
        stock_first |= label == ["stock"] and not lines
        # A title can hold a word that is also a card, such as "as" or "4s".
        if places and (lines or 2 * sum(len(words[at]) for at in places) > len("".join(words))):
            lines.append(words[len(label) :])
    if sum(len(_CARD.findall(" ".join(words))) for words in lines) < _FEWEST_CARDS:
        return None
    cards = [_cards(words, text) for words in lines]
    ends = list(accumulate(map(len, cards)))
    if stock_first and CARDS - STOCK_START in ends:
        table = ends.index(CARDS - STOCK_START) + 1
        return cards[table:] + cards[:table]
    return cards


def _from_json(text: str) -> bytes | None:
    try:
        deal, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
        piles = [*deal["columns"], deal["stock"]]
    except json.JSONDecodeError as error:
        if '"columns"' in text:
            raise BadDeal("deal_json", line=error.lineno) from None
        return None
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    cards = [_cards(_words(json.dumps(pile, ensure_ascii=False)), text) for pile in piles]
    whole = _checked(b"".join(cards))
    if tuple(map(len, cards[:-1])) != COLUMN_SIZES:
        raise BadDeal("deal_shape")
    return whole


def _checked(cards: bytes) -> bytes:
    """Compare the cards with the nearest pack of one, two or four suits."""
    given = Counter(cards)
    packs = (Counter(pack(suits)) for n in SUIT_COUNTS for suits in combinations(SUITS, n))
    nearest = max(packs, key=lambda whole: (whole & given).total())
    wrong = {"missing": nearest - given, "extra": given - nearest}
    named = {kind: _named(counts) for kind, counts in wrong.items() if counts}
    if named:
        kind = "swapped" if len(named) == 2 else next(iter(named))
        raise BadDeal(f"deal_{kind}", count=len(cards), **named)
    return cards


def _named(counts: Counter[int]) -> str:
    texts = card_texts(sorted(counts.elements()))
    return " ".join(texts[:_MOST_NAMED]) + " …" * (len(texts) > _MOST_NAMED)
