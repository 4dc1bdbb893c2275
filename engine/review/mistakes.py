"""Finds a game's worst actions. The curve names suspects, and play-outs confirm or clear them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Final

import numpy as np

from spider_race.engine.cards import UNSEEN
from spider_race.engine.notation import UNDO, Action
from spider_race.engine.review.explanation import why_better
from spider_race.engine.review.forecaster import Forecaster, Situation
from spider_race.engine.review.report import Curve, Mistake
from spider_race.engine.rules import COLUMNS
from spider_race.engine.seen import SeenGame
from spider_race.engine.solver.blind import BlindPlayer
from spider_race.engine.solver.compiler import Array
from spider_race.engine.solver.hints import Sight
from spider_race.engine.solver.solutions import SECOND

MOST_MISTAKES: Final = 3

_MOST_SUSPECTS: Final = 16
_LEAST_SUSPECTED: Final = 0.004
_LONG_LINE: Final = 12
"""A line of this length needs twice the gain to be preferred: short ones teach more."""
_PUT_RIGHT: Final = 8
"""An action that is undone within this many more was only a try."""
_APART: Final = 4

_BUDGET: Final = SECOND * 6 // 5
"""Once a review's play-outs have done this much work, no more are begun."""

# Counted in pairs of play-outs: the played action and the better line, over the same guessed cards.
_BATCH: Final = 20
_FEWEST: Final = 40
_MOST: Final = 160


@dataclass
class Suspect:
    after: int
    at: Situation
    known: bytes
    """The deal as far as it had been seen by then."""
    played: Action
    better: list[Action]
    interest: float
    """The loss that the chances alone suggest, less for a long line."""
    outcomes: Array = field(default_factory=lambda: np.zeros((2, 0)))
    """Of the play-outs so far: a row for the played action, and one for the better line."""

    @property
    def pairs(self) -> int:
        return int(self.outcomes.shape[1])

    def repeats(self, other: "Suspect") -> bool:
        """Whether the two are one lesson: close together, or the same miss after an undo."""
        aims = {(*x.at.table.face_down, x.at.table.deals, x.better[-1]) for x in (self, other)}
        return abs(self.after - other.after) < _APART or len(aims) == 1

    def margin(self, errors: float) -> float:
        """By how much the loss, moved by so many standard errors, is worth a player's attention.

        Near 0%, fewer points are: to go from 6% to 3% is to lose half one's chance.
        """
        losses, chance = self.outcomes[1] - self.outcomes[0], self.outcomes.mean()
        worth = max(0.015, 0.06 * sqrt(chance))
        return float(losses.mean() + errors * losses.std(ddof=1) / sqrt(self.pairs) - worth)

    def play_more(self, forecaster: Forecaster) -> None:
        self.outcomes = np.hstack([self.outcomes, self._batch(forecaster, self.at)])

    def knew_better(self, forecaster: Forecaster) -> bool:
        """Whether cards that the player had seen before an undo speak for the played action."""
        table = self.at.table
        if self.known.count(UNSEEN) == sum(table.face_down) + COLUMNS * table.deals:
            return False
        played, better = self._batch(forecaster, self.at._replace(known=self.known))
        return bool(played.mean() >= better.mean())

    def _batch(self, forecaster: Forecaster, at: Situation) -> list[Array]:
        """Each play-out goes through the next deal, and is judged as it comes to the one after."""
        guesses = at.guesses(_BATCH, np.random.default_rng([self.after, self.pairs]))
        lines, stop = ([self.played], self.better), at.table.deals - 2
        return [forecaster.outcomes(at, line, guesses, stop) for line in lines]


def mistakes(
    forecaster: Forecaster, advisers: Sequence[BlindPlayer], seen: SeenGame, curve: Curve
) -> list[Mistake]:
    """At most three, in the order in which they were played."""
    confirmed: list[Suspect] = []
    most_work = forecaster.work + _BUDGET
    for suspect in _suspects(forecaster, advisers, seen, curve):
        if forecaster.work >= most_work or len(confirmed) == MOST_MISTAKES:
            break
        if any(suspect.repeats(other) for other in confirmed):
            continue
        if _confirm(forecaster, suspect, most_work) and not suspect.knew_better(forecaster):
            confirmed.append(suspect)
    return sorted(_mistake(forecaster, suspect) for suspect in confirmed)


def _suspects(
    forecaster: Forecaster, advisers: Sequence[BlindPlayer], seen: SeenGame, curve: Curve
) -> list[Suspect]:
    """The actions that seem to have lost most, worst first, each with the best line on offer."""
    losses = {after: curve.loss(after) or 0 for after in _meant(seen)}
    worst = sorted(losses, key=lambda after: -losses[after])[: 2 * _MOST_SUSPECTS]
    found: dict[tuple[Sight, Action], Suspect] = {}
    for after, (game, sightings, _) in enumerate(seen.moments()):
        if after not in worst:
            continue
        table, played = game.view(), seen.actions[after]
        kept = forecaster.chance(table, seen.rules, [played])
        plans = (tuple(adviser.plan(table, seen.rules)) for adviser in advisers)
        interests = {
            plan: (forecaster.chance(table, seen.rules, plan) - kept) / (1 + len(plan) / _LONG_LINE)
            for plan in plans
            if plan and plan[0] != played
        }
        better = max(interests, key=interests.__getitem__, default=())
        if better and interests[better] >= _LEAST_SUSPECTED:
            at, known = Situation(table, seen.rules, seen.suits), sightings.of(seen.cards)
            suspect = Suspect(after, at, known, played, list(better), interests[better])
            found.setdefault((Sight.of(table), played), suspect)
    return sorted(found.values(), key=lambda suspect: -suspect.interest)[:_MOST_SUSPECTS]


def _meant(seen: SeenGame) -> Iterator[int]:
    """The `after` of each move and deal that its player did not soon take back."""
    standing: list[int] = []
    for after, action in enumerate(seen.actions):
        if action != UNDO:
            standing.append(after)
        elif after - (undone := standing.pop()) > 2 * _PUT_RIGHT:
            yield undone
    yield from standing


def _confirm(forecaster: Forecaster, suspect: Suspect, most_work: int) -> bool:
    """Play out until the loss is clearly worth showing, or unlikely to prove so."""
    while suspect.pairs < _MOST and forecaster.work < most_work:
        suspect.play_more(forecaster)
        if suspect.margin(0.5) < 0:
            return False
        if suspect.pairs >= _FEWEST and suspect.margin(-1.5) >= 0:
            return True
    return suspect.pairs >= _FEWEST and suspect.margin(-0.5) >= 0


def _mistake(forecaster: Forecaster, suspect: Suspect) -> Mistake:
    played, better = map(float, suspect.outcomes.mean(axis=1))
    why = why_better(forecaster, suspect.at, suspect.played, suspect.better)
    return Mistake(suspect.after, suspect.played, suspect.better, played, better, why)
