"""Finds the nodes that a game in progress, or an answer to it, leads to."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from wartable.engine import Answer, Ask, Game, Step
from wartable.games.sirius.fire import Fire, NameVolley, Repair, Volley
from wartable.games.sirius.lock import Lock
from wartable.games.sirius.maneuver import Maneuver
from wartable.games.sirius.notation import Position
from wartable.games.sirius.reaction import Reaction, SentryFire, SentryShot
from wartable.games.sirius.shots import hit_chance, outcomes
from wartable.games.sirius.state import Duel
from wartable.games.sirius.strategy import nodes
from wartable.games.sirius.strategy.judge import tuned
from wartable.games.sirius.strategy.lookahead import Lookahead
from wartable.games.sirius.turn import EndTurn, Priority
from wartable.games.sirius.value import handed_over

Gamble = list[tuple[float, int]]
"""Nodes, each after its chance."""


class Reader:
    """Every value is the expected score of `seat`."""

    def __init__(
        self, game: Game, seat: int, spend: Callable[[float], None] = lambda nodes: None
    ) -> None:
        self._duel: Duel = game.battlefield
        self._steps, self._seat = game.steps, seat
        self._lookahead = Lookahead(game.rules, tuned(), spend)

    def chance(self) -> float:
        duel = self._duel
        if isinstance(self._steps[0], Maneuver):  # A node has it as the end of the turn before.
            corner, mover, other, quiet = Position.of(duel)
            ended = nodes.node(nodes.ENDED + corner, _number(other), _number(mover), quiet)
            return self._own(handed_over(self._lookahead.values(np.array([ended]), 1)[0]))
        return self._values([_gambles(duel, self._steps)], 1)[0]

    def worths(self, answers: Sequence[Answer], depth: int) -> list[float]:
        step, later = self._steps[0], self._steps[1:]
        if not isinstance(step, Ask):  # What real dice showed is nobody's choice.
            return [self.chance()] * len(answers)
        futures = []
        for answer in answers:
            after = self._duel.copy()
            futures.append(_gambles(after, (*step.answered(after, answer), *later)))
        return self._values(futures, depth)

    def _values(self, futures: list[list[Gamble]], depth: int) -> list[float]:
        """In each future the mover takes the best gamble."""
        leaves = [leaf for gambles in futures for gamble in gambles for _, leaf in gamble]
        found = self._lookahead.values(np.array(leaves), depth).tolist()
        values = dict(zip(leaves, found, strict=True))
        return [
            self._own(max(sum([p * values[leaf] for p, leaf in gamble]) for gamble in gambles))
            for gambles in futures
        ]

    def _own(self, value: float) -> float:
        value = min(1.0, max(0.0, float(value)))
        return value if self._duel.mover == self._seat else handed_over(value)


def _gambles(duel: Duel, steps: Sequence[Step]) -> list[Gamble]:
    """There are several only if the mover has yet to pick a lock."""
    if not isinstance(steps[0], Lock):
        return [list(_leaves(duel, steps))]
    position = Position.of(duel)
    locks = [("a",), ("b",), ("a", "b")] if position.corner else [("a",)]
    return [[(1.0, _node(nodes.REACTION, position, each))] for each in locks]


def _leaves(duel: Duel, steps: Sequence[Step], chance: float = 1) -> Iterator[tuple[float, int]]:
    position, later = Position.of(duel), steps[1:]
    match steps[0]:
        case Priority():
            yield chance, nodes.node(nodes.DRAWN, 0, 0)
        case Reaction():
            yield chance, _node(nodes.REACTION, position, duel.locks)
        case SentryFire() as sentry:
            after = duel.copy()
            shots = sentry.apply(after)
            if after.winners:
                yield chance, nodes.node(nodes.LOST, 0, 0)
            else:
                yield from _leaves(duel, (*shots, *later), chance)
        case SentryShot(lane):
            side, struck = duel.lanes()[lane].mover_side, duel.copy()
            hit = hit_chance(1, duel.ships[duel.mover].power[side])
            struck.add_power(duel.mover, side, -1)
            yield from _leaves(struck, later, chance * hit)
            yield from _leaves(duel, later, chance * (1 - hit))
        case Volley(lane, weapons):
            side = duel.lanes()[lane].defender_side
            for lost, points, each in outcomes(weapons, duel.ships[duel.defender].power[side]):
                after = duel.copy()
                after.add_power(duel.defender, side, -lost)
                after.locks = tuple([name for name in duel.locks if name != lane])
                yield from _leaves(after, (Repair(points),), chance * each)
        case Repair(points):
            yield chance, _node(nodes.FIRE, position, duel.locks, shot=True, points=points)
        case Fire() | NameVolley():
            yield chance, _node(nodes.FIRE, position, duel.locks, shot=duel.shot)
        case EndTurn():
            yield chance, _node(nodes.FIRE, position, (), shot=duel.shot)
        case _ if later:
            yield from _leaves(duel, later, chance)
        case _:  # An agreed roll between two turns.
            yield chance, nodes.node(nodes.DRAWN, 0, 0)


def _node(
    step: int, position: Position, locks: tuple[str, ...], *, shot: bool = False, points: int = 0
) -> int:
    own, theirs = _number(position.mover), _number(position.other)
    if locks == ("b",):
        own, theirs = int(nodes.MIRRORED[own]), int(nodes.MIRRORED[theirs])
    lock = len(locks) if position.corner else nodes.SQUARE
    moment = step + lock if locks else nodes.ENDED + position.corner
    number: int = nodes.node(moment, own, theirs, 0 if shot else position.quiet + 1, points)
    return number


def _number(power: tuple[int, ...]) -> int:
    return int(nodes.PLACES.dot(power))
