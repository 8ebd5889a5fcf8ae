"""Prints the microseconds from each of several new functions to its result.

Usage: first_result.py kernel|map, for a Numba kernel or a CuPy elementwise one.
"""

import json
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

INPUT = np.full(1000, 2, np.float32)


def with_numba() -> Callable[[int], Any]:
    # Numba's CUDA target still names this alias, which NumPy has dropped.
    vars(np).setdefault("row_stack", np.vstack)
    from numba import cuda

    inputs, outputs = cuda.to_device(INPUT), cuda.device_array_like(INPUT)

    def run(offset: int) -> Any:
        def scale(a: float, x: Any, y: Any) -> None:
            i = cuda.grid(1)
            if i < y.size:
                y[i] = a * x[i] + offset

        cuda.jit(scale)[4, 256](np.float32(3), inputs, outputs)
        return outputs.copy_to_host()

    return run


def with_cupy() -> Callable[[int], Any]:
    import cupy

    inputs = cupy.asarray(INPUT)

    def run(offset: int) -> Any:
        return cupy.ElementwiseKernel("T x", "T y", f"y = 3 * x + {offset}")(inputs).get()

    return run


def micros(run: Callable[[int], Any], offset: int) -> float:
    start = time.perf_counter()
    result = run(offset)
    elapsed = 1e6 * (time.perf_counter() - start)
    assert (result == 6 + offset).all()
    return elapsed


chosen = with_cupy() if sys.argv[1] == "map" else with_numba()
print(json.dumps([micros(chosen, offset) for offset in range(10)]))
