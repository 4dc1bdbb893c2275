"""One player's table on this node: where an action is checked, played and answered."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Final

from spider_race.engine.errors import Illegal, Malformed
from spider_race.engine.game import Game
from spider_race.engine.notation import as_typed, parse_action
from spider_race.protocol import codec
from spider_race.protocol.events import Rejected, Snapshot
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.requests import Act
from spider_race.server.core import log
from spider_race.server.gateway.frames import frame, framed
from spider_race.server.store.database import StoreError

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session
    from spider_race.server.node.live_race import LiveRace

_HISTORY_SENT: Final = 200
_REPLAY_SLICE: Final = 1000
"""Actions replayed before the loop gets a turn."""


class Seat:
    """`game` runs ahead of Redis, so nothing about it is said until Redis has caught up."""

    __slots__ = (
        *("committer", "game", "generation", "index", "live", "loading"),
        *("log", "most", "number", "refusal", "session", "waiting"),
    )

    def __init__(self, session: Session, live: LiveRace, index: int) -> None:
        self.session, self.live, self.index = session, live, index
        self.committer = session.node.committer
        self.most = session.node.settings.actions_per_game
        self.game: Game | None = None
        self.log = ""
        """The fenced key that this seat commits to. Replies queued under another lapse."""
        self.number = self.generation = 0
        self.waiting = 0
        """Replies that are queued behind a commit."""
        self.refusal: Code | None = None
        """Why the seat takes no more actions."""
        self.loading: asyncio.Task[None] | None = None
        self.reload()

    def act(self, act: Act) -> None:
        game = self.game
        if game is None or act.generation < self.generation:
            return  # The client is about to learn of a newer generation, and decides again then.
        try:
            if act.number != self.number + 1 or act.generation != self.generation:
                raise Refused(Reason.NEXT_ACTION, number=self.number + 1)
            if self.refusal:
                raise Refused(self.refusal)
            try:
                action = parse_action(act.action)
            except Malformed:
                if as_typed(act.action) != log.STOP:
                    raise
                self._stop(game)
                return
            if self.number >= self.most:
                raise Refused(Code.ACTION_LIMIT)
            changed = game.play(action)
        except (Refused, Illegal, Malformed) as error:
            self._reject(act, error)
            return
        self.number += 1
        ack = frame(codec.encode_ack(self.number, game, changed))
        self.committer.store(self, log.entry_after(action, game), ack, wake=game.won)

    def _stop(self, game: Game) -> None:
        if game.won:
            raise Refused(Reason.ALREADY_WON)
        self.number += 1
        self.refusal = Code.STOPPED
        ack = frame(codec.encode_ack(self.number, game, ()))
        self.committer.store(self, log.entry_after(log.STOP, game), ack, wake=True)

    def _reject(self, act: Act, error: Refused | Illegal | Malformed) -> None:
        self.generation = self.session.next_generation()
        why = error.code if isinstance(error, Illegal) else Reason.BAD_ACTION
        rejected = Rejected.of(
            error if isinstance(error, Refused) else Refused(why),
            race=act.race,
            number=act.number,
            generation=self.generation,
        )
        # A refusal can tell what an unstored move turned up, so it waits its turn as an ack does.
        self.committer.reply(self, framed(rejected))

    async def stored_game(self) -> Game:
        """The game, at a moment when all of it is stored."""
        async with asyncio.timeout(self.live.node.settings.redis_timeout_seconds):
            while self.waiting or self.game is None:
                if self.session.seat is not self:
                    raise Refused(Code.NOT_RACING)
                await (asyncio.wait([self.loading]) if self.loading else self.committer.turn())
        return self.game

    def reload(self) -> None:
        """Forget what is not known to be stored, fence the seat anew, and send a snapshot."""
        self.release()
        self.loading = self.live.node.spawn(self._load())

    def release(self) -> None:
        self.game, self.log, self.waiting = None, "", 0
        if self.loading:
            self.loading.cancel()

    async def _load(self) -> None:
        session, live, node = self.session, self.live, self.live.node
        while True:
            try:
                taken = await node.store.logs.take_seat(
                    live.id, self.index, session.ticket, session.client
                )
                break
            except StoreError as error:
                node.lease.failed(error)
                await node.lease.until_working()
        if taken is None:  # A newer socket has the seat. The room's record will say whose.
            node.changes.tick(live.code)
            return
        game, stopped = live.new_game(), False
        for number, line in enumerate(taken.lines[1:], 1):
            action = log.action_of(line)
            stopped = action == log.STOP
            if not stopped:
                game.play(action)
            if number % _REPLAY_SLICE == 0:
                await asyncio.sleep(0)
        self.game, self.log, self.number = game, taken.log, len(taken.lines) - 1
        self.generation, self.loading = session.next_generation(), None
        self.refusal = Code.STOPPED if stopped else None
        self.follow_race(gate_open=taken.open)
        history = game.history
        snapshot = Snapshot(
            race=live.id,
            seat=self.index,
            generation=self.generation,
            number=self.number,
            foreign=taken.foreign,
            table=game.view(),
            history=history[-_HISTORY_SENT:],
            undos=len(history),
        )
        session.say(snapshot)

    def follow_race(self, *, gate_open: bool = True) -> None:
        race = self.live.race
        if self.refusal == Code.STOPPED or race.racers[self.index].left:
            self.refusal = Code.STOPPED
        else:
            self.refusal = None if gate_open and race.sealed_at is None else Code.RACE_OVER
