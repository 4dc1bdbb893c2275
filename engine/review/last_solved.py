"""The last table of a game from which the solver still wins, with every card known."""

from collections.abc import Sequence
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.notation import UNDO, Action
from spider_race.engine.review.report import LastSolved
from spider_race.engine.rules import DEALS
from spider_race.engine.seen import GameWithDeal
from spider_race.engine.solver.solutions import SECOND, OpenPlayer

_GLANCE: Final = SECOND // 50
_SECOND_LOOK: Final = SECOND // 4
_SECOND_LOOKS: Final = 2
_FIRST_TABLE: Final = SECOND


def standing_line(actions: Sequence[Action | str]) -> tuple[list[Action | str], list[int]]:
    """The actions that were never undone, and the last `after` of each table along them."""
    line: list[Action | str] = []
    afters = [0]
    for after, action in enumerate(actions, 1):
        if action == UNDO:
            line.pop()
            afters[-2:] = [after]
        else:
            line.append(action)
            afters.append(after)
    return line, afters


def second_look(player: OpenPlayer, game: Game) -> list[Action] | None:
    """The longest search that a table gets. It finds each win that a shorter one finds."""
    opening = game.deals == DEALS and not game.history
    return player.win_from(game, _FIRST_TABLE if opening else _SECOND_LOOK)


def last_solved(player: OpenPlayer, played: GameWithDeal) -> LastSolved | None:
    """Bisect along the game. A table that can be won has only such tables before it.

    But a search can fail on a table that can be won, so the first table that fails is searched
    again, for longer. A game that was won has no last solved table.
    """
    line, afters = standing_line(played.actions)
    table = played._replace(actions=line).after
    if table(len(line)).won:
        return None
    solved, win = -1, None
    for _ in range(_SECOND_LOOKS):
        failed = len(line) + 1
        while failed - solved > 1:
            middle = (solved + failed + 1) // 2
            if (found := player.win_from(table(middle), _GLANCE)) is None:
                failed = middle
            else:
                solved, win = middle, found
        if failed > len(line):
            break
        found = second_look(player, table(failed))
        if found is None:
            break
        solved, win = failed, found
    if win is None:
        return None
    solution = player.shorter(table(solved), len(played.suits), win)
    return LastSolved(afters[solved], len(line) - solved, solution)
