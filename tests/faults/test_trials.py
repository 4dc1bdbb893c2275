"""The fault harness at a small size. Its targets of time and memory are not judged here."""

import asyncio
import shutil
import sys
from dataclasses import replace

import pytest

from benchmarks.faults.trials import Plan, blackout, chaos, flood, rolling, soak

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("caddy"), reason="It needs Linux and caddy."
)


@pytest.fixture
def plan(tmp_path):
    return Plan(tmp_path, nodes=2, players=16, think_seconds=0.1, longest_fault_seconds=1)


def beside(plan, name, **changes):
    """A plan for a trial that runs at the same time as another: most of a trial is waiting."""
    (folder := plan.folder / name).mkdir()
    return replace(plan, folder=folder, **changes)


async def test_every_kind_of_fault_and_a_blackout_lose_and_double_nothing(plan):
    report, dark = await asyncio.gather(
        chaos(plan, 10), blackout(beside(plan, "blackout", nodes=1, players=4), open_for=15)
    )
    assert report.problems == []
    assert report.figures["faults"] == 10
    assert report.figures["archived races"] == report.figures["races"] >= 4
    assert report.figures["knockouts"] > 0
    assert dark.problems == []
    assert (dark.figures["rounds closed on return"], dark.figures["races"]) == (1, 2)


async def test_knockouts_teams_and_series_add_up_and_are_filed_through_faults(plan):
    report = await chaos(replace(plan, players=24, only_series=True), 6)
    assert report.problems == []
    for kind in ("knockouts", "team matches", "series"):
        assert min(report.figures[kind], report.figures[f"{kind} as leagues"]) > 0


async def test_a_failover_loses_nothing_only_because_acks_wait_for_a_replica(plan):
    kinds = ["kill primary ahead of its replicas"]
    sound, broken = await asyncio.gather(
        chaos(beside(plan, "sound", players=8), 1, "", kinds, replicated=True),
        chaos(beside(plan, "broken", nodes=1), 1, "replica", kinds, replicated=True),
    )
    assert (sound.problems, sound.figures["failovers"]) == ([], 1)
    assert broken.figures["lost"] > 0


@pytest.mark.parametrize(
    ("sabotage", "fault"), [("fence", "delay a commit past a new tab"), ("ack-order", "kill Redis")]
)
async def test_the_harness_notices_a_broken_safeguard(plan, sabotage, fault):
    report = await chaos(plan, 60, sabotage, [fault])
    assert report.figures["lost"] > 0
    assert any("is not what was acknowledged" in problem for problem in report.problems)


async def test_a_rolling_restart_ends_no_race(plan):
    report = await rolling(plan)
    assert report.problems == []
    assert report.figures["races"] >= 4


async def test_players_stay_in_redis_and_races_in_the_archive(plan):
    report = await soak(replace(plan, nodes=1), 20)
    assert report.problems == []
    assert report.figures["archived races"] == report.figures["races"] > 20


async def test_stalled_and_flooding_clients_spoil_no_race(plan):
    report = await flood(replace(plan, nodes=1), clients=10, rounds=1, seconds=1)
    assert report.problems == []
    assert report.figures["races"] >= 4
