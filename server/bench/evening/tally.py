"""What all of an evening's visitors count together."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from spider_race.server.bench.timings import Timings


@dataclass
class EveningTally:
    games: int = 0
    """One person's game in a race that has ended."""
    actions: int = 0
    bytes_received: int = 0
    acks: Timings = field(default_factory=Timings)
    deals: Timings = field(default_factory=Timings)
    requests: defaultdict[str, Timings] = field(default_factory=lambda: defaultdict(Timings))
    turned_away: Counter[str] = field(default_factory=Counter)
    """Requests for the solver that the server was too busy for, by their type."""
