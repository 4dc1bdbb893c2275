"""What clients are shown of a room and a race. Each field is put in by name: none is removed."""

from itertools import islice
from typing import Any

from spider_race.engine.seeds import parse_seed, seed_hash
from spider_race.engine.standings import Row, ranked
from spider_race.protocol import views
from spider_race.server.core.modes import mode_of
from spider_race.server.core.room import Entrant, Race, Room

_TOTALS_SHOWN = 150


def room_view(room: Room, now: int) -> views.RoomView:
    # While the next race is shuffled, the last one's results are already down.
    race = None if room.call else room.race
    return views.RoomView(
        kind=room.kind,
        mode=_mode_view(room),
        phase=room.phase(now),
        shuffling=room.call is not None,
        options=room.options,
        typed_seed=room.seed is not None,
        host=room.host,
        members=[
            views.MemberView(
                **_entrant(member) | {"name": room.shown_name(member.player, member.name)},
                seated=member.seated,
                waiting=member.waiting,
                ready=member.ready,
                present=member.away_since is None,
            )
            for member in room.members.values()
        ],
        watchers=sum(room.watchers.values()),
        auto_start_at=room.auto_start_at,
        race=_race_view(race, now) if race else None,
        totals=totals(room, _TOTALS_SHOWN),
    )


def _mode_view(room: Room) -> views.ModeView:
    mode = mode_of(room.kind, room.options)
    return views.ModeView(
        name=mode.name,
        solo=mode.solo,
        hosted=mode.hosted,
        chat=mode.chat,
        last_call=mode.last_call,
        latecomers=mode.latecomers,
        starts_itself=mode.starts != "by_host",
        totals=mode.hosted or mode.public,
        timed=mode.clock != "at_table",
        ranked=mode.counts_for == "rating",
        own_clock=mode.clock == "own",
        keeps_game=mode.keeps_game,
        keeps_members=mode.absence_ms is None,
    )


def totals(room: Room, most: int | None = None) -> list[views.Total]:
    return [
        views.Total(player=player, name=t.name, points=t.points, races=t.races, wins=t.wins)
        for player, t in islice(room.totals.items(), most)
    ]


def listing(room: Room, now: int) -> views.Listing | None:
    """A public room is listed while someone is in it."""
    people = sum(member.connection is not None for member in room.people)
    if not room.options.public or room.closed or not people:
        return None
    host = room.members.get(room.host or "")
    return views.Listing(
        code=room.code,
        kind=room.kind,
        phase=room.phase(now),
        options=room.options,
        host_name=room.shown_name(host.player, host.name) if host else None,
        people=people,
        free_seats=room.free_seats,
    )


def may_see_tables(race: Race, row: Row | None, now: int) -> bool:
    """`row` is the viewer's own, if they are in the race. Even a table's shape helps a rival."""
    if race.kind == "daily" or race.rows is not None:
        return race.revealed(now)
    if now < race.starts_at or (row and row.status == "racing"):
        return False
    return race.options.open_boards or (row is not None and row.status == "won")


def result(race: Race, now: int, *, replay_until: int, struck: bool) -> views.Result:
    assert race.rows is not None and race.reveal_at is not None
    people = (row for row in race.rows if race.racers[row.seat].is_person)
    last_action_at = race.starts_at + max(row.time_ms for row in people)
    return views.Result(
        race=race.id,
        kind=race.kind,
        options=race.options,
        ranked=race.ranked,
        day=race.day,
        seed=race.seed if race.revealed(now) else None,
        seed_hash=seed_hash(parse_seed(race.seed)),
        started_at=race.starts_at,
        # After an outage, an action can be stored before the closing time is. It counts.
        ended_at=max(race.ended_at, last_action_at),
        ending=race.ending,
        reveal_at=race.reveal_at,
        replay_until=replay_until,
        struck=struck,
        players=[
            views.Placing(**_entrant(race.racers[row.seat]), **row._asdict(), place=place)
            for place, row in ranked(race.rows)
        ],
    )


def _race_view(race: Race, now: int) -> views.RaceView:
    return views.RaceView(
        id=race.id,
        options=race.options,
        racers=[
            views.RacerView(**_entrant(racer), seat=seat) for seat, racer in enumerate(race.racers)
        ],
        seed_hash=seed_hash(parse_seed(race.seed)),
        typed_seed=race.typed_seed,
        seed=race.seed if race.revealed(now) else None,
        reveal_at=race.reveal_at,
        ranked=race.ranked,
        day=race.day,
        starts_at=race.starts_at,
        ends_at=None if race.kind == "practice" and race.rows is None else race.ended_at,
        ending=race.ending,
    )


def _entrant(who: Entrant) -> dict[str, Any]:
    level = who.level if who.kind == "bot" else None
    return {"player": who.player, "name": who.name, "kind": who.kind, "level": level}
