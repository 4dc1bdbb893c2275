"""The fault harness at a small size. Its targets of time and memory are not judged here."""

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
    return Plan(tmp_path, nodes=2, players=16, think_seconds=0.15)


async def test_every_kind_of_fault_loses_and_doubles_nothing(plan):
    report = await chaos(plan, 9)
    assert report.problems == []
    assert report.figures["faults"] == 9
    assert report.figures["archived races"] == report.figures["races"] >= 4
    assert report.figures.get("series", 0) + report.figures.get("leagues", 0) > 0


@pytest.mark.parametrize("sabotage", ["", "replica"])
async def test_a_failover_loses_nothing_because_acks_wait_for_a_replica(plan, sabotage):
    fault = "kill primary ahead of its replicas"
    report = await chaos(plan, 10 if sabotage else 1, sabotage, [fault], replicated=True)
    if sabotage:
        assert report.figures["lost"] > 0
    else:
        assert (report.problems, report.figures["failovers"]) == ([], 1)


async def test_a_round_that_falls_due_while_all_is_down_closes_once_on_return(plan):
    report = await blackout(replace(plan, players=4), open_for=10)
    assert report.problems == []
    assert (report.figures["rounds closed on return"], report.figures["races"]) == (1, 2)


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


async def test_only_players_and_results_stay_in_redis_for_good(plan):
    report = await soak(plan, 20)
    assert report.problems == []
    assert report.figures["keys with no expiry"]["result"] == report.figures["races"] > 20


async def test_stalled_and_flooding_clients_spoil_no_race(plan):
    report = await flood(plan, clients=10, rounds=1, seconds=1)
    assert report.problems == []
    assert report.figures["races"] >= 4
