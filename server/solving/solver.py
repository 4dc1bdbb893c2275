"""A node's handle on its solver worker. Importing it loads neither numba nor numpy."""

import asyncio
import logging
import os
import pickle
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from subprocess import PIPE
from typing import Any, Final, cast

from spider_race.engine.rules import Rules
from spider_race.engine.seeds import Seed
from spider_race.engine.view import Table
from spider_race.server.solving.jobs import LENGTH, WARMED_UP, Answer, Job, Lane, Level, frame

log = logging.getLogger(__name__)

WORKER: Final = (sys.executable, "-P", "-m", "spider_race.server.solving.worker")

MOST_WAITING: Final[dict[Lane, int]] = {"winnable": 1024, "par": 64, "hints": 256, "bot": 1024}
"""Past this many unanswered jobs of one kind, another is refused."""

MOST_DEATHS: Final = 3
"""A job is given up after this many workers, and so are all jobs after as many failed starts."""

_FIRST_RETRY_S: Final = 0.05
_LAST_RETRY_S: Final = 30.0


def _leave_terminal() -> None:
    """Keep Ctrl-C from a worker that is still importing. uvloop has no `process_group`."""
    os.setpgrp()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # This drops one that came since the fork.


class SolverBusy(Exception):
    """The queue is past its bound, or the worker keeps dying."""


@dataclass(slots=True)
class _Pending:
    job: Job
    answer: asyncio.Future[Any]
    deaths: int = 0


class Solver:
    """Runs one worker process, and starts another with the same jobs if it dies."""

    def __init__(self, command: Sequence[str] = WORKER) -> None:
        self.ready = False
        """Whether the worker has warmed up. Calls that are made earlier wait for it."""
        self.pid: int | None = None
        self._command = command
        self._numbers = count(WARMED_UP.number + 1)
        self._pending: dict[int, _Pending] = {}
        self._waiting: Counter[Lane] = Counter()
        self._pipe: asyncio.StreamWriter | None = None
        self._keeper: asyncio.Task[None] | None = None
        self._failed_starts = 0
        self._closed = False

    def start(self) -> None:
        """Start the worker, and return at once."""
        if not self._keeper:
            self._keeper = asyncio.create_task(self._keep_worker(), name="solver")

    async def close(self) -> None:
        """End the worker. Calls that still wait raise `SolverBusy`."""
        if self._keeper and not self._closed:
            self._keeper.cancel()
        self._closed = True
        for number in list(self._pending):
            self._settle(Answer(number, error=SolverBusy("The solver has been closed.")))
        if self._keeper:
            await asyncio.wait([self._keeper])

    async def winnable(self, suits: int) -> bytes:
        """A fresh secret seed whose solution the engine has replayed."""
        return cast(bytes, await self._ask("winnable", suits))

    async def par(self, seed: Seed, suits: int, rules: Rules) -> list[str] | None:
        """The shortest solution found in about a second. A seed from `winnable` always has one."""
        return cast(list[str] | None, await self._ask("par", seed, suits, rules))

    async def hints(self, table: Table, rules: Rules, suits: int) -> list[str]:
        """A few actions, best first; none if nothing is useful."""
        return cast(list[str], await self._ask("hints", table, rules, suits))

    async def bot(
        self, seed: Seed, suits: int, rules: Rules, level: Level, variant: int
    ) -> list[tuple[int, str]]:
        """A bot's game, as (ms from the start, action). A game that is lost simply ends."""
        game = await self._ask("bot", seed, suits, rules, level, variant)
        return cast(list[tuple[int, str]], game)

    async def _ask(self, lane: Lane, *arguments: Any) -> Any:
        if self._closed:
            raise SolverBusy("The solver has been closed.")
        if self._failed_starts >= MOST_DEATHS:
            raise SolverBusy("The solver's worker does not start.")
        if self._waiting[lane] >= MOST_WAITING[lane]:
            raise SolverBusy(f"The solver already has {MOST_WAITING[lane]} such jobs waiting.")
        job = Job(next(self._numbers), lane, arguments)
        pending = _Pending(job, asyncio.get_running_loop().create_future())
        # A job stays pending if its caller gives up: the worker still has to do it.
        self._pending[job.number] = pending
        self._waiting[lane] += 1
        self._send(job)
        return await pending.answer

    def _send(self, job: Job) -> None:
        if self._pipe and not self._pipe.is_closing():
            self._pipe.write(frame(job))

    def _settle(self, answer: Answer) -> None:
        pending = self._pending.pop(answer.number)
        self._waiting[pending.job.lane] -= 1
        if pending.answer.cancelled():
            return
        if answer.error:
            pending.answer.set_exception(answer.error)
        else:
            pending.answer.set_result(answer.result)

    async def _keep_worker(self) -> None:
        while True:
            try:
                await self._run_worker()
            except (OSError, asyncio.IncompleteReadError) as error:
                cause = error if isinstance(error, OSError) else "it exited"
                log.warning("The solver's worker stopped (%s). Starting another.", cause)
            self._failed_starts += 1
            for number, pending in list(self._pending.items()):
                pending.deaths += 1
                if max(pending.deaths, self._failed_starts) >= MOST_DEATHS:
                    self._settle(Answer(number, error=SolverBusy("The solver keeps dying.")))
            await asyncio.sleep(
                min(_FIRST_RETRY_S * 2 ** min(self._failed_starts, 16), _LAST_RETRY_S)
            )

    async def _run_worker(self) -> None:
        prepare = None if sys.platform == "win32" else _leave_terminal
        worker = await asyncio.create_subprocess_exec(
            *self._command, stdin=PIPE, stdout=PIPE, preexec_fn=prepare
        )
        assert worker.stdin and worker.stdout
        try:
            self.pid, self._pipe = worker.pid, worker.stdin
            for pending in self._pending.values():
                self._send(pending.job)
            while True:
                (length,) = LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size))
                answer: Answer = pickle.loads(await worker.stdout.readexactly(length))
                if answer == WARMED_UP:
                    self.ready, self._failed_starts = True, 0
                else:
                    self._settle(answer)
        finally:
            self.ready, self.pid, self._pipe = False, None, None
            worker.stdin.close()
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
