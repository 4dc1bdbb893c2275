"""Playing a list of actions: a log, a race file, a solution."""

from collections.abc import Iterable, Iterator

from spider_race.engine.errors import Illegal, Malformed
from spider_race.engine.game import Game
from spider_race.engine.notation import Action, parse_action


class Unplayable(Exception):
    """One action of a list was refused. The game has played all those before it."""

    def __init__(self, number: int, action: str, cause: Illegal | Malformed) -> None:
        super().__init__(number, action, cause)
        self.number = number
        """Its place in the list, from 1."""
        self.action = action
        self.cause = cause

    def __str__(self) -> str:
        return f"Action {self.number}: {self.cause}"


def replaying(game: Game, actions: Iterable[Action | str]) -> Iterator[Action]:
    """Play the actions one at a time, and yield each once it is played, or raise `Unplayable`.

    Between two actions the caller may look at the game, or let other tasks run.
    """
    for number, written in enumerate(actions, 1):
        try:
            action = parse_action(written) if isinstance(written, str) else written
            game.play(action)
        except (Illegal, Malformed) as error:
            raise Unplayable(number, str(written), error) from None
        yield action


def replay(game: Game, actions: Iterable[Action | str]) -> Game:
    """Play all the actions and return the same game, or raise `Unplayable`."""
    for _ in replaying(game, actions):
        pass
    return game
