"""The worker process. With `--compile` it only fills the cache, so that later starts are quick."""

import argparse
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, BinaryIO, Final, NoReturn, get_args

from spider_race.server.solving.jobs import LENGTH, PATIENT, WARMED_UP, Job, JobResult, Kind, frame

_NICENESS: Final = 5
_FURTHER_NICENESS: Final = 7
"""For patient jobs. With much more, they would stand still on a machine that has other work."""


class _Worker:
    def __init__(self, answers: BinaryIO) -> None:
        self._answers = answers
        self._writing = threading.Lock()
        self._queues: dict[Kind, SimpleQueue[Job]] = {
            kind: SimpleQueue() for kind in get_args(Kind)
        }

    def serve(self, jobs: BinaryIO) -> NoReturn:
        """Queue jobs until the node's end of the pipe closes, even in the middle of a compile."""
        threading.Thread(target=self._warm_up, daemon=True).start()
        try:
            while header := jobs.read(LENGTH.size):
                job: Job = pickle.loads(jobs.read(*LENGTH.unpack(header)))
                self._queues[job.kind].put(job)
        finally:
            os._exit(0)

    def _warm_up(self) -> None:
        from spider_race.server.solving.work import prepare_work

        functions = prepare_work()
        self._send(WARMED_UP)
        for kind, work in functions.items():
            threading.Thread(target=self._run, args=(kind, work), daemon=True).start()

    def _run(self, kind: Kind, work: Callable[..., Any]) -> None:
        if kind in PATIENT and sys.platform == "linux":  # Only Linux has per-thread priorities.
            os.nice(_FURTHER_NICENESS)
        while True:
            job = self._queues[kind].get()
            try:
                answer = JobResult(job.number, work(*job.arguments))
            except Exception as error:
                answer = JobResult(job.number, error=error)
            self._send(answer)

    def _send(self, answer: JobResult) -> None:
        with self._writing:
            self._answers.write(frame(answer))
            self._answers.flush()


def _die(failure: threading.ExceptHookArgs) -> NoReturn:
    """A worker with a dead thread would leave jobs waiting for ever. The node starts a new one."""
    if not isinstance(failure.exc_value, BrokenPipeError):
        traceback.print_exception(failure.exc_value)
    os._exit(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--compile", action="store_true", help="compile the solver, then exit")
    # The solver multiplies no matrices, so numpy need not start a thread for each core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if parser.parse_args().compile:
        from spider_race.server.solving.cache import cache_folder, compile_solver

        compile_solver()
        print(f"The solver is compiled. Its cache is {cache_folder()}")
        return
    # On Windows, Ctrl-C reaches every process. It is for the node, which then stops the worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.excepthook = _die
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    _Worker(answers).serve(sys.stdin.buffer)


if __name__ == "__main__":
    main()
