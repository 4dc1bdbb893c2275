"""Which function answers which request."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, Final

from spider_race.protocol import requests as r
from spider_race.protocol.events import Answer
from spider_race.protocol.refusals import Reason, Refused
from spider_race.server.gateway import entering, guests, in_room, records

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session

ROUTES: Final[dict[type[r.Request], Callable[[Session, Any], Awaitable[Answer | None]]]] = {
    r.Hello: guests.hello,
    r.GetProfile: guests.get_profile,
    r.EditProfile: guests.edit_profile,
    r.LinkDevice: guests.link_device,
    r.AdoptProfile: guests.adopt_profile,
    r.DeleteProfile: guests.delete_profile,
    r.GetQr: guests.get_qr,
    r.CreateRoom: entering.create_room,
    r.Join: entering.join,
    r.Watch: entering.watch,
    r.QuickRace: entering.quick_race,
    r.Practise: entering.practise,
    r.PlayOn: entering.play_on,
    r.ResumePractice: entering.resume_practice,
    r.PlayDaily: entering.play_daily,
    r.Leave: in_room.leave,
    r.SetOptions: in_room.ask,
    r.Ready: in_room.ask,
    r.Sit: in_room.ask,
    r.Start: in_room.ask,
    r.Again: in_room.ask,
    r.LastCall: in_room.ask,
    r.Remove: in_room.ask,
    r.AddBot: in_room.add_bot,
    r.Chat: in_room.talk,
    r.React: in_room.talk,
    r.GetHints: in_room.get_hints,
    r.ShowTables: in_room.show_tables,
    r.GetChart: in_room.get_chart,
    r.FollowLobby: records.follow_lobby,
    r.FollowBoard: records.follow_board,
    r.Unfollow: records.unfollow,
    r.GetResult: records.get_result,
    r.GetReplay: records.get_replay,
    r.GetPar: records.get_par,
    r.GetOutcome: records.get_outcome,
}


async def answer(session: Session, request: r.Request) -> Answer | None:
    """The answer to a request, or nothing for a plain `ok`."""
    if bool(session.client) == isinstance(request, r.Hello):
        raise Refused(Reason.HELLO_FIRST)
    return await ROUTES[type(request)](session, request)
