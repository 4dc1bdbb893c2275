"""`spider-race review`."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Final

import typer

from spider_race.engine.deal_text import Order
from spider_race.engine.game import Game
from spider_race.engine.notation import DEAL, Action, split_actions
from spider_race.engine.replay import Unplayable
from spider_race.engine.review.report import Curve, LastSolved, Mistake, Praise
from spider_race.engine.rules import RUNS_TO_WIN, STANDARD, Rules
from spider_race.engine.seeds import parse_seed, shuffle
from spider_race.engine.seen import GameWithDeal, SeenGame
from spider_race.server.cli.arguments import Json, Suits, fail
from spider_race.server.cli.seed_argument import CardOrder, names_file, read_seed, suits_for
from spider_race.server.cli.solve import DealOnEmpty, Goal, MixedRuns, warm_up
from spider_race.server.cli.verify import verified

_BARS: Final = "▁▂▃▄▅▆▇█"
_WIDTH: Final = 72
_NOTABLE_LUCK: Final = 0.03


def review(
    game: Annotated[
        str, typer.Argument(help="A race that was downloaded as JSON; or, with --actions, a seed.")
    ],
    seat: Annotated[
        int | None, typer.Option(help="Whose game in the race. The first person's, if left out.")
    ] = None,
    actions: Annotated[str | None, typer.Option(help='What was played: "2>1 deal ...".')] = None,
    suits: Suits = None,
    order: CardOrder = None,
    mixed_runs: MixedRuns = False,
    deal_on_empty: DealOnEmpty = False,
    goal: Goal = RUNS_TO_WIN,
    as_json: Json = False,
) -> None:
    """Show a game's chance to win, its mistakes, and its last solved table."""
    rules = Rules(mixed_runs, deal_on_empty, goal)
    if actions is not None:
        if seat is not None:
            fail("--seat is for a race file, and --actions for a seed. Leave out one of them.")
        played, whose = _from_seed(game, order, suits, rules, actions), ""
    elif not names_file(game):
        fail('No file has that name. To review a seed, add --actions "2>1 deal ...".')
    elif suits or order or rules != STANDARD:
        fail("A race file states its own suits and rules. To review a deal's cards, add --actions.")
    else:
        played, whose = _from_race(Path(game), seat)
    try:
        seen = played.seen()
    except Unplayable as error:
        fail(f"Action {error.number} ({error.action[:40]!r}): {error.cause}")
    warm_up()
    if as_json:
        typer.echo(_as_json(played, seen))
    else:
        for line in _as_text(played, seen, whose):
            typer.echo(line)


def _from_seed(
    written: str, order: Order | None, suits: int | None, rules: Rules, actions: str
) -> GameWithDeal:
    seed = read_seed(written, order)
    return GameWithDeal(shuffle(seed, suits_for(seed, suits)), rules, split_actions(actions))


def _from_race(file: Path, seat: int | None) -> tuple[GameWithDeal, str]:
    """A seat's game, and a label that says whose it is."""
    from spider_race.protocol.text import harmless

    race = verified(file)
    players = sorted(race.players, key=lambda each: (each.kind in ("bot", "ghost"), each.seat))
    player = next((each for each in players if seat in (None, each.seat)), None)
    if player is None:
        seats = ", ".join(str(number) for number in sorted(each.seat for each in players))
        fail(f"Nobody has seat {seat} in this race. Its seats are {seats}.")
    cards = shuffle(parse_seed(race.seed), race.options.suits)
    actions, name = [action for _, action in player.actions], harmless(player.name)
    return GameWithDeal(cards, race.options.rules, actions), f"{name}, seat {player.seat}: "


def _last_solved(played: GameWithDeal) -> LastSolved | None:
    from spider_race.engine.review.last_solved import last_solved
    from spider_race.engine.solver.solutions import OpenPlayer

    return last_solved(OpenPlayer(), played)


def _as_json(played: GameWithDeal, seen: SeenGame) -> str:
    from spider_race.engine.review.reviewer import Reviewer
    from spider_race.protocol.review_views import Chances, Lessons, Solved

    reviewer = Reviewer()
    curve, solved = reviewer.curve(seen), _last_solved(played)
    parts = Chances.of_curve(curve), Lessons.of_findings(*reviewer.lessons(seen, curve))
    fields = (part.model_dump() for part in (*parts, Solved.of_search(solved)))
    return json.dumps({name: value for each in fields for name, value in each.items()})


def _as_text(played: GameWithDeal, seen: SeenGame, whose: str) -> Iterator[str]:
    """Each part is yielded as soon as it is worked out."""
    from spider_race.engine.review.reviewer import Reviewer

    reviewer, last = Reviewer(), len(seen.actions)
    end = played.after()
    result = "Won" if end.won else f"{end.runs} of {played.rules.goal} runs"
    yield f"{whose}{result} after {last} actions, score {end.score}."
    curve = reviewer.curve(seen)
    yield from _curve_lines(curve, seen.actions)
    mistakes, praise = reviewer.lessons(seen, curve)
    yield from _praise_lines(praise)
    for mistake in mistakes:
        yield from _mistake_lines(mistake, played.after(mistake.after))
    if not mistakes:
        yield "\nNo single action was found to have cost much."
    if not end.won:
        yield from _solved_lines(_last_solved(played), last)


def _curve_lines(curve: Curve, actions: Sequence[Action]) -> Iterator[str]:
    chances = list(curve.chances.values())
    width = min(_WIDTH, len(chances))
    shown = (chances[place * (len(chances) - 1) // max(width - 1, 1)] for place in range(width))
    yield "\nThe chance of a careful player who sees only face-up cards and never undoes:"
    top = max(chances)
    yield "".join(_BARS[round(chance / (top or 1) * (len(_BARS) - 1))] for chance in shown)
    yield f"{chances[0]:.0%} at the start, {top:.0%} at best, {chances[-1]:.0%} at the end."
    by_luck = sorted(curve.luck, key=curve.luck.__getitem__)
    for name, sign, afters in (("Best", 1, by_luck[-1:]), ("Worst", -1, by_luck[:1])):
        for after in afters:
            if sign * curve.luck[after] >= _NOTABLE_LUCK:
                what = "row dealt" if actions[after - 1] == DEAL else "card turned"
                points = 100 * curve.luck[after]
                yield f"{name} luck: the {what} by action {after}, {points:+.0f} points."


def _praise_lines(praise: Sequence[Praise]) -> Iterator[str]:
    if praise:
        yield "\nWhat went well:"
    for after, why in praise:
        yield f"  {why}" if after is None else f"  After action {after}: {why}"


def _mistake_lines(mistake: Mistake, game: Game) -> Iterator[str]:
    yield f"\nAction {mistake.after + 1} was a mistake. {mistake.why}\n"
    yield textwrap.indent(str(game), "  ")
    yield f"\n  Played ({mistake.chance_played:.0%}): {mistake.played}"
    yield f"  Better ({mistake.chance_better:.0%}): {' '.join(map(str, mistake.better))}"


def _solved_lines(solved: LastSolved | None, last: int) -> Iterator[str]:
    if solved is None:
        yield "\nThe solver found no win from any table of this game, even with every card known."
        return
    after, _, solution = solved
    if after == last:
        yield "\nWith every card known, the solver still wins from the last table:"
    else:
        yield f"\nWith every card known, the last solved table is the one after action {after}:"
    yield textwrap.indent(textwrap.fill(" ".join(map(str, solution)), _WIDTH), "  ")
