"""Bots: the blind player, with a short sight and a person's pace."""

from random import Random
from typing import Final, NamedTuple

from spider_race.engine.game import Game
from spider_race.engine.levels import Level
from spider_race.engine.notation import DEAL
from spider_race.engine.solver.blind import BlindPlayer, play_out
from spider_race.engine.solver.weights import BLIND
from spider_race.engine.solver.workspace import Limits


class Character(NamedTuple):
    sight: Limits
    quirks: int
    """How far each weight strays from its tuned value."""
    beat_ms: int
    """A usual move of a plan that is already made."""


CHARACTERS: Final[dict[Level, Character]] = {
    "easy": Character(Limits(width=1, alike=1, patience=2, endings=1), quirks=70, beat_ms=2400),
    "medium": Character(Limits(width=8, alike=2, patience=5, endings=1), quirks=10, beat_ms=1400),
    "hard": Character(Limits(width=100, alike=5, patience=8, endings=1), quirks=4, beat_ms=800),
}

# Pauses, in beats.
_STUDY_NEW_ROW: Final = 3.0
_SEE_NEW_CARD: Final = 0.6
_PLAN_A_MOVE: Final = 0.25
_DOUBT_BEFORE_DEAL: Final = 1.5
_DAYDREAM: Final = 6.0
_DAYDREAM_CHANCE: Final = 0.02

_QUICKEST_MS: Final = 300


def play_bot(game: Game, suits: int, level: Level, variant: int) -> list[tuple[int, str]]:
    """Play a game out, and return each action with its time in ms from the start."""
    character = CHARACTERS[level]
    # The cards have no say in the dice, so a pause tells nothing about an unseen card.
    dice = Random(f"{level} {variant}")
    weights = {}
    for term, stages in BLIND[suits].items():
        quirk = 0 if term.endswith("move") else dice.randint(-character.quirks, character.quirks)
        weights[term] = [weight + quirk for weight in stages]
    beat_ms = character.beat_ms * dice.uniform(0.88, 1.12)

    timed: list[tuple[int, str]] = []
    now_ms, thought = 0, _STUDY_NEW_ROW
    for plan in play_out(BlindPlayer(weights, character.sight), game):
        thought += _PLAN_A_MOVE * len(plan)
        for action in plan:
            beats = 1 + thought + _DOUBT_BEFORE_DEAL * (action == DEAL)
            beats += _DAYDREAM * (dice.random() < _DAYDREAM_CHANCE)
            now_ms += max(_QUICKEST_MS, round(beat_ms * beats * dice.lognormvariate(0, 0.35)))
            timed.append((now_ms, str(action)))
            thought = 0
        thought = _STUDY_NEW_ROW if plan[-1] == DEAL else _SEE_NEW_CARD
    return timed
