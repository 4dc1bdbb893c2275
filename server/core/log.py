"""A seat's log: one line for each action, which also says where it left the racer.

So the standings need no record of their own, and the log is also the chart. Line 0 is `OPENING`;
line n is action n. The games of bots and ghosts are kept in the same form.

A line is one integer, stored as 10 bytes, high byte first:

    time 42 bits | action 11 | moves 17 | runs 4 | face-down cards 6

An entry is a line without its time, which Redis puts in front. A line that is written before its
race starts (a bot's, a ghost's, or the opening of a game that is played on) counts its time from
the start instead of from 1970.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from spider_race.engine.game import Game
from spider_race.engine.notation import ACTIONS, Move
from spider_race.engine.replay import replaying
from spider_race.engine.rules import FACE_DOWN_AT_START
from spider_race.engine.standings import Row, make_row, opening_row
from spider_race.server.core.race import Race

STOP: Final = "stop"
OPENING: Final = FACE_DOWN_AT_START
LINE_BYTES: Final = 10

_TIME_SHIFT: Final = 38
_EARLIEST_STAMP: Final = 2**38
"""A moment in 1978. Any smaller time counts from the start."""
_ACTIONS: Final = ("open", STOP, *ACTIONS)
_TEXTS: Final = [str(action) for action in _ACTIONS]
_CODES: Final = {action: code for code, action in enumerate(_ACTIONS)}
_STOP_CODE: Final = _CODES[STOP]

TimedActions = list[tuple[int, str]]


def entry(action: Move | str, moves: int, runs: int, face_down: int) -> int:
    return _CODES[action] << 27 | moves << 10 | runs << 6 | face_down


def entry_after(action: Move | str, game: Game) -> int:
    return entry(action, game.moves, len(game.cleared), sum(game.face_down))


def line_of(at: int, entry: int) -> int:
    return at << _TIME_SHIFT | entry


def lines_of(game: Game, actions: TimedActions) -> Iterator[int]:
    """Play actions that already have their times, and give their lines. The last may be a stop."""
    played = without_stop(actions)
    for (at, _), action in zip(played, replaying(game, (text for _, text in played)), strict=True):
        yield line_of(at, entry_after(action, game))
    if len(played) < len(actions):
        yield line_of(actions[-1][0], entry_after(STOP, game))


def without_stop(actions: TimedActions) -> TimedActions:
    return actions[:-1] if actions and actions[-1][1] == STOP else actions


def actions_in(lines: Iterable[int]) -> Iterator[str]:
    """The moves, deals and undos."""
    return (action for action in map(action_of, lines) if action not in ("open", STOP))


def pack(lines: Iterable[int]) -> bytes:
    return b"".join(line.to_bytes(LINE_BYTES) for line in lines)


def unpack(data: bytes) -> list[int]:
    return [int.from_bytes(data[at : at + LINE_BYTES]) for at in range(0, len(data), LINE_BYTES)]


def time_of(line: int) -> int:
    return line >> _TIME_SHIFT


def action_of(line: int) -> str:
    return _TEXTS[line >> 27 & 0x7FF]


def progress_of(line: int) -> tuple[int, int]:
    """Cleared runs and face-down cards."""
    return line >> 6 & 0xF, line & 0x3F


def row_after(race: Race, before: Row, number: int, time_ms: int, entry: int) -> Row:
    if entry >> 27 & 0x7FF == _STOP_CODE:
        # A stop keeps the time of the action before it, so stopping never costs a place.
        return before._replace(number=number, status="stopped")
    moves, runs, face_down = entry >> 10 & 0x1FFFF, entry >> 6 & 0xF, entry & 0x3F
    options = race.options
    return make_row(
        before.seat, number, moves, runs, face_down, time_ms, options.rank_by, options.goal
    )


def last_row(race: Race, seat: int, number: int, lines: Sequence[int]) -> Row:
    """The row after action `number`, from lines that end with it. Two are enough."""
    row = opening_row(seat)
    for line in lines[-2:]:
        row = row_after(race, row, number, time_in(race, seat, line), line)
    return row


def time_in(race: Race, seat: int, line: int) -> int:
    """What the racer's clock showed."""
    at = time_of(line)
    return at if at < _EARLIEST_STAMP else race.racers[seat].clock_at(at)


def script_until(race: Race, seat: int, lines: list[int], now: int) -> list[int]:
    """The part of a bot's or a ghost's log that has happened by a moment."""
    racer = race.racers[seat]
    elapsed = min(now, race.deadline_of(racer)) - racer.starts_at
    return lines[: bisect_right(lines, elapsed, lo=1, key=time_of)]


def sampled_rows(race: Race, seat: int, lines: Sequence[int], samples: int) -> list[Row]:
    """A whole log as a few rows: the opening, evenly spaced ones, each cleared run and the last."""
    step = len(lines) // samples + 1
    runs = [progress_of(line)[0] for line in lines]
    numbers = {*range(len(lines) - 1, 0, -step), *map(runs.index, set(runs))} - {0}
    rows = (last_row(race, seat, n, lines[n - 1 : n + 1]) for n in sorted(numbers))
    return [opening_row(seat), *rows]


def timed_actions(race: Race, seat: int, lines: Sequence[int]) -> TimedActions:
    """A whole log's moves, deals and undos."""
    return without_stop([(time_in(race, seat, line), action_of(line)) for line in lines[1:]])


def too_fast(actions: TimedActions) -> bool:
    """Thirty or more moves at over five a second, undos aside, is no person's play."""
    moves = sum(">" in action for _, action in actions)
    return moves >= 30 and moves * 1000 > 5 * actions[-1][0]
