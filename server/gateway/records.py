"""Requests for the lobby, the leaderboards and finished races."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider_race.engine.standings import Row
from spider_race.protocol import events, requests
from spider_race.protocol.model import BoardName
from spider_race.protocol.refusals import Reason, Refused
from spider_race.protocol.views import BoardPlace, BoardRow
from spider_race.server.core.career import WIN_BOARDS, board_on, looks
from spider_race.server.core.room import Race
from spider_race.server.core.starting import day_of
from spider_race.server.gateway.guests import profile_of
from spider_race.server.node.feeds import Page

if TYPE_CHECKING:
    from spider_race.server.gateway.session import Session


async def follow_lobby(session: Session, _: requests.FollowLobby) -> None:
    await session.node.feeds.follow(session, None)


async def follow_board(session: Session, request: requests.FollowBoard) -> None:
    await session.node.feeds.follow(session, Page(request.board, request.suits, request.page))


async def unfollow(session: Session, request: requests.Unfollow) -> None:
    session.node.feeds.unfollow(session, lobby=request.feed == "lobby")


async def get_result(session: Session, request: requests.GetResult) -> events.RaceResult:
    return events.RaceResult(result=await session.node.archive.result(request.race))


async def get_replay(session: Session, request: requests.GetReplay) -> events.Replay:
    return events.Replay(file=await session.node.archive.race_file(request.race))


async def get_par(session: Session, request: requests.GetPar) -> events.Par:
    return await session.node.archive.par(request.race)


async def get_outcome(session: Session, request: requests.GetOutcome) -> events.Outcome:
    store, me = session.node.store, session.player.player
    race, _, effects, _ = await store.results.record(request.race)
    seat, effect = race.seat_of(me), (effects or {}).get(me)
    if seat is None or effect is None or race.rows is None:
        raise Refused(Reason.NOT_IN_RACE)
    row, suits = race.rows[seat], race.options.suits
    player = await store.players.get(me)
    names: tuple[BoardName, ...] = ("daily",) if race.kind == "daily" else WIN_BOARDS
    places, standing = [], None
    for name in names if race.ranked else ():
        board = board_on(name, suits, race.day or day_of(race.ended_at))
        around = await store.boards.around(board, me)
        own = next((found for found in around.rows if found.player == me), None)
        standing = own if name == names[0] else standing
        if own and own.race == race.id:
            places.append(BoardPlace(board=name, place=own.place, total=around.total))
    return events.Outcome(
        best=player.read_career().at(suits).best,
        new_best=effect.new_best,
        places=places,
        advice=None if places else _advice(race, row, standing),
        rating_before=effect.before.rating if effect.before else None,
        rating_after=effect.after.rating if effect.after else None,
        unlocked=[look for look in looks(effect.wins) if look.wins == effect.wins]
        if row.status == "won"
        else [],
        profile=await profile_of(store, player),
    )


def _advice(race: Race, row: Row, standing: BoardRow | None) -> str:
    """What would have earned a row on a leaderboard."""
    racer = race.racers[row.seat]
    if racer.kind == "program":
        return "Programs stay off the leaderboards."
    if not race.ranked and race.kind == "daily":
        return "Only your first attempt at a daily deal counts."
    if not race.ranked:
        return "A win in a quick race earns a row on the leaderboards."
    if racer.too_fast:
        return "Games at over five moves a second stay off the leaderboards."
    if standing:
        return f"Today's row stands. To beat it, score over {standing.score}, or as much sooner."
    return (
        "This result was taken off the leaderboards."
        if row.status == "won"
        else "Any win would have earned a row."
    )
