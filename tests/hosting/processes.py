"""Real processes: a whole `spider-race serve` as a user starts it, and waiting for one."""

import os
import re
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import takewhile

import psutil

from spider_race.protocol.client import Client
from tests.conftest import PATIENT
from tests.servers import COMMAND


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "The condition never held."
        time.sleep(0.02)
    return found


def gone(processes):
    """An orphan stays a zombie where nothing reaps it, as in many containers."""

    def alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return not any(map(alive, processes))


@dataclass
class Hosted:
    process: psutil.Popen
    url: str
    greeting: str


@contextmanager
def hosting(data_dir, *flags, command=COMMAND, **options):
    """Run a server with its private Redis. It fails the test if it leaves a process behind."""
    settings = {f"SPIDER_RACE_{name.upper()}": str(value) for name, value in PATIENT.items()}
    with psutil.Popen(
        [command, "serve", "--port", "0", "--data-dir", data_dir, *flags],
        env=os.environ | settings | options.pop("env", {}),
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
        **options,
    ) as process:
        family = []
        try:
            greeting = "".join(takewhile(lambda line: "Ctrl-C" not in line, process.stdout))
            family = process.children(recursive=True)
            yield Hosted(process, re.search(r"http://\S+", greeting)[0], greeting)
        finally:
            if process.poll() is None:
                family += process.children(recursive=True)
                process.terminate()
            process.wait(60)
    eventually(lambda: gone(family))


async def open_a_race(url):
    """Play the first move of deal 13, and return what is needed to go back to it."""
    async with Client.connect(url, name="Ada") as ada:
        code = await ada.create_room(suits=4, seed=13, countdown=0)
        await ada.start()
        await ada.wait_for(lambda: ada.phase == "racing")
        await ada.play("2>1")
        return ada.token, code


async def finish_the_race(url, token, code):
    async with Client.connect(url, token=token) as ada:
        await ada.join(code)
        await ada.wait_for(lambda: ada.phase == "racing")
        assert ada.table.face_up[:2] == [["5C", "4C"], ["6H"]]
        await ada.stop()
        await ada.wait_for(lambda: ada.phase == "finished")
        assert [(row.name, row.score) for row in ada.standings] == [("Ada", 499)]
