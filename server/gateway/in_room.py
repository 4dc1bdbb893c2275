"""Requests from inside a room."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

from spider_race.protocol import events, requests
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.server.core.commands import Ask, Leave, SeatBot
from spider_race.server.core.room import MINUTE
from spider_race.server.node.ids import new_id
from spider_race.server.store import news

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session
    from spider_race.server.node.audience import Audience


def _audience(session: Session, *, as_member: bool = False) -> Audience:
    if session.audience is None or (as_member and session.watching):
        raise Refused(Code.NOT_IN_ROOM)
    return session.audience


async def leave(session: Session, _: object = None) -> None:
    """Practice and the daily wait for their player. Any other game stops."""
    audience, node = session.audience, session.node
    if session.seat and session.seat.waiting:
        await node.committer.turn()  # Actions sent before the leaving still count, and are acked.
    if audience is None or audience is not session.audience:
        return
    session.step_out()
    if session.watching or audience.room is None:
        return
    if audience.room.solo:
        session.turn_absent(audience.code)
        return
    leaving = node.spawn(
        node.changes.insist(audience.code, Leave(session.player.player, session.name))
    )
    await asyncio.wait([leaving], timeout=node.settings.redis_timeout_seconds)


async def ask(session: Session, request: Any) -> None:
    code = _audience(session, as_member=True).code
    await session.node.changes.submit(code, Ask(session.player.player, request))


async def add_bot(session: Session, request: requests.AddBot) -> None:
    code = _audience(session, as_member=True).code
    await session.node.changes.submit(
        code, SeatBot(session.player.player, new_id(12), request.level)
    )


async def talk(session: Session, request: requests.Chat | requests.React) -> None:
    audience, store, me = _audience(session), session.node.store, session.player
    assert audience.room is not None
    said = events.Said(player=me.player, name=audience.room.shown_name(me.player, me.name))
    if not session.insider:
        raise Refused(Reason.WATCHERS_SILENT)
    if isinstance(request, requests.React):
        said.reaction = request.reaction
    elif audience.room.options.public:
        # Free text would let a finisher tell strangers what is hidden.
        raise Refused(Reason.NO_PUBLIC_CHAT)
    else:
        said.text = request.text
    most = session.node.settings.chat_per_minute
    if await store.players.tally("talk", me.player, MINUTE) > most:
        raise Refused(Reason.MUCH_TALK, most=most)
    await store.database.write_if([], [news.publish("said", audience.code, said.model_dump_json())])


async def get_hints(session: Session, _: requests.GetHints) -> events.Hints:
    _audience(session)
    seat = session.seat
    if seat is None:
        raise Refused(Code.NOT_RACING)
    options = seat.live.race.options
    if not options.hints:
        raise Refused(Code.HINTS_OFF)
    table, number = (await seat.stored_game()).view(), seat.number
    if seat.refusal:
        raise Refused(seat.refusal)
    actions = await session.node.solver.hints(table, options.rules, options.suits)
    return events.Hints(number=number, actions=actions)


async def show_tables(session: Session, request: requests.ShowTables) -> None:
    gallery = _audience(session).open_gallery()
    if request.show:
        gallery.add(session)
    else:
        gallery.remove(session)


async def get_chart(session: Session, _: requests.GetChart) -> events.Chart:
    audience = _audience(session)
    live = audience.live
    if live is None or (live.race.rows and not live.has_tables(session.node.store.now())):
        raise Refused(Reason.NO_CHART)
    return events.Chart(race=live.id, lines=await audience.open_gallery().chart(live))
