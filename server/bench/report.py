"""What one spell of racing showed, as JSON and as a table."""

from dataclasses import asdict, dataclass
from typing import Any, Final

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
        """The generator sent so late that the delays say more about it than about the server."""
        return bool(self.generator_late_ms and self.generator_late_ms.p99 > _MOST_LATE_MS)

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"generator_limited": self.generator_limited}

    def __rich__(self) -> Group:
        table = Table("Milliseconds until", box=None, pad_edge=False)
        for heading in ("Count", "Median", "p99", "Raw p99", "Most"):
            table.add_column(heading, justify="right")
        for name, delays in (
            ("the ack", self.ack_ms),
            ("a rival sees a move", self.progress_ms),
            ("a rival sees a cleared run", self.run_ms),
            ("the generator sends", self.generator_late_ms),
        ):
            if delays:
                figures = (delays.p50, delays.p99, delays.raw_p99, delays.most)
                table.add_row(name, f"{delays.count:,}", *(f"{ms:.1f}" for ms in figures))
        load = (
            f"Racers: {self.racers:,}. Rooms: {self.rooms:,}. Actions: {self.actions:,} "
            f"in {self.seconds:.1f} s, or {self.actions / self.seconds:,.0f} a second."
        )
        return Group(Text(load), "", table, "", *self._verdicts())

    def _verdicts(self) -> list[Text]:
        lines = [Text(f"The generator used {self.generator_cpu:.0%} of a core.")]
        if self.frozen_ms:
            lines.append(Text(f"This machine froze for {self.frozen_ms} ms; raw p99 counts that."))
        if self.generator_limited:
            advice = "The generator was the bottleneck. Give it a core to itself, or fewer racers."
            lines.append(Text(advice, style="yellow"))
        for fault, times in self.faults.items():
            lines.append(Text(f"FAILED: {fault} ({times:,}).", style="red"))
        if not self.faults:
            passed = "Every ack was right, and everyone saw every rival's last move."
            lines.append(Text(passed, style="green"))
        return lines
