"""One game of Spider, with unlimited undo."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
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
_FULL_RUNS = {
    suit: bytes(reversed(range(SUIT_STEP * s, SUIT_STEP * s + RUN_LENGTH)))
    for s, suit in enumerate(SUITS)
}


_NUMBER_OF = {action: number for number, action in enumerate(ACTIONS)}
# A step is kept in 4 bytes: a bit for each column that turned a card, one for each that cleared a
# run, and above them the number of its action.
_TURNED, _CLEARED, _ACTION_SHIFT = 1, 1 << COLUMNS, 2 * COLUMNS


@lru_cache(maxsize=4096)
def _unpack(step: int) -> Step:
    action = ACTIONS[step >> _ACTION_SHIFT]
    columns = action[:2] if isinstance(action, Move) else _ALL_COLUMNS
    turned = tuple(index for index in columns if step & _TURNED << index)
    cleared = tuple(index for index in columns if step & _CLEARED << index)
    return Step(str(action), turned, cleared)


@lru_cache(maxsize=64)
def _lay_out(cards: bytes) -> tuple[tuple[bytes, ...], bytes]:
    """The opening columns and the stock, which the games of one deal share."""
    bounds = pairwise(accumulate(rule.COLUMN_SIZES, initial=0))
    return tuple(cards[start:end] for start, end in bounds), cards[rule.STOCK_START :]


class Game:
    """The whole truth about one table. Show players `view()`, never this."""

    __slots__ = ("_steps", "cleared", "columns", "deals", "face_down", "moves", "rules", "stock")

    def __init__(self, cards: bytes, rules: Rules = STANDARD) -> None:
        columns, stock = _lay_out(cards)
        self.rules = rules
        self.columns = list(columns)
        self.face_down = bytearray(size - 1 for size in rule.COLUMN_SIZES)
        self.stock = stock
        """The stock as it was at the start; the last `deals` rows of ten are still to come."""
        self.deals = rule.DEALS
        self.cleared = ""
        self.moves = 0
        self._steps = array("I")

    @classmethod
    def from_seed(cls, seed: Seed, suits: int = 1, rules: Rules = STANDARD) -> Self:
        return cls(shuffle(seed, suits), rules)

    @property
    def history(self) -> list[Step]:
        """What can still be undone, oldest first."""
        return list(map(_unpack, self._steps))

    @property
    def runs(self) -> int:
        return len(self.cleared)

    @property
    def score(self) -> int:
        return rule.score(self.moves, self.runs)

    @property
    def won(self) -> bool:
        return len(self.cleared) == rule.RUNS_TO_WIN

    def face_up(self, column: int) -> list[str]:
        return card_texts(self.columns[column][self.face_down[column] :])

    def view(self) -> Table:
        return Table(
            face_up=[self.face_up(column) for column in _ALL_COLUMNS],
            face_down=list(self.face_down),
            deals=self.deals,
            cleared=self.cleared,
            moves=self.moves,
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
        fault = self.fault(action)
        if fault:
            raise Illegal(fault)
        if isinstance(action, Move):
            self._carry(*action)
            self.moves += 1
            return self._settle(action, action[:2])
        if action == DEAL:
            start = len(self.stock) - COLUMNS * self.deals
            for index in _ALL_COLUMNS:
                self.columns[index] += self.stock[start + index : start + index + 1]
            self.deals -= 1
            return self._settle(action, _ALL_COLUMNS)
        return self._undo()

    def fault(self, action: Action) -> Fault | None:
        """Why the action is not legal now, if it is not. Only what a player sees decides it."""
        if self.won:
            return Fault.GAME_WON
        if isinstance(action, Move):
            return self._move_fault(*action)
        if action == DEAL:
            if not self.deals:
                return Fault.STOCK_EMPTY
            sizes = [len(column) for column in self.columns]
            allowed = rule.may_deal(sizes.count(0), sum(sizes), self.rules.deal_on_empty)
            return None if allowed else Fault.GAP_BLOCKS_DEAL
        return None if self._steps else Fault.NOTHING_TO_UNDO

    def legal_actions(self) -> Iterator[Action]:
        """Every legal move, then the deal if it is legal. Undo is left out."""
        for source, column in enumerate(self.columns):
            for cards in range(1, len(column) - self.face_down[source] + 1):
                moves = (Move(source, target, cards) for target in _ALL_COLUMNS)
                yield from (move for move in moves if not self.fault(move))
        if not self.fault(DEAL):
            yield DEAL

    def _move_fault(self, source: int, target: int, cards: int) -> Fault | None:
        column, onto = self.columns[source], self.columns[target]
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

    def _carry(self, source: int, target: int, cards: int) -> None:
        column = self.columns[source]
        self.columns[target] += column[-cards:]
        self.columns[source] = column[:-cards]

    def _settle(self, action: Action, changed: Sequence[int]) -> Sequence[int]:
        """Clear finished runs, turn uncovered cards up, and remember both for undo."""
        step = _NUMBER_OF[action] << _ACTION_SHIFT
        for index in changed:
            column, down = self.columns[index], self.face_down[index]
            if len(column) - down >= RUN_LENGTH and column[-1] % SUIT_STEP == ACE:
                suit = TEXT_OF[column[-1]][1]
                if column.endswith(_FULL_RUNS[suit]):
                    self.columns[index] = column = column[:-RUN_LENGTH]
                    self.cleared += suit
                    step |= _CLEARED << index
            if down and down == len(column):
                self.face_down[index] -= 1
                step |= _TURNED << index
        self._steps.append(step)
        return changed

    def _undo(self) -> Sequence[int]:
        step = _unpack(self._steps.pop())
        self.moves += 1
        for index in step.turned:
            self.face_down[index] += 1
        for index in reversed(step.cleared):
            self.columns[index] += _FULL_RUNS[self.cleared[-1]]
            self.cleared = self.cleared[:-1]
        action = parse_action(step.action)
        if isinstance(action, Move):
            self._carry(action.target, action.source, action.cards)
            return action[:2]
        self.columns[:] = [column[:-1] for column in self.columns]
        self.deals += 1
        return _ALL_COLUMNS
