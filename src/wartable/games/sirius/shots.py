"""What a roll achieves. Play, previews, odds and bots all count with these."""

from functools import cache

import icepool

from wartable.engine import Die, Rolled
from wartable.engine.exact import cached_chances, whole
from wartable.games.sirius.tables import DIE


def hits(faces: Rolled, shield: int) -> int:
    """`sirius.fire.hits` and `sirius.sentry.roll`: a die hits if it equals or beats the Shield."""
    scored = 0
    for face in faces:
        scored += face >= shield
    return scored


def repair_points(faces: Rolled) -> int:
    """`sirius.repair.matches` and `sirius.repair.two-pairs`."""
    return len(faces) - len(set(faces))


def shown(faces: Rolled, shield: int) -> tuple[Die, ...]:
    return tuple(Die(DIE, face, "hit" if hits((face,), shield) else "miss") for face in faces)


@cached_chances(maxsize=64)
def outcomes(weapons: int, shield: int) -> tuple[tuple[int, int, float], ...]:
    """Each (Power removed, repair points, chance) of a volley at a shielded side."""

    def result(faces: Rolled) -> tuple[int, int]:
        return min(hits(faces, shield), shield), repair_points(faces)

    volley = icepool.d(DIE).pool(weapons)
    results: icepool.Die[tuple[int, int]] = icepool.map(result, volley, star=False)
    throws = whole(results.denominator())
    return tuple((lost, points, ways / throws) for (lost, points), ways in results.items())


@cache
def hit_chance(weapons: int, shield: int) -> float:
    """The chance that a shielded side loses any Power."""
    return sum(chance for lost, _, chance in outcomes(weapons, shield) if lost)
