"""A real `spider-race serve` for a benchmark to measure."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Final, NamedTuple

COMMAND: Final = str(Path(sys.executable).with_name("spider-race"))


class Served(NamedTuple):
    url: str
    pid: int
    data_dir: Path


@contextmanager
def serving(environment: Mapping[str, str] | None = None) -> Iterator[Served]:
    """With its private Redis on a new folder, and default settings but for `environment`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [COMMAND, "serve", "--port", "0", "--data-dir", folder],
            env={**os.environ, **(environment or {})},
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        try:
            links = (re.search(r"http://\S+", line) for line in server.stdout or ())
            yield Served(next(filter(None, links))[0].rstrip("/"), server.pid, Path(folder))
        finally:
            server.terminate()
