"""Requests about who a player is."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

import segno

from spider_race.protocol import events, requests
from spider_race.protocol.model import VERSION
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.views import Profile
from spider_race.server.core.career import SUIT_COUNTS, looks
from spider_race.server.core.commands import Forget, Rename
from spider_race.server.core.starting import day_of
from spider_race.server.gateway import in_room
from spider_race.server.gateway.limits import spend
from spider_race.server.node.ids import new_id, new_secret
from spider_race.server.store.boards import removal_commands
from spider_race.server.store.players import LINK_LASTS, UNNAMED, Player
from spider_race.server.store.store import Store
from spider_race.server.web.addresses import public_origin

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session


async def hello(session: Session, request: requests.Hello) -> events.Welcome:
    node, players = session.node, session.node.store.players
    if request.version != VERSION:
        raise Refused(Code.VERSION, ours=VERSION, theirs=request.version)
    secret = request.token or session.visitor.cookie
    player = await players.sign_in(secret) if secret else None
    token = None
    if not player:
        if request.token:
            raise Refused(Code.UNKNOWN_TOKEN)
        await spend(node, session.visitor, "guests")
        if not secret:
            secret = token = new_secret()
        player = await players.sign_in(secret, new_id(12))
        assert player is not None
    if player.banned:
        raise Refused(Code.BANNED)
    name, program = request.name or player.name, request.bot or player.program
    if (name, program) != (player.name, player.program):
        await players.edit(player.id, {"name": name, "program": int(program)})
        player.name, player.program = name, program
    profile = await profile_of(node.store, player)
    session.player, session.secret, session.client = player.entrant(), secret, request.client
    if session.connection:
        session.connection.greeted()
    if not node.lease.working:
        session.say(events.Storage(working=False))
    return events.Welcome(version=VERSION, now=node.store.now(), token=token, profile=profile)


async def profile_of(store: Store, player: Player) -> Profile:
    career, today = player.read_career(), day_of(store.now())
    attempts = zip(SUIT_COUNTS, await store.dailies.attempted(today, player.id), strict=True)
    return Profile(
        player=player.id,
        name=player.name or UNNAMED,
        named=bool(player.name),
        back=player.back,
        felt=player.felt,
        looks=looks(career.wins),
        stats=[career.stats(suits, today, daily_played=played) for suits, played in attempts],
        recent=career.recent,
    )


async def get_profile(session: Session, _: object = None) -> events.YourProfile:
    store = session.node.store
    player = await store.players.get(session.player.player)
    return events.YourProfile(profile=await profile_of(store, player))


async def edit_profile(session: Session, request: requests.EditProfile) -> events.YourProfile:
    node, me = session.node, session.player.player
    edits = request.model_dump(include={"name", "back", "felt"}, exclude_none=True)
    career = (await node.store.players.get(me)).read_career()
    unlocked = {(str(look.kind), look.id): look.unlocked for look in looks(career.wins)}
    for kind in edits.keys() - {"name"}:
        if (kind, edits[kind]) not in unlocked:
            raise Refused(Reason.NO_SUCH_LOOK, name=edits[kind])
        if not unlocked[kind, edits[kind]]:
            raise Refused(Code.LOCKED)
    await node.store.players.edit(me, edits, announce=bool(request.name))
    if request.name:
        session.player.name = request.name
        if session.audience:
            await node.changes.submit(session.audience.code, Rename(me, request.name))
    return await get_profile(session)


async def link_device(session: Session, _: requests.LinkDevice) -> events.DeviceLink:
    store, code = session.node.store, new_id(26)
    await store.players.offer_link(session.player.player, code)
    origin, _reach = public_origin(session.node.settings, session.visitor)
    link = f"{origin}/link#{code}"
    return events.DeviceLink(code=code, link=link, expires_at=store.now() + LINK_LASTS)


async def adopt_profile(session: Session, request: requests.AdoptProfile) -> events.YourProfile:
    player = await session.node.store.players.adopt(session.secret, request.code)
    if player.id != session.player.player:
        await in_room.leave(session)
    session.player = player.entrant()
    await session.reread_player()
    return await get_profile(session)


async def delete_profile(session: Session, _: requests.DeleteProfile) -> None:
    node, store, me = session.node, session.node.store, session.player.player
    session.step_out()
    for code in await store.players.rooms(me):
        await node.changes.insist(code, Forget(me))
    player = await store.players.get(me)
    await store.players.delete(player, removal_commands(me, day_of(store.now())))


async def get_qr(_: Session, request: requests.GetQr) -> events.Qr:
    return await asyncio.to_thread(_draw_qr, request.text)


def _draw_qr(text: str) -> events.Qr:
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=4)]
    dark = ((x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module)
    return events.Qr(size=len(rows), path="".join(f"M{x} {y}h1v1h-1z" for x, y in dark))
