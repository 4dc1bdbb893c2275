"""What a finished race does to the careers of its players, and what striking it takes back."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from spider_race.engine.standings import Row, order, ranked
from spider_race.protocol.views import Best, PastGame
from spider_race.server.core.career import (
    NEWCOMER,
    WIN_BOARDS,
    BoardId,
    Career,
    Entry,
    Record,
    Skill,
    board_on,
    day_before,
)
from spider_race.server.core.room import Race, record_of
from spider_race.server.core.starting import day_of

RATINGS_A_DAY: Final = 3
_RECENT: Final = 20
_SPARE_WINS: Final = 5


@dataclass(slots=True, kw_only=True)
class Effect:
    """What one race did for one player."""

    wins: int
    """Their wins of every kind after it."""
    new_best: bool = False
    before: Skill | None = None
    after: Skill | None = None


EFFECTS_RECORD: Final = record_of(dict[str, Effect])


class BoardChange(NamedTuple):
    board: BoardId
    player: str
    order: int | None
    """Lower is better. Nothing takes the row away."""
    race: str = ""


def record_race(
    race: Race, careers: Mapping[str, Career], barred: Set[str]
) -> tuple[dict[str, Effect], list[BoardChange]]:
    """Change `careers` in place. `barred` players stay off leaderboards and ratings."""
    assert race.rows is not None
    suits, day = race.options.suits, race.day or day_of(race.ended_at)
    effects: dict[str, Effect] = {}
    changes: list[BoardChange] = []
    field: dict[str, float] = {}
    for place, row in ranked(race.rows):
        racer = race.racers[row.seat]
        if not racer.is_person or racer.player not in careers:
            continue
        career = careers[racer.player]
        new_best = _count_game(race, career, place, row)
        effects[racer.player] = Effect(wins=career.wins, new_best=new_best)
        if not race.ranked or racer.kind != "guest" or racer.player in barred:
            continue
        if race.kind == "quick":
            field[racer.player] = len(race.rows) + 1 if racer.too_fast else place
        if racer.too_fast:
            continue
        entry = Entry(order(row.moves, row.runs, row.face_down, row.time_ms, "score"), race.id, day)
        if race.kind == "daily":
            changes.append(BoardChange(board_on("daily", suits, day), racer.player, *entry[:2]))
        elif row.status == "won":
            _keep_win(race, career.at(suits), entry)
            changes += _win_rows(race, racer.player, career.at(suits), day)
    for player, skill in _rate(field, careers, suits, day).items():
        record = careers[player].at(suits)
        effects[player].before, effects[player].after = record.skill or NEWCOMER, skill
        record.skill = skill
        changes.append(BoardChange(board_on("rating", suits, day), player, -skill.rating))
    return effects, changes


def strike_race(
    race: Race, effects: Mapping[str, Effect], careers: Mapping[str, Career], barred: Set[str]
) -> list[BoardChange]:
    """Take a recorded race off the leaderboards, and give back the rating that it moved."""
    suits, day = race.options.suits, race.day or day_of(race.ended_at)
    changes: list[BoardChange] = []
    for player, career in careers.items():
        record, effect = career.at(suits), effects.get(player)
        record.ranked_wins = [win for win in record.ranked_wins if win.race != race.id]
        if player in barred or not race.ranked:
            continue
        if race.kind == "daily":
            changes.append(BoardChange(board_on("daily", suits, day), player, None))
            continue
        changes += _win_rows(race, player, record, day)
        if effect and effect.before and effect.after and record.skill:
            record.skill = Skill(
                record.skill.mu - (effect.after.mu - effect.before.mu),
                record.skill.sigma - (effect.after.sigma - effect.before.sigma),
            )
            changes.append(
                BoardChange(board_on("rating", suits, day), player, -record.skill.rating)
            )
    return changes


def _count_game(race: Race, career: Career, place: int, row: Row) -> bool:
    """Count games, wins, streaks and bests. Say whether the game is a new best."""
    record, won = career.at(race.options.suits), row.status == "won"
    if race.kind == "daily" and race.ranked and race.day:
        follows = record.daily_won_on == day_before(race.day)
        if won and race.day > (record.daily_won_on or ""):
            record.daily_streak = record.daily_streak + 1 if follows else 1
            record.daily_won_on = race.day
        elif not won and follows:
            record.daily_streak = 0
    if not (row.moves or row.time_ms):
        return False  # An untouched table is not a game.
    record.games += 1
    record.wins += won
    past = PastGame(
        race=race.id,
        kind=race.kind,
        suits=race.options.suits,
        ended_at=race.ended_at,
        place=place,
        racers=len(race.racers),
        won=won,
        score=row.score,
        time_ms=row.time_ms,
    )
    career.recent = [past, *career.recent][:_RECENT]
    if not race.fresh:
        return False
    record.streak = record.streak + 1 if won else 0
    record.longest_streak = max(record.longest_streak, record.streak)
    if not won:
        return False
    game = Best(race=race.id, score=row.score, time_ms=row.time_ms)
    record.best = min(record.best or game, game, key=lambda best: (-best.score, best.time_ms))
    record.fastest = min(record.fastest or game, game, key=lambda best: best.time_ms)
    return record.best is game


def _keep_win(race: Race, record: Record, entry: Entry) -> None:
    record.ranked_wins = sorted([*record.ranked_wins, entry])
    days = {entry.day, max(win.day for win in record.ranked_wins)}
    boards = {board_on(name, race.options.suits, day) for name in WIN_BOARDS for day in days}
    kept = {win for board in boards for win in islice(record.entries_on(board), _SPARE_WINS)}
    record.ranked_wins = sorted(kept)


def _win_rows(race: Race, player: str, record: Record, day: str) -> list[BoardChange]:
    changes = []
    for name in WIN_BOARDS:
        board = board_on(name, race.options.suits, day)
        best = record.entry_on(board)
        changes.append(BoardChange(board, player, *(best[:2] if best else (None, ""))))
    return changes


def _rate(
    places: Mapping[str, float], careers: Mapping[str, Career], suits: int, day: str
) -> dict[str, Skill]:
    """Rate each player against those rivals who have not yet used up the day's three ratings."""
    for career in (careers[player] for player in places):
        if (career.rated_on or "") < day:
            career.rated_on, career.rated_with = day, {}
    model = PlackettLuce()
    skills = {}
    for player in places:
        met = careers[player].rated_with
        rivals = [
            other for other in places if other != player and met.get(other, 0) < RATINGS_A_DAY
        ]
        if not rivals:
            continue
        field = [player, *rivals]
        teams = [[model.rating(*(careers[p].at(suits).skill or NEWCOMER))] for p in field]
        rated = model.rate(teams, ranks=[places[p] for p in field])[0][0]
        skills[player] = Skill(rated.mu, rated.sigma)
        met.update({rival: met.get(rival, 0) + 1 for rival in rivals})
    return skills
