import json
import resource
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from spider_race.engine.rules import Rules
from spider_race.engine.solver.solutions import OpenPlayer
from spider_race.server.cli.main import app
from tests.solver.tables import replay


def run(*words):
    return CliRunner().invoke(app, words)


def json_lines(*words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(("command", "verb"), [("solve", "solved"), ("autoplay", "won")])
def test_a_range_prints_a_line_for_each_deal_that_the_engine_agrees_with(command, verb):
    lines = json_lines(command, " 1 .. 3", "--suits", "2", "--mixed-runs", "--deal-on-empty")
    assert [line["seed"] for line in lines] == [1, 2, 3]
    for line in lines:
        game = replay(line["actions"], line["seed"], 2, Rules(True, True))
        assert list(line) == ["seed", verb, "moves", "actions"]
        assert (line[verb], line["moves"]) == (game.won, game.moves)


def test_par_is_shorter_and_a_secret_seed_is_printed_as_text():
    (first,), (par,) = json_lines("solve", "AB" * 16), json_lines("solve", "AB" * 16, "--par")
    assert par["seed"] == "ab" * 16
    assert par["moves"] < first["moves"]


def test_one_deal_shows_its_actions_and_a_range_its_summary():
    headline, actions = run("solve", "13").stdout.splitlines()
    game = replay(actions.split(), 13, 1)
    assert headline == f"Deal 13: solved in {game.moves} moves, score {game.score}"
    assert "Solved 4 of 4 deals (100.0%)" in run("solve", "1..4").stdout.splitlines()[-1]


def test_a_deal_that_the_search_fails_on_is_not_called_unwinnable(monkeypatch):
    monkeypatch.setattr(OpenPlayer, "solve", lambda *_: None)
    assert run("solve", "1").stdout == "Deal 1: not solved\n"
    assert json_lines("solve", "1") == [{"seed": 1, "solved": False, "moves": 0, "actions": []}]


@pytest.mark.parametrize(
    ("seeds", "cause"),
    [
        ("9..1", "write 1..9"),
        ("1..", "A seed is a number"),
        ("1-5", "A range is written 1..100"),
        ("1..4294967296", "0 to 4294967295"),
        (f"1..{'ab' * 16}", "Only numbered seeds"),
    ],
)
def test_bad_seeds_are_refused_with_the_cause(seeds, cause):
    result = run("solve", seeds)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces this limit.")
def test_verify_reads_a_small_file_in_little_memory(tmp_path):
    (tmp_path / "race.json").write_text("{}")
    program = "from spider_race.server.cli.main import app; app()"
    result = subprocess.run(
        [sys.executable, "-c", program, "verify", tmp_path / "race.json"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (250_000 << 10,) * 2),
        capture_output=True,
        text=True,
    )
    assert "This is not a race file" in result.stderr


def test_autoplay_as_a_bot_gives_each_action_its_time():
    for line in json_lines("autoplay", "1..2", "--suits", "4", "--level", " Easy "):
        game = replay(line["actions"], line["seed"], 4)
        assert (line["won"], line["moves"]) == (game.won, game.moves)
        assert "undo" in line["actions"]
        assert len(line["times"]) == len(line["actions"])
        assert line["times"] == sorted(set(line["times"]))


def test_an_unknown_level_is_refused_with_the_levels():
    result = run("autoplay", "1", "--level", "godlike")
    assert result.exit_code == 1
    assert "beginner, easy, medium, hard, expert" in result.stderr


@pytest.mark.parametrize(
    "words", [["solve"], ["autoplay"], ["autoplay", "--level", "hard", "--no-peeking"]]
)
def test_a_goal_ends_the_game_and_sets_its_score(words):
    headline, actions = run(*words, "13", "--goal", "2").stdout.splitlines()
    game = replay(actions.split(), 13, 1, Rules(goal=2, no_peeking=True))
    assert game.won
    assert headline.endswith(f"in {game.moves} moves, score {700 - game.moves}")
