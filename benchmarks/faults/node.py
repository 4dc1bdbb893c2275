"""Runs `spider-race serve`, with one safeguard broken if the harness is to show that it notices."""

import sys

from spider_race.server.cli.main import app
from spider_race.server.live.committer import Committer, Committing
from spider_race.server.store import database
from spider_race.server.store.logs import Unstored


def break_fence() -> None:
    """A seat's fence never moves on, so a commit from its former holder still lands."""
    sources = database.script_sources()
    assert "fence + 1" in sources["take_seat"], "The script has changed, so this breaks nothing."
    sources["take_seat"] = sources["take_seat"].replace("fence + 1", "1")
    database.script_sources = lambda: sources


def break_ack_order() -> None:
    """The ack goes out before the commit, and not after it."""
    store = Committer.store

    def ack_first(
        self: Committer, seat: Committing, action: Unstored, ack: bytes, wake: str | None
    ) -> None:
        seat.peer.send(ack)
        store(self, seat, action, b"", wake)

    Committer.store = ack_first  # type: ignore[method-assign]


if __name__ == "__main__":
    if sabotage := sys.argv[1]:
        {"fence": break_fence, "ack-order": break_ack_order}[sabotage]()
    app(["serve"])
