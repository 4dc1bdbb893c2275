"""What the Python client knows: the state that the server's messages add up to."""

import asyncio
from collections import deque
from collections.abc import Callable

from spider_race.engine.standings import Row, ranked
from spider_race.engine.view import Table
from spider_race.protocol import events
from spider_race.protocol.hand import Hand
from spider_race.protocol.model import Phase
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.requests import Act
from spider_race.protocol.views import Invitation, Placing, Profile, RaceView, RoomView


class Mirror:
    profile: Profile

    def __init__(self, send: Callable[[Act], None]) -> None:
        self.room: RoomView | None = None
        self.entry: events.Entered | None = None
        self.left: events.Left | None = None
        """Why the server last put this client out of a room."""
        self.tables: dict[int, Table] = {}
        """Racers' tables by seat, after `show_tables`."""
        self.said: deque[events.Said] = deque(maxlen=200)
        self.muted: set[str] = set()
        """Players whose chat and reactions stay out of `said`."""
        self.lobby: events.Lobby | None = None
        self.board: events.Board | None = None
        self.around: events.Around | None = None
        self.storing = True
        self.listeners: list[Callable[[events.ServerMessage], None]] = []
        """Each is called with every message from the server."""
        self._send_act = send
        self._rows: dict[int, Row] = {}
        self._hand: Hand | None = None
        self._changed = asyncio.Event()
        self._failure: Exception | None = None

    @property
    def player(self) -> str:
        return self.profile.player

    @property
    def race(self) -> RaceView | None:
        return self.room.race if self.room else None

    @property
    def invitation(self) -> Invitation | None:
        return self.entry.invitation if self.entry else None

    @property
    def seat(self) -> int | None:
        racers = self.race.racers if self.race else []
        return next((racer.seat for racer in racers if racer.player == self.player), None)

    @property
    def phase(self) -> Phase | None:
        """For a racer, `racing` means that the table is here too."""
        if self.room is None:
            return None
        watching = self.entry is not None and self.entry.watching
        dealt = self._current_hand() or watching or self.seat is None
        return "countdown" if self.room.phase == "racing" and not dealt else self.room.phase

    @property
    def table(self) -> Table:
        """Your table, with every acknowledged action."""
        return self._playing().table

    @property
    def standings(self) -> list[Placing]:
        """Everyone in the race, in order."""
        racers = self.race.racers if self.race else []
        return [
            Placing(**dict(racers[row.seat]) | row._asdict(), place=place)
            for place, row in ranked(self._rows.values())
        ]

    async def wait_for(self, condition: Callable[[], object], timeout: float | None = None) -> None:
        """Wait until `condition()` holds. It is looked at again after each message."""
        async with asyncio.timeout(timeout):
            while not condition():
                if self._failure:
                    raise self._failure
                await self._changed.wait()

    def _current_hand(self) -> Hand | None:
        return self._hand if self._hand and self.race and self._hand.race == self.race.id else None

    def _playing(self) -> Hand:
        hand = self._current_hand()
        if hand is None:
            raise Refused(self.left.code if self.left else Code.NOT_RACING)
        return hand

    def _receive(self, message: events.ServerMessage) -> None:
        hand, race = self._hand, self.race.id if self.race else None
        match message:
            case events.Ack() if hand:
                hand.acknowledged(message)
            case events.Progress() if message.race == race:
                self._rows.update((row.seat, row) for row in message.rows)
            case events.Rejected() if hand and hand.race == message.race:
                hand.rejected(message)
            case events.Snapshot() if hand and hand.race == message.race:
                hand.restored(message)
            case events.Snapshot():
                self._drop_hand(Refused(Code.RACE_OVER))
                self._hand = Hand(message, self._send_act)
            case events.RoomChanged():
                self._take_room(message)
            case events.Tables() if message.race == race:
                self.tables.update((shown.seat, shown.table) for shown in message.tables)
            case events.Said() if message.player not in self.muted:
                self.said.append(message)
            case events.Entered():
                self.entry, self.left = message, None
                # A race that ended long ago has no tables left to send.
                if message.watching or (hand and hand.held and self.phase == "finished"):
                    self._drop_hand(Refused(Code.NOT_RACING))
            case events.Left():
                self.left = message
                self._forget_room(Refused(message.code, message.message))
            case events.Welcome() | events.YourProfile() | events.Outcome():
                self.profile = message.profile
            case events.Storage():
                self.storing = message.working
            case events.Lobby():
                self.lobby = message
            case events.Board():
                self.board = message
            case events.Around():
                self.around = message
        for listener in self.listeners:
            listener(message)
        self._notify()

    def _take_room(self, message: events.RoomChanged) -> None:
        before, self.room = self.race, message.room
        self._rows = {row.seat: row for row in message.rows}
        if before and (not self.race or self.race.id != before.id):
            self.tables = {}
            if self._hand and self._hand.race == before.id:
                self._drop_hand(Refused(Code.RACE_OVER))

    def _drop_hand(self, why: Exception) -> None:
        if self._hand:
            lost = ConnectionError(
                f"{why} The socket had dropped: the action may have been stored."
            )
            self._hand.fail(lost if self._hand.held else why)
            self._hand = None

    def _forget_room(self, why: Exception) -> None:
        self._drop_hand(why)
        self.room, self.entry, self._rows, self.tables = None, None, {}, {}

    def _dropped(self) -> None:
        self.storing = True  # The next node will say if it cannot store.
        if self._hand:
            self._hand.hold()

    def _ended(self, error: Exception) -> None:
        self._failure = error
        if self._hand:
            self._hand.fail(error)
        self._notify()

    def _notify(self) -> None:
        self._changed.set()
        self._changed.clear()
