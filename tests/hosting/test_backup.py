import gzip
import stat
import threading
from itertools import count

import msgpack
import pytest
import redis
from typer.testing import CliRunner

from spider_race.server.cli.main import app
from spider_race.server.hosting.private_redis import private_redis
from spider_race.server.hosting.snapshot import take_snapshot
from spider_race.server.store.keys import FORMAT, FORMAT_KEY

FAR_OFF = 4_000_000_000_000


def run(*arguments, **options):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], **options)


def fill(client):
    client.set(FORMAT_KEY, FORMAT)
    client.set("spider:string", b"\xff\0 \xe8\x9c\x98", pxat=FAR_OFF)
    client.set("spider:empty", "")
    client.hset("spider:hash", mapping={"name": "蜘蛛", "": ""})
    client.rpush("spider:list", *range(20_000), 0)
    client.sadd("spider:set", "a", "b")
    client.zadd("spider:zset", {"a": 2**53 - 1, "b": -0.1, "c": float("inf")})


def contents(client):
    readers = {
        b"string": client.get,
        b"hash": client.hgetall,
        b"list": lambda key: client.lrange(key, 0, -1),
        b"set": lambda key: set(client.smembers(key)),
        b"zset": lambda key: client.zrange(key, 0, -1, withscores=True),
    }
    keys = client.keys()
    return {key: (readers[client.type(key)](key), client.pexpiretime(key)) for key in keys}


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


def test_restore_overwrites_only_when_told_and_only_its_own_keys(url, client, file):
    client.set("other program", "kept")
    backed_up = contents(client)
    client.rpush("spider:list", "newer")
    client.set("spider:newer", "yes")
    newer = contents(client)
    assert "--replace" in run("restore", file, "--redis-url", url).stderr
    assert contents(client) == newer
    assert run("restore", file, "--replace", "--redis-url", url).exit_code == 0
    assert contents(client) == backed_up


def edited(change):
    def damage(data):
        content = msgpack.unpackb(gzip.decompress(data))
        change(content)
        return gzip.compress(msgpack.packb(content))

    return damage


def with_entry(key, kind, *items):
    entry = {"key": key, "type": kind, "expires_at": -1, "items": items}
    return edited(lambda content: content["entries"].append(entry))


@pytest.mark.parametrize(
    ("damage", "word"),
    [
        (lambda data: b"", "damaged"),
        (lambda data: data[:-1], "damaged"),
        (lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:], "damaged"),
        (lambda data: gzip.compress(b"\1"), "damaged"),
        (with_entry(b"other program", "string", b"x"), "damaged"),
        (with_entry(b"spider:z", "zset", b"a", b"nan"), "damaged"),
        (with_entry(b"spider:z", "zset", b"a", b"1_0"), "damaged"),
        (with_entry(b"spider:h", "hash", b"a"), "damaged"),
        (with_entry(b"spider:list", "set", b"a"), "damaged"),
        (edited(lambda content: content.update(format=FORMAT + 1)), "newer"),
    ],
)
def test_a_bad_file_changes_nothing(url, client, file, damage, word):
    client.set("spider:newer", "yes")
    before = contents(client)
    result = run("restore", "-", "--replace", "--redis-url", url, input=damage(file.read_bytes()))
    assert result.exit_code == 1
    assert word in result.stderr
    assert contents(client) == before


def test_a_full_redis_keeps_what_it_had(url, client, file):
    client.set("spider:newer", "yes")
    before = contents(client)
    client.config_set("maxmemory", 1)
    assert "maxmemory" in run("restore", file, "--replace", "--redis-url", url).stderr
    client.config_set("maxmemory", 0)
    assert contents(client) == before


def test_backup_never_overwrites_a_file(url, file):
    file.write_text("precious")
    assert "exists" in run("backup", file, "--redis-url", url).stderr
    assert file.read_text() == "precious"


def test_a_mistyped_folder_gives_no_empty_backup(tmp_path):
    result = run("backup", tmp_path / "file", "--data-dir", tmp_path / "typo")
    assert "no Spider Race data" in result.stderr
    assert not (tmp_path / "file").exists()


def test_a_snapshot_under_writes_shows_one_instant(url, client):
    """One token keeps moving between keys. A plain scan would see it twice, or never."""
    client.mset({f"spider:filler:{n}": n for n in range(2000)} | {"spider:token:0": "x"})
    done = threading.Event()

    def move():
        for step in count():
            with client.pipeline() as together:
                together.rename(f"spider:token:{step % 50}", f"spider:token:{(step + 1) % 50}")
                together.incr("spider:steps").execute()
            if done.is_set():
                return

    mover = threading.Thread(target=move)
    mover.start()
    try:
        snapshots = [take_snapshot(redis.from_url(url, protocol=2)) for _ in range(5)]
    finally:
        done.set()
        mover.join()
    for snapshot in snapshots:
        values = {entry.key.decode(): entry.items[0] for entry in snapshot.entries}
        tokens = [key for key in values if key.startswith("spider:token:")]
        assert tokens == [f"spider:token:{int(values.get('spider:steps', 0)) % 50}"]


def test_a_leaderboard_that_is_copied_in_pages_shows_that_instant_too(url, client):
    """One row keeps moving between players, each time with their keys, as results do."""
    board = "spider:board:all:1:all"
    client.zadd(board, {f"filler{n}": n for n in range(5000)} | {"p0": -1})
    client.hset(f"{board}:races", mapping={f"filler{n}": "race" for n in range(5000)} | {"p0": 0})
    done = threading.Event()

    def move():
        for step in count():
            old, new = f"p{step % 50}", f"p{(step + 1) % 50}"
            with client.pipeline() as together:
                together.zrem(board, old).zadd(board, {new: -1})
                together.hdel(f"{board}:races", old).hset(f"{board}:races", new, step + 1)
                together.hset(f"spider:player:{old}", "id", old)
                together.hset(f"spider:player:{new}", "id", new).incr("spider:steps").execute()
            if done.is_set():
                return

    mover = threading.Thread(target=move)
    mover.start()
    try:
        snapshots = [take_snapshot(redis.from_url(url, protocol=2)) for _ in range(3)]
    finally:
        done.set()
        mover.join()
    assert {"cmdstat_zscan", "cmdstat_hscan"} <= set(client.info("commandstats"))
    for snapshot in snapshots:
        items = {entry.key.decode(): entry.items for entry in snapshot.entries}
        steps = int(items.get("spider:steps", [0])[0])
        for key, value in ((board, -1), (f"{board}:races", steps)):
            rows = dict(zip(items[key][::2], items[key][1::2], strict=True))
            moving = {name: int(row) for name, row in rows.items() if name.startswith(b"p")}
            assert (len(rows), moving) == (5001, {b"p%d" % (steps % 50): value})
