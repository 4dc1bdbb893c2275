"""A careless player, who needs only the face-up cards and a few microseconds for a move."""

from collections.abc import Iterable, Sequence

from spider_race.engine.cards import CARD_OF, SUIT_STEP
from spider_race.engine.notation import DEAL, UNDO, Move
from spider_race.engine.rules import COLUMNS


class CarelessPlayer:
    def __init__(self, face_up: Sequence[Sequence[str]], face_down: list[int], deals: int) -> None:
        self._up = [[CARD_OF[card] for card in cards] for cards in face_up]
        self._down, self._deals = face_down, deals
        self._filling = False

    def see(self, columns: Iterable[tuple[int, int, Sequence[str]]], deals: int) -> None:
        for column, down, cards in columns:
            self._down[column], self._up[column] = down, [CARD_OF[card] for card in cards]
        self._deals = deals

    def choose(self) -> str:
        """A legal action. At a dead end it undoes, and then walks into it again."""
        up = self._up
        empty = next((column for column in range(COLUMNS) if not up[column]), None)
        if not self._filling and (move := self._useful_move(empty)):
            return str(move)
        spare = next((column for column in range(COLUMNS) if len(up[column]) > 1), None)
        self._filling = bool(self._deals and empty is not None and spare is not None)
        if self._filling:
            assert empty is not None and spare is not None
            return str(Move(spare, empty))
        return DEAL if self._deals and empty is None else UNDO

    def _useful_move(self, empty: int | None) -> Move | None:
        """Onto its own suit, else onto another, else into a space to uncover a card."""
        up, other_suit, into_space = self._up, None, None
        for source, cards in enumerate(up):
            if not cards:
                continue
            start = len(cards) - 1
            while start and cards[start - 1] == cards[start] + 1:
                start -= 1
            wanted, count = cards[start] + 1, len(cards) - start
            settled = start and (cards[start - 1] - wanted) % SUIT_STEP == 0
            for target, pile in enumerate(up):
                if pile and target != source and (pile[-1] - wanted) % SUIT_STEP == 0:
                    if pile[-1] == wanted:
                        return Move(source, target, count)
                    if not settled:
                        other_suit = Move(source, target, count)
            if empty is not None and not settled and (start or self._down[source]):
                into_space = Move(source, empty, count)
        return other_suit or into_space
