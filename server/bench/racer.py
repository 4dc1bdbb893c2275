"""One racer and its room, with every check and timing. A subclass knows the server's messages."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Final

from spider_race.server.bench.script import Script
from spider_race.server.bench.timings import Timings
from spider_race.server.bench.wire import Wire

UNTIMED: Final = 0.0
_PROGRESS_KEPT: Final = 8


@dataclass
class Tally:
    """What all racers add to."""

    acks: Timings = field(default_factory=Timings)
    progress: Timings = field(default_factory=Timings)
    runs: Timings = field(default_factory=Timings)
    faults: Counter[str] = field(default_factory=Counter)
    acknowledged: int = 0


class Room:
    def __init__(self, script: Script, tally: Tally, timekeeper: int) -> None:
        self.script, self.tally = script, tally
        self.timekeeper = timekeeper
        """The one seat that times its rivals' progress. All seats check it."""
        self.racers: list[Racer] = []
        self.read: dict[bytes, dict[int, int]] = {}
        """Recent progress, by its bytes: a room gets the same ones, so one racer decodes them."""

    @property
    def broken(self) -> bool:
        return any(racer.fault for racer in self.racers)

    def unanswered(self) -> int:
        return sum(racer.sent - racer.acked for racer in self.racers if not racer.fault)

    def unseen(self) -> int:
        """How many times a racer has yet to see a rival's last move."""
        sound = [racer for racer in self.racers if not racer.fault]
        return sum(
            racer.seen.get(rival.seat, 0) != rival.acked
            for racer in sound
            for rival in sound
            if rival is not racer
        )

    def close(self) -> None:
        for racer in self.racers:
            racer.close()


class Racer(Wire):
    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.script, self.tally = room, room.script, room.tally
        self.seat = -1
        self.sent = self.acked = 0
        self.dues = array("d", [UNTIMED])
        """When each action was due, by its number."""
        self.seen: dict[int, int] = {}
        """The latest action that each seat has been seen to make."""
        self.fault = ""
        self.prefix = b""
        """What each of this racer's actions starts with."""
        room.racers.append(self)

    @classmethod
    async def start_race(cls, room: Room, urls: Sequence[str]) -> None:
        """Connect a racer to each URL, and return once all have their seats and tables."""
        raise NotImplementedError

    def encode(self, number: int, action: str) -> bytes:
        """What follows `prefix` in an action."""
        raise NotImplementedError

    def decode(self, message: bytes) -> None:
        """Read a message that is new to the room, and call `take_ack`, `take_rows` or `fail`."""
        raise NotImplementedError

    def act(self, due: float = UNTIMED) -> None:
        if self.fault:
            return
        self.sent = number = self.sent + 1
        self.dues.append(due)
        script = self.script
        if number not in script.encoded:
            script.encoded[number] = self.encode(number, script.turn(number).action)
        self.send(self.prefix + script.encoded[number])

    def received(self, message: bytes) -> None:
        if message == self.script.checked_acks.get(self.acked + 1):
            self._acknowledged()
        elif numbers := self.room.read.get(message):
            self._saw(numbers)
        else:
            try:
                self.decode(message)
            except (ValueError, LookupError, TypeError):
                self.fail("a message could not be read")

    def take_ack(self, message: bytes, fields: dict[str, Any]) -> None:
        number = self.acked + 1
        if self.script.turn(number).ack.items() <= fields.items():
            self.script.checked_acks[number] = message
            self._acknowledged()
        else:
            self.fail("an ack was out of order, or held the wrong table")

    def take_rows(self, message: bytes, numbers: dict[int, int], runs: dict[int, int]) -> None:
        """Take each changed seat's count of actions, and of runs if the message says."""
        room = self.room
        for seat, number in numbers.items():
            if number > room.racers[seat].sent:
                return self.fail("progress showed a move that nobody made")
            if seat in runs and runs[seat] != self.script.turn(number).runs:
                return self.fail("progress showed the wrong number of runs")
        if len(room.read) >= _PROGRESS_KEPT:
            room.read.clear()
        room.read[message] = numbers
        return self._saw(numbers)

    def fail(self, fault: str) -> None:
        if not self.fault:
            self.fault = fault
            self.tally.faults[fault] += 1

    def lost(self, reason: str) -> None:
        self.fail(reason)

    def _acknowledged(self) -> None:
        if self.acked == self.sent:
            self.fail("an ack came for no action")
            return
        self.acked += 1
        self.tally.acknowledged += 1
        if due := self.dues[self.acked]:
            self.tally.acks.add(due, monotonic())

    def _saw(self, numbers: dict[int, int]) -> None:
        if self.seat == self.room.timekeeper:
            self._time(numbers)
        self.seen.update(numbers)

    def _time(self, numbers: dict[int, int]) -> None:
        """Each action counts, also one that a later action overtook before progress went out."""
        now, tally = monotonic(), self.tally
        for seat, latest in numbers.items():
            if seat != self.seat:
                dues = self.room.racers[seat].dues
                for number in range(self.seen.get(seat, 0) + 1, latest + 1):
                    if due := dues[number]:
                        tally.progress.add(due, now)
                        if self.script.turn(number).clears:
                            tally.runs.add(due, now)
