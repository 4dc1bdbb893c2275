"""The sockets that this node has in one room, and all that goes out to them together."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import TYPE_CHECKING, Final

from websockets import CloseCode

from spider_race.engine.standings import Row
from spider_race.protocol import codec
from spider_race.protocol.events import RoomChanged
from spider_race.protocol.refusals import Code
from spider_race.server.core.commands import CountWatchers
from spider_race.server.core.room import Room
from spider_race.server.core.views import room_view
from spider_race.server.gateway.frames import frame, framed
from spider_race.server.node.gallery import Gallery
from spider_race.server.node.live_race import LiveRace
from spider_race.server.node.seat import Seat

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session
    from spider_race.server.node.node import Node

_COUNT_WATCHERS_EVERY: Final = 1.0
_GROUP: Final = 100


class Audience:
    __slots__ = (
        *("_counting", "_groups_waiting", "_shown", "_timer", "code", "entering", "gallery"),
        *("live", "node", "room", "sessions", "unsent_since", "version"),
    )

    def __init__(self, node: Node, code: str) -> None:
        self.node, self.code = node, code
        self.sessions: list[Session] = []
        self.entering = 0
        """Sockets on their way in, for which the room is already followed."""
        self.version = 0
        self.room: Room | None = None
        self.live: LiveRace | None = None
        self.gallery: Gallery | None = None
        self._shown = 0
        """A hash of the view that went out last."""
        self.unsent_since = 0.0
        """When the oldest row that has yet to go out was stored."""
        self._groups_waiting = 0
        self._timer: asyncio.TimerHandle | None = None
        self._counting: asyncio.Task[None] | None = None

    def add(self, session: Session) -> None:
        assert self.room is not None
        if session not in self.sessions:
            self.sessions.append(session)
        now = self.node.store.now()
        session.say(RoomChanged(room=room_view(self.room, now), rows=self._rows()))
        self._check(session, now)
        self._count_watchers()

    def remove(self, session: Session) -> None:
        self.sessions.remove(session)
        if self.gallery:
            self.gallery.remove(session)
        self._count_watchers()
        self.release_if_empty()

    def release_if_empty(self) -> None:
        unused = not (self.sessions or self.entering or self._counting)
        if unused and self.node.audiences.get(self.code) is self:
            del self.node.audiences[self.code]
            self._follow_race(None)
            self.gallery = None
            if self._timer:
                self._timer.cancel()

    def update(self, version: int, room: Room) -> None:
        """Take a record of the room, from whichever source and in whatever order."""
        if version > self.version and self.node.audiences.get(self.code) is self:
            self.version, self.room = version, room
            self._follow_race(None if room.call else room)
            self._show()

    async def reread(self) -> None:
        known, read = self.version, await self.node.store.rooms.read(self.code)
        if read.room is None:
            for session in self.sessions[:]:
                session.expel(Code.NO_SUCH_ROOM)
            return
        if read.version < known:  # Redis has lost writes, so nothing that is cached holds.
            self.version = 0
            self._follow_race(None)
            for session in self.sessions[:]:
                session.close(CloseCode.SERVICE_RESTART)
        self.update(read.version, read.room)
        if self.live and read.room.race and read.room.race.id == self.live.id:
            self.live.merge(read.rows)

    def send_progress(self) -> None:
        live = self.live
        if not live or not live.unsent:
            return
        progress = frame(codec.encode_progress(live.id, live.unsent.values()))
        live.unsent.clear()
        self.broadcast(progress, self.sessions)
        if self.gallery:
            self.gallery.refresh()

    def broadcast(self, data: bytes, sessions: list[Session]) -> None:
        """Members get it at once. A crowd of watchers gets it a group at a time, still in order."""
        if len(sessions) > _GROUP or self._groups_waiting:
            watchers = [session for session in sessions if session.watching]
            sessions = [session for session in sessions if not session.watching]
            for start in range(0, len(watchers), _GROUP):
                self._groups_waiting += 1
                self.node.errands.add(
                    partial(self._send_group, data, watchers[start : start + _GROUP])
                )
        for session in sessions:
            session.send(data)

    def _send_group(self, data: bytes, watchers: list[Session]) -> None:
        self._groups_waiting -= 1
        for session in watchers:
            if session.audience is self and session.watching:
                session.send(data)

    def open_gallery(self) -> Gallery:
        self.gallery = self.gallery or Gallery(self)
        return self.gallery

    def _rows(self) -> list[Row]:
        return self.live.rows if self.live else []

    def _follow_race(self, room: Room | None) -> None:
        race = room.race if room else None
        if self.live and race and self.live.id == race.id:
            self.live.follow(race)
            return
        if self.live:
            self.live.release()
        self.live = LiveRace(self, race) if race else None

    def _show(self) -> None:
        """Send the room if it looks different, and come back when time alone will change it."""
        assert self.room is not None
        now, race = self.node.store.now(), self.room.race
        if self._timer:
            self._timer.cancel()
        moments = [at for at in (race.starts_at, race.reveal_at) if at and at > now] if race else []
        if moments:
            wait = (moments[0] - now + 1) / 1000
            self._timer = asyncio.get_running_loop().call_later(wait, self._show)
        for session in self.sessions[:]:
            self._check(session, now)
        view = room_view(self.room, now)
        shown, self._shown = self._shown, hash(view.model_dump_json())
        if shown != self._shown and self.sessions:
            self.broadcast(framed(RoomChanged(room=view, rows=self._rows())), self.sessions)
        if self.gallery:
            self.gallery.refresh()

    def _check(self, session: Session, now: int) -> None:
        """Hold one socket to the record: is it still in the room, and does it have a table?"""
        room, player = self.room, session.player.player
        assert room is not None
        member = room.members.get(player)
        if player in room.removed:
            session.expel(Code.REMOVED)
        elif room.closed and not room.running:
            session.expel(Code.REPLACED if room.solo else Code.NO_SUCH_ROOM)
        elif session.watching:
            return
        elif not member or member.connection != session.name:
            if member and member.client == session.client:
                # The client's own earlier socket, or a lost lease, got in the way: it joins again.
                session.close(CloseCode.SERVICE_RESTART)
            else:
                session.expel(Code.REPLACED)
        else:
            session.share_texts(member)
            self._check_seat(session, now)

    def _check_seat(self, session: Session, now: int) -> None:
        live = self.live
        if session.seat and session.seat.live is live:
            session.seat.follow_race()
            return
        session.stand_up()
        index = live.race.seat_of(session.player.player) if live else None
        if live and index is not None and live.has_tables(now):
            session.seat = Seat(session, live, index)

    def _count_watchers(self) -> None:
        if not self._counting and self._watchers_changed() is not None:
            self._counting = self.node.spawn(self._report_watchers())

    def _watchers_changed(self) -> int | None:
        count = sum(session.watching for session in self.sessions)
        stored = self.room.watchers.get(self.node.id, 0) if self.room else 0
        return count if count != stored else None

    async def _report_watchers(self) -> None:
        """A crowd that comes or goes changes the record once a second, not once a watcher."""
        try:
            while (count := self._watchers_changed()) is not None:
                if not await self.node.changes.insist(self.code, CountWatchers(count)):
                    break
                await asyncio.sleep(_COUNT_WATCHERS_EVERY)
        finally:
            self._counting = None
            self.release_if_empty()
