"""What the round limit means for the side whose turn it is."""

import math

from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.victory import surviving_points

_LONG_BATTLE = 12
"""Rounds. With no limit, patience runs out as if this were it."""


def rounds_left(battle: Battle) -> float:
    """Counting what is left of this one after the turn in progress."""
    limit, order = battle.rules.victory.time_limit, battle.order
    if not limit:
        return math.inf
    later = len(order) - 1 - order.index(battle.mover) if battle.mover in order else 0
    return max(0, limit - battle.round) + later / max(1, len(order))


def last_turns(battle: Battle) -> tuple[bool, bool]:
    """Whether anyone has a turn after this one, and whether the mover has."""
    left = rounds_left(battle)
    return left > 0, left >= 1


def impatience(battle: Battle) -> float:
    """It grows from 0 to 1 at the last round, but one who leads on points can wait."""
    points, limit = surviving_points(battle), battle.rules.victory.time_limit
    own = points.pop(battle.team(battle.mover))
    if limit and own > max(points.values(), default=0):
        return 0
    return (battle.round / (limit or _LONG_BATTLE)) ** 2
