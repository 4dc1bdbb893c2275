"""Hints, from the table alone, that never go round in circles.

A hint is the first action of a plan. But the next hint comes from a new search, which may prefer
the way back. So an adviser is heard only after a rehearsal shows that following its hints from
this table comes to an end. The table after that hint has a shorter rehearsal with the same
adviser, or is taken over by an earlier one; neither can happen for ever.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from spider_race.engine.cards import CARD_OF
from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, Action, Move
from spider_race.engine.rules import CARDS, Rules
from spider_race.engine.solver.blind import BlindPlayer
from spider_race.engine.solver.position import UNSEEN
from spider_race.engine.solver.weights import BLIND
from spider_race.engine.solver.workspace import Limits
from spider_race.engine.view import Table

MOST_HINTS: Final = 4
_REMEMBERED: Final = 4096

_ADVISERS: Final = (
    Limits(width=200, alike=8, patience=8, endings=1, work=250_000),
    Limits(width=40, alike=40, patience=5, endings=1),
    Limits(width=8, alike=8, patience=3, endings=1),
    Limits(width=1, alike=1, patience=1, endings=1),  # It only fills the gaps and deals.
)


class _Sight(NamedTuple):
    """A table without its count of moves, so that a return to it is noticed."""

    face_up: tuple[tuple[str, ...], ...]
    face_down: tuple[int, ...]
    deals: int
    cleared: str

    @classmethod
    def of(cls, table: Table) -> "_Sight":
        face_up = tuple(map(tuple, table.face_up))
        return cls(face_up, tuple(table.face_down), table.deals, table.cleared)

    def table(self) -> Table:
        face_up = list(map(list, self.face_up))
        return Table(face_up, list(self.face_down), self.deals, self.cleared, moves=0)


class Hinter:
    """Gives hints. One thread may use it at a time."""

    def __init__(self) -> None:
        self._advisers = {
            suits: [BlindPlayer(weights, limits) for limits in _ADVISERS]
            for suits, weights in BLIND.items()
        }
        # A player who follows a hint asks next about a table that its rehearsal has searched.
        self._advice = lru_cache(_REMEMBERED)(_advice)

    def hints(self, table: Table, rules: Rules, suits: int) -> list[Action]:
        """The best action, then good moves of other cards. Empty if nothing is useful."""
        advisers = self._advisers[suits]
        adviser = next((each for each in advisers if self._ends(each, table, rules)), None)
        best = adviser and self._advice(adviser, _Sight.of(table), rules)
        if not best:
            return []
        by_column: dict[int | None, Action] = {}
        for action in (best, *advisers[0].good_moves(table, rules)):
            by_column.setdefault(action.source if isinstance(action, Move) else None, action)
        return list(by_column.values())[:MOST_HINTS]

    def _ends(self, adviser: BlindPlayer, table: Table, rules: Rules) -> bool:
        """Whether this adviser's hints lead to a deal, a new card, a cleared run or a rest."""
        game, visited = _stand_in(table, rules), set()
        while (sight := _Sight.of(game.view())) not in visited:
            visited.add(sight)
            action = self._advice(adviser, sight, rules)
            if action is None or action == DEAL:
                return True
            game.play(action)
            step = game.history[-1]
            if step.turned or step.cleared:
                return True
        return False


def _advice(adviser: BlindPlayer, sight: _Sight, rules: Rules) -> Action | None:
    return next(iter(adviser.plan(sight.table(), rules)), None)


def _stand_in(table: Table, rules: Rules) -> Game:
    """A game that looks like the table, to rehearse on until a card would turn."""
    game = Game(bytes([UNSEEN] * CARDS), rules)
    game.columns = [
        bytes([UNSEEN] * down + [CARD_OF[text] for text in face_up])
        for down, face_up in zip(table.face_down, table.face_up, strict=True)
    ]
    game.face_down, game.deals, game.cleared = (
        bytearray(table.face_down),
        table.deals,
        table.cleared,
    )
    return game
