"""`python -m benchmarks.backup`: the memory that `backup` and `restore` take, in them and in Redis.

It uses the Redis or Valkey that `serve` would, or the one given with --program.
"""

import argparse
import random
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil

from benchmarks.archive import chunks
from spider_race.server.archive.queries import Archive
from spider_race.server.bench.own_server import COMMAND
from spider_race.server.hosting.redis_process import RedisProcess
from spider_race.server.hosting.redis_program import find_program
from spider_race.server.store import keys
from spider_race.server.store.private_socket import client_of


def fill(client: Any, megabytes: int) -> None:
    """A player with a leaderboard row, and a race that waits for the archive, at real sizes."""
    chance, number = random.Random(1), 0
    client.set(keys.FORMAT_KEY, keys.FORMAT)
    while client.info("memory")["used_memory"] < megabytes * 1e6:
        with client.pipeline(transaction=False) as batch:
            for _ in range(500):
                name = f"{(number := number + 1):016x}"
                games = {seat: chance.randbytes(500).hex() for seat in range(4)}
                batch.hset(keys.player(name), mapping={"id": name, "career": games[0][:600]})
                batch.hset(keys.result(name), "race", games[1])
                batch.hset(keys.replay(name), mapping=games)
                batch.zadd(f"{keys.BOARDS}all:1:all", {name: number})
            batch.execute()


def fill_archive(client: Any, url: str, races: int) -> None:
    chance = random.Random(2)
    ids = [f"{number:016x}" for number in range(races)]
    replays = [chance.randbytes(1300) for _ in range(30)]
    with Archive(url, 600) as archive:
        client.set(keys.ARCHIVE, identity := "benchmark")
        archive.claim(identity)
        with archive.replacing(identity) as load:
            for chunk in chunks(ids, chance.randbytes(650), replays, 1, "regular"):
                load(chunk)


def measure(client: Any, label: str, *words: object) -> None:
    before = most = client.info("memory")["used_memory"]
    own, seconds = 0, 0.0
    with psutil.Popen([COMMAND, *map(str, words)]) as command:
        while command.status() != psutil.STATUS_ZOMBIE:
            own, seconds = max(own, command.memory_info().rss), sum(command.cpu_times()[:2])
            most = max(most, client.info("memory")["used_memory"])
            time.sleep(0.05)
    if command.wait():
        raise SystemExit(f"{label} failed.")
    data = max(before, client.info("memory")["used_memory"])
    print(
        f"{label}: {data / 1e6:,.0f} MB in {client.dbsize():,} keys. The command took "
        f"{own / 1e6:.0f} MB and {seconds:.0f} s of CPU, "
        f"and Redis {(most - data) / 1e6:.0f} MB more."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1000)
    parser.add_argument("--archived", type=int, default=450_000, help="races, of 2.2 KB each")
    parser.add_argument("--program", default=None)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        program = options.program or find_program()
        print(subprocess.check_output([program, "--version"], text=True).strip())
        redis = RedisProcess(program, folder, folder / "redis.sock")
        try:
            redis.wait_until_ready()
            client = client_of(folder / "redis.sock", seconds=300)
            fill(client, options.megabytes)
            old, new = (f"sqlite:///{folder}/{name}.sqlite3" for name in ("old", "new"))
            fill_archive(client, old, options.archived)
            where = ("--redis-url", f"unix://{folder}/redis.sock", "--data-dir", folder)
            measure(client, "backup", "backup", folder / "file", *where, "--archive-url", old)
            client.flushall()
            measure(client, "restore", "restore", folder / "file", *where, "--archive-url", new)
            print(f"The archive has {(folder / 'new.sqlite3').stat().st_size / 1e6:,.0f} MB.")
        finally:
            redis.stop()


if __name__ == "__main__":
    main()
