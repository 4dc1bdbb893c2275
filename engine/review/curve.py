"""The chance to win along a game, and how much of each change was luck."""

from math import ceil
from typing import Final

import numpy as np

from spider_race.engine.notation import DEAL, Action
from spider_race.engine.review.forecaster import Forecaster, Situation
from spider_race.engine.review.report import Curve
from spider_race.engine.seen import SeenGame, stand_in

MOST_TABLES: Final = 2000
"""A longer game is looked at in even steps, and wherever a new card showed."""
_ROWS_GUESSED: Final = 48


def curve(forecaster: Forecaster, seen: SeenGame) -> Curve:
    chances: dict[int, float] = {}
    luck: dict[int, float] = {}
    last = len(seen.actions)
    step = max(1, ceil(last / MOST_TABLES))
    new_cards = {after for after, (_, _, new) in enumerate(seen.moments()) if new}
    expected = 0.0
    for after, (game, _, _) in enumerate(seen.moments()):
        if after % step and after != last and not {after, after + 1} & new_cards:
            continue
        table = game.view()
        chances[after] = forecaster.chance(table, seen.rules)
        if after in new_cards and not game.won:
            luck[after] = chances[after] - expected
        if after + 1 in new_cards:
            expected = _expected(
                forecaster, Situation(table, seen.rules, seen.suits), seen.actions[after]
            )
    return Curve(chances, luck)


def _expected(forecaster: Forecaster, at: Situation, action: Action) -> float:
    """The chance after an action, before the card or row that it shows is seen."""
    if action != DEAL:
        return forecaster.chance(at.table, at.rules, [action])
    # A row changes too much for one estimate to be fair, so this is the mean over guessed rows.
    chances = []
    for guess in at.guesses(_ROWS_GUESSED, np.random.default_rng(at.table.deals)):
        game = stand_in(at.table, at.rules, bytes(guess))
        game.play(DEAL)
        chances.append(forecaster.chance(game.view(), at.rules))
    return float(np.mean(chances))
