"""Recorded deals and games, and tables written as text."""

import json
from pathlib import Path

from spider_race.engine.cards import CARD_OF
from spider_race.engine.game import Game
from spider_race.engine.rules import Rules

RECORDED = json.loads((Path(__file__).parent / "data" / "games.json").read_text())
DEALS = RECORDED["deals"]
GAMES = RECORDED["games"]


def recorded(shows, suits=1):
    """The actions of a recorded game."""
    game = next(g for g in GAMES if g["shows"] == shows and g["suits"] == suits)
    return game["actions"].split()


SHORT_WIN = recorded("a short win")  # Deal 13, one suit: 1224 points.
LONG_WIN = recorded("a longer win of the same deal")  # 1197 points.


def table(*columns, stock="", **options):
    """A game from columns such as `"KS 2H | 9S 8S"`, where cards before the bar are face down."""
    game = Game.from_seed(0, 1, Rules(**options))
    piles = []
    for index in range(10):
        down, _, up = (columns[index] if index < len(columns) else "").rpartition("|")
        piles.append(bytes(CARD_OF[card] for card in f"{down} {up}".split()))
        game.face_down[index] = len(down.split())
    game.columns = piles
    game.stock = bytes(CARD_OF[card] for card in stock.split())
    game.deals = len(game.stock) // 10
    return game
