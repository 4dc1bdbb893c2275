"""All the sessions of a node."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import count

from websockets import CloseCode

from spider_race.protocol import events, requests
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.handlers.presence import Presence
from spider_race.server.handlers.session import Session
from spider_race.server.live.feeds import Feeds
from spider_race.server.live.frames import framed
from spider_race.server.services.lease import Lease
from spider_race.server.store.players import Players
from spider_race.server.tasks import Tasks
from spider_race.server.visitor import Visitor

Send = Callable[[bytes], None]
Close = Callable[[CloseCode, str], None]


class Sessions:
    def __init__(
        self,
        node: str,
        new_session: Callable[[str, Visitor, Send, Close], Session],
        presence: Presence,
        feeds: Feeds,
        players: Players,
        lease: Lease,
        tasks: Tasks,
    ) -> None:
        self._node, self._new_session, self._presence = node, new_session, presence
        self._feeds, self._players, self._lease, self._tasks = feeds, players, lease, tasks
        self._serials = count(1)
        self._all: set[Session] = set()
        self.from_address: Counter[str] = Counter()
        self.leaving = False
        """The node is shutting down, and takes no more messages."""

    def __len__(self) -> int:
        return len(self._all)

    def open(self, visitor: Visitor, send: Send, close: Close) -> Session:
        session = self._new_session(f"{self._node}:{next(self._serials)}", visitor, send, close)
        self._all.add(session)
        self.from_address[visitor.address] += 1
        return session

    def end(self, session: Session) -> None:
        """The socket is gone. That is not leaving: the seat waits."""
        session.mute()
        session.when_idle(partial(self._forget, session))

    def _forget(self, session: Session) -> None:
        self._all.remove(session)
        self.from_address[session.visitor.address] -= 1
        if not self.from_address[session.visitor.address]:
            del self.from_address[session.visitor.address]
        self._feeds.unfollow(session, lobby=True)
        self._feeds.unfollow(session, lobby=False)
        # A node that is leaving keeps its players present for as long as its lease lasts.
        self._presence.step_out(session, mark_away=not self.leaving)

    def stop_taking_messages(self) -> None:
        self.leaving = True

    def reconnect_all(self) -> None:
        for session in list(self._all):
            session.close(CloseCode.SERVICE_RESTART)
            # One with a request under way would otherwise stay in its room until that ends.
            self._presence.step_out(session, mark_away=not self.leaving)

    def tell_storage(self, working: bool) -> None:
        notice = framed(events.Storage(working=working))
        for session in self._all:
            session.send(notice)

    def player_changed(self, player: str) -> None:
        """Another socket or the operator has renamed, banned or deleted a player."""
        for session in self._all:
            if session.me == player:
                self._tasks.spawn(self._lease.retry(partial(self._reread, session)))

    async def _reread(self, session: Session) -> None:
        try:
            player = await self._players.get(session.me)
        except Refused:
            if not session.is_asking(requests.DeleteProfile):
                session.close(CloseCode.NORMAL_CLOSURE, Reason.DELETED.sentence)
            return
        if player.id == session.me:
            session.become(player.entrant())
        if player.banned:
            session.close(CloseCode.POLICY_VIOLATION, Code.BANNED.sentence)
