"""Prints, as JSON, the microseconds that CuPy and PyTorch take for the rows of rows/tensor.ts.

They are timed as Weft is: after 0.4 s of runs, the median of 15 between events, each behind one that is
not timed. A row that a peer cannot run is left out, and the reason goes to stderr.
"""

import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

LENGTH = 2**26
SIDE = 8192
Work = Callable[[], Any]


def device_micros(work: Work, event: Work, milliseconds: Callable[[Any, Any], float]) -> float:
    start, end = event(), event()
    times = []
    warm = time.perf_counter() + 0.4
    while time.perf_counter() < warm:
        work()
        end.record()
        end.synchronize()
    for _ in range(15):
        work()
        start.record()
        work()
        end.record()
        end.synchronize()
        times.append(1000 * milliseconds(start, end))
    return statistics.median(times)


def each_row(
    rows: dict[str, Work], event: Work, milliseconds: Callable[[Any, Any], float]
) -> dict[str, float]:
    times = {}
    for name, work in rows.items():
        try:
            times[name] = device_micros(work, event, milliseconds)
        except Exception as error:  # noqa: BLE001 (the peers share no error class)
            print(f"{name}: {error}", file=sys.stderr)
    return times


def host_micros(work: Work, wait: Work) -> float:
    times = []
    for _ in range(200):
        start = time.perf_counter()
        for _ in range(200):
            work()
        times.append(1e6 * (time.perf_counter() - start) / 200)
        wait()
    return statistics.median(times)


def with_cupy() -> dict[str, float]:
    import cupy as cp

    x, y = (cp.random.random(LENGTH, dtype=cp.float32) for _ in range(2))
    square = x.reshape(SIDE, SIDE)
    a, b = (v[: 4096 * 4096].reshape(4096, 4096) for v in (x, y))
    keys = cp.random.randint(-(2**31), 2**31 - 1, LENGTH, dtype=cp.int32)
    octets = keys.astype(cp.uint8)
    fused = cp.fuse(kernel_name="expression")(lambda p, q: cp.sqrt(p * p + q * q) * cp.exp(-p))
    rows: dict[str, Work] = {
        "axpy": lambda: 2 * x + y,
        "expression": lambda: fused(x, y),
        "sum": x.sum,
        "squared-error": lambda: ((x - y) ** 2).sum(),
        "argmax": x.argmax,
        "sum-columns": lambda: square.sum(axis=0),
        "transpose": lambda: cp.ascontiguousarray(square.T),
        "cumsum": x.cumsum,
        "filter": lambda: x[x > 0.5],
        "histogram": lambda: cp.bincount(octets, minlength=256),
        "random": lambda: cp.random.random(LENGTH, dtype=cp.float32),
        "sort": lambda: cp.sort(keys),
        "matmul": lambda: a @ b,
    }
    times = each_row(rows, cp.cuda.Event, cp.cuda.get_elapsed_time)
    p, q = x[:1000].copy(), y[:1000].copy()
    return times | {"small-add": host_micros(lambda: p + q, cp.cuda.Device().synchronize)}


def with_torch() -> dict[str, float]:
    import torch

    torch.backends.cuda.matmul.allow_tf32 = False
    x, y = (torch.rand(LENGTH, device="cuda") for _ in range(2))
    square = x.reshape(SIDE, SIDE)
    a, b = (v[: 4096 * 4096].reshape(4096, 4096) for v in (x, y))
    keys = torch.randint(-(2**31), 2**31 - 1, (LENGTH,), dtype=torch.int32, device="cuda")
    octets = keys.to(torch.uint8)
    rows: dict[str, Work] = {
        "axpy": lambda: 2 * x + y,
        "expression": lambda: torch.sqrt(x * x + y * y) * torch.exp(-x),
        "sum": x.sum,
        "squared-error": lambda: ((x - y) ** 2).sum(),
        "argmax": x.argmax,
        "sum-columns": lambda: square.sum(0),
        "transpose": lambda: square.T.contiguous(),
        "cumsum": lambda: x.cumsum(0),
        "filter": lambda: x[x > 0.5],
        "histogram": lambda: torch.bincount(octets, minlength=256),
        "random": lambda: torch.rand(LENGTH, device="cuda"),
        "sort": keys.sort,
        "matmul": lambda: a @ b,
    }

    def event() -> Any:
        return torch.cuda.Event(enable_timing=True)

    return each_row(rows, event, torch.cuda.Event.elapsed_time)


peers = {}
for name, measure in {"CuPy": with_cupy, "PyTorch": with_torch}.items():
    try:
        peers[name] = measure()
    except ImportError:
        continue
print(json.dumps(peers))
