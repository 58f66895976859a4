"""Trains a network on the latest positions of its own games."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wartable.search.network import Floats, Network, chances

_BATCH = 256
_MOMENTUM, _SMOOTHING = 0.9, 0.995


class Learner:
    """Adam on the cross-entropy, over a memory in which new positions replace the oldest."""

    def __init__(self, network: Network, memory: int, rng: np.random.Generator) -> None:
        self._network, self._rng = network, rng
        self._inputs = np.zeros((memory, len(network.layers[0].weights)), np.float32)
        self._outputs = np.zeros(memory, np.intp)
        self._scores = np.zeros(memory, np.float32)
        self._seen = self._steps = 0
        self._parts = [part for layer in network.layers for part in layer]
        self._means = [np.zeros_like(part) for part in self._parts]
        self._squares = [np.zeros_like(part) for part in self._parts]

    def remember(self, inputs: Floats, scores: ArrayLike, outputs: ArrayLike = 0) -> None:
        """Each row of `inputs` should give its score at its one of the network's `outputs`."""
        places = (self._seen + np.arange(len(inputs))) % len(self._inputs)
        self._inputs[places], self._scores[places], self._outputs[places] = inputs, scores, outputs
        self._seen += len(inputs)

    def study(self, positions: int, rate: float) -> float:
        """Learn from about so many remembered positions. Returns the root mean square error."""
        held = min(self._seen, len(self._inputs))
        batches = self._rng.integers(held, size=(1 + positions // _BATCH, _BATCH))
        return float(np.mean([self._step(batch, rate) for batch in batches]) ** 0.5)

    def _step(self, batch: NDArray[np.int64], rate: float) -> float:
        layers, signals = self._network.layers, [self._inputs[batch]]
        for weights, biases in layers[:-1]:
            signals.append(np.maximum(signals[-1] @ weights + biases, 0))
        leads = signals[-1] @ layers[-1].weights + layers[-1].biases
        asked = np.arange(len(batch)), self._outputs[batch]
        errors = chances(leads[asked]) - self._scores[batch]
        blame = np.zeros_like(leads)
        blame[asked] = errors
        slopes: list[Floats] = []
        for layer, signal in zip(layers[::-1], signals[::-1], strict=True):
            slopes[:0] = signal.T @ blame, blame.sum(axis=0)
            if layer is not layers[0]:
                blame = (blame @ layer.weights.T) * (signal > 0)
        self._descend(slopes, rate)
        return float(np.mean(errors**2))

    def _descend(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        rate *= (1 - _SMOOTHING**self._steps) ** 0.5 * min(1, self._steps / 200)
        for part, slope, mean, square in zip(
            self._parts, slopes, self._means, self._squares, strict=True
        ):
            slope += 1e-12  # Keeps the averages of a dead unit out of the slow subnormal range.
            mean += (1 - _MOMENTUM) * (slope - mean)
            square += (1 - _SMOOTHING) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-6)


def write(path: Path, network: Network) -> None:
    def text(table: Floats) -> str:
        rows = table.astype(float).round(3).tolist()
        return ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)

    layers = (f"[\n{text(np.vstack(layer))}\n]" for layer in network.layers)
    path.write_text(f"[{','.join(layers)}]\n")
