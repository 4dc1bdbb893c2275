"""Runs `spider-race serve`, with one safeguard broken if the harness is to show that it notices."""

import sys

from spider_race.server.cli.main import app
from spider_race.server.live.committer import Committer, Committing
from spider_race.server.store import database
from spider_race.server.store.logs import Unstored
from spider_race.server.store.primary import Primary


def break_fence() -> None:
    """A seat's fence never moves on, so a commit from its former holder still lands."""
    sources = database.lua_sources()
    assert "fence + 1" in sources["take_seat"], "The script has changed, so this breaks nothing."
    sources["take_seat"] = sources["take_seat"].replace("fence + 1", "1")
    database.lua_sources = lambda: sources


def break_ack_order() -> None:
    """The ack goes out before the commit, and not after it."""
    store = Committer.store

    def ack_first(
        self: Committer, seat: Committing, action: Unstored, ack: bytes, wake: str | None
    ) -> None:
        seat.peer.send(ack)
        store(self, seat, action, b"", wake)

    Committer.store = ack_first  # type: ignore[method-assign]


def break_replica_wait() -> None:
    """An ack goes out as soon as the primary has the action."""

    async def confirm(*_: object) -> None:
        pass

    Primary.confirm = confirm  # type: ignore[method-assign,assignment]


SABOTAGES = {"fence": break_fence, "ack-order": break_ack_order, "replica": break_replica_wait}

if __name__ == "__main__":
    if sabotage := sys.argv[1]:
        SABOTAGES[sabotage]()
    app(["serve"])
