"""Compiles the solver, or loads it from an earlier compile.

numba's own cache looks only at the file of the function that Python calls, so it would miss a
change to a rule. Here the cache's folder is named after every source that is compiled in.
"""

import hashlib
import os
import shutil
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from spider_race import engine
from spider_race.engine.game import Game
from spider_race.engine.review import play_outs
from spider_race.engine.solver import beam, layout, planning
from spider_race.engine.solver.compiler import cache_in
from spider_race.engine.solver.terms import cost_tables
from spider_race.engine.solver.workspace import Effort, workspace

_KERNELS: tuple[Any, ...] = (
    layout.stack_columns,
    beam.search,
    planning.plan,
    planning.score_moves,
    play_outs.look_ahead,
    play_outs.play_out,
)


def sources_digest(engine_folder: Path) -> str:
    """A hash of what is compiled in. Weights are left out: they are passed as data."""
    sources = [engine_folder / "cards.py", engine_folder / "rules.py"]
    sources += sorted(engine_folder.glob("solver/*.py"))
    sources += [engine_folder / "review/features.py", engine_folder / "review/play_outs.py"]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def cache_folder() -> Path:
    base = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("spider-race") / "solver"
    return Path(base) / sources_digest(Path(engine.__file__).parent)


def compile_solver() -> None:
    """Make the solver ready to run at full speed. With nowhere to cache it, it still compiles."""
    with ExitStack() as stack:
        with suppress(OSError):
            cache_in(_writable(cache_folder(), stack), _KERNELS)
        _call_kernels()


def _call_kernels() -> None:
    """numba compiles a function, or loads it, at its first call."""
    space, limits = workspace(1), Effort(width=1, alike=1, patience=1, endings=1)
    opening, costs = layout.open_layout(Game.from_seed(0)), cost_tables({}, [])
    beam.search(space, opening, costs, limits, beam.THIS_STAGE, beam.NO_BOUND)
    planning.plan(space, opening, planning.Judgement(costs, costs), limits, planning.empty_plan())
    planning.score_moves(space, opening, costs)
    play_outs.call_kernels(planning.Judgement(costs, costs), limits, opening)


def _writable(folder: Path, stack: ExitStack) -> Path:
    """The folder, or a temporary copy of it: numba reads no cache that it cannot also write."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if os.access(folder, os.W_OK):
        return folder
    copy = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spider-race-")))
    for path in folder.glob("*/*"):
        (copy / path.parent.name).mkdir(exist_ok=True)
        shutil.copyfile(path, copy / path.parent.name / path.name)
    return copy
