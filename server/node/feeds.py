"""The lobby and the leaderboards, pushed to those who follow them.

However many follow a page, a node reads and encodes it once for each change.
"""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from spider_race.protocol.events import Around, Board, Lobby
from spider_race.protocol.model import BoardName, Suits
from spider_race.protocol.views import BoardRows
from spider_race.server.core.career import BoardId, board_on
from spider_race.server.core.room import DAY
from spider_race.server.core.starting import day_of
from spider_race.server.gateway.frames import framed

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session
    from spider_race.server.node.node import Node

_PAUSE: Final = 0.2
"""Changes within this many seconds go out together."""


class Page(NamedTuple):
    board: BoardName
    suits: Suits
    number: int


class _Feed:
    def __init__(self) -> None:
        self.followers: dict[Session, int] = {}
        """With a hash of the `around` that each has had."""
        self.frame = b""
        self.stale = False


class Feeds:
    """A feed's topic is a leaderboard's page, or nothing for the lobby."""

    def __init__(self, node: Node) -> None:
        self._node, self._store = node, node.store
        self._feeds: dict[Page | None, _Feed] = {}
        self._changed = asyncio.Event()

    async def follow(self, session: Session, page: Page | None) -> None:
        self.unfollow(session, lobby=page is None)
        feed = self._feeds.setdefault(page, _Feed())
        feed.followers[session] = 0
        if page:
            session.board_page = page
        if not feed.frame:
            first = await self._read(page)
            feed.frame = feed.frame or first
        session.send(feed.frame)
        if page:
            around = await self._store.boards.around(self._board(page), session.player.player)
            _send_around(feed, session, _around(around))

    def unfollow(self, session: Session, *, lobby: bool) -> None:
        page = None if lobby else session.board_page
        feed = self._feeds.get(page) if lobby or page else None
        if feed:
            feed.followers.pop(session, None)
            if not feed.followers:
                del self._feeds[page]

    def changed(self, *, lobby: bool = False, suits: tuple[int, ...] = ()) -> None:
        for page, feed in self._feeds.items():
            if page.suits in suits if page else lobby:
                feed.stale = True
                self._changed.set()

    async def run(self) -> None:
        while True:
            day = day_of(self._store.now())
            with suppress(TimeoutError):
                async with asyncio.timeout((DAY - self._store.now() % DAY) / 1000):
                    await self._changed.wait()
            if day != day_of(self._store.now()):
                self.changed(suits=(1, 2, 4))
            self._changed.clear()
            stale = [(page, feed) for page, feed in self._feeds.items() if feed.stale]
            for _, feed in stale:
                feed.stale = False
            await self._node.lease.retry(partial(self._push, stale))
            await asyncio.sleep(_PAUSE)

    async def _push(self, stale: list[tuple[Page | None, _Feed]]) -> None:
        for page, feed in stale:
            before, feed.frame = feed.frame, await self._read(page)
            if feed.frame != before:
                for session in feed.followers:
                    session.send(feed.frame)
        for page, feed in stale:
            if page and feed.followers:
                await self._push_arounds(self._board(page), feed)

    async def _push_arounds(self, board: BoardId, feed: _Feed) -> None:
        boards, sessions = self._store.boards, list(feed.followers)
        listed = await boards.listed(board, [session.player.player for session in sessions])
        nobody = _around(await boards.around(board, "-"))
        for session in sessions:
            player = session.player.player
            rows = _around(await boards.around(board, player)) if player in listed else nobody
            _send_around(feed, session, rows)

    async def _read(self, page: Page | None) -> bytes:
        if page is None:
            rooms, total = await self._store.rooms.lobby()
            return framed(Lobby(rooms=rooms, total=total))
        return framed(Board(**dict(await self._store.boards.page(self._board(page), page.number))))

    def _board(self, page: Page) -> BoardId:
        return board_on(page.board, page.suits, day_of(self._store.now()))


def _around(rows: BoardRows) -> bytes:
    return framed(Around(**dict(rows)))


def _send_around(feed: _Feed, session: Session, frame: bytes) -> None:
    if feed.followers.get(session, hash(frame)) != hash(frame):
        feed.followers[session] = hash(frame)
        session.send(frame)
