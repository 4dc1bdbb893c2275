"""The sockets that this node has in one room, and all that goes out to them together."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Final

from websockets import CloseCode

from spider_race.protocol import codec
from spider_race.protocol.differences import differences
from spider_race.protocol.events import Invited, Left
from spider_race.protocol.refusals import Code, Refused
from spider_race.protocol.views import Invitation, Reach
from spider_race.server.core.room import Room
from spider_race.server.core.views import room_view
from spider_race.server.live.frames import frame
from spider_race.server.live.job_queue import JobQueue
from spider_race.server.live.live_race import LiveRace, LiveRaces
from spider_race.server.live.pacer import Pacer
from spider_race.server.live.visit import NewSeat, Superseded, Visit
from spider_race.server.visitor import Visitor

_GROUP: Final = 100


class Audience:
    __slots__ = (
        *(
            "_by_form",
            "_groups_waiting",
            "_jobs",
            "_new_seat",
            "_now",
            "_origin_for",
            "_pacer",
            "_races",
        ),
        *(
            "_shown",
            "_timer",
            "live",
            "on_room",
            "on_rows",
            "room",
            "room_id",
            "unsent_since",
            "version",
        ),
        "visits",
    )

    def __init__(
        self,
        room_id: str,
        *,
        races: LiveRaces,
        new_seat: NewSeat,
        pacer: Pacer,
        jobs: JobQueue,
        origin_for: Callable[[Visitor], tuple[str, Reach]],
        now: Callable[[], int],
    ) -> None:
        self.room_id, self._races, self._new_seat = room_id, races, new_seat
        self._pacer, self._jobs, self._origin_for, self._now = pacer, jobs, origin_for, now
        self.visits: list[Visit] = []
        self._by_form: tuple[list[Visit], list[Visit]] = ([], [])
        """The same visits: those that take whole rooms, and those that take differences."""
        self.version = 0
        self.room: Room | None = None
        self.live: LiveRace | None = None
        self.on_room: Callable[[], None] | None = None
        self.on_rows: Callable[[], None] | None = None
        """These are called after the room, or some rows, have gone out."""
        self.unsent_since = 0.0
        """When the oldest row that has yet to go out was stored."""
        self._shown = b""
        """The view that went out last, packed."""
        self._groups_waiting = 0
        self._timer: asyncio.TimerHandle | None = None

    def add(self, visit: Visit) -> None:
        """It gets the room as the others last got it, so the same differences serve them all."""
        self.visits.append(visit)
        self._by_form[visit.peer.differences].append(visit)
        visit.peer.send(self._whole_room())
        self._check(visit, self._now())

    def remove(self, visit: Visit) -> None:
        visit.end()
        self.visits.remove(visit)
        self._by_form[visit.peer.differences].remove(visit)

    def _expel(self, visit: Visit, why: Refused) -> None:
        self.remove(visit)
        visit.peer.say(Left.of(why))

    def invitation(self, visit: Visit) -> Invitation | None:
        if self.room is None or self.room.mode.solo:
            return None
        return visit.invitation(self.room, *self._origin_for(visit.peer.visitor))

    def update(self, version: int, room: Room) -> None:
        """Take a record of the room, from whichever source and in whatever order."""
        if version <= self.version:
            return
        before, self.version, self.room = self.room, version, room
        race = None if room.call else room.race
        if self.live and race and self.live.id == race.id:
            self.live.follow(race)
        else:
            self._drop_race()
            self.live = self._races.open(room.id, race, self._rows_changed) if race else None
        self._show()
        if before and _links(before) != _links(room):
            for visit in self.visits:
                if invitation := self.invitation(visit):
                    visit.peer.say(Invited(code=visit.code, invitation=invitation))

    def vanish(self) -> None:
        """The room has expired."""
        for visit in self.visits[:]:
            self._expel(visit, Refused(Code.NO_SUCH_ROOM))
        self.room = None
        self.reset()

    def reset(self) -> None:
        """Forget all that is known of the room, and have its sockets come again."""
        self.version = 0
        self._drop_race()
        if self._timer:
            self._timer.cancel()
        for visit in self.visits[:]:
            visit.peer.close(CloseCode.SERVICE_RESTART)

    def send_progress(self) -> None:
        live = self.live
        if not live or not live.unsent:
            return
        rows, (whole, brief) = list(live.unsent.values()), self._by_form
        live.unsent.clear()
        if whole:
            self.broadcast(frame(codec.encode_progress(live.id, rows)), whole)
        if brief:
            self.broadcast(frame(codec.encode_changes([], rows)), brief)
        if self.on_rows:
            self.on_rows()

    def broadcast(self, data: bytes, visits: list[Visit]) -> None:
        """Members get it at once. A crowd of watchers gets it a group at a time, still in order."""
        if len(self.visits) > _GROUP or self._groups_waiting:
            watchers = [visit for visit in visits if visit.watching]
            visits = [visit for visit in visits if not visit.watching]
            for start in range(0, len(watchers), _GROUP):
                self._groups_waiting += 1
                self._jobs.add(partial(self._send_group, data, watchers[start : start + _GROUP]))
        for visit in visits:
            visit.peer.send(data)

    def _send_group(self, data: bytes, watchers: list[Visit]) -> None:
        self._groups_waiting -= 1
        for visit in watchers:
            if not visit.ended:
                visit.peer.send(data)

    def _rows_changed(self, urgent: bool) -> None:
        if urgent:
            self._pacer.hurry(self)
        else:
            self._pacer.schedule(self)

    def _drop_race(self) -> None:
        if self.live:
            self._races.close(self.live)
            self.live = None

    def _show(self) -> None:
        """Send the room if it looks different, and come back when time alone will change it."""
        assert self.room is not None
        now, race = self._now(), self.room.race
        if self._timer:
            self._timer.cancel()
        moments = (race.reveal_at, *(racer.starts_at for racer in race.racers)) if race else ()
        if soonest := min((at for at in moments if at and at > now), default=None):
            wait = (soonest - now + 1) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait, self._show)
        for visit in self.visits[:]:
            self._check(visit, now)
        view = room_view(self.room, now).model_dump()
        before, self._shown = self._shown, codec.pack(view)
        if before != self._shown:
            rows = self.live.unsent if self.live else {}
            whole, brief = self._by_form
            if whole:
                self.broadcast(self._whole_room(), whole)
            if brief:
                changes = list(differences(codec.unpack(before), view))
                self.broadcast(frame(codec.encode_changes(changes, list(rows.values()))), brief)
            rows.clear()
        self.send_progress()
        if self.on_room:
            self.on_room()

    def _whole_room(self) -> bytes:
        return frame(codec.encode_room(self._shown, self.live.rows if self.live else []))

    def _check(self, visit: Visit, now: int) -> None:
        assert self.room is not None
        try:
            visit.follow(self.room)
        except Refused as why:
            self._expel(visit, why)
        except Superseded:
            visit.peer.close(CloseCode.SERVICE_RESTART)
        else:
            visit.follow_race(self.live, now, self._new_seat)


def _links(room: Room) -> tuple[str, str, bool]:
    return room.code, room.watch_code, room.mode.public
