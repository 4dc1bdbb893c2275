"""Bots: what they know, how they get on when stuck, and their pace."""

from itertools import pairwise
from random import Random
from statistics import median

import pytest

from benchmarks.solver.bots import busiest_minute, result
from spider_race.engine.bots.memory import Memory
from spider_race.engine.cards import CARD_OF
from spider_race.engine.game import Game
from spider_race.engine.levels import LEVELS
from spider_race.engine.notation import DEAL, UNDO
from spider_race.engine.replay import replay, replaying
from spider_race.engine.rules import COLUMN_SIZES, STANDARD, Rules
from spider_race.engine.seeds import shuffle
from spider_race.server.solving.bots import play_bot
from tests.games import table

LIMIT_MS = 2_400_000
RETRIED = 1
"""A four-suit deal on which every level gets stuck, and turns new cards on a later try."""


def played(seed, suits, level, rules=STANDARD, limit_ms=LIMIT_MS, variant=0):
    """A bot's game, and the table that the engine reaches by its actions."""
    game = play_bot(Game.from_seed(seed, suits, rules), suits, level, variant, limit_ms)
    return game, replay(Game.from_seed(seed, suits, rules), actions_of(game))


def actions_of(game):
    return [action for _, action in game.actions]


def unseen_after_each(cards, actions):
    """The places in the deal that have never been face up: at the start, and after each action."""
    game = Game(cards)
    starts = [sum(COLUMN_SIZES[:column]) for column in range(10)]

    def hidden():
        down = zip(starts, game.face_down, strict=True)
        places = {start + depth for start, count in down for depth in range(count)}
        return places | set(range(104 - 10 * game.deals, 104))

    unseen = [hidden()]
    for _ in replaying(game, actions):
        unseen.append(unseen[-1] & hidden())
    return unseen


@pytest.mark.parametrize("level", LEVELS)
def test_changing_cards_that_a_bot_has_not_yet_seen_changes_nothing_that_it_did(level):
    cards, dice = shuffle(RETRIED, 4), Random(0)
    game = play_bot(Game(cards), 4, level, 0, LIMIT_MS)
    actions = actions_of(game)
    unseen = unseen_after_each(cards, actions)
    first_retry = next(n for n, pair in enumerate(pairwise(actions)) if pair == (UNDO, UNDO))
    # The moments just before a card is first seen are those at which knowing it would help.
    moments = [n for n in range(len(actions)) if unseen[n] > unseen[n + 1] and len(unseen[n]) > 2]
    while_retrying = [n for n in moments if n > first_retry]
    assert while_retrying
    for moment in (moments[0], moments[10], while_retrying[0], while_retrying[-1]):
        places, changed = sorted(unseen[moment]), bytearray(cards)
        while changed == cards:
            for place, other in zip(places, dice.sample(places, len(places)), strict=True):
                changed[place] = cards[other]
        other = play_bot(Game(bytes(changed)), 4, level, 0, LIMIT_MS)
        assert other.actions[: moment + 1] == game.actions[: moment + 1]
        assert other != game or moment > first_retry


def test_a_bot_remembers_exactly_the_cards_that_were_face_up():
    cards, actions = shuffle(RETRIED, 4), actions_of(played(RETRIED, 4, "easy")[0])
    game = Game(cards)
    memory, unseen = Memory(game.view()), unseen_after_each(cards, actions)
    for action in replaying(game, actions):
        memory.note(action, game.view())
    remembered = {place for place, card in enumerate(cards) if memory.cards[place] == card}
    assert remembered == unseen[0] - unseen[-1]
    assert replay(Game(cards), memory.line).columns == game.columns


def test_a_dealt_ace_that_cleared_a_run_at_once_is_remembered():
    game = table("KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H", *["9S"] * 9, stock="AH" + " 5S" * 9)
    memory = Memory(game.view())
    game.play(DEAL)
    memory.note(DEAL, game.view())
    assert list(memory.cards[-10:]) == [CARD_OF["AH"], *[CARD_OF["5S"]] * 9]


def test_undo_wins_a_deal_that_the_same_bot_gives_up_without_it():
    free, won = played(RETRIED, 4, "expert")
    strict, lost = played(RETRIED, 4, "expert", Rules(no_peeking=True))
    assert won.won and free.gave_up_ms is None
    assert not lost.won and strict.gave_up_ms > strict.actions[-1][0]
    assert free.actions[: len(strict.actions)] == strict.actions


def test_a_bot_that_gives_up_stands_no_worse_than_at_the_end_of_its_first_try():
    for seed in range(8):
        game, last = played(seed, 4, "beginner")
        _, first = played(seed, 4, "beginner", Rules(no_peeking=True))
        assert game.gave_up_ms
        assert (last.runs, -sum(last.face_down)) >= (first.runs, -sum(first.face_down))


@pytest.mark.parametrize(
    "rules", [STANDARD, Rules(True, True), Rules(goal=1), Rules(goal=3, no_peeking=True)]
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_legal_actions_at_a_persons_pace_until_it_wins_or_stops(level, rules):
    game, end = played(8, 4, level, rules)
    times = [0, *(at for at, _ in game.actions)]
    if not end.won:
        times.append(game.gave_up_ms or LIMIT_MS)
    pauses = [later - earlier for earlier, later in pairwise(times)]
    assert 2 * median(pauses) < max(pauses) < 45_000
    assert busiest_minute(times) <= 120


def test_a_bot_is_still_playing_when_a_short_race_ends():
    game, _ = played(8, 1, "easy", limit_ms=60_000)
    assert 30_000 <= game.actions[-1][0] <= 60_000
    assert game.gave_up_ms is None


def test_two_bots_of_a_level_differ_and_each_repeats_itself():
    first, again, second = (played(8, 1, "medium", variant=n)[0] for n in (1, 1, 2))
    assert first == again
    assert actions_of(first) != actions_of(second)


def test_each_level_beats_the_one_below_on_most_deals():
    ranks = [[result(n, 2, level, STANDARD, LIMIT_MS).rank for n in range(12)] for level in LEVELS]
    for below, above in pairwise(ranks):
        assert sum(ours < theirs for ours, theirs in zip(above, below, strict=True)) >= 8
