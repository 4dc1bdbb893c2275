"""What clients are shown of a room's totals and series."""

from collections.abc import Sequence
from typing import Any

from spider_race.protocol import views
from spider_race.server.core import totalling
from spider_race.server.core.names import named
from spider_race.server.core.room import Room
from spider_race.server.core.series import Points, Round, Total


def totals(room: Room, most: int | None = None) -> list[views.Total]:
    in_series = room.options.is_series
    return [
        views.Total(**_line(player, room.totals[player]), place=place if in_series else None)
        for place, player in room.series.table.standings(room.options)[:most]
    ]


def summary(room: Room) -> views.SeriesView | None:
    series, options, over = room.series, room.options, totalling.is_over(room)
    if not (options.is_series or options.teams):
        return None
    waits = room.mode.clock == "own" and room.between_races and series.recorded > 0
    return views.SeriesView(
        number=series.number,
        played=series.table.played,
        over=over,
        paused=waits and not over,
        revision=1000 * series.number + series.recorded + len(series.voided) + len(series.moves),
        teams=[
            views.TeamTotal(team=team, place=place, points=points)
            for place, team, points in series.table.team_standings(options)
        ],
        champions=_champions(room),
    )


def table(room: Room, rounds: Sequence[tuple[Round, Points | None]]) -> views.SeriesTable:
    """`rounds` is what `Series.add_up` makes of the stored ones."""
    counted = [(round_.race, points) for round_, points in rounds if points]
    numbers = {race: number for number, (race, _) in enumerate(counted, 1)}
    standings, options = room.series.table, room.options
    return views.SeriesTable(
        rounds=list(numbers),
        over=totalling.is_over(room),
        standings=[
            views.Standing(
                **_line(player, room.totals[player]),
                place=place,
                by_round=[points.people.get(player) for _, points in counted],
                team=room.members[player].team if player in room.members else None,
            )
            for place, player in standings.standings(options)
        ],
        teams=[
            views.TeamStanding(
                team=team,
                place=place,
                points=total,
                by_round=[round(points.teams.get(team, 0), 2) for _, points in counted],
            )
            for place, team, total in standings.team_standings(options)
        ],
        history=[
            views.RoundView(
                race=round_.race,
                number=numbers.get(round_.race),
                ended_at=round_.ended_at,
                void=round_.race in room.series.voided,
                closed_early=round_.closed_early,
                typed_seed=round_.typed_seed,
            )
            for round_, _ in rounds
        ],
        champions=_champions(room),
    )


def _line(player: str, total: Total) -> dict[str, Any]:
    counts = {"points": total.points, "races": total.races, "wins": total.wins}
    return {**named(player, total.name), **counts, "out_after": total.out_after}


def _champions(room: Room) -> list[views.Champions]:
    return [
        views.Champions(
            series=title.series,
            people=[views.Named(**named(*person)) for person in title.people.items()],
            teams=title.teams,
        )
        for title in totalling.champions(room)
    ]
