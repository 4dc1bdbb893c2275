"""A game as its player saw it. Advice that is made from this cannot use or show other cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Final, NamedTuple

from spider_race.engine.cards import CARD_OF, SUIT_STEP, SUITS, UNSEEN
from spider_race.engine.game import Game
from spider_race.engine.notation import Action
from spider_race.engine.replay import replay, replaying
from spider_race.engine.rules import CARDS, COLUMN_SIZES, COLUMNS, Rules
from spider_race.engine.view import Table

_STARTS: Final = tuple(accumulate(COLUMN_SIZES[:-1], initial=0))


class Sightings:
    """Which of a deal's 104 places have been face up so far. Undo takes none away."""

    def __init__(self, game: Game) -> None:
        self._face_down, self._deals = bytes(game.face_down), game.deals

    def note(self, game: Game) -> bool:
        """Look at the game after an action, and say whether it shows a card for the first time."""
        before = self._face_down, self._deals
        self._face_down = bytes(map(min, self._face_down, game.face_down))
        self._deals = min(self._deals, game.deals)
        return (self._face_down, self._deals) != before

    def of(self, cards: bytes) -> bytes:
        """The deal's cards, with `UNSEEN` in each place that has never been face up."""
        known = bytearray(cards)
        for start, count in zip(_STARTS, self._face_down, strict=True):
            known[start : start + count] = [UNSEEN] * count
        known[CARDS - COLUMNS * self._deals :] = [UNSEEN] * COLUMNS * self._deals
        return bytes(known)


@dataclass(frozen=True, slots=True)
class SeenGame:
    cards: bytes
    """The deal, with `UNSEEN` for each card that the player never saw."""
    suits: str
    """The suits of the pack, such as `SH`."""
    rules: Rules
    actions: Sequence[Action]

    def moments(self) -> Iterator[tuple[Game, Sightings, bool]]:
        """The game before any action and after each, and whether that action showed a new card.

        It is the same `Game` each time, played on.
        """
        game = Game(self.cards, self.rules)
        sightings = Sightings(game)
        yield game, sightings, False
        for _ in replaying(game, self.actions):
            yield game, sightings, sightings.note(game)


class GameWithDeal(NamedTuple):
    """A game's whole deal, and what was played on it."""

    cards: bytes
    rules: Rules
    actions: Sequence[Action | str]

    @property
    def suits(self) -> str:
        return "".join(SUITS[suit] for suit in sorted({card // SUIT_STEP for card in self.cards}))

    def after(self, count: int | None = None) -> Game:
        """The game after so many actions, or after all."""
        return replay(Game(self.cards, self.rules), self.actions[:count])

    def seen(self) -> SeenGame:
        """Leave out the cards that were never face up, or raise `Unplayable`."""
        game = Game(self.cards, self.rules)
        sightings, played = Sightings(game), []
        for action in replaying(game, self.actions):
            sightings.note(game)
            played.append(action)
        return SeenGame(sightings.of(self.cards), self.suits, self.rules, played)


def stand_in(table: Table, rules: Rules, guess: bytes = bytes([UNSEEN] * CARDS)) -> Game:
    """A game that looks like the table, to try lines on.

    Hidden cards come from `guess`, which lists the columns' cards first and ends with the stock.
    Without one they are blank, and the game has no `view()` once it has turned or dealt a card.
    """
    game, columns, start = Game(guess, rules), [], 0
    for down, face_up in zip(table.face_down, table.face_up, strict=True):
        columns.append(guess[start : start + down] + bytes(CARD_OF[text] for text in face_up))
        start += down + len(face_up)
    game.columns, game.face_down = columns, bytearray(table.face_down)
    game.deals, game.cleared = table.deals, table.cleared
    return game
