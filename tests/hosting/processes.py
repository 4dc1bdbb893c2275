"""Waiting for real processes."""

import time

import psutil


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
