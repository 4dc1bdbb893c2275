"""A knockout: after each round the lower half of those still in is out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from spider_race.server.core.series.rounds import Effort, Round
from spider_race.server.core.series.scoreboard import Scoreboard
from spider_race.server.core.series.totals import BEYOND_ANY, Totals

MOST_STALLED: Final = 3
"""This many rounds in a row that put nobody out end a knockout in a shared title."""


@dataclass(frozen=True, kw_only=True)
class Knockout(Totals):
    kind: Literal["knockout"] = "knockout"

    @property
    def has_end(self) -> bool:
        return True

    def may_score(self, board: Scoreboard, player: str) -> bool:
        """Anyone may score in round 1. After it, only those of its players who are still in."""
        total = board.totals.get(player)
        return total.out_after is None if total else not board.played

    def put_out(self, board: Scoreboard, efforts: Sequence[Effort]) -> list[str]:
        """Who goes out: the lower half and the absent. Anyone who ties with the last to stay is
        spared."""
        field = _still_in(board) if board.played else [effort.player for effort in efforts]
        # Someone who never moved can have a better place than someone who did, but must not win a
        # knockout that way.
        ranks = {e.player: (not e.moved, e.place) for e in efforts if e.present}
        staying = sorted(ranks.values())[: len(field) - len(field) // 2]
        return [player for player in field if ranks.get(player) not in staying]

    def add(self, board: Scoreboard, round_: Round) -> None:
        super().add(board, round_)
        for player in set(round_.out).intersection(_still_in(board)):
            board.totals[player] = board.totals[player]._replace(out_after=board.played)

    def is_decided(self, board: Scoreboard) -> bool:
        one_left = board.played > 0 and len(_still_in(board)) <= 1
        return one_left or _stalled(board) or super().is_decided(board)

    def ranks(self, board: Scoreboard) -> dict[str, tuple[int, ...]]:
        """Whoever lasted longer stands higher. Points order only those who lasted as long."""
        ranks = {
            player: (-(board.totals[player].out_after or BEYOND_ANY), *rank)
            for player, rank in super().ranks(board).items()
        }
        return ranks | dict.fromkeys(_still_in(board) if _stalled(board) else (), (-BEYOND_ANY,))


def _still_in(board: Scoreboard) -> list[str]:
    return [player for player, total in board.totals.items() if total.out_after is None]


def _stalled(board: Scoreboard) -> bool:
    latest_cut = max((total.out_after or 0 for total in board.totals.values()), default=0)
    return board.played - latest_cut >= MOST_STALLED
