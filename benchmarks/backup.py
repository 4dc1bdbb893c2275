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

from spider_race.server.bench.own_server import COMMAND
from spider_race.server.hosting.redis_process import RedisProcess, client_of
from spider_race.server.hosting.redis_program import find_program
from spider_race.server.store import keys


def fill(client: Any, megabytes: int) -> None:
    """A player with a leaderboard row, a result and a replay, in about their real sizes."""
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
            where = ("--redis-url", f"unix://{folder}/redis.sock", "--data-dir", folder)
            measure(client, "backup", "backup", folder / "file", *where)
            client.flushall()
            measure(client, "restore", "restore", folder / "file", *where)
        finally:
            redis.stop()


if __name__ == "__main__":
    main()
