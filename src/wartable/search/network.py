"""A small neural network, for an evaluation that a few weights cannot capture.

It loads NumPy, so import it only when it is needed. `tools/tuning` writes its file.
"""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_FOR_ONE_THREAD = 250_000
"""OpenBLAS shares more multiplications than this among threads, which stall on a busy machine."""


class Layer(NamedTuple):
    weights: Floats
    biases: Floats


class Network:
    """Every layer but the last is rectified. Each output is the logarithm of some odds."""

    def __init__(self, layers: list[Layer]) -> None:
        self.layers = layers

    @classmethod
    def untrained(cls, sizes: tuple[int, ...], rng: np.random.Generator) -> Self:
        return cls(
            [
                Layer(
                    rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32),
                    np.zeros(outputs, np.float32),
                )
                for inputs, outputs in pairwise(sizes)
            ]
        )

    @classmethod
    def read(cls, path: Path) -> Self:
        """The file lists the layers, each as its rows of weights and then its biases."""
        tables = (np.array(rows, np.float32) for rows in msgspec.json.decode(path.read_bytes()))
        return cls([Layer(table[:-1], table[-1]) for table in tables])

    def leads(self, inputs: Floats) -> Floats:
        """A row of outputs for each row of inputs."""
        first = self.layers[0]
        return self.finished(_product(inputs, first.weights) + first.biases)

    def finished(self, sums: Floats) -> Floats:
        """The outputs, from the sums of the first layer. Those are overwritten."""
        for weights, biases in self.layers[1:]:
            sums = _product(np.maximum(sums, 0, out=sums), weights)
            sums += biases
        return sums


def _product(rows: Floats, weights: Floats) -> Floats:
    inputs, outputs = weights.shape
    size = max(1, _FOR_ONE_THREAD // weights.size)
    whole, product = len(rows) // size * size, np.empty((len(rows), outputs), np.float32)
    stacked = product[:whole].reshape(-1, size, outputs)
    np.matmul(rows[:whole].reshape(-1, size, inputs), weights, out=stacked)
    np.matmul(rows[whole:], weights, out=product[whole:])
    return product


def chances(leads: Floats) -> NDArray[np.float64]:
    """In double precision, so that a great lead can still be told from a greater."""
    return np.asarray((1 + np.tanh(leads.astype(np.float64) / 2)) / 2, np.float64)
