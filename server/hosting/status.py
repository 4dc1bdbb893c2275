"""What `admin status` tells: how full the stores are, and what will go wrong next."""

import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Final

from spider_race.server.hosting.backup.contents import counted, kinds_of
from spider_race.server.hosting.private_redis import kept_folder
from spider_race.server.hosting.stores import Stores
from spider_race.server.hosting.swap import own_keys
from spider_race.server.store import keys

_MINUTE: Final = 60_000
_DAY: Final = 24 * 60 * _MINUTE
_WEEK: Final = 7 * _DAY
_NEARLY_FULL: Final = 0.8
_MOVE_TAKES: Final = 5 * _MINUTE
"""A race that is this much overdue is not merely waiting for a node's next round."""
_WARNING: Final = "Warning"

Line = tuple[str, str]


def report(stores: Stores, *, private: bool) -> list[Line]:
    """Labels with their texts, the warnings last."""
    now = stores.now()
    lines = [*_redis(stores, now), *_races(stores, now), *_backup(stores, now)]
    if private:
        lines += _disk(stores)
    return sorted(lines, key=lambda line: line[0] == _WARNING)


def _redis(stores: Stores, now: int) -> Iterator[Line]:
    info, kinds = stores.redis.info(), kinds_of(own_keys(stores.redis))
    used, most = info["used_memory"], info.get("maxmemory", 0)
    yield "Nodes", f"{stores.redis.zcount(keys.NODES, now, '+inf')} running"
    limit = f"of {_size(most)} ({used / most:.0%})" if most else "with no limit"
    yield (
        "Redis",
        f"{_size(used)} in memory {limit}; {_size(info.get('aof_current_size', 0))} on disk",
    )
    held = (counted(kinds[kind], kind) for kind in ("player", "room", "result", "replay"))
    yield "", f"{', '.join(held)}; {counted(kinds.total(), 'key')}"
    yield "Replicas", str(info.get("connected_slaves", 0))
    if most and used > _NEARLY_FULL * most:
        yield _WARNING, "Redis is nearly full, and play stops when it is. Raise its maxmemory."


def _races(stores: Stores, now: int) -> Iterator[Line]:
    redis, archive = stores.redis, stores.existing_archive()
    last_week = redis.zcount(keys.UNARCHIVED, now - _WEEK, "+inf")
    if archive is None:
        unmade = "the next start of the server makes it"
        why = unmade if stores.settings.archive_url else "every race stays in Redis's memory"
        yield "Archive", f"none: {why}"
        store, races, size = (
            "Redis",
            redis.zcard(keys.UNARCHIVED),
            redis.info()["used_memory_dataset"],
        )
    else:
        sizes = archive.sizes(now)
        store, races, size = "the archive", sizes.races, sizes.bytes
        last_week += sizes.races_last_week
        held = f"{counted(races, 'race')}, {counted(sizes.replays, 'replay')}"
        yield "Archive", f"{_size(size)}; {held}; at {archive.place}"
        due = now - round(stores.settings.archive_after_seconds * 1000)
        overdue = redis.zcount(keys.UNARCHIVED, "-inf", due)
        yield (
            "Backlog",
            f"{counted(overdue, 'race')} due, of {redis.zcard(keys.UNARCHIVED):,} to move",
        )
        if redis.zcount(keys.UNARCHIVED, "-inf", due - _MOVE_TAKES):
            yield _WARNING, "Races are overdue for the archive. Is a node running? See its log."
    growth = f"{counted(last_week, 'race')} in the last 7 days"
    # Below this, a store's size is mostly what an empty one takes.
    if races >= 1000:
        growth += f": at that rate {store} gains {_size(last_week * 52 * size / races)} a year"
    yield "Growth", growth


def _backup(stores: Stores, now: int) -> Iterator[Line]:
    taken_at = int(stores.redis.get(keys.BACKED_UP) or 0)
    moment = datetime.fromtimestamp(taken_at / 1000, UTC)
    yield "Last backup", f"{moment:%Y-%m-%d %H:%M} UTC" if taken_at else "never"
    if now - taken_at > _WEEK:
        yield _WARNING, "There is no backup from the last 7 days. Run: spider-race backup FILE"


def _disk(stores: Stores) -> Iterator[Line]:
    folder = stores.settings.data_dir
    free = shutil.disk_usage(folder).free
    yield "Disk", f"{_size(free)} free for {folder}"
    if free < 2 * stores.redis.info()["used_memory"] + 100e6:
        yield _WARNING, "The disk is nearly full, and play stops when it is."
    if copies := list(kept_folder(folder).glob("*")):
        yield "Kept", f"{len(copies)} in {kept_folder(folder)}: delete what you no longer need"


def _size(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:,.1f} MB"
