"""A player who plays blind until stuck, then undoes and tries again with what they have seen."""

from collections.abc import Iterator
from math import isqrt
from typing import Final, NamedTuple

from spider_race.engine.bots.memory import Memory
from spider_race.engine.notation import DEAL, Action
from spider_race.engine.rules import Rules
from spider_race.engine.solver import pool
from spider_race.engine.solver.beam import NO_BOUND, THE_WIN, search
from spider_race.engine.solver.blind import BlindPlayer
from spider_race.engine.solver.compiler import Array
from spider_race.engine.solver.layout import blind_layout
from spider_race.engine.solver.workspace import START, Effort, path_to, workspace
from spider_race.engine.view import Table

_COST_OF_AN_ACTION: Final = 8
"""What an undo or a move of a new try costs, in the units of a position's score."""
_WON: Final = -(10**6)
_MOST_WIDENING: Final = 3


class Persistence(NamedTuple):
    """How a player goes about trying again."""

    tries: int
    """How many times they go back before they give up."""
    reach: int
    """How many deals they think back over at first. Each try adds one."""
    width: int
    """The beam with which they think through the cards that they remember. Each try widens it."""


class _Line(NamedTuple):
    """Actions from the opening, and the table that the player expects at their end."""

    actions: list[Action]
    cost: int
    end: int
    """The hash of that table."""


class RememberingPlayer:
    """Chooses the actions of one game."""

    def __init__(
        self, memory: Memory, rules: Rules, blind: BlindPlayer, costs: Array, way: Persistence
    ) -> None:
        self._memory, self._rules, self._blind = memory, rules, blind
        self._costs, self._way = costs, way
        self._space = workspace(_MOST_WIDENING * way.width)
        self._tries = 0
        self._ends_tried: set[int] = set()
        self._furthest: tuple[tuple[int, int], list[Action]] | None = None

    def go_on(self) -> list[Action]:
        """The actions to play from the table, until one shows a new card. Empty when stuck."""
        memory = self._memory
        if self._tries and memory.surprised:
            line = self._best_line(len(memory.line))
            if line and (plan := memory.way_to(line.actions)):
                self._ends_tried.add(line.end)
                return plan
        return self._blind.plan(memory.table, self._rules)

    def try_again(self, most_actions: int) -> list[Action]:
        """When stuck: undos, and then another way. Empty if the player gives up."""
        memory = self._memory
        if not self._furthest or _progress(memory.table) >= self._furthest[0]:
            self._furthest = _progress(memory.table), list(memory.line)
        if self._rules.no_peeking or self._tries >= self._way.tries:
            return []
        self._tries += 1
        choices = []
        for start in self._stage_starts():
            line = self._best_line(start)
            if line and (line.cost == _WON or line.end not in self._ends_tried):
                plan = memory.way_to(line.actions)
                if 0 < len(plan) <= most_actions:
                    choices.append((line.cost + _COST_OF_AN_ACTION * len(plan), line.end, plan))
                    if line.cost == _WON:
                        break
        if not choices:
            return self.try_again(most_actions)
        _, end, plan = min(choices, key=lambda choice: choice[0])
        self._ends_tried.add(end)
        return plan

    def way_back(self) -> list[Action]:
        """After giving up: the actions back to the end of the try that got furthest."""
        return self._memory.way_to(self._furthest[1]) if self._furthest else []

    def _stage_starts(self) -> Iterator[int]:
        """The places in the line to go back to, nearest first: after each deal, then the start."""
        line = self._memory.line
        starts = [0, *(number for number, action in enumerate(line, 1) if action == DEAL)]
        return reversed(starts[-(self._way.reach + self._tries) :])

    def _best_line(self, start: int) -> _Line | None:
        """The best way to the end of the game from a table of the line, by the cards seen."""
        memory, space, first = self._memory, self._space, self._way.width
        width = min(first + first * self._tries // 4, _MOST_WIDENING * first)
        layout = blind_layout(memory.tables[start], self._rules, memory.cards)
        limits = Effort(width, max(2, isqrt(width) // 2), patience=8, endings=2 * width)
        search(space, layout, self._costs, limits, THE_WIN, NO_BOUND)
        tally, played = space.tally[0], memory.line[:start]
        if tally["winner"] != START:
            return _Line(played + path_to(space, tally["winner"]), _WON, end=0)
        if not tally["pooled"]:
            return None
        end = pool.endings(space)[0]
        return _Line(played + path_to(space, end["step"]), int(end["score"]), int(end["key"]))


def _progress(table: Table) -> tuple[int, int]:
    """What ranks those who have not won."""
    return table.runs, -sum(table.face_down)
