"""A program that cannot outlive the process that started it."""

import subprocess
from collections.abc import Sequence
from typing import Any

_STOP_SECONDS = 60


class Child:
    def __init__(self, command: Sequence[str], **options: Any) -> None:
        # In a group of its own, Ctrl-C does not reach it while the node still needs it.
        self.process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, process_group=0, **options
        )
        # The pipe closes however this process ends, SIGKILL too; the shell then ends its group.
        self._guard = subprocess.Popen(
            ["/bin/sh", "-c", "read -r _; kill -TERM 0"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=self.process.pid,
        )

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def stop(self) -> None:
        if self._guard.returncode is None:
            self._guard.communicate()
        self.process.terminate()
        try:
            self.process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
