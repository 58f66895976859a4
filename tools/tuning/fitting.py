"""Logistic regression from the features of positions to how their games ended."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import tomli_w


def fit(
    rows: Sequence[Mapping[str, float]], scores: Sequence[float], ridge: float = 1.0
) -> dict[str, float]:
    """Newton's method. `ridge` pulls the weights, in units of each feature's spread, towards 0."""
    names = sorted({name for row in rows for name in row})
    x = np.array([[row.get(name, 0.0) for name in names] for row in rows])
    spread = np.sqrt((x * x).mean(axis=0)) + 1e-9
    x, y, weights = x / spread, np.array(scores), np.zeros(len(names))
    for _ in range(12):
        guess = (1 + np.tanh(x @ weights / 2)) / 2
        curvature = (x.T * (guess * (1 - guess))) @ x + ridge * np.eye(len(names))
        weights += np.linalg.solve(curvature, x.T @ (y - guess) - ridge * weights)
    return dict(zip(names, (weights / spread).tolist(), strict=True))


def write(path: Path, weights: Mapping[str, float], script: str) -> None:
    rounded = {name: float(f"{weight:.4g}") for name, weight in weights.items()}
    path.write_text(f"# Written by `python -m {script}`.\n{tomli_w.dumps(rounded)}")
