"""How the solver is compiled, and the engine's rules in compiled form."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.cpython.unsafe import numbers

from spider_race.engine import rules

Array: TypeAlias = Any
"""A numpy array, usually of records, whose fields mypy cannot follow."""

# numba compiles a function anew for each width of integer, and each constant, that it is called
# with. Casting arguments with these keeps that to one version, and the first compile short.
int64: Callable[[int], int] = cast(Any, np.int64)
uint8: Callable[[int], int] = cast(Any, np.uint8)
boolean: Callable[[bool], bool] = cast(Any, np.bool_)

lowest_bit: Callable[[int], int] = cast(Any, numbers.trailing_zeros)

_Function = TypeVar("_Function", bound=Callable[..., Any])

# Compiled code allocates nothing: every buffer is passed in. So reference counting is switched
# off, which would otherwise cost two atomic operations for each array at each call.
_jit: Any = partial(numba.njit, _nrt=False, error_model="numpy", no_cfunc_wrapper=True)


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls. Other threads run meanwhile."""
    return cast(_Function, _jit(nogil=True)(function))


def compiled(function: _Function) -> _Function:
    """Compile a function that only compiled code may call: it has no entry from Python."""
    return cast(_Function, _jit(no_cpython_wrapper=True)(function))


def inlined(function: _Function) -> _Function:
    """Like `compiled`, for a small function in an inner loop."""
    return cast(_Function, _jit(no_cpython_wrapper=True, forceinline=True)(function))


fits = inlined(rules.fits)
follows = inlined(rules.follows)
may_deal = inlined(rules.may_deal)
