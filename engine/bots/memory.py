"""All that a bot knows. It is told only its own actions, and the tables that they led to."""

from spider_race.engine.cards import ACE, CARD_OF, RANKS
from spider_race.engine.notation import DEAL, UNDO, Action
from spider_race.engine.rules import CARDS, COLUMNS
from spider_race.engine.solver.layout import COLUMN_STARTS, NOTHING_KNOWN
from spider_race.engine.view import Table


class Memory:
    def __init__(self, opening: Table) -> None:
        self.cards = bytearray(NOTHING_KNOWN)
        """The deal's cards in the order in which they are laid out, as far as they were seen."""
        self.line: list[Action] = []
        """The actions that lead from the opening to the table. Those undone are left out."""
        self.tables = [opening]
        """The table before each action of the line, and the one after the last."""
        self.surprised = False
        """Whether the last action showed a card for the first time."""

    @property
    def table(self) -> Table:
        return self.tables[-1]

    def note(self, action: Action, table: Table) -> None:
        """Take in an action and the table after it."""
        self.surprised = False
        if action == UNDO:
            del self.line[-1], self.tables[-1]
            return
        before = self.table
        for column, down in enumerate(table.face_down):
            face_up = table.face_up[column]
            if down < before.face_down[column]:
                self._learn(COLUMN_STARTS[column] + down, face_up[0])
            if action == DEAL:
                # A dealt card that is gone at once was the Ace that finished a run.
                had = before.face_up[column]
                card = face_up[-1] if len(face_up) > len(had) else RANKS[ACE] + had[-1][1]
                self._learn(CARDS - COLUMNS * before.deals + column, card)
        self.line.append(action)
        self.tables.append(table)

    def way_to(self, line: list[Action]) -> list[Action]:
        """The undos and actions that turn the present line into another."""
        pairs = enumerate(zip(self.line, line, strict=False))
        shared = next((n for n, (a, b) in pairs if a != b), min(len(self.line), len(line)))
        undos: list[Action] = [UNDO] * (len(self.line) - shared)
        return undos + line[shared:]

    def _learn(self, place: int, text: str) -> None:
        self.surprised |= self.cards[place] != CARD_OF[text]
        self.cards[place] = CARD_OF[text]
