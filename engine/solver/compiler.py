"""How the solver is compiled, and the engine's rules in compiled form.

This is the one module that uses what numba does not document: the `_nrt` option, and a cache whose
folder is chosen after import. `tests/solver/test_compiler.py` checks what it assumes of both.
"""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np

from spider_race.engine import rules

Array: TypeAlias = Any
"""A numpy array, usually of records, whose fields mypy cannot follow."""

# numba compiles a function anew for each width of integer, and each constant, that it is called
# with. Casting arguments with these keeps that to one version, and the first compile short.
int64: Callable[[int], int] = cast(Any, np.int64)
uint8: Callable[[int], int] = cast(Any, np.uint8)
boolean: Callable[[bool], bool] = cast(Any, np.bool_)

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Compiled code allocates nothing: every buffer is passed in. So `_nrt` switches reference counting
# off, which would otherwise cost two atomic operations for each array at each call.
_jit: Any = partial(numba.njit, _nrt=False, error_model="numpy")


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. Other threads run meanwhile."""
    return cast(_Function, _jit(nogil=True)(function))


def compiled(function: _Function) -> _Function:
    """Compile a function that other compiled code calls."""
    return cast(_Function, _jit(function))


def inlined(function: _Function) -> _Function:
    """Like `compiled`, for a small function in an inner loop."""
    return cast(_Function, _jit(forceinline=True)(function))


def cache_in(folder: Path, kernels: Iterable[Any]) -> None:
    """Have kernels load their machine code from a folder at their first call, or save it there."""
    settings = vars(numba.config)
    usual, settings["CACHE_DIR"] = settings["CACHE_DIR"], str(folder)
    try:
        for each in kernels:
            each.enable_caching()
    finally:
        settings["CACHE_DIR"] = usual


fits = inlined(rules.fits)
follows = inlined(rules.follows)
may_deal = inlined(rules.may_deal)
