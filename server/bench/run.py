"""The process that generates load: its loop, its limits and its progress display."""

import asyncio
import signal
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import uvicorn
from rich.console import Console
from rich.progress import Progress

from spider_race.server.bench.crowd import Shown
from spider_race.server.hosting.process import prepare_process

T = TypeVar("T")


def run_load(load: Coroutine[Any, Any, T]) -> T:
    prepare_process()
    # A run that is cut short has not passed, so it must not exit with 0 as a server does.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with asyncio.Runner(loop_factory=uvicorn.Config("").get_loop_factory()) as runner:
        return runner.run(load)


@contextmanager
def progress_display() -> Iterator[Shown]:
    console = Console(stderr=True)
    hidden = not console.is_terminal
    # Drawing holds up the racers for about a millisecond, so it is done seldom.
    with Progress(console=console, transient=True, refresh_per_second=2, disable=hidden) as bar:
        task = bar.add_task("Connecting", total=1)
        stages: list[str] = []

        def show(stage: str, share: float) -> None:
            if stage not in stages:
                stages.append(stage)
                bar.reset(task, description=stage)
            bar.update(task, completed=share)

        yield show
