import gzip
import io
import json
import random
import stat
import subprocess
import threading
from contextlib import contextmanager
from itertools import count

import msgpack
import pytest
import redis

from spider_race.server.hosting.backup.file import KIND
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.store.errors import StoreError
from spider_race.server.store.keys import ARCHIVE, FORMAT, FORMAT_KEY, RESTORE
from spider_race.server.store.whole.keyspace import STAGED, Keyspace
from tests.hosting.backups import FAR_OFF, contents, fill, run
from tests.hosting.processes import eventually
from tests.server.stored_data import DATA, dump
from tests.servers import COMMAND


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """With --redis-url, it holds the archive and the copy that a restore keeps."""
    monkeypatch.setenv("SPIDER_RACE_DATA_DIR", str(tmp_path / "default"))


@pytest.fixture
def url(tmp_path):
    with private_redis(tmp_path / "data") as url:
        yield url


@pytest.fixture
def client(url):
    with redis.from_url(url, protocol=2) as client:
        fill(client)
        yield client


@pytest.fixture
def file(tmp_path, client):
    file = tmp_path / "spider.backup"
    assert run("backup", file, "--data-dir", tmp_path / "data").exit_code == 0
    return file


def test_a_backup_restores_every_type_and_expiry(tmp_path, client, file):
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert run("restore", file, "--data-dir", tmp_path / "new").exit_code == 0
    with private_redis(tmp_path / "new") as new:
        assert contents(redis.from_url(new)) == contents(client)


def test_a_backup_goes_through_pipes(url, client):
    before = contents(client)
    data = run("backup", "-", "--redis-url", url).stdout_bytes
    client.flushall()
    assert run("restore", "-", "--redis-url", url, input=data).exit_code == 0
    assert contents(client) == before


def test_restore_overwrites_only_when_told_and_only_its_own_keys(tmp_path, url, client, file):
    client.set("other program", "kept")
    backed_up = contents(client)
    client.rpush("spider:list", "newer")
    client.set("spider:player:newer", "yes")
    newer = contents(client)
    assert "--replace" in run("restore", file, "--redis-url", url).stderr
    assert contents(client) == newer
    replaced, restored = run("restore", file, "--replace", "--redis-url", url).stderr.splitlines()
    assert contents(client) == backed_up

    (copy,) = tmp_path.glob("default/kept/*")
    assert replaced.startswith("Replaced 1 player,")
    assert replaced.endswith(str(copy))
    assert restored.startswith("Restored 0 players,")
    assert run("restore", copy, "--replace", "--redis-url", url).exit_code == 0
    assert contents(client) == newer


def edited(change):
    def damage(data):
        records = list(msgpack.Unpacker(io.BytesIO(gzip.decompress(data))))
        change(records)
        return gzip.compress(b"".join(map(msgpack.packb, records)))

    return damage


def with_entry(key, kind, *items):
    return edited(lambda records: records.insert(-1, ["put", key, kind, -1, items]))


def with_a_changed_letter(data):
    """Every record is still valid, so only gzip's checksum, in the last 8 bytes, shows the change.

    Flipping a compressed bit would not do: some flips unpack to the same bytes.
    """
    changed = gzip.decompress(data).replace("蜘蛛".encode(), "蜘蛙".encode())
    return gzip.compress(changed)[:-8] + data[-8:]


def as_of_release_0_2(data_format, *entries):
    listed = [dict(zip(("key", "type", "expires_at", "items"), e, strict=True)) for e in entries]
    return gzip.compress(msgpack.packb({"kind": KIND, "format": data_format, "entries": listed}))


STRING = (b"spider:a", "string", -1, [b"x"])


@pytest.mark.parametrize(
    ("damage", "word"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-1], "damaged"),
        (with_a_changed_letter, "damaged"),
        (lambda data: gzip.compress(b"\1"), "damaged"),
        (with_entry(b"other program", "string", b"x"), "damaged"),
        (with_entry(b"spider:z", "zset", b"a", b"nan"), "damaged"),
        (with_entry(b"spider:z", "zset", b"a", b"1_0"), "damaged"),
        (with_entry(b"spider:h", "hash", b"a"), "damaged"),
        (edited(list.pop), "damaged"),
        (lambda data: data + data, "damaged"),
        (lambda data: as_of_release_0_2(2, STRING, STRING), "damaged"),
        (lambda data: as_of_release_0_2(2, STRING)[:-4], "damaged"),
        (lambda data: as_of_release_0_2(2, (b"spider:format", "string", -1, [b"2"])), "no players"),
        (edited(lambda records: records[0].update(format=FORMAT + 1)), "newer"),
    ],
)
def test_a_bad_file_changes_nothing(tmp_path, url, client, file, damage, word):
    client.set("spider:newer", "yes")
    before = contents(client)
    result = run("restore", "-", "--replace", "--redis-url", url, input=damage(file.read_bytes()))
    assert result.exit_code == 1
    assert word in result.stderr
    assert not list(tmp_path.glob("default/kept/*"))
    assert contents(client) == before


@pytest.mark.parametrize("room", [-500_000, 100_000])
def test_a_full_redis_keeps_what_it_had(url, client, file, room):
    client.set("spider:newer", "yes")
    before = contents(client)
    client.config_set("maxmemory", client.info()["used_memory"] + room)
    assert "maxmemory" in run("restore", file, "--replace", "--redis-url", url).stderr
    client.config_set("maxmemory", 0)
    assert contents(client) == before


def test_backup_never_overwrites_a_file(url, file):
    file.write_text("precious")
    assert "exists" in run("backup", file, "--redis-url", url).stderr
    assert file.read_text() == "precious"


@pytest.mark.parametrize("command", [("admin", "find", "x"), ("admin", "status"), ("backup", "-")])
def test_reading_creates_no_data(tmp_path, url, command):
    assert "no Spider Race data" in run(*command).stderr
    assert not (tmp_path / "default").exists()
    assert "no Spider Race data" in run(*command, "--redis-url", url).stderr
    assert redis.from_url(url).keys() == []


def test_a_server_that_nobody_has_visited_gives_no_empty_backup(tmp_path, url):
    redis.from_url(url).mset({FORMAT_KEY: FORMAT, "spider:clock": 1})
    assert "no Spider Race data" in run("backup", tmp_path / "file", "--redis-url", url).stderr
    assert not list(tmp_path.glob("file*"))


def as_items(kind, value):
    parts = [value] if kind == "string" else value
    if isinstance(value, dict):
        parts = [part for pair in value.items() for part in pair]
    return [str(part).encode(errors="surrogateescape") for part in parts]


@pytest.mark.parametrize("data_format", [1, 2])
def test_backups_of_earlier_releases_restore(url, data_format):
    stored = json.loads((DATA / f"format-{data_format}.json").read_text("utf-8"))["keys"]
    entries = [
        (key.encode(), kind, FAR_OFF, as_items(kind, v)) for key, (kind, v) in stored.items()
    ]
    old = as_of_release_0_2(data_format, *entries)
    assert run("restore", "-", "--redis-url", url, input=old).exit_code == 0
    client = redis.from_url(url, protocol=2)
    client.delete(ARCHIVE)  # A restore pairs Redis with its archive.
    assert dump(client) == stored
    assert {client.pexpiretime(key) for key in stored} == {FAR_OFF}


def test_neither_command_needs_redirect_or_a_large_query_buffer(url, client):
    client.mset({f"spider:filler:{n}": bytes(10_000) for n in range(400)})
    client.config_set("client-query-buffer-limit", "1mb")
    before = contents(client)
    with redis.from_url(url, protocol=2).monitor() as monitor:
        data = run("backup", "-", "--redis-url", url).stdout_bytes
        commands = (seen["command"] for seen in monitor.listen())
        assert "REDIRECT" not in next(c for c in commands if "TRACKING" in c)
    client.flushall()
    assert run("restore", "-", "--redis-url", url, input=data).exit_code == 0
    assert contents(client) == before


def test_a_restore_that_is_killed_leaves_the_old_data(tmp_path, url, client):
    client.mset({f"spider:filler:{n}": random.randbytes(10_000) for n in range(400)})
    data = run("backup", "-", "--redis-url", url).stdout_bytes
    client.set("spider:newer", "yes")
    before = contents(client)
    command = [COMMAND, "restore", "-", "--replace", "--redis-url", url]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as restore:
        restore.stdin.write(data[:-100])
        restore.stdin.flush()
        eventually(lambda: client.keys(f"{STAGED}*"))
        assert "A restore is writing" in run("serve", "--port", 0, "--redis-url", url).stderr
        restore.kill()
    eventually(lambda: run("admin", "status", "--redis-url", url).exit_code == 0)
    assert contents(client) == before


@pytest.mark.parametrize("steps", [1, 4])
def test_a_swap_that_is_interrupted_is_finished_by_the_next_command(url, client, steps):
    client.mset({f"spider:filler:{n}": n for n in range(1500)})
    data, backed_up = run("backup", "-", "--redis-url", url).stdout_bytes, contents(client)
    client.set("spider:newer", "yes")
    with swap_dying_after(steps):
        assert run("restore", "-", "--replace", "--redis-url", url, input=data).exit_code == 1
    assert client.exists(RESTORE)
    assert run("admin", "status", "--redis-url", url).exit_code == 0
    assert contents(client) == backed_up


@contextmanager
def swap_dying_after(steps):
    run_script, calls = Keyspace.run, count()

    async def dying(keyspace, script, *arguments):
        if script == "swap" and next(calls) >= steps:
            raise StoreError("Gone.")
        return await run_script(keyspace, script, *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Keyspace, "run", dying)
        yield


def test_a_restore_replaces_damaged_files_and_keeps_them(tmp_path, client, file):
    with private_redis(folder := tmp_path / "broken") as url:
        fill(redis.from_url(url))
    (log,) = folder.glob("redis/appendonlydir/*.incr.aof")
    log.write_bytes(damaged := b"?" + log.read_bytes())
    assert "--replace" in run("restore", file, "--data-dir", folder).stderr
    assert run("restore", "-", "--replace", "--data-dir", folder, input=b"no").exit_code == 1
    assert log.read_bytes() == damaged
    assert run("restore", file, "--replace", "--data-dir", folder).exit_code == 0
    assert next(folder.glob(f"kept/*/*/{log.name}")).read_bytes() == damaged
    with private_redis(folder) as url:
        assert contents(redis.from_url(url)) == contents(client)


def restored_under_writes(url, tmp_path, write):
    """Yields a Redis with each of some backups, taken while `write` is called again and again."""
    done = threading.Event()

    def keep_writing():
        with redis.from_url(url) as client:
            for step in count():
                with client.pipeline() as together:
                    write(together, step)
                    together.incr("spider:steps").execute()
                if done.is_set():
                    return

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        backups = [run("backup", "-", "--redis-url", url) for _ in range(3)]
    finally:
        done.set()
        writer.join()
    with private_redis(tmp_path / "copy") as other, redis.from_url(other) as copy:
        for backup in backups:
            assert backup.exit_code == 0, backup.stderr
            copy.flushall()
            there = ("--redis-url", other, "--data-dir", tmp_path / "copy")
            run("restore", "-", *there, input=backup.stdout_bytes)
            yield copy, int(copy.get("spider:steps"))


def test_a_snapshot_under_writes_shows_one_instant(tmp_path, url, client):
    """One token keeps moving between keys. A plain scan would see it twice, or never."""
    client.mset({f"spider:filler:{n}": n for n in range(2000)} | {"spider:token:0": "x"})

    def move(together, step):
        together.rename(f"spider:token:{step % 50}", f"spider:token:{(step + 1) % 50}")

    for copy, steps in restored_under_writes(url, tmp_path, move):
        assert copy.keys("spider:token:*") == [b"spider:token:%d" % (steps % 50)]


@pytest.mark.parametrize("players", [50, 300])
def test_a_leaderboard_that_is_copied_in_pages_shows_that_instant_too(
    tmp_path, url, client, players
):
    """One row keeps moving between players, each time with their keys, as results do."""
    board = "spider:board:all:1:all"
    client.zadd(board, {f"filler{n}": n for n in range(5000)} | {"p0": -1})
    client.hset(f"{board}:races", mapping={f"filler{n}": "race" for n in range(5000)} | {"p0": 0})

    def move(together, step):
        for n in range(step * 10, step * 10 + 10):
            old, new = f"p{n % players}", f"p{(n + 1) % players}"
            together.zrem(board, old).zadd(board, {new: -1})
            together.hdel(f"{board}:races", old).hset(f"{board}:races", new, n + 1)
            together.hset(f"spider:player:{old}", "id", old).hset(f"spider:player:{new}", "id", new)

    for copy, steps in restored_under_writes(url, tmp_path, move):
        moving = b"p%d" % (steps * 10 % players)
        assert (copy.zcard(board), copy.hlen(f"{board}:races")) == (5001, 5001)
        assert copy.zrange(board, -1, -1, byscore=True) == [moving]
        assert int(copy.hget(f"{board}:races", moving)) == steps * 10
    assert {"cmdstat_zscan", "cmdstat_hscan"} <= set(client.info("commandstats"))
