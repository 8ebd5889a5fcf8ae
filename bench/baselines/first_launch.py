"""Prints the microseconds from each of several new Numba kernels to its result."""

import json
import time
from typing import Any

import numpy as np

# Numba's CUDA target still names this alias, which NumPy has dropped.
vars(np).setdefault("row_stack", np.vstack)

from numba import cuda  # noqa: E402


def first_result_micros(offset: int, x: Any, y: Any) -> float:
    def scale(a: float, x: Any, y: Any) -> None:
        i = cuda.grid(1)
        if i < y.size:
            y[i] = a * x[i] + offset

    start = time.perf_counter()
    cuda.jit(scale)[4, 256](np.float32(3), x, y)
    result = y.copy_to_host()
    micros = 1e6 * (time.perf_counter() - start)
    assert (result == 6 + offset).all()
    return micros


inputs = cuda.to_device(np.full(1000, 2, np.float32))
outputs = cuda.device_array(1000, np.float32)
print(json.dumps([first_result_micros(offset, inputs, outputs) for offset in range(10)]))
