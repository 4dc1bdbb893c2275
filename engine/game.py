"""One game of Spider."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Self

from spider_race.engine import rules as rule
from spider_race.engine.cards import ACE, SUIT_STEP, SUITS, TEXT_OF, card_texts
from spider_race.engine.errors import Fault, Illegal
from spider_race.engine.notation import ACTIONS, DEAL, Action, Move, parse_action
from spider_race.engine.rules import COLUMNS, RUN_LENGTH, STANDARD, Rules
from spider_race.engine.seeds import Seed, shuffle
from spider_race.engine.view import Step, Table

_ALL_COLUMNS = range(COLUMNS)
_BETWEEN = b"\xff"
"""A game keeps its columns in one string, with this between them: ten take three times the room."""
_FULL_RUNS = {
    suit: bytes(reversed(range(SUIT_STEP * s, SUIT_STEP * s + RUN_LENGTH)))
    for s, suit in enumerate(SUITS)
}


_NUMBER_OF = {action: number for number, action in enumerate(ACTIONS)}
# A game's trail holds each action's number, and after it one of these plus a column for each card
# that the action turned and each run that it cleared. Undo reads it backwards.
_TURNED = len(ACTIONS)
_CLEARED = _TURNED + COLUMNS


@cache
def _bare_step(number: int) -> Step:
    return Step(str(ACTIONS[number]), (), ())


@lru_cache(maxsize=64)
def _lay_out(cards: bytes) -> tuple[bytes, bytes]:
    """The opening columns and the stock, which the games of one deal share."""
    bounds = pairwise(accumulate(rule.COLUMN_SIZES, initial=0))
    return _BETWEEN.join(cards[start:end] for start, end in bounds), cards[rule.STOCK_START :]


def _carry(columns: list[bytes], source: int, target: int, cards: int) -> None:
    column = columns[source]
    columns[target] += column[-cards:]
    columns[source] = column[:-cards]


class Game:
    """The whole truth about one table. Show players `view()`, never this."""

    __slots__ = ("_columns", "_trail", "cleared", "deals", "face_down", "moves", "rules", "stock")

    def __init__(self, cards: bytes, rules: Rules = STANDARD) -> None:
        if not 1 <= rules.goal <= rule.RUNS_TO_WIN:
            raise ValueError(f"The goal is from 1 to {rule.RUNS_TO_WIN} runs, not {rules.goal}.")
        self._columns, stock = _lay_out(cards)
        self.rules = rules
        self.face_down = bytearray(size - 1 for size in rule.COLUMN_SIZES)
        self.stock = stock
        """The stock as it was at the start; the last `deals` rows of ten are still to come."""
        self.deals = rule.DEALS
        self.cleared = ""
        self.moves = 0
        self._trail = array("H")

    @classmethod
    def from_seed(cls, seed: Seed, suits: int = 1, rules: Rules = STANDARD) -> Self:
        return cls(shuffle(seed, suits), rules)

    @property
    def columns(self) -> tuple[bytes, ...]:
        """Each column's cards, from the most deeply buried."""
        return tuple(self._columns.split(_BETWEEN))

    @columns.setter
    def columns(self, columns: Iterable[bytes]) -> None:
        self._columns = _BETWEEN.join(columns)

    @property
    def history(self) -> list[Step]:
        """What can still be undone, oldest first."""
        steps: list[Step] = []
        for mark in self._trail:
            if mark < _TURNED:
                steps.append(_bare_step(mark))
            elif mark < _CLEARED:
                steps[-1] = steps[-1]._replace(turned=(*steps[-1].turned, mark - _TURNED))
            else:
                steps[-1] = steps[-1]._replace(cleared=(*steps[-1].cleared, mark - _CLEARED))
        return steps

    @property
    def runs(self) -> int:
        return len(self.cleared)

    @property
    def score(self) -> int:
        return rule.score(self.moves, self.runs)

    @property
    def won(self) -> bool:
        """One deal can clear two runs at once, so a winner may have more than the goal."""
        return len(self.cleared) >= self.rules.goal

    def shown(self, indexes: Iterable[int]) -> list[tuple[int, int, list[str]]]:
        """What a player sees of some columns: the index, face-down count and face-up cards."""
        columns, down = self._columns.split(_BETWEEN), self.face_down
        return [
            (index, down[index], card_texts(columns[index][down[index] :])) for index in indexes
        ]

    def view(self) -> Table:
        return Table(
            face_up=[cards for _, _, cards in self.shown(_ALL_COLUMNS)],
            face_down=list(self.face_down),
            deals=self.deals,
            cleared=self.cleared,
            moves=self.moves,
            goal=self.rules.goal,
        )

    def cards(self) -> dict[str, list[list[str]] | list[str]]:
        """Every card, the hidden ones too."""
        stock = self.stock[len(self.stock) - COLUMNS * self.deals :]
        return {"columns": [card_texts(c) for c in self.columns], "stock": card_texts(stock)}

    def __str__(self) -> str:
        return str(self.view())

    def play(self, action: Action | str) -> Sequence[int]:
        """Apply an action and return the columns that it changed, or raise `Illegal`."""
        if isinstance(action, str):
            action = parse_action(action)
        columns = self._columns.split(_BETWEEN)
        fault = self._fault(columns, action)
        if fault:
            raise Illegal(fault)
        if isinstance(action, Move):
            _carry(columns, *action)
            self.moves += 1
            changed = self._settle(columns, action, action[:2])
        elif action == DEAL:
            start = len(self.stock) - COLUMNS * self.deals
            for index in _ALL_COLUMNS:
                columns[index] += self.stock[start + index : start + index + 1]
            self.deals -= 1
            changed = self._settle(columns, action, _ALL_COLUMNS)
        else:
            changed = self._undo(columns)
        self._columns = _BETWEEN.join(columns)
        return changed

    def fault(self, action: Action) -> Fault | None:
        """Why the action is not legal now, if it is not. Only what a player sees decides it."""
        return self._fault(self.columns, action)

    def legal_actions(self) -> Iterator[Action]:
        """Every legal move, then the deal if it is legal. Undo is left out."""
        columns = self.columns
        for source, column in enumerate(columns):
            for cards in range(1, len(column) - self.face_down[source] + 1):
                moves = (Move(source, target, cards) for target in _ALL_COLUMNS)
                yield from (move for move in moves if not self._fault(columns, move))
        if not self._fault(columns, DEAL):
            yield DEAL

    def _fault(self, columns: Sequence[bytes], action: Action) -> Fault | None:
        if self.won:
            return Fault.GAME_WON
        if isinstance(action, Move):
            return self._move_fault(columns, *action)
        if action == DEAL:
            if not self.deals:
                return Fault.STOCK_EMPTY
            sizes = [len(column) for column in columns]
            allowed = rule.may_deal(sizes.count(0), sum(sizes), self.rules.deal_on_empty)
            return None if allowed else Fault.GAP_BLOCKS_DEAL
        if self._trail:
            return None
        shown = self.deals < rule.DEALS or sum(self.face_down) < rule.FACE_DOWN_AT_START
        return Fault.NO_PEEKING if self.rules.no_peeking and shown else Fault.NOTHING_TO_UNDO

    def _move_fault(
        self, columns: Sequence[bytes], source: int, target: int, cards: int
    ) -> Fault | None:
        column, onto = columns[source], columns[target]
        if source == target:
            return Fault.SAME_COLUMN
        if not column:
            return Fault.EMPTY_COLUMN
        if cards > len(column) - self.face_down[source]:
            return Fault.TOO_FEW_CARDS
        if cards > 1:
            lifted, under = column[1 - cards :], column[-cards:]
            if not all(map(rule.follows, lifted, under)):
                if not all(map(rule.fits, lifted, under)):
                    return Fault.NOT_A_RUN
                if not self.rules.mixed_runs:
                    return Fault.MIXED_SUITS
        if onto and not rule.fits(column[-cards], onto[-1]):
            return Fault.WRONG_RANK
        return None

    def _settle(
        self, columns: list[bytes], action: Action, changed: Sequence[int]
    ) -> Sequence[int]:
        """Clear finished runs, turn uncovered cards up, and remember both for undo."""
        self._trail.append(_NUMBER_OF[action])
        turned = False
        for index in changed:
            column, down = columns[index], self.face_down[index]
            if len(column) - down >= RUN_LENGTH and column[-1] % SUIT_STEP == ACE:
                suit = TEXT_OF[column[-1]][1]
                if column.endswith(_FULL_RUNS[suit]):
                    columns[index] = column = column[:-RUN_LENGTH]
                    self.cleared += suit
                    self._trail.append(_CLEARED + index)
            if down and down == len(column):
                self.face_down[index] -= 1
                self._trail.append(_TURNED + index)
                turned = True
        if self.rules.no_peeking and (turned or action == DEAL):
            del self._trail[:]
        return changed

    def _undo(self, columns: list[bytes]) -> Sequence[int]:
        self.moves += 1
        while (mark := self._trail.pop()) >= _TURNED:
            if mark < _CLEARED:
                self.face_down[mark - _TURNED] += 1
            else:
                columns[mark - _CLEARED] += _FULL_RUNS[self.cleared[-1]]
                self.cleared = self.cleared[:-1]
        action = ACTIONS[mark]
        if isinstance(action, Move):
            _carry(columns, action.target, action.source, action.cards)
            return action[:2]
        columns[:] = [column[:-1] for column in columns]
        self.deals += 1
        return _ALL_COLUMNS
