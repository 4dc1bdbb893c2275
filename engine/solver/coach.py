"""Hints for practice, which know the game so far, and the way out of a dead end."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.notation import Action
from spider_race.engine.reasons import Hint
from spider_race.engine.replay import replay, replaying
from spider_race.engine.rules import Rules
from spider_race.engine.seen import SeenGame
from spider_race.engine.solver.hints import Hinter, first_step
from spider_race.engine.solver.last_solved import last_solved
from spider_race.engine.solver.solutions import SECOND, OpenPlayer

_REMEMBERED: Final = 20_000
_BUDGET: Final = SECOND // 8


class Coach:
    """One thread may use it at a time."""

    def __init__(self, hinter: Hinter) -> None:
        self._hinter, self._player = hinter, OpenPlayer()
        # Two searches from neighbouring tables may each begin by going to the other. So a win is
        # kept for every table along it, and followed to its end.
        self._wins: OrderedDict[int, tuple[Sequence[Action], int]] = OrderedDict()

    def hints(self, seen: SeenGame) -> list[Hint]:
        """The usual hints, or none if they would end in a dead end without showing a new card.

        After an undo they might: the same tables get the same hints again.
        """
        *_, (game, sightings, _) = seen.moments()
        table, suits = game.view(), len(seen.suits)
        while not game.won:
            plan = self._hinter.plan(game.view(), seen.rules, suits)
            if not plan:
                return []
            game.play(plan[0])
            if sightings.note(game):
                break
        return self._hinter.explained(table, seen.rules, suits)

    def way_back(
        self, cards: bytes, suits: int, rules: Rules, actions: Sequence[Action]
    ) -> int | None:
        """How many undos lead to the last solved table, if there is one."""
        found = last_solved(self._player, cards, suits, rules, actions)
        if found is None:
            return None
        self._remember(replay(Game(cards, rules), actions[: found.after]), found.solution)
        return found.undos

    def winning_hints(
        self, cards: bytes, suits: int, rules: Rules, actions: Sequence[Action]
    ) -> list[Hint]:
        """The next action of a win that uses every card, or none if this table is not solved."""
        game = replay(Game(cards, rules), actions)
        table, key = game.view(), _key(game)
        if key not in self._wins and (win := self._player.win_from(game, _BUDGET)):
            self._remember(game, self._player.shorter(game, suits, win))
        if key not in self._wins:
            return []
        kept, played = self._wins[key]
        return [first_step(table, rules, kept[played:])]

    def _remember(self, game: Game, win: Sequence[Action]) -> None:
        keys = [_key(game), *(_key(game) for _ in replaying(game, win))]
        for played, key in enumerate(keys[:-1]):
            self._wins[key] = win, played
            self._wins.move_to_end(key)
        while len(self._wins) > _REMEMBERED:
            self._wins.popitem(last=False)


def _key(game: Game) -> int:
    return hash((game.columns, bytes(game.face_down), game.stock, game.deals, game.rules))
