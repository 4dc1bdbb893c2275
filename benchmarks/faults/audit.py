"""Holds what the players were told against what the server has kept."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial

from benchmarks.faults.cluster import Cluster
from benchmarks.faults.player import Account, insist
from benchmarks.faults.program import until
from spider_race.engine.game import Game
from spider_race.engine.seeds import parse_seed
from spider_race.protocol.client import Client
from spider_race.protocol.events import Outcome
from spider_race.protocol.race_file import Disproved, RaceFile, verify
from spider_race.server.archive.queries import Archive
from spider_race.server.core.career import NEWCOMER
from spider_race.server.core.log import STOP, action_of
from spider_race.server.settings import Settings
from spider_race.server.store import keys
from spider_race.server.store.store import Store


@dataclass
class Audit:
    races: int = 0
    rated_races: int = 0
    archived: int = 0
    actions: int = 0
    lost: int = 0
    """Acknowledged actions that are not in their log."""
    extra: int = 0
    """Actions in a log that were doubled, or that the player was told had been dropped."""
    problems: list[str] = field(default_factory=list)


async def audit(cluster: Cluster, accounts: Sequence[Account], *, whole: bool) -> Audit:
    """Unless the run was `whole`, some races were left unfinished."""
    found, finished = Audit(), defaultdict(list)
    urls = {"redis_url": cluster.redis.url, "archive_url": cluster.archive_url}
    async with Store(Settings.model_validate(urls | {"redis_timeout_seconds": 30})) as store:
        for account in accounts:
            logs = await store.logs.read(account.race, {account.seat: 1})
            _check_log([action_of(line) for line in logs[account.seat]], account, found)
            if account.standings is not None:
                finished[account.race].append(account)
    if whole:
        await _check_archive(cluster, len(finished), found)
    for race_id, players in finished.items():
        race, careers = await insist(partial(_fetch, cluster.url, race_id, players))
        rated = race.ranked and sum(game.kind == "guest" for game in race.players) > 1
        found.races += 1
        found.rated_races += rated
        problems = list(_race_problems(race, closed=players[0].closed))
        for account, (outcome, history) in zip(players, careers, strict=True):
            problems += _seat_problems(race, account)
            problems += _career_problems(race, account, outcome, rated=rated)
            if sorted(history) != sorted(account.races):
                problems.append(f"Seat {account.seat} has the history {history}.")
        found.problems += [f"Race {race_id}: {problem}" for problem in problems]
    return found


async def _check_archive(cluster: Cluster, races: int, found: Audit) -> None:
    """Every race gets there once, unasked, however often the archive or a node was away."""
    waiting = partial(cluster.redis.primary().ask, "EXISTS", keys.UNRECORDED, keys.UNARCHIVED)
    with suppress(TimeoutError):
        await until(lambda: not waiting(), "the archive", every=0.2)
    with Archive(cluster.archive_url) as archive:
        found.archived = archive.sizes(0).races
    if found.archived != races or waiting():
        found.problems.append(f"{races} races ended, and the archive has {found.archived}.")


def _check_log(log: list[str], account: Account, found: Audit) -> None:
    found.actions += len(account.stored)
    if account.standings is None:  # The run was cut short, perhaps with actions under way.
        log = log[: len(account.stored)]
    if log != account.stored:
        matcher = SequenceMatcher(None, log, account.stored, autojunk=False)
        shared = sum(block.size for block in matcher.get_matching_blocks())
        found.lost += len(account.stored) - shared
        found.extra += len(log) - shared
        found.problems.append(
            f"Race {account.race}: The log of seat {account.seat} is not what was acknowledged."
        )


async def _fetch(
    url: str, race: str, players: list[Account]
) -> tuple[RaceFile, list[tuple[Outcome, list[str]]]]:
    """The race's file, and for each player their outcome and the races in their history."""
    careers = []
    for account in players:
        async with Client.connect(url, token=account.token) as client:
            history = [game.race for game in (await client.history()).games]
            careers.append((await client.outcome(race), history))
            if account is players[-1]:
                file = await client.replay(race)
    return file, careers


def _race_problems(race: RaceFile, *, closed: bool) -> Iterator[str]:
    if race.ending != "all_done" and not closed:
        yield f"It ended by {race.ending}, though everyone meant to play it out."
    try:
        verify(race.model_dump())
    except Disproved as error:
        yield str(error)


def _seat_problems(race: RaceFile, account: Account) -> Iterator[str]:
    (kept,) = (game for game in race.players if game.seat == account.seat)
    actions = [action for _, action in kept.actions]
    if actions != [action for action in account.stored if action != STOP]:
        yield f"The replay of seat {account.seat} is not what was acknowledged."
    game = Game.from_seed(parse_seed(race.seed), race.options.suits, race.options.rules)
    for action in actions:
        game.play(action)
    if game.view() != account.table:
        yield f"The table of seat {account.seat} is not its log replayed."
    seen = [row.model_dump() for row in account.standings or []]
    if seen != [row.model_dump(exclude={"actions"}) for row in race.players]:
        yield f"Seat {account.seat} saw standings that are not the result."
    counted = {total.races for total in account.totals}
    if not account.closed and counted != {account.races.index(account.race) + 1}:
        yield "The room's totals do not count it exactly once."


def _career_problems(
    race: RaceFile, account: Account, outcome: Outcome, *, rated: bool
) -> Iterator[str]:
    profile = outcome.profile
    kept = profile.stats if race.options.goal == 8 else profile.sprint_stats
    (stats,) = (stats for stats in kept if stats.suits == race.options.suits)
    recent = sorted(game.race for game in profile.recent)
    if stats.games != len(account.races) or recent != sorted(account.races):
        yield f"Seat {account.seat} played {account.races}, and has {stats.games} games: {recent}."
    ratings = (outcome.rating_before, outcome.rating_after, stats.rating)
    if ratings != ((NEWCOMER.rating, stats.rating, stats.rating) if rated else (None, None, None)):
        yield f"Seat {account.seat} has ratings {ratings} before, after and now."
