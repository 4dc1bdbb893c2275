"""What an evening showed, as JSON and as a table."""

from dataclasses import asdict, dataclass
from typing import Any

from rich.console import Group
from rich.text import Text

from spider_race.server.bench.report import delays_table, generator_was_late, verdicts
from spider_race.server.bench.timings import Delays


@dataclass(frozen=True)
class EveningReport:
    players: int
    seconds: float
    games: int
    actions: int
    bytes_received: int
    ack_ms: Delays | None
    deal_ms: Delays | None
    """From the call for a race until it has its deal."""
    request_ms: dict[str, Delays | None]
    turned_away: dict[str, int]
    cpu_seconds: dict[str, float]
    """Of each of the server's processes. Empty for a server that the bench did not start."""
    frozen_ms: int
    generator_late_ms: Delays | None
    generator_cpu: float
    faults: dict[str, int]

    @property
    def games_an_hour(self) -> int | None:
        """On one core that is kept busy."""
        used = sum(self.cpu_seconds.values())
        return round(3600 * self.games / used) if used else None

    @property
    def bytes_a_player(self) -> int:
        """In a second."""
        return round(self.bytes_received / self.players / self.seconds)

    @property
    def bytes_a_game(self) -> int | None:
        return self.bytes_received // self.games if self.games else None

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "games_an_hour_on_one_core": self.games_an_hour,
            "bytes_a_player_a_second": self.bytes_a_player,
            "bytes_a_game": self.bytes_a_game,
            "generator_limited": generator_was_late(self.generator_late_ms),
        }

    def __rich__(self) -> Group:
        lines = [
            f"Players: {self.players:,}. In {self.seconds:.0f} s they ended {self.games:,} games "
            f"and made {self.actions:,} actions.",
            f"A player received {self.bytes_a_player:,} bytes a second.",
        ]
        if self.games_an_hour is not None:
            shares = ", ".join(
                f"{part} {used / self.seconds:.0%}" for part, used in self.cpu_seconds.items()
            )
            lines.append(f"Games an hour on one core: {self.games_an_hour:,} ({shares}).")
        lines += [f"Too busy for {kind}: {times:,}." for kind, times in self.turned_away.items()]
        table = delays_table(
            {
                "the ack": self.ack_ms,
                "a deal": self.deal_ms,
                **{f"the answer to {kind}": ms for kind, ms in sorted(self.request_ms.items())},
                "the generator wakes": self.generator_late_ms,
            }
        )
        passed = "The server took every action and answered every request."
        return Group(*map(Text, lines), "", table, "", *verdicts(self, passed))
