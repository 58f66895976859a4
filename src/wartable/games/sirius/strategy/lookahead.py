"""Expectimax over arrays of positions. Every value is the mover's expected score."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from wartable.games.sirius.strategy.choices import Choices, maneuvers, reactions, volleys
from wartable.games.sirius.strategy.judge import Judge
from wartable.games.sirius.strategy.nodes import (
    BOTH_LANES,
    ENDED,
    FIRE,
    LOST,
    ONE_LANE,
    POWER,
    REACTION,
    SQUARE,
    WON,
    Ints,
    Values,
    mended,
    node,
    parts,
)
from wartable.games.sirius.tables import Rules
from wartable.games.sirius.value import DRAW, LOSS, WIN

_WIDTH = 2
"""Below the root, only so many of the choices that look best are searched further."""
_AT_ONCE = 24
"""The positions that are opened between two looks at the budget."""
_NODES_A_POSITION = 0.06


class Lookahead:
    def __init__(
        self, rules: Rules, judge: Judge, spend: Callable[[float], None] = lambda nodes: None
    ) -> None:
        self._rules, self._judge, self._spend = rules, judge, spend

    def values(self, nodes: Ints, depth: int) -> Values:
        """Looking `depth` choices ahead. A maneuver and its lock are one, and repairs none."""
        distinct, places = np.unique(nodes, return_inverse=True)
        distinct, values = self.repaired(distinct)
        if depth:
            undecided = np.flatnonzero(np.isnan(self.results(distinct)))
            for start in range(0, len(undecided), _AT_ONCE):
                some = undecided[start : start + _AT_ONCE]
                self._spend(len(some) * _NODES_A_POSITION)
                for these, choices, step in self.opened(distinct[some]):
                    values[some[these]] = self._best(choices, step, depth)
        return values[places]

    def opened(self, nodes: Ints) -> Iterator[tuple[NDArray[np.bool_], Choices, int]]:
        """For each step of a turn: which of the nodes are at it, their choices, and the step."""
        steps = parts(nodes).moment // 3 * 3
        for step, follow in ((REACTION, reactions), (FIRE, volleys), (ENDED, maneuvers)):
            if (these := steps == step).any():
                yield these, follow(self._rules, nodes[these]), step

    def worths(self, choices: Choices, step: int, depth: int) -> Values:
        """By position, then choice: its worth to whoever makes it, or -1 if it is not legal."""
        possible = choices.chances > 0
        values = np.zeros(possible.shape)
        values[possible] = self.values(choices.nodes[possible], depth)
        expected = (values * choices.chances).sum(axis=2)
        return np.where(possible.any(axis=2), WIN - expected if step == REACTION else expected, -1)

    def repaired(self, nodes: Ints) -> tuple[Ints, Values]:
        """With any repair points placed as looks best, and the guess at each value."""
        moment, own, theirs, quiet, points = parts(nodes)
        if not points.any():
            return nodes, self._guess(nodes)
        groups = [points == number for number in range(points.max() + 1)]
        bare = node(moment, 0, theirs, quiet)[:, None]
        placings = [
            bare[these] | node(0, mended(number, self._rules.ship.power)[own[these]], 0)
            for number, these in enumerate(groups)
        ]
        guesses = self.values(np.concatenate([each.ravel() for each in placings]), 0)
        placed, values, start = nodes.copy(), np.empty(len(nodes)), 0
        for these, ways in zip(groups, placings, strict=True):
            guess = guesses[start : start + ways.size].reshape(ways.shape)
            best = np.arange(len(ways)), guess.argmax(axis=1)
            placed[these], values[these], start = ways[best], guess[best], start + ways.size
        return placed, values

    def results(self, nodes: Ints) -> Values:
        """The score where the rules have settled it, and NaN elsewhere."""
        moment, _, theirs, quiet, _ = parts(nodes)
        first, second = POWER[theirs, 0] == 0, POWER[theirs, 1] == 0
        lock, results = moment - FIRE, np.full(len(nodes), np.nan)
        results[(moment > LOST) | ((moment >= ENDED) & (quiet >= self._rules.end.draw))] = DRAW
        results[moment == LOST] = LOSS
        results[moment == WON] = WIN
        # `sirius.fire.kill`
        results[first & ((lock == SQUARE) | (lock == BOTH_LANES))] = WIN
        results[second & ((lock == ONE_LANE) | (lock == BOTH_LANES))] = WIN
        return results

    def _guess(self, nodes: Ints) -> Values:
        values = self.results(nodes)
        undecided = np.isnan(values)
        values[undecided] = self._judge(*parts(nodes[undecided])[:3])
        return values

    def _best(self, choices: Choices, step: int, depth: int) -> Values:
        worths = self.worths(choices, step, 0)
        if depth > 1:
            rows, kept = np.arange(len(worths))[:, None], []
            for _ in range(_WIDTH):  # Choices that are worth the same are nearly always the same.
                kept.append(worths.argmax(axis=1))
                worths[worths == worths.max(axis=1, keepdims=True)] = -0.5
            best = rows, np.column_stack(kept)
            worths = self.worths(
                Choices(choices.nodes[best], choices.chances[best]), step, depth - 1
            )
        most: Values = worths.max(axis=1)
        return most if step == FIRE else WIN - most
