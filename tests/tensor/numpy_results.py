"""Saves what NumPy makes of the arrays in a folder. Usage: numpy_results.py FOLDER"""

import sys
from pathlib import Path

import numpy as np

folder = Path(sys.argv[1])
x, y, edges, whole = (np.load(folder / f"{name}.npy") for name in ("x", "y", "edges", "whole"))
results = {
    "map": 2 * x + y[0],
    "sum": x.sum(axis=1),
    "mean": whole.mean(axis=0),
    "min": edges.min(axis=-1),
    "argmax": edges.argmax(axis=0),
    "argmin": edges.argmin(),
    "cumsum": whole.cumsum(dtype=np.float64),
    "filter": x[x > 100],
    "argsort": edges.argsort(stable=True),
    "sort": np.sort(whole, axis=None),
    "take": x.take([[0, -1], [2, 2]], axis=1),
    "histogram": np.histogram(x, 37)[0],
    "histogramOfRange": np.histogram(whole, 10, (-1e9, 2e9))[0],
    "transpose": x.transpose(),
    "slice": x[:, :, 3:-2],
    "matmul": x @ y.T,
    "matrixByVector": x @ y[0],
}
for name, result in results.items():
    np.save(folder / f"{name}.result.npy", result)
