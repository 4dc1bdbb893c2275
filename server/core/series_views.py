"""What clients are shown of a series. Only the names come from outside its record."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Final

from spider_race.protocol import views
from spider_race.server.core.names import named
from spider_race.server.core.race import Name
from spider_race.server.core.room import Room
from spider_race.server.core.series.record import Series, Summary
from spider_race.server.core.series.rounds import Round
from spider_race.server.core.series.teams import team_points

_TOTALS_SHOWN: Final = 120

Names = Mapping[str, Name]


def totals(room: Room) -> list[views.Total]:
    unplaced = {} if room.series.scoring.has_end else {"place": None}
    lines = islice(_lines(room.series, room.names), _TOTALS_SHOWN)
    return [views.Total(**line | unplaced) for line in lines]


def summary(room: Room) -> views.SeriesView | None:
    series, teams = room.series, _teams(room.series)
    if not (series.scoring.has_end or teams):
        return None
    waits = room.mode.attempts and room.between_races and series.recorded > 0
    return views.SeriesView(
        **_facts(series, room.earlier, room.names),
        paused=waits and series.scoring.has_end and not series.over,
        revision=series.revision,
        teams=[views.TeamTotal(**team) for team in teams],
    )


def table(
    series: Series, rounds: Sequence[Round], names: Names, earlier: Sequence[Summary] = ()
) -> views.SeriesTable:
    counted = list(series.counted(rounds))
    numbers = {round_.race: number for number, round_ in enumerate(counted, 1)}
    points = [{finish.player: finish.points for finish in r.finishes} for r in counted]
    means = [team_points(round_) for round_ in counted]
    return views.SeriesTable(
        **_facts(series, earlier, names),
        length=series.scoring.rounds,
        knockout=series.scoring.kind == "knockout",
        rounds=list(numbers),
        standings=[
            views.Standing(
                **line,
                by_round=[given.get(line["player"]) for given in points],
                team=series.board.totals[line["player"]].team,
            )
            for line in _lines(series, names)
        ],
        teams=[
            views.TeamStanding(**team, by_round=[round(m.get(team["team"], 0), 2) for m in means])
            for team in _teams(series)
        ],
        history=[
            views.RoundView(
                race=round_.race,
                number=numbers.get(round_.race),
                ended_at=round_.ended_at,
                void=round_.race in series.voided,
                closed_early=round_.closed_early,
                typed_seed=round_.typed_seed,
            )
            for round_ in rounds
        ],
        earlier=[_champions(past, names) for past in earlier],
    )


def _facts(series: Series, earlier: Sequence[Summary], names: Names) -> dict[str, Any]:
    """The fields of `SeriesFacts`."""
    titles = [s for s in (*earlier, series.summary()) if s.champions or s.teams]
    return {
        "number": series.number,
        "series_id": series.id if series.filed else None,
        "played": series.board.played,
        "over": series.over,
        "early_ending": series.early_ending,
        "champions": [_champions(title, names) for title in titles],
    }


def places(series: Series, names: Names) -> dict[str, int]:
    """A deleted player leaves plain totals, but keeps their place in a series."""
    gone = (player for player in series.board.totals if names.get(player) is None)
    return series.places(without=set() if series.scoring.has_end else set(gone))


def _lines(series: Series, names: Names) -> Iterator[dict[str, Any]]:
    """The fields of each `Total`."""
    for player, place in places(series, names).items():
        total = series.board.totals[player]
        yield {
            **named(player, names.get(player)),
            "points": total.points,
            "races": total.races,
            "wins": total.wins,
            "place": place,
            "out_after": total.out_after,
            "removed": player in series.removed,
        }


def _teams(series: Series) -> list[dict[str, Any]]:
    """The fields of each `TeamTotal`."""
    lines = [line for line in series.board.totals.items() if line[0] not in series.removed]
    return [
        {**line._asdict(), "players": [p for p, total in lines if line.team in total.teams]}
        for line in series.scoring.team_places(series.board)
    ]


def _champions(summary: Summary, names: Names) -> views.Champions:
    people = [views.Named(**named(player, names.get(player))) for player in summary.champions]
    return views.Champions(
        series=summary.number, series_id=summary.id, people=people, teams=summary.teams
    )
