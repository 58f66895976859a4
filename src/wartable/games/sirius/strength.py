"""A rule of thumb for how much fight a ship has left, and for how a volley changes that."""

from functools import lru_cache

from wartable.games.sirius.shots import outcomes
from wartable.games.sirius.state import Power, changed
from wartable.games.sirius.tables import DIE

_SIDE_WORTH = (0.0, 2.0, 2.9, 3.9, 5.1, 6.5, 8.3)
"""By Power. The top points are the hardest to shoot off, and the last one keeps the ship alive."""
_OPPOSITE_BREACHES = 14.0
"""However the ship turns, a lock on both lanes finds one of two opposite unshielded sides."""

SPAN = 4 * _SIDE_WORTH[DIE] + _OPPOSITE_BREACHES
"""No two ships differ in strength by more."""


@lru_cache(maxsize=65536)
def strength(power: Power) -> float:
    doomed = not (power[0] or power[2]) or not (power[1] or power[3])
    return sum(_SIDE_WORTH[each] for each in power) - doomed * _OPPOSITE_BREACHES


@lru_cache(maxsize=65536)
def repaired(power: Power, points: int, most: int) -> float:
    """The strength after the best placing of repair points."""
    open_sides = [side for side, each in enumerate(power) if each < most and points]
    placings = (repaired(changed(power, side, 1), points - 1, most) for side in open_sides)
    return max(placings, default=strength(power))


@lru_cache(maxsize=65536)
def outlays(power: Power, side: int, costs: tuple[int, ...], most: int) -> tuple[float, ...]:
    """The mean strength spent, after repairs, on each size of volley that the side can pay for."""
    return tuple(
        strength(power)
        - sum(
            chance * repaired(changed(power, side, -cost), points, most)
            for _, points, chance in outcomes(weapons, DIE)
        )
        for weapons, cost in enumerate(costs, start=1)
        if cost <= power[side]
    )


@lru_cache(maxsize=65536)
def harms(power: Power, side: int, most_weapons: int) -> tuple[float, ...]:
    """The mean strength that each size of volley takes from a shielded side."""
    return tuple(
        strength(power)
        - sum(
            chance * strength(changed(power, side, -lost))
            for lost, _, chance in outcomes(weapons, power[side])
        )
        for weapons in range(1, most_weapons + 1)
    )
