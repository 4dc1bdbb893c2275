"""Games in progress, for tests that must hold on any table."""

from copy import deepcopy
from itertools import product

from spider_race.engine.game import Game
from spider_race.engine.replay import replay as replay_on
from spider_race.engine.rules import Rules

ALL_RULES = [Rules(*options) for options in product((False, True), repeat=2)]


def replay(actions, seed, suits, rules=ALL_RULES[0]):
    return replay_on(Game.from_seed(seed, suits, rules), actions)


def along(actions, seed, suits, rules, dice):
    """Each table of a game, and a table a few careless actions away from it."""
    game = Game.from_seed(seed, suits, rules)
    for action in actions:
        astray = deepcopy(game)
        yield deepcopy(game)
        for _ in range(3):
            if legal := list(astray.legal_actions()):
                astray.play(dice.choice(legal))
        yield astray
        game.play(action)


def reshuffled(game, dice, seen=None):
    """The game with its unseen cards in another order.

    `seen` is a later moment of the same game; the cards shown by then also stay where they are.
    """
    seen, other = seen or game, deepcopy(game)
    stock, columns = bytearray(game.stock), list(map(bytearray, game.columns))
    places = [(c, i) for c, down in zip(columns, seen.face_down, strict=True) for i in range(down)]
    places += [(stock, i) for i in range(len(stock) - 10 * seen.deals, len(stock))]
    cards = [pile[index] for pile, index in places]
    dice.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        pile[index] = card
    other.stock, other.columns = bytes(stock), list(map(bytes, columns))
    return other
