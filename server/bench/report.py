"""What one spell of racing showed, as JSON and as a table."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Final, Protocol

from rich.console import Group
from rich.table import Table
from rich.text import Text

from spider_race.server.bench.timings import Delays

_MOST_LATE_MS: Final = 10


@dataclass(frozen=True)
class Report:
    racers: int
    rooms: int
    seconds: float
    actions: int
    """How many were acknowledged within those seconds."""
    ack_ms: Delays | None
    """From when an action was due, like the two below."""
    progress_ms: Delays | None
    """Until a rival saw it."""
    run_ms: Delays | None
    """Until a rival saw it, if it cleared a run."""
    frozen_ms: int
    generator_late_ms: Delays | None
    generator_cpu: float
    faults: dict[str, int]

    @property
    def generator_limited(self) -> bool:
        return generator_was_late(self.generator_late_ms)

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"generator_limited": self.generator_limited}

    def __rich__(self) -> Group:
        table = delays_table(
            {
                "the ack": self.ack_ms,
                "a rival sees a move": self.progress_ms,
                "a rival sees a cleared run": self.run_ms,
                "the generator sends": self.generator_late_ms,
            }
        )
        load = (
            f"Racers: {self.racers:,}. Rooms: {self.rooms:,}. Actions: {self.actions:,} "
            f"in {self.seconds:.1f} s, or {self.actions / self.seconds:,.0f} a second."
        )
        passed = "Every ack was right, and everyone saw every rival's last move."
        return Group(Text(load), "", table, "", *verdicts(self, passed))


class Measured(Protocol):
    """What any report says about its own worth."""

    @property
    def generator_cpu(self) -> float: ...
    @property
    def generator_late_ms(self) -> Delays | None: ...
    @property
    def frozen_ms(self) -> int: ...
    @property
    def faults(self) -> Mapping[str, int]: ...


def generator_was_late(late_ms: Delays | None) -> bool:
    """So late that the delays say more about it than about the server."""
    return bool(late_ms and late_ms.p99 > _MOST_LATE_MS)


def delays_table(rows: Mapping[str, Delays | None]) -> Table:
    table = Table("Milliseconds until", box=None, pad_edge=False)
    for heading in ("Count", "Median", "p99", "Raw p99", "Most"):
        table.add_column(heading, justify="right")
    for name, delays in rows.items():
        if delays:
            figures = (delays.p50, delays.p99, delays.raw_p99, delays.most)
            table.add_row(name, f"{delays.count:,}", *(f"{ms:.1f}" for ms in figures))
    return table


def verdicts(report: Measured, passed: str) -> list[Text]:
    lines = [Text(f"The generator used {report.generator_cpu:.0%} of a core.")]
    if report.frozen_ms:
        lines.append(Text(f"This machine froze for {report.frozen_ms} ms; raw p99 counts that."))
    if generator_was_late(report.generator_late_ms):
        advice = "The generator was the bottleneck. Give it a core to itself, or fewer racers."
        lines.append(Text(advice, style="yellow"))
    for fault, times in report.faults.items():
        lines.append(Text(f"FAILED: {fault} ({times:,}).", style="red"))
    if not report.faults:
        lines.append(Text(passed, style="green"))
    return lines
