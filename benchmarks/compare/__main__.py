"""Race Spider Race against Colyseus, and print the medians and ratios."""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Final

from rich.console import Console

from benchmarks.compare.figures import sentences, summarise, table
from benchmarks.compare.plot import plot
from benchmarks.compare.rounds import Plan, run_rounds
from benchmarks.compare.stand import RUNTIMES, install_colyseus
from benchmarks.faults.program import ROOT
from spider_race.server.bench.run import run_load
from spider_race.server.bench.wire import Stopped

FULL: Final = Plan(rounds=3, seconds_in_all=1500, trial_seconds=8)
QUICK: Final = Plan(rounds=1, seconds_in_all=300, trial_seconds=5, warm_up=2)


def compare(plan: Plan, out: Path | None, *, as_json: bool) -> bool:
    """Whether every check passed, at the loads that either side should hold."""
    for runtime in plan.peers:
        install_colyseus(runtime)
    began = monotonic()
    rounds = run_load(run_rounds(plan, began))
    figures = summarise(rounds, plan)
    console = Console(width=150, highlight=False, markup=False)
    console.print("", table(figures), "", *sentences(figures), sep="\n")
    if out:
        out.mkdir(parents=True, exist_ok=True)
        (out / "performance.json").write_text(json.dumps(figures, indent=2) + "\n")
        (out / "performance.svg").write_text(plot(rounds, plan.many), encoding="utf-8")
        print(f"Wrote performance.json and performance.svg in {out}.")
    if as_json:
        print(json.dumps(figures))
    return not figures["faults"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/compare", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one round in 5 minutes, not 3 in 25")
    parser.add_argument("--peer", choices=RUNTIMES, help="leave out Colyseus's other runtime")
    parser.add_argument(
        "--minutes", type=float, help="the time for all rounds; more finds the limits closer"
    )
    parser.add_argument("--json", action="store_true", help="end with a line of JSON")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where the figures and plot go (a full run: docs)"
    )
    asked = parser.parse_args()
    plan, out = (QUICK, asked.out) if asked.quick else (FULL, asked.out or ROOT / "docs")
    if asked.peer:
        plan = replace(plan, peers=(asked.peer,))
    if asked.minutes:
        plan = replace(plan, seconds_in_all=60 * asked.minutes)
    try:
        passed = compare(plan, out, as_json=asked.json)
    except Stopped as error:
        raise SystemExit(f"Error: {error}") from None
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
