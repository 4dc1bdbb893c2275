"""The lobby and the leaderboards, pushed to those who follow them.

However many follow a page, a node reads and encodes it once for each change.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Final, NamedTuple

from spider_race.protocol.events import Around, Board, Lobby
from spider_race.protocol.model import BoardName, Suits
from spider_race.protocol.views import BoardRows
from spider_race.server.core.career import BoardId, board_on
from spider_race.server.core.times import DAY, day_of
from spider_race.server.live.frames import framed
from spider_race.server.live.peer import Peer
from spider_race.server.services.lease import Lease
from spider_race.server.store.boards import Boards
from spider_race.server.store.rooms import Rooms

_PAUSE: Final = 0.2
"""Changes within this many seconds go out together."""


class Page(NamedTuple):
    board: BoardName
    suits: Suits
    number: int
    sprint: bool
    day: str | None
    """Nothing follows the current period."""


class _Feed:
    def __init__(self) -> None:
        self.followers: dict[Peer, int] = {}
        """With a hash of the `around` that each has had."""
        self.frame = b""
        self.stale = False


class Feeds:
    """A feed's topic is a leaderboard's page, or nothing for the lobby."""

    def __init__(self, rooms: Rooms, boards: Boards, lease: Lease, now: Callable[[], int]) -> None:
        self._rooms, self._boards, self._lease, self._now = rooms, boards, lease, now
        self._pages: dict[Peer, Page] = {}
        self._feeds: dict[Page | None, _Feed] = {}
        self._changed = asyncio.Event()

    async def follow(self, peer: Peer, page: Page | None) -> None:
        self.unfollow(peer, lobby=page is None)
        feed = self._feeds.setdefault(page, _Feed())
        feed.followers[peer] = 0
        if page:
            self._pages[peer] = page
        if not feed.frame:
            first = await self._read(page)
            feed.frame = feed.frame or first
        peer.send(feed.frame)
        if page:
            around = await self._boards.around(self._board(page), peer.player.player)
            _send_around(feed, peer, _around(around))

    def unfollow(self, peer: Peer, *, lobby: bool) -> None:
        page = None if lobby else self._pages.pop(peer, None)
        feed = self._feeds.get(page) if lobby or page else None
        if feed:
            feed.followers.pop(peer, None)
            if not feed.followers:
                del self._feeds[page]

    def changed(self, *, lobby: bool = False, suits: tuple[int, ...] = ()) -> None:
        for page, feed in self._feeds.items():
            if page.suits in suits if page else lobby:
                feed.stale = True
                self._changed.set()

    async def run(self) -> None:
        while True:
            day = day_of(self._now())
            with suppress(TimeoutError):
                async with asyncio.timeout((DAY - self._now() % DAY) / 1000):
                    await self._changed.wait()
            if day != day_of(self._now()):
                self.changed(suits=(1, 2, 4))
            self._changed.clear()
            stale = [(page, feed) for page, feed in self._feeds.items() if feed.stale]
            for _, feed in stale:
                feed.stale = False
            await self._lease.retry(partial(self._push, stale))
            await asyncio.sleep(_PAUSE)

    async def _push(self, stale: list[tuple[Page | None, _Feed]]) -> None:
        for page, feed in stale:
            before, feed.frame = feed.frame, await self._read(page)
            if feed.frame != before:
                for peer in feed.followers:
                    peer.send(feed.frame)
        for page, feed in stale:
            if page and feed.followers:
                await self._push_arounds(self._board(page), feed)

    async def _push_arounds(self, board: BoardId, feed: _Feed) -> None:
        boards, peers = self._boards, list(feed.followers)
        listed = await boards.listed(board, [peer.player.player for peer in peers])
        nobody = _around(await boards.around(board, "-"))
        for peer in peers:
            player = peer.player.player
            rows = _around(await boards.around(board, player)) if player in listed else nobody
            _send_around(feed, peer, rows)

    async def _read(self, page: Page | None) -> bytes:
        if page is None:
            rooms, total = await self._rooms.lobby()
            return framed(Lobby(rooms=rooms, total=total))
        return framed(Board(**dict(await self._boards.page(self._board(page), page.number))))

    def _board(self, page: Page) -> BoardId:
        return board_on(page.board, page.suits, page.day or day_of(self._now()), sprint=page.sprint)


def _around(rows: BoardRows) -> bytes:
    return framed(Around(**dict(rows)))


def _send_around(feed: _Feed, peer: Peer, frame: bytes) -> None:
    if feed.followers.get(peer, hash(frame)) != hash(frame):
        feed.followers[peer] = hash(frame)
        peer.send(frame)
