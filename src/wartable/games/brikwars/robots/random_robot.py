"""Robots for the `random` scenario, before their weapons are added."""

import math
from collections.abc import Iterator
from random import Random

from wartable import forces
from wartable.forces.force import Spec
from wartable.games.brikwars.designs import Torso
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots import formulas
from wartable.games.brikwars.robots.catalogue import JUMPJETS, ROWER, STORY
from wartable.games.brikwars.robots.limbs import LIMB
from wartable.games.brikwars.robots.propulsion import LEGS, MEDIA, POINTINGS, ROLLING
from wartable.games.brikwars.robots.shapes import SHAPE
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.cabin import SHELTERS

_TORSOS = ((3, 3), (4, 4), (4, 5), (4, 6), (6, 6), (8, 6))
_ARMORS = ("1d10+4", "3d6", "2d10", "2d10+4")
_SYSTEMS = (*MEDIA, *ROLLING, *[LEGS] * 7)


def draw_robot(rng: Random, rules: Rules, tl: int) -> forces.Unit:
    (length, width), armor, tall = rng.choice(_TORSOS), rng.choice(_ARMORS), rng.random() < 0.2
    size = max(rules.robot.size, length * width * (1 + tall))
    # The least Power that gives it the speed that is wanted.
    torso, wanted, power = Torso(size, rating(armor), 0), rng.randint(7, 16), 1
    while formulas.move_of(rules, torso, power) < wanted and power < size:
        power += 1
    mass = formulas.mass_of(rules, size, torso.armor)
    gear = [forces.Gear(STORY, spec={"area": length * width})] * tall
    kinds = list(dict.fromkeys(rng.choices(_SYSTEMS, k=1 + (rng.random() < 0.3))))
    for kind in kinds:
        gear += _system(rng, rules, tl, kind, power, mass)
    if len(kinds) > 1 and rng.random() < 0.6:
        gear += [forces.Gear(SHAPE, spec={"propulsion": kind}) for kind in kinds]
    if power > 1 and rng.random() < 0.3:
        gear.append(
            forces.Gear(JUMPJETS, spec={"power": power // 2, "points": rng.choice(POINTINGS)})
        )
    spec: Spec = {"length": length, "width": width, "height": rng.randint(4, 6) + 6 * tall}
    spec |= {"armor": armor, "power": power, "cabin": rng.choice(SHELTERS)}
    spec["one-piece"] = size == rules.robot.size
    return forces.Unit("robot", gear=tuple(gear), spec=spec)


def _system(
    rng: Random, rules: Rules, tl: int, kind: str, power: int, mass: int
) -> Iterator[forces.Gear]:
    if kind == LEGS:
        count = rng.choice((2, 2, 3, 4))
        each = min(power, math.ceil(max(power, mass) / count) + rng.randint(0, 1))
        spec: Spec = {"end": "foot", "power": each, "height": rng.randint(3, 8)}
        yield forces.Gear(LIMB, count, spec=spec)
        return
    yield forces.Gear(kind.replace("-", " "))
    if MEDIA[kind] == "boat" and (formulas.by_muscle(rules, tl) or rng.random() < 0.3):
        yield forces.Gear(ROWER, power, spec={"chained": rng.random() < 0.5})
