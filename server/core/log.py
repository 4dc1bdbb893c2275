"""A seat's log: one line of text for each action, which also says where it left the racer.

`1798761600123 4>6x3 17 1 30` is the time, the action, then moves, runs and face-down cards. So the
standings need no record of their own, and the log is also the chart. Line 0 is `OPENING`; line n
is action n. The games of bots and ghosts are kept in the same form.
"""

from collections.abc import Iterable, Sequence
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.rules import FACE_DOWN_AT_START
from spider_race.engine.standings import Row, make_row, opening_row
from spider_race.server.core.room import Race

STOP: Final = "stop"
OPENING: Final = f"0 open 0 0 {FACE_DOWN_AT_START}"

TimedActions = list[tuple[int, str]]


def entry(action: str, game: Game) -> str:
    """A line without its time, which Redis puts in front."""
    return f"{action} {game.moves} {len(game.cleared)} {sum(game.face_down)}"


def lines_of(game: Game, actions: Iterable[tuple[int, str]]) -> list[str]:
    """Play actions that already have their times, and give their lines."""
    lines = []
    for at, action in actions:
        game.play(action)
        lines.append(f"{at} {entry(action, game)}")
    return lines


def action_of(line: str) -> str:
    return line.split(" ", 2)[1]


def time_of(line: str) -> int:
    return int(line.partition(" ")[0])


def progress_of(line: str) -> tuple[int, int]:
    """Cleared runs and face-down cards."""
    _, runs, face_down = line.rsplit(" ", 2)
    return int(runs), int(face_down)


def row_after(race: Race, before: Row, number: int, time_ms: int, entry: str) -> Row:
    action, moves, runs, face_down = entry.split(" ")
    if action == STOP:
        # A stop keeps the time of the action before it, so stopping never costs a place.
        return before._replace(number=number, status="stopped")
    rank_by = race.options.rank_by
    return make_row(before.seat, number, int(moves), int(runs), int(face_down), time_ms, rank_by)


def last_row(race: Race, seat: int, number: int, lines: Sequence[str]) -> Row:
    """The row after action `number`, from lines that end with it. Two are enough."""
    row = opening_row(seat)
    for line in lines[-2:]:
        row = row_after(race, row, number, time_in(race, seat, line), line.partition(" ")[2])
    return row


def time_in(race: Race, seat: int, line: str) -> int:
    """Milliseconds from the start. A script, written before the start, counts from 0."""
    return max(0, time_of(line) - (race.starts_at if race.racers[seat].is_person else 0))


def timed_actions(race: Race, seat: int, lines: Sequence[str]) -> TimedActions:
    """A whole log's moves, deals and undos."""
    timed = [(time_in(race, seat, line), action_of(line)) for line in lines[1:]]
    return timed[:-1] if timed and timed[-1][1] == STOP else timed


def too_fast(actions: TimedActions) -> bool:
    """Thirty or more moves at over five a second, undos aside, is no person's play."""
    moves = sum(">" in action for _, action in actions)
    return moves >= 30 and moves * 1000 > 5 * actions[-1][0]
