"""The blind player. It is given a `Table`, which has no field for an unseen card."""

from collections.abc import Iterator
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.notation import Action, Move
from spider_race.engine.replay import replay
from spider_race.engine.rules import Rules
from spider_race.engine.solver import planning
from spider_race.engine.solver.layout import blind_layout
from spider_race.engine.solver.terms import Weights, amounts
from spider_race.engine.solver.workspace import Effort, action_of, workspace
from spider_race.engine.view import Table

FULL_STRENGTH: Final = Effort(width=500, alike=16, patience=12, endings=1, work=560_000)
"""A plan takes two searches at most, bar rare tables, and this work keeps them within 20 ms."""


class BlindPlayer:
    """Plays with one set of weights. One thread may use it at a time."""

    def __init__(self, weights: Weights, limits: Effort = FULL_STRENGTH) -> None:
        self._costs = planning.judgement(weights, amounts())
        self._limits = limits
        self._space = workspace(limits.width)
        self._steps = planning.empty_plan()

    def plan(self, table: Table, rules: Rules) -> list[Action]:
        """The actions to play next, of which only the last may show a new card.

        It is empty when nothing helps. The same table always gets the same plan.
        """
        if table.won:
            return []
        layout = blind_layout(table, rules)
        length = planning.plan(self._space, layout, self._costs, self._limits, self._steps)
        return [action_of(step) for step in self._steps[:length]]

    def good_moves(self, table: Table, rules: Rules) -> list[Move]:
        """The moves that improve a table by themselves, best first."""
        layout = blind_layout(table, rules)
        count = planning.score_moves(self._space, layout, self._costs.usual)
        moves = self._space.fills[:count][["score", "source", "target", "cards"]].tolist()
        return [Move(*move) for change, *move in sorted(moves) if change < 0]


def play_out(player: BlindPlayer, game: Game) -> Iterator[list[Action]]:
    """Play a game through the engine, without undo, and yield each plan once it is played.

    It ends, because every plan turns a card, deals, or lowers the table's cost.
    """
    while plan := player.plan(game.view(), game.rules):
        replay(game, plan)
        yield plan
