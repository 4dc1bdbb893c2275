"""What is asked of the private Redis by the thread that keeps it running. These calls block."""

import time
from pathlib import Path
from typing import Final

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from spider_race.server.store import keys

POLL_SECONDS: Final = 0.02


def client_of(socket: Path, seconds: float = 1) -> Redis:
    return Redis(unix_socket_path=str(socket), socket_timeout=seconds, retry=Retry(NoBackoff(), 0))


def answers(socket: Path) -> bool:
    """Whether a Redis listens there and has loaded its data."""
    try:
        with client_of(socket) as client:
            return bool(client.ping())
    except RedisError:
        return False


def rewrite_files(socket: Path, *, only_if_erased: bool = False) -> bool:
    """Have the append-only file written anew, without deleted values. Returns False if that fails.

    With `only_if_erased`, it does nothing unless a name has lately been deleted or replaced.
    """
    try:
        with client_of(socket, seconds=30) as client:
            if only_if_erased and not client.exists(keys.ERASED):
                return True
            _wait_for_rewrite(client)  # One that is under way may have begun before the deletion.
            client.bgrewriteaof()
            done = _wait_for_rewrite(client)
            if done and only_if_erased:
                client.delete(keys.ERASED)
            return done
    except RedisError:
        return False


def _wait_for_rewrite(client: Redis) -> bool:
    while True:
        info = client.info("persistence")
        if not info["aof_rewrite_in_progress"] and not info["aof_rewrite_scheduled"]:
            return bool(info["aof_last_bgrewrite_status"] == "ok")
        time.sleep(POLL_SECONDS)
