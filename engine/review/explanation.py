"""Why a line is better than the action that was played, as a player would put it."""

from collections.abc import Iterator, Sequence

from spider_race.engine.cards import CARD_OF
from spider_race.engine.effects import Effects, effects
from spider_race.engine.notation import Action
from spider_race.engine.reasons import Why
from spider_race.engine.review.forecaster import Forecaster, Situation
from spider_race.engine.rules import follows


def why_better(
    forecaster: Forecaster, at: Situation, played: Action, better: Sequence[Action]
) -> Why:
    """The most telling difference between the two. Each can be seen on the table."""
    mine, best = (effects(at.table, at.rules, line) for line in ([played], better))
    # Something is missed only if the best play after the played action no longer gets it.
    (left,), (ahead,) = (forecaster.features(at.table, at.rules, x) for x in ([played], better))
    if ahead["won"]:
        return Why("missed_win")
    if best.cleared and left["runs"] == at.table.runs:
        return Why("missed_run")
    if mine.dealt:
        return _why_not_deal(best)
    more_gaps, more_cards = (bool(ahead[name] > left[name]) for name in ("gaps", "blanks"))
    return next(_differences(mine, best, more_gaps, more_cards))


def _why_not_deal(best: Effects) -> Why:
    if best.turned:
        return Why("dealt_over_card", {"column": best.turned})
    return Why("dealt_over_suit", best.joined) if best.joined else Why("dealt_early")


def _differences(mine: Effects, best: Effects, more_gaps: bool, more_cards: bool) -> Iterator[Why]:
    (move,) = mine.landings
    if not _in_suit(move.card, move.onto):
        for other in best.landings:
            if other.card == move.card and _in_suit(other.card, other.onto) and other.onto:
                yield Why("off_suit", {"card": other.card, "onto": other.onto})
        if _in_suit(move.card, move.off):
            yield Why("split_run", {"card": move.card})
    if move.onto is None:
        yield from _uses_of_gap(mine, best)
    if best.emptied and more_gaps:
        yield Why("missed_gap", {"column": best.emptied})
    for other in best.landings:
        if move.onto and other.onto == move.onto and other.card != move.card:
            yield Why("took_place", {"card": other.card, "onto": move.onto})
        if other.card == move.onto:
            yield Why("buried_card", {"card": other.card})
    if best.turned and best.turned != mine.turned and more_cards:
        yield Why("missed_card", {"column": best.turned})
    if best.joined and best.joined != mine.joined:
        yield Why("missed_suit", best.joined)
    if best.turned and best.turned != mine.turned:
        yield Why("other_column", {"column": best.turned})
    yield Why("better_order")


def _uses_of_gap(mine: Effects, best: Effects) -> Iterator[Why]:
    if best.turned and best.gaps > mine.gaps:
        yield Why("spent_gap")
    fillers = [move.card for move in best.landings if move.onto is None]
    if fillers and best.turned and best.turned != mine.turned:
        yield Why("gap_for_card", {"column": best.turned})
    if fillers and best.joined:
        yield Why("gap_for_suit", best.joined)
    if fillers and mine.landings[0].card not in fillers:
        yield Why("wrong_filler", {"card": fillers[-1]})


def _in_suit(card: str, onto: str | None) -> bool:
    return onto is not None and follows(CARD_OF[card], CARD_OF[onto])
