"""`spider-race backup` and `spider-race restore`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spider_race.server.cli.arguments import fail
from spider_race.server.cli.serve import DataDir, RedisUrl, read_settings

if TYPE_CHECKING:
    from redis import Redis

PIPE = Path("-")
REPLY_SECONDS = 300


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Save all players, rooms and results to a file. The server may be running."""
    from spider_race.server.hosting.snapshot import take_snapshot

    if file != PIPE and file.exists():
        fail(f"{file} exists already. Give the name of a new file.")
    with _clear_errors(file):
        with _redis(redis_url, data_dir) as client:
            snapshot = take_snapshot(client)
        if file == PIPE:
            sys.stdout.buffer.write(snapshot.to_bytes())
            sys.stdout.buffer.flush()
        else:
            _write_new(file, snapshot.to_bytes())
    typer.echo(f"Saved {len(snapshot.entries):,} keys.", err=True)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Delete the Spider Race data that is there.")
    ] = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Put a backup back. Stop the server first."""
    from spider_race.server.hosting.backup_file import Backup
    from spider_race.server.hosting.restore import restore_backup

    with _clear_errors(file):
        snapshot = Backup.from_bytes(sys.stdin.buffer.read() if file == PIPE else file.read_bytes())
        with _redis(redis_url, data_dir) as client:
            restore_backup(client, snapshot, replace=replace)
    typer.echo(f"Restored {len(snapshot.entries):,} keys.", err=True)


@contextmanager
def _redis(redis_url: str | None, data_dir: Path | None) -> Iterator["Redis"]:
    from redis import Redis

    from spider_race.server.hosting.private_redis import reach_redis

    settings = read_settings(redis_url=redis_url, data_dir=data_dir)
    with reach_redis(settings.redis_url, settings.data_dir) as url:
        try:
            client = Redis.from_url(
                url, protocol=2, socket_timeout=REPLY_SECONDS, socket_connect_timeout=5
            )
        except ValueError:
            fail("That is no Redis URL. One looks like redis://host:6379/0.")
        with client:
            yield client


@contextmanager
def _clear_errors(file: Path) -> Iterator[None]:
    from redis import RedisError

    from spider_race.server.errors import CannotStart
    from spider_race.server.hosting.backup_file import BackupError

    try:
        yield
    except (BackupError, CannotStart) as error:
        fail(str(error))
    except RedisError as error:
        # redis-py puts the failed command, with its data, before the reason.
        fail(f"Redis failed: {str(error).rpartition('caused error: ')[2]}")
    except OSError as error:
        fail(f"{file}: {error.strerror}.")


def _write_new(file: Path, data: bytes) -> None:
    # Only its owner may read it: it holds the seeds of running races.
    with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
        try:
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        except BaseException:
            file.unlink()
            raise
