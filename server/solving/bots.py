"""A bot's whole game, at a person's pace."""

from random import Random
from typing import Final, NamedTuple

from spider_race.engine.bots.memory import Memory
from spider_race.engine.bots.player import RememberingPlayer
from spider_race.engine.game import Game
from spider_race.engine.levels import Level
from spider_race.engine.notation import DEAL, UNDO, Action, Move
from spider_race.engine.solver.blind import BlindPlayer
from spider_race.engine.solver.terms import STAGES, Weights, amounts, cost_tables
from spider_race.engine.solver.weights import BLIND, QUICK
from spider_race.server.solving.characters import CHARACTERS, Character

QUICKEST_MS: Final = 510
"""No minute holds more than two actions a second."""
LONGEST_MS: Final = 30_000
_TICK_MS: Final = 100
"""Times are given out in whole ticks, which a stored replay holds in fewer bytes."""

# Pauses, in beats. An action takes one beat, and an undo that follows another takes less.
_FURTHER_UNDO: Final = 0.3
_STUDY_NEW_ROW: Final = 3.0
_SEE_NEW_CARD: Final = 0.6
_PLAN_A_MOVE: Final = 0.25
_MOST_PLANNING: Final = 4.0
_DOUBT_BEFORE_DEAL: Final = 1.5
_FIND_NO_MOVE: Final = 6.0
_DAYDREAM: Final = 6.0
_DAYDREAM_CHANCE: Final = 0.02

_CURIOSITY: Final = 400
"""What a bot that tries again would give to turn a card that it has never seen."""


class BotGame(NamedTuple):
    actions: list[tuple[int, Action]]
    """Each after its time in ms from the start."""
    gave_up_ms: int | None
    """None if the bot won, or was still playing at the time limit."""


def play_bot(game: Game, suits: int, level: Level, variant: int, time_limit_ms: int) -> BotGame:
    """Play a game from its opening. Bots of one level with different variants play differently."""
    # Only the opening's face-up cards have a say in the dice, so they tell nothing of the others.
    dice = Random(f"{level} {variant} {game.view().face_up}")
    return _Bot(game, suits, CHARACTERS[level], dice, time_limit_ms).play()


class _Bot:
    """Carries out a player's plans on the real game, and keeps the clock."""

    def __init__(
        self, game: Game, suits: int, character: Character, dice: Random, time_limit_ms: int
    ) -> None:
        self._game, self._character, self._dice = game, character, dice
        self._limit_ms = time_limit_ms
        self._memory = Memory(game.view())
        blind = BlindPlayer(self._own_weights(BLIND[suits]), character.sight)
        costs = cost_tables({**QUICK, "hidden_unseen": [_CURIOSITY] * STAGES}, amounts())
        persistence = character.persistence._replace(tries=suits * character.persistence.tries)
        self._player = RememberingPlayer(self._memory, game.rules, blind, costs, persistence)
        self._beat_ms = character.beat_ms * dice.uniform(0.88, 1.12)
        self._timed: list[tuple[int, Action]] = []
        self._now_ms, self._thought = 0, _STUDY_NEW_ROW

    def play(self) -> BotGame:
        while self._racing:
            plan = self._player.go_on()
            if not plan:
                self._thought += _FIND_NO_MOVE
                plan = self._player.try_again(self._actions_left)
            elif self._dice.random() < self._character.dithering and self._dither():
                continue
            if not plan:
                return self._give_up()
            self._follow(plan)
        return BotGame(self._timed, None)

    @property
    def _racing(self) -> bool:
        return not self._game.won and self._now_ms <= self._limit_ms

    @property
    def _shown_ms(self) -> int:
        return self._now_ms - self._now_ms % _TICK_MS

    @property
    def _actions_left(self) -> int:
        """About how many actions there is still time for."""
        return int((self._limit_ms - self._now_ms) / self._beat_ms)

    def _own_weights(self, tuned: Weights) -> Weights:
        weights, most = {}, self._character.quirks
        for term, stages in tuned.items():
            quirk = 0 if term.endswith("move") else self._dice.randint(-most, most)
            weights[term] = [weight + quirk for weight in stages]
        return weights | {"move": [self._character.thrift] * STAGES}

    def _dither(self) -> bool:
        """Try any move and take it back, unless it got somewhere. Return whether it did."""
        moves = [action for action in self._game.legal_actions() if isinstance(action, Move)]
        if not moves:
            return False
        runs = self._game.runs
        self._follow([self._dice.choice(moves)])
        if self._memory.surprised or self._game.runs > runs:
            return True
        self._follow([UNDO])
        return False

    def _give_up(self) -> BotGame:
        way_back = self._player.way_back()
        if len(way_back) < self._actions_left:
            self._follow(way_back)
        self._wait(_FIND_NO_MOVE)
        return BotGame(self._timed, self._shown_ms if self._racing else None)

    def _follow(self, plan: list[Action]) -> None:
        """Play a plan until it shows a new card, or the time is up."""
        self._thought += min(_PLAN_A_MOVE * len(plan), _MOST_PLANNING)
        for index, action in enumerate(plan):
            if index and action == UNDO:
                self._wait(_FURTHER_UNDO)
            else:
                daydream = _DAYDREAM * (self._dice.random() < _DAYDREAM_CHANCE)
                self._wait(1 + self._thought + daydream + _DOUBT_BEFORE_DEAL * (action == DEAL))
            if not self._racing:
                return
            self._game.play(action)
            self._memory.note(action, self._game.view())
            self._timed.append((self._shown_ms, action))
            self._thought = 0
            if self._memory.surprised:
                self._thought = _STUDY_NEW_ROW if action == DEAL else _SEE_NEW_CARD
                return

    def _wait(self, beats: float) -> None:
        pause = round(self._beat_ms * beats * self._dice.lognormvariate(0, 0.35))
        self._now_ms += min(max(pause, QUICKEST_MS), LONGEST_MS)
