import signal
import stat
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import redis

from spider_race.server.errors import CannotStart
from spider_race.server.hosting.private_redis import private_redis, reach_redis
from tests.hosting.processes import eventually, gone


def redis_process(url):
    return psutil.Process(redis.from_url(url).info()["process_id"])


def holds(url, key, value):
    try:
        return redis.from_url(url).get(key) == value
    except redis.RedisError:
        return False


@pytest.mark.parametrize("name", ["plain", "a b #?%41 ü 蜘蛛", "long" * 50])
def test_data_outlasts_a_restart_in_any_folder(tmp_path, name):
    with private_redis(tmp_path / name) as url:
        redis.from_url(url).set("kept", "yes")
        process = redis_process(url)
    assert gone([process])
    with private_redis(tmp_path / name) as url, reach_redis(None, tmp_path / name) as reached:
        assert reached == url
        assert holds(url, "kept", b"yes")


def test_only_its_owner_can_reach_it(tmp_path):
    with private_redis(tmp_path) as url:
        config = redis.from_url(url).config_get()
        assert config["port"] == "0"
        assert stat.S_IMODE(Path(config["unixsocket"]).stat().st_mode) == 0o600
        assert stat.S_IMODE(Path(config["dir"]).stat().st_mode) == 0o700


def test_a_folder_serves_one_redis_at_a_time(tmp_path):
    with private_redis(tmp_path) as url:
        with pytest.raises(CannotStart, match="in use"), private_redis(tmp_path):
            pass
        assert redis.from_url(url).ping()


def test_a_redis_that_dies_comes_back_with_its_data(tmp_path):
    with private_redis(tmp_path) as url:
        redis.from_url(url).set("kept", "yes")
        first = redis_process(url)
        first.kill()
        eventually(lambda: gone([first]) and holds(url, "kept", b"yes"))


@pytest.mark.parametrize("guard_is_killed_too", [False, True])
def test_a_killed_owner_leaves_the_folder_usable(tmp_path, guard_is_killed_too):
    owner = f"""
import pathlib, sys
from spider_race.server.hosting.private_redis import private_redis
with private_redis(pathlib.Path({str(tmp_path)!r})) as url:
    print(url, flush=True)
    sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", owner], **pipes) as process:
        url = process.stdout.readline().strip()
        redis.from_url(url).set("kept", "yes")
        old = redis_process(url)
        if guard_is_killed_too:
            (guard,) = set(psutil.Process(process.pid).children()) - {old}
            guard.kill()
        process.send_signal(signal.SIGKILL)
    if not guard_is_killed_too:
        eventually(lambda: gone([old]))
    with private_redis(tmp_path) as url:
        assert gone([old])
        assert holds(url, "kept", b"yes")


def test_a_stale_process_number_harms_no_other_process(tmp_path):
    (tmp_path / "redis").mkdir()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, cwd=tmp_path / "redis") as other:
        (tmp_path / "redis" / "redis.pid").write_text(str(other.pid))
        with private_redis(tmp_path):
            assert other.poll() is None


def test_damaged_data_is_reported_and_left_alone(tmp_path):
    with private_redis(tmp_path) as url:
        redis.from_url(url).set("kept", "yes")
    (log,) = tmp_path.glob("redis/appendonlydir/*.incr.aof")
    damaged = b"?" + log.read_bytes()
    log.write_bytes(damaged)
    with pytest.raises(CannotStart, match="check-aof"), private_redis(tmp_path):
        pass
    assert log.read_bytes() == damaged


def test_a_file_is_no_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotStart, match="data folder"), private_redis(tmp_path / "file"):
        pass


def test_reaching_a_stopped_server_runs_its_redis_meanwhile(tmp_path):
    with reach_redis(None, tmp_path) as url:
        process = redis_process(url)
    assert gone([process])
