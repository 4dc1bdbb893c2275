"""From a position's features to the chance of winning it: a small network for each suit count."""

import json
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np

from spider_race.engine.review.features import FEATURES
from spider_race.engine.solver.compiler import Array

INPUTS: Final = FEATURES.itemsize // 4
WEIGHTS_FILE: Final = "chance_weights.json"
"""`python -m benchmarks.review.fit` rewrites it."""


def as_numbers(rows: Array) -> Array:
    """Records of `FEATURES` as a matrix."""
    return np.ascontiguousarray(rows).view(np.float32).reshape(-1, INPUTS)


class Network(NamedTuple):
    """The log odds are a weighted sum of the features, plus one hidden layer."""

    direct: Array
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def log_odds(self, numbers: Array) -> Array:
        hidden = np.tanh(numbers @ self.hidden + self.hidden_bias)
        return numbers @ self.direct + hidden @ self.output + self.output_bias

    def chances(self, rows: Array) -> Array:
        """The chance for each record of `FEATURES`."""
        chances = (1 + np.tanh(self.log_odds(as_numbers(rows)) / 2)) / 2
        return np.select([rows["won"] > 0, rows["stuck"] > 0], [1, 0], chances)


def networks() -> dict[int, Network]:
    """By number of suits."""
    stored = json.loads(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())
    return {
        int(suits): Network(**{name: np.array(numbers) for name, numbers in parts.items()})
        for suits, parts in stored.items()
    }
