"""What a robot's Limbs can do for it as they are: walk, hop, drag or climb (§ RV.2.2.2)."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.robots.limbs import (
    FOOT,
    HAND,
    LIMB,
    Folded,
    bearers_of,
    bears,
    dangles,
    end_of,
    locked,
    strength,
    walks,
)

SUPPORT = "brikwars.robot.support"
LIMPING = "brikwars.robot.limping"
TOPPLED = "toppled"
"""The mark of a robot that has fallen over."""
LEAPING = "leaping"
"""The mark of one that is in the middle of a jump by vectors."""

Gait = Literal["walks", "hops", "drags", "stuck"]


def supple(gear: Sequence[Item]) -> list[Item]:
    """The Limbs that it can move."""
    return [it for it in gear if it.kind == LIMB and not dangles(gear, it) and not locked(gear, it)]


def legs(gear: Sequence[Item]) -> list[Item]:
    """The Limbs of its present shape that end in Feet, sound or not."""
    feet = {it.mount.on for it in gear if it.kind in (HAND, FOOT) and it.mount and walks(it)}
    return [
        limb
        for limb in gear
        if limb.id in feet and not any(bears(it, Folded) for it in (limb, *bearers_of(gear, limb)))
    ]


def sound_legs(gear: Sequence[Item]) -> list[Item]:
    return [limb for limb in supple(gear) if (end := end_of(gear, limb)) and walks(end)]


def hands(gear: Sequence[Item]) -> list[tuple[Item, Item]]:
    """Each Limb whose Hand works, with that Hand. A rigid Limb's does."""
    ends = [(it, end_of(gear, it)) for it in gear if it.kind == LIMB and not dangles(gear, it)]
    return [(limb, end) for limb, end in ends if end and end.kind == HAND]


def grip(limb: Item, end: Item | None) -> int:
    """The Power at the end of a Limb (`brikwars.robot.hands-and-feet`)."""
    if end is None:
        return strength(limb)
    if end.kind == HAND:
        return min(strength(limb), strength(end))
    return strength(limb) if strength(end) else strength(limb) // 2


class Stance(NamedTuple):
    gait: Gait
    power: int
    """Of all the legs that it still has."""
    limp: int
    pulling: int
    """How many Limbs it could drag itself with."""


def stance_of(gear: Sequence[Item], mass: int, *, toppled: bool = False) -> Stance:
    every, sound = legs(gear), sound_legs(gear)
    pulling = len([limb for limb in supple(gear) if end_of(gear, limb)])
    gait: Gait = "drags" if pulling else "stuck"
    if any(locked(gear, limb) and not dangles(gear, limb) for limb in every):
        gait = "stuck"
    elif sound and not toppled and sum(map(strength, sound)) >= mass:
        gait = "walks" if len(sound) > 1 else "hops"
    return Stance(gait, sum(map(strength, every)), len(every) - len(sound), pulling)
