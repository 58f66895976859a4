"""A guess at a seat's expected score, from weights that self-play has fitted."""

import tomllib
from collections.abc import Mapping
from functools import cached_property
from math import tanh
from pathlib import Path


class Evaluation:
    """A logistic curve over named features. `tools/tuning` writes the file of weights."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def weights(self) -> dict[str, float]:
        return tomllib.loads(self.path.read_text(encoding="utf-8"))

    def lead(self, features: Mapping[str, float]) -> float:
        """The logarithm of the odds."""
        weights = self.weights
        return sum([weights[name] * value for name, value in features.items()])

    def __call__(self, features: Mapping[str, float]) -> float:
        return (1 + tanh(self.lead(features) / 2)) / 2
