"""Prometheus metrics. The path of a move does not touch them: it leaves a note for each batch."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, about: str) -> Gauge:
            return Gauge(f"spider_race_{name}", about, registry=registry)

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"spider_race_{name}", about, labels, registry=registry)

        def histogram(name: str, about: str) -> Histogram:
            return Histogram(f"spider_race_{name}", about, buckets=_SECONDS, registry=registry)

        self.sockets = gauge("sockets", "Open WebSockets.")
        self.rooms = gauge("rooms", "Rooms with a socket on this node.")
        self.storing = gauge("storing", "1 while Redis takes writes.")
        self.progress_interval = gauge("progress_interval_seconds", "How often progress goes out.")
        self._actions = counter("actions", "Actions stored.")
        self.failed_actions = counter("failed_actions", "Actions whose commit failed.")
        self.races = counter("races", "Races that this node ranked.")
        self.refusals = counter("refusals", "Requests refused.", "code")
        self.dropped = counter("dropped_sockets", "Sockets dropped at a limit.", "reason")
        self._commit = histogram("commit_seconds", "The round trip of a batch of actions.")
        self.loop_lag = histogram("loop_lag_seconds", "How late a timer ran.")
        self.commits: list[tuple[float, int]] = []
        """Those not yet counted: the seconds that each took, and the actions that it stored."""

    def count_commits(self) -> None:
        for seconds, actions in self.commits:
            self._commit.observe(seconds)
            self._actions.inc(actions)
        self.commits.clear()
