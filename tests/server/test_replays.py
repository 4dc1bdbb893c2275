"""Replays, ghosts, par, and the files that prove a result."""

import csv
import io
import json
import random

import pytest
from typer.testing import CliRunner

from spider_race.engine.game import Game
from spider_race.protocol.race_file import Disproved, verify
from spider_race.server.archive.schema import replays
from spider_race.server.cli.main import app
from spider_race.server.core.times import FOREVER
from tests.games import SHORT_WIN, recorded
from tests.server.wire import play, race, reach, refusal, until

SECRET = "00112233445566778899aabbccddeeff"


@pytest.fixture
async def finished(guest):
    a, b = await guest("=SUM(1;2)"), await guest('Zoë, "Z"')
    await race(a, b, seed=SECRET, suits=2)
    await play(a, recorded("a win from a secret seed", 2))
    await play(b, ["1>4", "undo", "stop"])
    await reach("finished", a)
    return a


@pytest.fixture
def document(server, finished):
    return server.json(f"/api/races/{finished.race.id}/race.json")


def run_verify(tmp_path, data):
    (tmp_path / "race.json").write_bytes(data)
    return CliRunner().invoke(app, ["verify", str(tmp_path / "race.json")])


def test_a_downloaded_race_verifies_whatever_editor_saved_it(tmp_path, document):
    text = json.dumps(document, indent="\t", ensure_ascii=False, sort_keys=True)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
        run = run_verify(tmp_path, text.replace("\n", "\r\n").encode(encoding))
        assert (run.exit_code, "1171 points" in run.output) == (0, True)
    assert "Save it as UTF-8" in run_verify(tmp_path, text.encode("cp1252")).output
    assert "is not JSON" in run_verify(tmp_path, text[:-9].encode()).output


def test_verify_names_the_first_thing_that_is_wrong(document):
    for path, value, said in [
        (["seed"], "ff" + SECRET[2:], "SHA-256"),
        (["options", "suits"], 4, "action"),
        (["players", 0, "score"], 1200, "has score 1200, but replays to 1171"),
        (["players", 0, "time_ms"], 0, "has time_ms 0"),
        (["players", 1, "place"], 1, "has place 1, but ranks 2"),
        (["players", 1, "status"], "won", "replays to no win"),
        (["players", 1, "seat"], 0, "a seat of their own"),
        (["players", 1, "actions", 1, 1], "1>1", r"action 2 \('1>1'\)"),
        (["players", 1, "actions", 1, 0], -1, "timed before"),
        (["players", 1, "actions", 1, 0], 10**9, "after the end"),
        (["format"], 2, "format"),
    ]:
        with pytest.raises(Disproved, match=said):
            verify(changed(document, path, value))


def changed(document, path, value):
    document = node = json.loads(json.dumps(document))
    for step in path[:-1]:
        node = node[step]
    node[path[-1]] = value
    return document


def test_a_fuzzed_race_file_is_confirmed_or_refused_and_never_crashes(tmp_path, document):
    rng, refused = random.Random(3), 0
    for _ in range(300):
        path, node = [], document
        while isinstance(node, dict | list) and node and (not path or rng.random() < 0.9):
            path.append(rng.choice(list(node) if isinstance(node, dict) else range(len(node))))
            node = node[path[-1]]
        value = rng.choice([None, -1, 2**70, 1e400, "", "\ud800", "\x1b[2J", [], {}, [[]], True])
        run = run_verify(tmp_path, json.dumps(changed(document, path, value)).encode())
        assert run.exit_code == 0 or run.output.startswith("Error: "), (path, value, run.exception)
        assert "\x1b" not in run.output
        refused += run.exit_code
    assert refused > 200


def test_names_stay_text_in_a_spreadsheet(server, finished):
    for path in (
        f"races/{finished.race.id}/results.csv",
        f"rooms/{finished.entry.code}/totals.csv",
    ):
        rows = csv.DictReader(io.StringIO(server.get(f"/api/{path}")[2].decode("utf-8-sig")))
        assert [row["name"] for row in rows] == ["'=SUM(1;2)", 'Zoë, "Z"']


async def test_a_result_outlives_its_replay(server, finished):
    race_id = finished.race.id
    assert (await finished.result(race_id)).replay_until == FOREVER
    with server.sql() as sql:
        sql.execute(replays.update().where(replays.c.race == race_id).values(kept_until=1))
    assert await refusal(finished.replay(race_id)) == "replay_expired"
    assert (await finished.result(race_id)).players[0].score == 1171


async def test_par_comes_with_the_results_and_never_before(guest):
    a = await guest("A")
    await race(a)
    assert await refusal(a.par(a.race.id)) == "no_such_race"
    await a.stop()
    await reach("finished", a)
    par, game = await a.par(a.race.id), Game.from_seed(13)
    for action in par.actions:
        game.play(action)
    assert (game.won, game.score) == (True, par.score)


async def test_a_friend_races_a_ghost_unranked(guest):
    a, friend = await guest("A"), await guest("F")
    await race(a)
    await play(a, SHORT_WIN)
    await reach("finished", a)
    await friend.create_room(ghost=(a.race.id, a.seat), countdown=0, suits=4, closing_time=5)
    await friend.start()
    await until(friend, lambda: friend.phase == "racing" and friend.standings[0].runs == 8)
    ghost = friend.standings[0]
    assert (ghost.name, ghost.kind, ghost.time_ms) == ("A", "ghost", a.standings[0].time_ms)
    assert (friend.race.ranked, friend.race.ending) == (False, "time_limit")
    assert friend.table == Game.from_seed(13).view()
    await a.delete_profile()
    await friend.stop()
    await reach("finished", friend)
    result = await friend.result(friend.race.id)
    assert result.players[0].name == friend.standings[0].name == "Former player"


async def test_bots_are_scored_as_they_would_stand_at_the_deadline(guest):
    a = await guest("A")
    await a.create_room(seed=13, countdown=0, time_limit=60)
    await a.add_bot("hard")
    await a.start()
    await reach("racing", a)
    await a.stop()
    await reach("finished", a)
    bot = a.standings[0]
    assert (bot.kind, bot.level, bot.status) == ("bot", "hard", "racing")
    assert 30_000 < bot.time_ms <= 60_000
    assert verify((await a.replay(a.race.id)).model_dump()).players[0].moves == bot.moves
