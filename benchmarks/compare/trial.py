"""One spell of load on one server. As a command, it is for profiling."""

import argparse
import json
from dataclasses import dataclass, replace
from typing import Any, Final

from rich.console import Console

from benchmarks.compare.stand import SIDES, Stand, install_colyseus, standing
from spider_race.server.bench.crowd import Crowd
from spider_race.server.bench.report import Report
from spider_race.server.bench.run import run_load

ACK_MS: Final = 50
PROGRESS_MS: Final = 500


@dataclass(frozen=True)
class Trial:
    report: Report
    cpu_seconds: dict[str, float]

    @property
    def cpu_us(self) -> float:
        """For each action."""
        return 1e6 * sum(self.cpu_seconds.values()) / max(1, self.report.actions)

    @property
    def share_of_core(self) -> float:
        return sum(self.cpu_seconds.values()) / self.report.seconds

    @property
    def held(self) -> bool:
        acks, progress = self.report.ack_ms, self.report.progress_ms
        if self.report.faults or not acks or not progress:
            return False
        return acks.p99 <= ACK_MS and progress.p99 <= PROGRESS_MS

    def as_json(self) -> dict[str, Any]:
        return self.report.as_json() | {
            "cpu_us": round(self.cpu_us, 1),
            "cpu_seconds": self.cpu_seconds,
            "held": self.held,
        }

    def __str__(self) -> str:
        report, each = self.report, 1e6 / max(1, self.report.actions)
        parts = ", ".join(f"{part} {used * each:.1f}" for part, used in self.cpu_seconds.items())
        notes = [f"{self.share_of_core:.0%} of the core", *report.faults]
        if report.ack_ms and report.progress_ms:
            notes.append(f"p99: ack {report.ack_ms.p99}, progress {report.progress_ms.p99} ms")
        if report.generator_limited:
            notes.append("the generator was late")
        return (
            f"{report.racers:,} racers: {self.cpu_us:.1f} µs a move ({parts}); {'; '.join(notes)}"
        )


async def run_trial(stand: Stand, crowd: Crowd, seconds: float, warm_up: float) -> Trial:
    cpu: dict[str, float] = {}
    return Trial(await crowd.race(seconds, warm_up=warm_up, meter=stand.metered(cpu)), cpu)


async def _profile(asked: argparse.Namespace) -> Trial:
    side, notes = SIDES[asked.side], Console(stderr=True, highlight=False)
    if side.runtime:
        install_colyseus(side.runtime)
    settings = dict(setting.split("=", 1) for setting in asked.env)
    async with standing(replace(side, env={**side.env, **settings})) as stand:
        notes.print(", ".join(f"{part} pid {process.pid}" for part, process in stand.processes()))
        with Crowd(stand.racer, stand.urls, room_size=asked.room_size) as crowd:
            before = stand.memory()
            await crowd.seat(asked.players, asked.head_start)
            notes.print(f"Seated. The measurement starts in {asked.warm_up:g} s.")
            trial = await run_trial(stand, crowd, asked.seconds, asked.warm_up)
            grown = (stand.memory() - before).items()
            each = ", ".join(f"{part} {size / asked.players / 1000:.1f}" for part, size in grown)
            notes.print(f"KB a connection, from a cold start: {each}")
    return trial


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.compare.trial", description=__doc__)
    parser.add_argument("players", type=int)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--side", choices=SIDES, default="ours")
    parser.add_argument("--room-size", type=int, default=8)
    parser.add_argument("--head-start", type=int, default=0, metavar="ACTIONS")
    parser.add_argument("--warm-up", type=float, default=3, metavar="SECONDS")
    parser.add_argument("--env", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--json", action="store_true")
    asked = parser.parse_args()
    trial = run_load(_profile(asked))
    if asked.json:
        print(json.dumps(trial.as_json()))
    else:
        Console().print(trial.report)
        print(trial)
    raise SystemExit(bool(trial.report.faults))


if __name__ == "__main__":
    main()
