"""What the solver assumes of numba beyond its documentation."""

import numba
import numpy as np

from spider_race.engine.solver.compiler import cache_in, kernel


def first(numbers):
    return numbers[0]


def test_compiled_code_counts_no_references():
    counting, ours = numba.njit(first), kernel(first)
    assert counting(np.ones(1)) == ours(np.ones(1)) == 1
    assert "NRT_" in counting.inspect_llvm(counting.signatures[0])
    assert "NRT_incref" not in ours.inspect_llvm(ours.signatures[0])
    assert "NRT_decref" not in ours.inspect_llvm(ours.signatures[0])


def test_a_kernel_is_saved_in_the_chosen_folder_and_loaded_from_it(tmp_path):
    usual = numba.config.CACHE_DIR
    for hits in (0, 1):
        fresh = kernel(first)
        cache_in(tmp_path, [fresh])
        assert fresh(np.ones(1)) == 1
        assert sum(fresh.stats.cache_hits.values()) == hits
        assert list(tmp_path.glob("*/*.nbc"))
    assert usual == numba.config.CACHE_DIR
