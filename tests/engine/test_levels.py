from random import Random

import pytest

from spider_race.engine.levels import FIRST_RUNG, LEVELS, level_at, next_rung, rung_of


def test_a_player_who_beats_every_bot_climbs_from_the_first_race_and_stays_at_the_top():
    rung, met = FIRST_RUNG, []
    for race in range(8):
        met.append(level_at(rung))
        rung = next_rung(rung, race, [(met[-1], True)] * 3)
    assert met[:4] == ["beginner", "easy", "medium", "hard"]
    assert met[5:] == ["expert"] * 3


def test_a_chosen_level_counts_only_where_the_result_is_news():
    medium = rung_of("medium")
    assert next_rung(medium, 9, [("beginner", True), ("expert", False)]) == medium
    assert next_rung(medium, 9, []) == medium
    assert next_rung(medium, 9, [("expert", True)]) > medium
    assert next_rung(medium, 9, [("beginner", False)]) < medium
    assert next_rung(FIRST_RUNG, 0, [("beginner", False)]) == FIRST_RUNG


@pytest.mark.parametrize("strength", [0.5, 1, 1.7, 2.5, 3.4])
def test_a_player_of_any_strength_comes_to_beat_about_half_of_the_bots(strength):
    """Each level beats the one below about four times in five, and so does this player."""
    dice, rung, beaten = Random(1), FIRST_RUNG, []
    for race in range(300):
        level = level_at(rung)
        chance = 1 / (1 + 4 ** (LEVELS.index(level) - strength))
        results = [dice.random() < chance for _ in range(3)]
        rung = next_rung(rung, race, [(level, result) for result in results])
        beaten += results
    assert 0.45 < sum(beaten) / len(beaten) < 0.55
