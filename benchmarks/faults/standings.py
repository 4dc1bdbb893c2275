"""Works a series out again from its races' results, and holds the server's tables against that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from statistics import fmean

from benchmarks.faults.player import insist
from spider_race.protocol.client import Client
from spider_race.protocol.views import Result


async def series_problems(
    client: Client, races: Sequence[str], teams: Mapping[str, int] | None = None
) -> list[str]:
    """`races` are the rounds of the client's finished series, and `teams` who played for which."""
    series = await insist(client.series)
    results = [await insist(partial(client.result, race)) for race in races]
    if (series.rounds, len(series.history), series.over) != (list(races), len(races), True):
        return [f"The series of {races} has the rounds {series.history}."]
    rounds, out_after = _rounds(results)
    people = {
        player: (sum(points.get(player, 0) for points in rounds), out_after.get(player))
        for player in rounds[0]
    }
    means = {}
    for team in set((teams or {}).values()):
        roster = [player for player, own in (teams or {}).items() if own == team]
        means[team] = [round(fmean(points[player] for player in roster), 2) for points in rounds]
    filed = await insist(partial(client.finished_series, series.series_id or "none"))
    faults = {
        "does not count each round exactly once": people
        != {line.player: (line.points, line.out_after) for line in series.standings},
        "has the wrong points for its teams": means != {t.team: t.by_round for t in series.teams},
        "is not filed as it ended": filed.model_dump(exclude={"id"})
        != series.model_dump(exclude={"id"}),
    }
    return [f"The series of {races} {fault}." for fault, found in faults.items() if found]


def _rounds(results: Sequence[Result]) -> tuple[list[Counter[str]], dict[str, int]]:
    """Each round's points, and the round that put each person out. Everyone has moved."""
    rounds, out_after = list[Counter[str]](), dict[str, int]()
    for number, result in enumerate(results, 1):
        places = {row.player: row.place for row in result.players if row.player not in out_after}
        rounds.append(
            Counter({p: 1 + sum(o > own for o in places.values()) for p, own in places.items()})
        )
        if result.options.knockout:
            last_to_stay = sorted(places.values())[(len(places) - 1) // 2]
            out_after |= {player: number for player, own in places.items() if own > last_to_stay}
    return rounds, out_after
