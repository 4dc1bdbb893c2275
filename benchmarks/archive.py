"""Fill an archive with races, and measure its size, its speed, and what a race leaves in Redis."""

import argparse
import asyncio
import http.client
import json
import random
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from statistics import mean, median, quantiles
from time import perf_counter
from typing import Any, Final

import msgpack
from redis import Redis
from sqlalchemy import text

from spider_race.engine.game import Game
from spider_race.engine.levels import Level
from spider_race.protocol.client import Client
from spider_race.protocol.text import CODE_ALPHABET
from spider_race.server.archive import schema
from spider_race.server.archive.address import archive_in
from spider_race.server.archive.dialects import dialect_of
from spider_race.server.archive.queries import Archive
from spider_race.server.archive.replay import pack_replay
from spider_race.server.bench.own_server import serving, wait_for_solver
from spider_race.server.core.history import HistoryLine
from spider_race.server.core.log import TimedActions
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.solving.bots import play_bot
from tests.postgres import postgres

_LEVELS: Final[tuple[Level, ...]] = ("medium", "easy", "medium", "hard")
_TIME_LIMIT_MS: Final = 900_000
_SAMPLES: Final = 30
_PLAYERS: Final = 10_000
_REGULARS_GAMES: Final = 10_000
_READS: Final = 200
_LIVE_RACES: Final = 500
_ROWS_AT_ONCE: Final = 5000
_RACE_EVERY_MS: Final = 8640
_TABLE_BYTES: Final = {
    "sqlite": "SELECT sum(pgsize) FROM dbstat JOIN sqlite_schema USING (name) WHERE tbl_name = :t",
    "postgresql": "SELECT pg_total_relation_size(CAST(:t AS regclass))",
}

Figures = dict[str, Any]


def sample_games() -> list[list[TimedActions]]:
    """Whole one-suit games of four bots on each deal."""
    return [
        [
            [(at, str(action)) for at, action in game.actions]
            for seat, level in enumerate(_LEVELS)
            for game in [play_bot(Game.from_seed(seed), 1, level, seat, _TIME_LIMIT_MS)]
        ]
        for seed in range(_SAMPLES)
    ]


def with_people(games: list[TimedActions], people: int) -> list[TimedActions]:
    """A bot acts on a beat, and a person at any millisecond."""
    dice = random.Random(0)
    by_hand = [[(at + dice.randrange(100), action) for at, action in game] for game in games]
    return by_hand[:people] + games[people:]


def lasting_bytes(redis: Any) -> int:
    return sum(redis.memory_usage(key, 0) or 0 for key in redis.scan_iter() if redis.ttl(key) == -1)


async def play_races(clients: list[Client], reader: Client, races: int) -> tuple[str, list[float]]:
    """Returns the last race, and for each the ms from its last stop until `reader` had read it."""
    host, race, waits = clients[0], "", []
    for _ in range(races):
        await host.start()
        for client in clients:
            await client.wait_for(lambda c=client: c.phase == "racing")  # type: ignore[misc]
            await client.play("deal")
            stopped_at = perf_counter()
            await client.stop()
        await host.wait_for(lambda: host.phase == "finished")
        assert host.race
        await reader.result(race := host.race.id)
        waits.append(1000 * (perf_counter() - stopped_at))
    return race, waits


def new_id(dice: random.Random, length: int) -> str:
    return "".join(dice.choices(CODE_ALPHABET.lower(), k=length))


def chunks(
    ids: list[str], result: bytes, replays: list[bytes], people: int, regular: str
) -> Iterator[bytes]:
    """A dump in which all races have one result, and the samples take turns as their replays."""
    dice = random.Random(1)
    players = [new_id(dice, 12) for _ in range(_PLAYERS)]
    regular_every = max(1, len(ids) // _REGULARS_GAMES)
    for start in range(0, len(ids), _ROWS_AT_ONCE):
        rows: dict[str, list[Any]] = {"races": [], "replays": [], "history": []}
        for number, race in enumerate(ids[start : start + _ROWS_AT_ONCE], start):
            at = 1_500_000_000_000 + number * _RACE_EVERY_MS
            rows["races"].append((race, at, None, result))
            rows["replays"].append((race, None, replays[number % len(replays)]))
            for seat, player in enumerate(dice.sample(players, people)):
                line = HistoryLine(
                    at, race, "quick", 1, 8, seat, 1, 4, True, 1150, 8, 400_000, 1200, False
                )
                who = regular if not seat and not number % regular_every else player
                rows["history"].append((who, *line))
        for table, values in rows.items():
            columns = schema.metadata.tables[table].c.keys()
            yield msgpack.packb((schema.REVISION, table, columns, values))
        print(f"\rFilling: {start + len(rows['races']):,}", end="", file=sys.stderr)
    print(file=sys.stderr)


def fill(
    url: str, ids: list[str], real: str, replays: list[bytes], people: int, regular: str
) -> Figures:
    engine = dialect_of(url, 600).engine
    with engine.connect() as connection:
        stored = text("SELECT result FROM races WHERE id = :id")
        result = connection.execute(stored, {"id": real}).scalar_one()
    with Archive(url, 600) as archive, archive.replacing(archive.identity() or "") as load:
        for chunk in chunks(ids, result, replays, people, regular):
            load(chunk)
    with engine.connect() as connection:
        size = text(_TABLE_BYTES[engine.name])
        sizes = {
            table: round(connection.execute(size, {"t": table}).scalar_one() / len(ids))
            for table in ("races", "replays", "history")
        }
    engine.dispose()
    return sizes


async def timed(read: Callable[[], Awaitable[object]], times: int) -> Figures:
    spans = []
    for _ in range(times):
        began = perf_counter()
        await read()
        spans.append(1000 * (perf_counter() - began))
    return {"median": round(median(spans), 1), "most": round(max(spans), 1)}


async def time_reads(url: str, ids: list[str], regular: Client) -> Figures:
    dice = random.Random(2)

    def get(path: str) -> Callable[[], Awaitable[None]]:
        async def read() -> None:
            web.request("GET", path.format(dice.choice(ids)))
            with web.getresponse() as answer:
                assert answer.status == 200 and answer.read()

        return read

    async def page() -> None:
        number = dice.randrange(len(ids) // 2, len(ids))
        before = f"{1_500_000_000_000 + number * _RACE_EVERY_MS}-{ids[number]}"
        assert (await regular.history(before)).next

    with closing(http.client.HTTPConnection(url.removeprefix("http://"))) as web:
        return {
            "result": await timed(get("/api/races/{}"), _READS),
            "replay": await timed(get("/api/races/{}/race.json"), _READS),
            "page_of_history": await timed(page, _READS),
            "chart": await timed(regular.progress, 10),
        }


async def measure(archive_url: str, redis_url: str, races: int, people: int) -> Figures:
    samples = sample_games()
    packed = {n: [pack_replay(with_people(games, n)) for games in samples] for n in (people, 4)}
    dice = random.Random(0)
    ids = [new_id(dice, 16) for _ in range(races)]
    settings = {
        "SPIDER_RACE_REDIS_URL": redis_url,
        "SPIDER_RACE_ARCHIVE_URL": archive_url,
        "SPIDER_RACE_ACTION_BURST": "1000000",  # Or the reads would be timed as a flood.
    }
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(Redis.from_url(redis_url))
        url = stack.enter_context(serving(settings)).url
        clients = [await stack.enter_async_context(Client.connect(url)) for _ in range(4)]
        code = await clients[0].create_room(countdown=0, winnable=False)
        for client in clients[1:]:
            await client.join(code)
        other_node = stack.enter_context(serving(settings)).url
        await asyncio.gather(wait_for_solver(url), wait_for_solver(other_node))
        reader = await stack.enter_async_context(Client.connect(other_node))
        await play_races(clients, reader, 25)  # A career holds its latest 20 games.
        before = lasting_bytes(redis)
        real, waits = await play_races(clients, reader, _LIVE_RACES)
        left = (lasting_bytes(redis) - before) / _LIVE_RACES
        regular = clients[0]
        on_disk = await asyncio.to_thread(
            fill, archive_url, ids, real, packed[people], people, regular.player
        )
        return {
            "races": races,
            "people_in_a_race": people,
            "actions_in_a_race": round(mean(sum(map(len, games)) for games in samples)),
            "bytes_a_race_left_in_redis": left,
            "packed_replay_bytes": {
                f"{n} of 4 people": round(mean(map(len, packed[n]))) for n in packed
            },
            "bytes_a_race_on_disk": on_disk,
            "ms_from_a_races_end_to_its_result_on_another_node": {
                "median": round(median(waits), 1),
                "p99": round(quantiles(waits, n=100)[98], 1),
                "most": round(max(waits), 1),
            },
            "ms": await time_reads(url, ids, regular),
        }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.archive", description=__doc__)
    parser.add_argument("--races", type=int, default=1_000_000, help="at least 1,000")
    parser.add_argument("--people", type=int, choices=range(1, 5), default=1, help="of four racers")
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis_url = stack.enter_context(private_redis(folder))
        server = stack.enter_context(postgres(durable=True)) if asked.postgresql else None
        url = server.new_database() if server else archive_in(folder)
        figures = asyncio.run(measure(url, redis_url, max(1000, asked.races), asked.people))
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
