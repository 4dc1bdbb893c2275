"""Races and history lines to put into an archive."""

from spider_race.server.archive.records import FinishedRace
from spider_race.server.core.history import HistoryLine
from tests.games import LONG_WIN, SHORT_WIN

IDENTITY = "ours"
GAMES = [[(n * 937, action) for n, action in enumerate(game)] for game in (SHORT_WIN, LONG_WIN)]


def line(race, ended_at, **fields):
    plain = HistoryLine(ended_at, race, "quick", 1, 8, 0, 1, 2, True, 1224, 8, 60_000, None, False)
    return plain._replace(**fields)


def finished(race, ended_at=1000, players=("ann", "bob"), **fields):
    usual = {
        "result": {"race": f'{{"id": "{race}"}}', "effects": "{}"},
        "games": GAMES,
        "history": {who: line(race, ended_at, seat=seat) for seat, who in enumerate(players)},
    }
    return FinishedRace(id=race, ended_at=ended_at, **usual | fields)
