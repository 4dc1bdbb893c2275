"""The ways into a room."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Final

from spider_race.engine.errors import Fault, Illegal, Malformed
from spider_race.engine.game import Game
from spider_race.engine.notation import parse_action
from spider_race.engine.seeds import parse_seed
from spider_race.protocol import requests
from spider_race.protocol.events import Entered
from spider_race.protocol.model import RoomKind
from spider_race.protocol.options import Options
from spider_race.protocol.refusals import Code, Reason, Refused
from spider_race.protocol.text import ROOM_CODE_LENGTH, WATCH_CODE_LENGTH
from spider_race.protocol.views import Invitation
from spider_race.server.core.career import day_before
from spider_race.server.core.commands import Close, Join
from spider_race.server.core.room import Member, Room
from spider_race.server.core.seating import admit
from spider_race.server.core.starting import day_of
from spider_race.server.gateway import in_room
from spider_race.server.gateway.limits import find_room, spend
from spider_race.server.node.audience import Audience
from spider_race.server.node.ids import new_code, new_id
from spider_race.server.web.addresses import public_origin

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session

_QUICK_PATIENCE: Final = 15
_DEAL_FIELDS: Final = {"suits", "mixed_runs", "deal_on_empty"}


async def create_room(session: Session, request: requests.CreateRoom) -> Entered:
    room = await _new_room(session, "hosted", request.options.applied_to(Options()))
    room.seed = request.options.seed
    if request.ghost:
        race, _ = await session.node.archive.recording(request.ghost)
        deal = race.options.model_dump(include=_DEAL_FIELDS)
        room.seed, room.options = race.seed, room.options.model_copy(update=deal)
        if room.options.seat_count <= request.seated:
            raise Refused(Reason.GHOST_SEAT)
        ghost = Member(
            player=new_id(12),
            name=race.racers[request.ghost.seat].name,
            ghost_of=race.racers[request.ghost.seat].namesake,
            kind="ghost",
            seated=True,
            ready=True,
            recording=(race.id, request.ghost.seat),
        )
        room.members[ghost.player] = ghost
    return await _join(session, room, is_new=True, seated=request.seated)


async def join(session: Session, request: requests.Join) -> Entered:
    room = await find_room(session.node, session.visitor, request.code, session.player.player)
    if request.code != room.code:
        return await _watch(session, room, insider=False)
    try:
        return await _join(session, room, seated=request.seated)
    except Refused as refusal:
        if refusal.code != Code.ROOM_FULL:
            raise
    return await _watch(session, room, insider=True)


async def watch(session: Session, request: requests.Watch) -> Entered:
    room = await find_room(session.node, session.visitor, request.code, session.player.player)
    return await _watch(session, room, insider=request.code == room.code or room.options.public)


async def quick_race(session: Session, request: requests.QuickRace) -> Entered:
    rooms, suits = session.node.store.rooms, request.suits
    room = await _new_room(session, "quick", Options(suits=suits, public=True))
    give_up_at = asyncio.get_running_loop().time() + _QUICK_PATIENCE
    while asyncio.get_running_loop().time() < give_up_at:
        room.code = await rooms.match_quick(suits, new_code(ROOM_CODE_LENGTH))
        try:
            return await _join(session, room, is_new=True, only_to_sit=True)
        except Refused as refusal:
            if refusal.code not in (Code.ROOM_FULL, Code.NO_SUCH_ROOM) or session.ended:
                raise
            await rooms.close_quick(suits, room.code)
    raise Refused(Reason.QUICK_FULL)


async def practise(session: Session, request: requests.Practise) -> Entered:
    options = Options(**request.model_dump(include={*_DEAL_FIELDS, "winnable"}))
    return await _start_practice(session, options, request.seed, request.actions)


async def play_on(session: Session, request: requests.PlayOn) -> Entered:
    race, timed = await session.node.archive.recording(request.game)
    actions = [action for _, action in timed[: request.after]]
    return await _start_practice(session, race.options, race.seed, actions)


async def resume_practice(session: Session, request: requests.ResumePractice) -> Entered:
    store = session.node.store
    code = (await store.players.get(session.player.player)).practice
    room = (await store.rooms.read(code)).room if code else None
    if room is None:
        raise Refused(Code.NO_PRACTICE)
    if request.restart and room.race:
        return await _start_practice(session, room.options, room.race.seed, [])
    return await _join(session, room)


async def play_daily(session: Session, request: requests.PlayDaily) -> Entered:
    store, me, suits = session.node.store, session.player.player, request.suits
    day, options = day_of(store.now()), Options(suits=suits, countdown=0)
    if unfinished := await _attempt_over_midnight(session, day, suits):
        return await _join(session, unfinished)
    while True:
        latest = await store.dailies.get(day, suits, me)
        code, _, first = latest.partition(" ")
        room = (await store.rooms.read(code)).room if code else None
        if room and not (request.again and room.race and not room.running):
            return await _join(session, room)
        attempt = await _new_room(session, "daily", options, day=day)
        # A claim whose room was never written is still the attempt that it claimed to be.
        attempt.first_attempt = not latest or (room is None and bool(first))
        attempt.code = code if latest and room is None else attempt.code
        claim = f"{attempt.code} first" if attempt.first_attempt else attempt.code
        if await store.dailies.replace(day, suits, me, latest, claim):
            return await _join(session, attempt, is_new=True)


async def _attempt_over_midnight(session: Session, day: str, suits: int) -> Room | None:
    store = session.node.store
    claim = await store.dailies.get(day_before(day), suits, session.player.player)
    room = (await store.rooms.read(claim.partition(" ")[0])).room if claim else None
    return room if room and room.running else None


async def _start_practice(
    session: Session, like: Options, seed: str | None, actions: list[str]
) -> Entered:
    node = session.node
    options = Options(
        **like.model_dump(include={*_DEAL_FIELDS, "winnable"}), countdown=0, hints=True
    )
    opening = await _checked_opening(options, seed, actions) if actions else []
    room = await _new_room(session, "practice", options, seed=seed, opening=opening)
    entered = await _join(session, room, is_new=True)
    if before := await node.store.players.swap_practice(session.player.player, room.code):
        node.spawn(node.changes.insist(before, Close()))
    return entered


async def _checked_opening(options: Options, seed: str | None, actions: list[str]) -> list[str]:
    if seed is None:
        raise Refused(Reason.ACTIONS_NEED_SEED)
    game = Game.from_seed(parse_seed(seed), options.suits, options.rules)
    for number, action in enumerate(actions, 1):
        try:
            game.play(action)
        except (Illegal, Malformed) as error:
            code = error.code if isinstance(error, Illegal) else Code.MALFORMED
            raise Refused(code) from None
        if number % 1000 == 0:
            await asyncio.sleep(0)
    if game.won:
        raise Refused(Fault.GAME_WON)
    return [str(parse_action(action)) for action in actions]


async def _new_room(session: Session, kind: RoomKind, options: Options, **fields: Any) -> Room:
    await spend(session.node, session.visitor, "rooms")
    return Room(
        code=new_code(ROOM_CODE_LENGTH),
        watch_code=new_code(WATCH_CODE_LENGTH),
        kind=kind,
        creator="" if kind == "quick" else session.player.player,
        options=options,
        **fields,
    )


async def _join(session: Session, room: Room, *, is_new: bool = False, **how: bool) -> Entered:
    node, code, who = session.node, room.code, session.player
    if room.kind == "quick":  # The bots' level depends on the player's record.
        who = (await node.store.players.get(who.player)).entrant(room.options.suits)
    command = Join(who, session.name, session.client, **how)
    was_member = session.audience and session.audience.code == code and not session.watching
    with _following(session, code) as audience:
        try:
            changed = await node.changes.submit(code, command, new_room=room if is_new else None)
            return await _enter(session, audience, changed.version, watching=False, insider=True)
        except BaseException:
            # The join may have been stored all the same, with no socket to go with it.
            if not was_member:
                session.turn_absent(code)
            raise


async def _watch(session: Session, room: Room, *, insider: bool) -> Entered:
    admit(room, session.player.player)
    if room.solo:
        raise Refused(Code.NOT_HERE)
    with _following(session, room.code) as audience:
        if audience.room is None:
            await audience.reread()
        return await _enter(session, audience, 0, watching=True, insider=insider)


@contextmanager
def _following(session: Session, code: str) -> Iterator[Audience]:
    """Follow a room before reading it, so that no change falls between the two."""
    audiences = session.node.audiences
    audience = audiences[code] = audiences.get(code) or Audience(session.node, code)
    audience.entering += 1
    try:
        yield audience
    finally:
        audience.entering -= 1
        audience.release_if_empty()


async def _enter(
    session: Session, audience: Audience, ticket: int, *, watching: bool, insider: bool
) -> Entered:
    patience = session.node.settings.redis_timeout_seconds
    if audience.live and audience.live.loading:
        await asyncio.wait([audience.live.loading], timeout=patience)
    if session.audience is audience and not watching:
        session.step_out()
    else:
        await in_room.leave(session)
    room = audience.room
    if room is None or session.ended:
        raise Refused(Code.NO_SUCH_ROOM)
    session.audience, session.ticket = audience, ticket
    session.watching, session.insider = watching, insider
    audience.add(session)
    if session.seat and session.seat.loading:
        await asyncio.wait([session.seat.loading], timeout=patience)
    if session.audience is not audience:  # Put out again already, and told why.
        raise Refused(Code.NOT_IN_ROOM)
    code = room.code if insider else room.watch_code
    invitation = None if room.solo else _invitation(session, room)
    return Entered(code=code, watching=watching, invitation=invitation)


def _invitation(session: Session, room: Room) -> Invitation:
    origin, reach = public_origin(session.node.settings, session.visitor)
    return Invitation(
        code=room.code if session.insider else None,
        link=f"{origin}/room/{room.code}" if session.insider else None,
        watch_code=room.watch_code,
        watch_link=f"{origin}/watch/{room.watch_code}",
        reach=reach,
    )
