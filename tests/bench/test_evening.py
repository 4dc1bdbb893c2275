"""`spider-race bench --evening`."""

import json
from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from spider_race.engine.game import Game
from spider_race.server.bench.evening.moves import CarelessPlayer
from spider_race.server.bench.evening.parties import PASTIMES, Habits, Party
from spider_race.server.bench.evening.run import Evening, places
from spider_race.server.bench.evening.tally import EveningTally
from tests.bench.test_bench import relay
from tests.servers import spider_race

HASTY = Habits(rate=200, actions=6, program=True)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_careless_player_makes_only_legal_moves(suits):
    runs = 0
    for seed in range(20):
        game = Game.from_seed(seed, suits)
        table = game.view()
        player = CarelessPlayer(table.face_up, list(table.face_down), table.deals)
        for _ in range(300):
            if not game.won:
                player.see(game.shown(game.play(player.choose())), game.deals)
        runs += game.runs
    assert runs or suits == 4


@pytest.mark.parametrize("players", [1, 7, 200, 2000])
def test_everyone_gets_a_place(players):
    assert sum(size for _, size in places(players, Random(0))) == players


def test_a_full_evening_has_every_pastime():
    assert Counter(pastime for pastime, _ in places(2000, Random(0))).keys() == set(PASTIMES)


@pytest.mark.parametrize(
    ("pastime", "size"), [(Party.challenge, 3), (Party.practice, 1), (Party.daily, 1)]
)
async def test_a_party_plays_its_games_to_their_results(server, pastime, size):
    evening = SimpleNamespace(tally=EveningTally())
    party = Party(evening, server.url, size, HASTY, Random(0), played=0)
    try:
        await pastime(party)
    finally:
        party.leave()
    assert evening.tally.games >= size
    assert evening.tally.actions >= 2 * evening.tally.games


async def test_a_wrong_ack_is_a_fault(server):
    def spoil(message):
        return [message | {"number": 0} if message["t"] == "ack" else message]

    async with relay(server, spoil) as url:
        evening, faults = Evening(url, 20, HASTY), {}
        while not any("answered an action" in fault for fault in faults):
            faults = (await evening.run(1, arriving=0)).faults


def test_an_evening_starts_a_server_of_its_own_and_measures_it():
    done = spider_race("bench", "--evening", "--players", 20, "--seconds", 2, "--json")
    report = json.loads(done.stdout)
    assert report["cpu_seconds"]["node"] > 0
    assert report["bytes_a_player_a_second"] > 0
    assert set(report["faults"]) <= {"no action was acknowledged"}  # On a very slow machine.


def test_a_plain_bench_needs_an_address():
    done = spider_race("bench")
    assert (done.returncode, "--evening" in done.stderr) == (1, True)
