from itertools import pairwise

from spider_race.engine.game import Game
from spider_race.server.bench.script import ACTIONS_A_RUN, recorded_scripts


def test_every_script_is_legal_never_wins_and_keeps_clearing_runs():
    scripts = recorded_scripts()
    assert scripts
    for script in scripts:
        game, clears = Game.from_seed(script.seed), [0]
        for number in range(1, 400):
            runs = game.runs
            game.play(script.turn(number).action)
            assert script.turn(number).clears == (game.runs > runs)
            clears += [number] * (game.runs > runs)
        assert not game.won
        assert len(clears) > 15
        assert all(abs(later - at - ACTIONS_A_RUN) <= 1 for at, later in pairwise(clears))
