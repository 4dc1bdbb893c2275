"""What a finished race does to the careers of its players, and what striking it takes back."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from spider_race.engine.levels import LEVELS, next_rung
from spider_race.engine.rules import RUNS_TO_WIN
from spider_race.engine.standings import order
from spider_race.protocol.model import BoardName
from spider_race.server.core.career import (
    NEWCOMER,
    WIN_BOARDS,
    BoardId,
    Career,
    Entry,
    RecentGame,
    Record,
    Skill,
    Win,
    board_on,
)
from spider_race.server.core.result import FinishedGame, Result
from spider_race.server.core.stored import Stored
from spider_race.server.core.times import day_before, day_of

RATINGS_A_DAY: Final = 3
_RECENT: Final = 20
_SPARE_WINS: Final = 5
_WON_LATER: Final = 200


@dataclass(slots=True, kw_only=True)
class Effect:
    """What one race did for one player."""

    wins: int
    """Their wins of every kind after it."""
    new_win: bool = False
    new_best: bool = False
    before: Skill | None = None
    after: Skill | None = None


EFFECTS_RECORD: Final = Stored(dict[str, Effect])


class BoardChange(NamedTuple):
    board: BoardId
    player: str
    order: int | None
    """Lower is better. None takes the row away."""
    entry: Entry | None = None


def board_of(result: Result, name: BoardName) -> BoardId:
    day = result.day or day_of(result.ended_at)
    return board_on(name, result.terms.suits, day, sprint=result.sprint)


def record_of(result: Result, career: Career) -> Record:
    return career.at(result.terms.suits, sprint=result.sprint)


def best_of(result: Result, record: Record) -> Win | None:
    """The personal best that this race is compared with: by time in a sprint, else by score."""
    return record.fastest if result.sprint else record.best


def record_race(
    result: Result, careers: Mapping[str, Career], barred: Set[str]
) -> tuple[dict[str, Effect], list[BoardChange]]:
    """Change `careers` in place. `barred` players stay off leaderboards and ratings."""
    effects: dict[str, Effect] = {}
    changes: list[BoardChange] = []
    field: dict[str, int] = {}
    for game in result.games:
        if not game.is_person or game.player not in careers:
            continue
        career = careers[game.player]
        effects[game.player] = _count_game(result, career, game)
        if not result.ranked or game.kind != "guest" or game.player in barred:
            continue
        if result.mode.rated:
            honest = game.row.moved and not game.too_fast
            field[game.player] = game.place if honest else len(result.games) + 1
        if not game.too_fast:
            changes += _board_rows(result, game, record_of(result, career))
    for player, skill in _rate(result, field, careers).items():
        record = record_of(result, careers[player])
        effects[player].before, effects[player].after = record.skill or NEWCOMER, skill
        record.skill = skill
        changes.append(BoardChange(board_of(result, "rating"), player, -skill.rating))
    return effects, changes


def strike_race(
    result: Result, effects: Mapping[str, Effect], careers: Mapping[str, Career], barred: Set[str]
) -> list[BoardChange]:
    """Take a recorded race off the leaderboards, and give back the rating that it moved."""
    changes: list[BoardChange] = []
    for player, career in careers.items():
        record, effect = record_of(result, career), effects.get(player)
        record.ranked_wins = [win for win in record.ranked_wins if win.race != result.race]
        if player in barred or not result.ranked:
            continue
        if result.day:
            changes.append(BoardChange(board_of(result, "daily"), player, None))
            continue
        changes += _win_rows(result, player, record)
        if effect and effect.before and effect.after and record.skill:
            record.skill = Skill(
                record.skill.mu - (effect.after.mu - effect.before.mu),
                record.skill.sigma - (effect.after.sigma - effect.before.sigma),
            )
            changes.append(BoardChange(board_of(result, "rating"), player, -record.skill.rating))
    return changes


def _count_game(result: Result, career: Career, game: FinishedGame) -> Effect:
    """Count games, wins, streaks and bests."""
    record, won, wins = record_of(result, career), game.status == "won", career.wins
    if result.ranked and result.day:
        _count_daily(record, result.day, won)
    if not (game.row.moved and result.counts):
        return Effect(wins=wins)  # They never moved, or played on from someone else's game.
    began_in = (result.origin and result.origin.race) or result.race
    _remember(result, career, game, began_in)
    if result.origin:  # A game that was ended and then played on counts only once.
        won = won and not result.origin.won and began_in not in career.won_later
        if won:
            career.won_later = [*career.won_later, began_in][-_WON_LATER:]
    new_best = False
    if result.terms.goal < RUNS_TO_WIN and not result.sprint:
        career.short_wins += won
    else:
        record.games += result.origin is None
        record.wins += won
        _count_bots(result, record, game)
        if not result.typed_seed and (result.day is None or result.ranked):
            new_best = _count_fresh_deal(result, record, game)
    return Effect(wins=career.wins, new_win=career.wins > wins, new_best=new_best)


def _count_daily(record: Record, day: str, won: bool) -> None:
    follows = record.daily_won_on == day_before(day)
    if won and day > (record.daily_won_on or ""):
        record.daily_streak = record.daily_streak + 1 if follows else 1
        record.daily_won_on = day
    elif not won and follows:
        record.daily_streak = 0


def _remember(result: Result, career: Career, game: FinishedGame, began_in: str) -> None:
    latest = RecentGame(
        race=result.race,
        began_in=began_in,
        kind=result.kind,
        suits=result.terms.suits,
        goal=result.terms.goal,
        seat=game.seat,
        ended_at=result.ended_at,
        place=game.place,
        racers=len(result.games),
        won=game.status == "won",
        score=game.score,
        time_ms=game.time_ms,
    )
    others = (g for g in career.recent if g.began_in != began_in or g.kind != latest.kind)
    career.recent = [latest, *others][:_RECENT]


def _count_bots(result: Result, record: Record, game: FinishedGame) -> None:
    bots = [(bot.level, game.place < bot.place) for bot in result.games if bot.level]
    if bots and result.mode.rated:
        record.rung = next_rung(record.rung, record.bot_races, bots)
        record.bot_races += 1
    if not (result.typed_seed or game.too_fast):
        levels = [level for level, beaten in bots if beaten]
        record.beaten = max(filter(None, [*levels, record.beaten]), key=LEVELS.index, default=None)


def _count_fresh_deal(result: Result, record: Record, game: FinishedGame) -> bool:
    """Only a first attempt at a deal that nobody has seen sets streaks and bests."""
    won = game.status == "won"
    if won and game.helped:
        return False
    record.streak = record.streak + 1 if won else 0
    record.longest_streak = max(record.longest_streak, record.streak)
    if not won:
        return False
    win = Win(race=result.race, score=game.score, time_ms=game.time_ms)
    record.best = min(record.best or win, win, key=lambda best: (-best.score, best.time_ms))
    record.fastest = min(record.fastest or win, win, key=lambda best: best.time_ms)
    return best_of(result, record) is win


def entry_of(result: Result, game: FinishedGame) -> Entry:
    """A sprint's boards rank by time, and all others by score."""
    rank = order(game.moves, game.runs, game.face_down, game.time_ms, "score")
    day = result.day or day_of(result.ended_at)
    return Entry(game.order if result.sprint else rank, result.race, day, game.seat)


def _board_rows(result: Result, game: FinishedGame, record: Record) -> list[BoardChange]:
    entry = entry_of(result, game)
    if result.day:
        return [BoardChange(board_of(result, "daily"), game.player, entry.order, entry)]
    if game.status != "won":
        return []
    record.ranked_wins = sorted([*record.ranked_wins, entry])
    days = {entry.day, max(win.day for win in record.ranked_wins)}
    boards = {board_on(name, result.terms.suits, day) for name in WIN_BOARDS for day in days}
    kept = {win for board in boards for win in islice(record.entries_on(board), _SPARE_WINS)}
    record.ranked_wins = sorted(kept)
    return _win_rows(result, game.player, record)


def _win_rows(result: Result, player: str, record: Record) -> list[BoardChange]:
    bests = {board: record.entry_on(board) for board in (board_of(result, n) for n in WIN_BOARDS)}
    return [BoardChange(b, player, best.order if best else None, best) for b, best in bests.items()]


def _rate(
    result: Result, places: Mapping[str, int], careers: Mapping[str, Career]
) -> dict[str, Skill]:
    """Rate each player against their rivals. A pair is rated together at most three times a day."""
    day = day_of(result.ended_at)
    for career in (careers[player] for player in places):
        if (career.rated_on or "") < day:
            career.rated_on, career.rated_with = day, {}
    model = PlackettLuce()
    before = {player: record_of(result, careers[player]).skill or NEWCOMER for player in places}
    skills = {}
    for player, place in places.items():
        met = careers[player].rated_with
        rivals = [p for p in places if p != player and met.get(p, 0) < RATINGS_A_DAY]
        if not rivals:
            continue
        field = [player, *rivals]
        teams = [[model.rating(*before[p])] for p in field]
        rated = model.rate(teams, ranks=[places[p] for p in field])[0][0]
        after = Skill(rated.mu, rated.sigma)
        # Every race lowers sigma, and that alone would raise the rating of someone who came last.
        beat_nobody = all(places[rival] <= place for rival in rivals)
        unearned = beat_nobody and after.rating > before[player].rating
        skills[player] = before[player] if unearned else after
        met.update({rival: met.get(rival, 0) + 1 for rival in rivals})
    return skills
