"""What a line of actions does to a table, in the terms that a player would use."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from spider_race.engine.cards import TEXT_OF
from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, Action, Move
from spider_race.engine.rules import Rules, follows
from spider_race.engine.seen import stand_in
from spider_race.engine.view import Table


class Landing(NamedTuple):
    """One move, by its cards."""

    card: str
    """The highest card that moved."""
    off: str | None
    """The face-up card that it lay on."""
    onto: str | None
    """None for an empty column."""


class Effects(NamedTuple):
    """Columns count from 1 here, as in a sentence."""

    actions: Sequence[Action]
    """The line as far as its first new card."""
    landings: Sequence[Landing]
    won: bool
    cleared: bool
    dealt: bool
    turned: int | None
    """The column in which a card turned."""
    emptied: int | None
    """A column that is empty at the end, if there are more of those than at the start."""
    gaps: int
    joined: dict[str, str]
    """`card` and `onto` of the first move that joins a suit for good, if there is one."""


def effects(table: Table, rules: Rules, line: Sequence[Action]) -> Effects:
    """Play a line on the face-up cards, until it turns or deals one."""
    game = stand_in(table, rules)
    before, links = game.columns, _suited_links(game)
    actions, landings, turned = [], [], None
    for action in line:
        if isinstance(action, Move):
            landings.append(_landing(game, action))
        changed = game.play(action)
        actions.append(action)
        turned = next((at + 1 for at in changed if game.face_down[at] < table.face_down[at]), None)
        if turned or action == DEAL or game.won:
            break
    gaps = [at for at, column in enumerate(game.columns) if not column]
    emptied = next(at + 1 for at in gaps if before[at]) if len(gaps) > before.count(b"") else None
    gained = _suited_links(game) - links
    joins = (move for move in landings if (move.card, move.onto) in gained)
    joined = next(({"card": move.card, "onto": str(move.onto)} for move in joins), {})
    cleared, dealt = game.runs > table.runs, DEAL in actions
    return Effects(actions, landings, game.won, cleared, dealt, turned, emptied, len(gaps), joined)


def _landing(game: Game, move: Move) -> Landing:
    source, target = game.columns[move.source], game.columns[move.target]
    left = source[: -move.cards]
    off, onto = (TEXT_OF.get(cards[-1]) if cards else None for cards in (left, target))
    return Landing(TEXT_OF[source[-move.cards]], off, onto)


def _suited_links(game: Game) -> Counter[tuple[str, str]]:
    pairs = (pair for column in game.columns for pair in pairwise(column))
    return Counter((TEXT_OF[card], TEXT_OF[onto]) for onto, card in pairs if follows(card, onto))
