"""Fit the chance to win: `python -m benchmarks.review.fit`. It rewrites the review's weights.

Careless players play seeds from 1,000,000 up. From tables along their games the reference player
plays on over guessed cards, and a network learns how often it wins.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Final

import numpy as np

from spider_race.engine.cards import SUIT_COUNTS
from spider_race.engine.game import Game
from spider_race.engine.notation import Action
from spider_race.engine.replay import replay
from spider_race.engine.review import chance
from spider_race.engine.review.chance import INPUTS, Network, as_numbers
from spider_race.engine.review.forecaster import Forecaster, Situation
from spider_race.engine.rules import DEALS, RUNS_TO_WIN, Rules
from spider_race.engine.seeds import shuffle
from spider_race.engine.seen import GameWithDeal, SeenGame
from spider_race.engine.solver.blind import BlindPlayer
from spider_race.engine.solver.compiler import Array
from spider_race.engine.solver.weights import BLIND
from spider_race.engine.solver.workspace import Effort
from spider_race.server.solving.cache import compile_solver

FIRST_SEED: Final = 1_000_000
_TABLES_PER_GAME: Final = 8
_HIDDEN: Final = 12
_BATCH: Final = 512
_STEPS: Final = 6000
_DECAY: Final = 2e-4
_TRUST: Final = 0.6
"""In the second fit, how much of a label is the first fit's chance at the next deal."""


def careless_games(suits: int, dice: np.random.Generator) -> Iterator[SeenGame]:
    """Games of players who look ahead little, and now and then play any legal action."""
    players = [
        BlindPlayer(BLIND[suits], Effort(width, max(1, width // 4), patience, 1))
        for width, patience in ((1, 1), (1, 2), (3, 3), (8, 4), (16, 5))
    ]
    for seed in count(FIRST_SEED):
        goal = RUNS_TO_WIN if dice.random() < 0.78 else int(dice.choice([1, 1, 1, 2, 3, 3, 4, 6]))
        rules = Rules(dice.random() < 0.1, dice.random() < 0.1, goal)
        player, slips = players[seed % len(players)], dice.choice([0, 0, 0.1, 0.3, 0.6])
        cards = shuffle(seed, suits)
        game, actions = Game(cards, rules), list[Action]()
        while len(actions) < 400 and (plan := player.plan(game.view(), rules)):
            if dice.random() < slips:
                legal = list(game.legal_actions())
                plan = [legal[dice.integers(len(legal))]]
            replay(game, plan)
            actions += plan
        yield GameWithDeal(cards, rules, actions).seen()


def situations(games: Iterator[SeenGame], dice: np.random.Generator) -> Iterator[Situation]:
    for seen in games:
        chosen = set(dice.integers(0, len(seen.actions), _TABLES_PER_GAME))
        for after, (game, _, _) in enumerate(seen.moments()):
            if after in chosen:
                yield Situation(game.view(), seen.rules, seen.suits)


def gather(suits: int, tables: int) -> tuple[Array, Array]:
    """For each play-out: its features at each deal and, last, at its start; and whether it won."""
    dice = np.random.default_rng(suits)
    forecaster = Forecaster(BLIND[suits], Network(*np.zeros(5)))
    rows, wins = [], []
    for at in islice(situations(careless_games(suits, dice), dice), tables):
        deals, won = forecaster.play_out(at, [], at.guesses(1, dice))
        rows.append(np.concatenate([deals[0], forecaster.features(at.table, at.rules)]))
        wins.append(won[0])
    return np.array(rows), np.array(wins, float)


def fit(rows: Array, wins: Array) -> Network:
    """Fit to the outcomes, then to a blend with less luck in it: temporal-difference learning."""
    reached = rows["deals"].sum(axis=-1) > 0
    open_ended = reached & (rows["won"] == 0) & (rows["stuck"] == 0)
    labels = np.repeat(wins[:, None], DEALS + 1, axis=1)
    first = _descend(as_numbers(rows[open_ended]), labels[open_ended])
    for stage in range(DEALS):
        blend = _TRUST * first.chances(rows[:, stage]) + (1 - _TRUST) * labels[:, stage]
        labels[:, stage + 1] = np.where(reached[:, stage], blend, labels[:, stage])
    return _descend(as_numbers(rows[open_ended]), labels[open_ended])


def _descend(numbers: Array, labels: Array) -> Network:
    """Minimise the log loss with Adam, on standardised inputs."""
    dice = np.random.default_rng(0)
    mean, spread = numbers.mean(axis=0), np.maximum(numbers.std(axis=0), 0.3)
    inputs = (numbers - mean) / spread
    shapes = (INPUTS,), (INPUTS, _HIDDEN), (_HIDDEN,), (_HIDDEN,), (1,)
    net = Network(*(dice.normal(0, 0.1, shape) for shape in shapes))
    moments = [(np.zeros(shape), np.zeros(shape)) for shape in shapes]
    for step in range(_STEPS):
        batch = dice.integers(0, len(labels), _BATCH)
        x = inputs[batch]
        error = ((1 + np.tanh(net.log_odds(x) / 2)) / 2 - labels[batch]) / _BATCH
        hidden = np.tanh(x @ net.hidden + net.hidden_bias)
        back = np.outer(error, net.output) * (1 - hidden**2)
        slopes = error @ x, x.T @ back, back.sum(axis=0), error @ hidden, error.sum()
        for part, slope, (first, second) in zip(net, slopes, moments, strict=True):
            slope = slope + _DECAY * part
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            part -= 0.01 * (1 - step / _STEPS) * first / (np.sqrt(second) + 1e-8)
    shift = mean / spread
    return Network(
        net.direct / spread,
        net.hidden / spread[:, None],
        net.hidden_bias - shift @ net.hidden,
        net.output,
        net.output_bias - shift @ net.direct,
    )


def write(fitted: dict[int, Network]) -> None:
    rounded = np.vectorize(lambda number: float(f"{number:.5g}"))
    stored = {
        suits: {name: rounded(part).tolist() for name, part in network._asdict().items()}
        for suits, network in fitted.items()
    }
    file = Path(chance.__file__).with_name(chance.WEIGHTS_FILE)
    file.write_text(json.dumps(stored, separators=(",", ":")) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=12_000, help="play-outs for each suit count")
    tables = parser.parse_args().tables
    compile_solver()
    write({suits: fit(*gather(suits, tables)) for suits in SUIT_COUNTS})


if __name__ == "__main__":
    main()
