"""The medians and ratios of all rounds, as JSON and as tables."""

import json
import os
import platform
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import Any, Final

from rich.table import Table

from benchmarks.compare.rounds import Plan, Round, Visit
from benchmarks.compare.stand import COLYSEUS, SIDES
from benchmarks.compare.trial import ACK_MS, PROGRESS_MS, Trial

Figures = dict[str, Any]

_PERCENTILES: Final = ("p50", "p99", "raw_p99")
_LIMITS: Final = {
    "generator": "the generator gave out first",
    "files": "no more sockets could be opened",
    "time": "the search ran out of time",
}


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(median(known), 3) if known else None


def _ratio(top: float | None, bottom: float | None) -> float | None:
    return round(top / bottom, 3) if top is not None and bottom else None


def _of_trial(trial: Trial) -> dict[str, float | None]:
    figures: dict[str, float | None] = {"cpu_us": trial.cpu_us}
    report = trial.report
    delays = {"ack": report.ack_ms, "progress": report.progress_ms, "run": report.run_ms}
    for name, each in delays.items():
        for figure in _PERCENTILES:
            figures[f"{name}_{figure}_ms"] = getattr(each, figure, None)
    return figures


def _of_visit(visit: Visit, plan: Plan) -> dict[str, float | None]:
    figures = _of_trial(visit.at(plan.many))
    if visit.idle_share is None or visit.bytes_a_connection is None:
        return figures
    most, failure = visit.most(), visit.first_failure()
    return figures | {
        "cpu_us_few": visit.at(plan.few).cpu_us,
        "cpu_us_most": visit.at(most).cpu_us if most else None,
        "most_racers": most,
        "too_many_racers": failure.report.racers if failure else None,
        "kb_a_connection": visit.bytes_a_connection / 1000,
        "idle_percent": 100 * visit.idle_share,
    }


def _second_node(rounds: Sequence[Round], racers: int) -> float | None:
    two, one = (
        _median(visits[side].at(racers).cpu_us for visits in rounds)
        for side in ("ours_two_nodes", "ours_equal")
    )
    return _ratio(two, one)


def summarise(rounds: Sequence[Round], plan: Plan) -> Figures:
    """Each ratio is against whichever peer is best at that figure."""
    sides: dict[str, Figures] = {}
    for side in (side for side in SIDES if side in rounds[0]):
        each = [_of_visit(visits[side], plan) for visits in rounds]
        sides[side] = {name: _median(figures[name] for figures in each) for name in each[0]}
    ours = sides["ours"]
    largest = max(plan.peers, key=lambda peer: sides[peer]["most_racers"])
    cheapest = min((f"{peer}_equal" for peer in plan.peers), key=lambda s: sides[s]["cpu_us"])
    leanest = min(plan.peers, key=lambda peer: sides[peer]["kb_a_connection"])
    common = [
        (load, visits["ours"].at(load).cpu_us / visits[largest].at(load).cpu_us)
        for visits in rounds
        if (load := max(visits["ours"].held() & visits[largest].held(), default=0))
    ]
    return {
        "racers_ratio": _ratio(ours["most_racers"], sides[largest]["most_racers"]),
        # Moves in a second of CPU, so this too is ours over theirs.
        "equal_work_ratio": _ratio(sides[cheapest]["cpu_us"], sides["ours_equal"]["cpu_us"]),
        "memory_ratio": _ratio(ours["kb_a_connection"], sides[leanest]["kb_a_connection"]),
        "against": {"racers": largest, "equal_work": cheapest, "memory": leanest},
        "common_load": _median(load for load, _ in common),
        "common_load_cpu_ratio": _median(ratio for _, ratio in common),
        "second_node_cpu_ratio": _second_node(rounds, plan.many),
        "second_node_cpu_ratio_at_double": _second_node(rounds, 2 * plan.many),
        "limits": {
            side: [visits[side].limit() for visits in rounds] for side in ("ours", *plan.peers)
        },
        "faults": sorted(
            {
                f"{SIDES[side].title}: {fault}"
                for visits in rounds
                for side, visit in visits.items()
                for trial in visit.trials
                if trial.report.racers <= plan.many
                for fault in trial.report.faults
            }
        ),
        "sides": sides,
        "plan": vars(plan),
        "machine": {
            "processor": platform.machine(),
            "cores": os.cpu_count(),
            "python": platform.python_version(),
            **{peer: _versions(peer) for peer in plan.peers},
        },
    }


def _versions(runtime: str) -> dict[str, str]:
    packages = json.loads((COLYSEUS / runtime / "package.json").read_text())["dependencies"]
    return {"version": packages[runtime], "colyseus": packages["@colyseus/core"]}


def table(figures: Figures) -> Table:
    plan = figures["plan"]
    rows = [
        ("Most racers on one core", ["most_racers"], 0),
        ("The next load tried, which failed", ["too_many_racers"], 0),
        (f"µs of CPU a move, {plan['few']:,} racers", ["cpu_us_few"], 0),
        (f"µs of CPU a move, {plan['many']:,} racers", ["cpu_us"], 0),
        ("µs of CPU a move, most racers", ["cpu_us_most"], 0),
        ("KB a connection", ["kb_a_connection"], 1),
        ("Idle, % of a core", ["idle_percent"], 2),
        *(
            (f"{title}, ms: median / p99 / raw", [f"{name}_{p}_ms" for p in _PERCENTILES], 0)
            for title, name in (("Ack", "ack"), ("Progress", "progress"), ("Cleared run", "run"))
        ),
    ]
    drawn = Table("", box=None, pad_edge=False)
    columns = [side for side in figures["sides"] if SIDES[side].nodes == 1]
    for side in columns:
        drawn.add_column(SIDES[side].title.replace(", ", ",\n"), justify="right")
    for title, names, decimals in rows:
        cells = ([figures["sides"][side].get(name) for name in names] for side in columns)
        texts = ("" if None in c else " / ".join(f"{v:,.{decimals}f}" for v in c) for c in cells)
        drawn.add_row(title, *texts)
    return drawn


def sentences(figures: Figures) -> Iterator[str]:
    plan = figures["plan"]
    yield f"Medians of {plan['rounds']} round(s). Delays are at {plan['many']:,} racers."
    yield "Raw p99 includes the moments when the machine froze."
    yield f"A load holds at a p99 of {ACK_MS} ms for acks and {PROGRESS_MS} ms for progress."
    yield "At its defaults Colyseus sends progress every 50 ms and stores nothing."
    yield "At equal work both store each move before its ack, and send progress every 100 ms."
    against = {figure: SIDES[side].title for figure, side in figures["against"].items()}
    yield "\nSpider Race over the set-up of Colyseus that is best at each figure:"
    yield f"  {figures['racers_ratio']}  racers on one core, at defaults ({against['racers']})"
    if figures["common_load"]:
        yield (
            f"  {figures['common_load_cpu_ratio']}  CPU a move at {figures['common_load']:,.0f} "
            "racers, the most that both held"
        )
    yield f"  {figures['equal_work_ratio']}  moves in a second of CPU ({against['equal_work']})"
    yield f"  {figures['memory_ratio']}  memory a connection, 100 actions in ({against['memory']})"
    added, at_double = (figures[f"second_node_cpu_ratio{at}"] - 1 for at in ("", "_at_double"))
    yield (
        f"\nWith every room split over two nodes, a move takes {added:+.0%} CPU at "
        f"{plan['many']:,} racers, and {at_double:+.0%} at {2 * plan['many']:,}."
    )
    for side, limits in figures["limits"].items():
        for limit, words in _LIMITS.items():
            if times := limits.count(limit):
                yield f"{SIDES[side].title} may hold more: in {times} round(s) {words}."
    for fault in figures["faults"]:
        yield f"FAILED: {fault}."
