"""The set pieces of a random battlefield. Each is built round the origin, as a part of a Start."""

import math
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from wartable.forces.force import Gear, Spec
from wartable.games.brikwars.field.layout import (
    GEAR,
    Area,
    Bystander,
    Loose,
    Premises,
    Start,
    Wall,
    object_kinds,
)
from wartable.games.brikwars.pieces import Ground
from wartable.tabletop import Point, ahead, along

Builder = Callable[[Random], Start]
_ORIGIN = (0.0, 0.0)
TREE = Area((), "Tree", 9, "2d10", ("flammable", "nailed"))
TREE_RADIUS = 0.6
HOUSE_RADIUS = 3.5


def ring(radius: float, count: int, turned: float = 0, at: Point = _ORIGIN) -> tuple[Point, ...]:
    return tuple(ahead(at, turned + 360 * n / count, radius) for n in range(count))


def _blob(rng: Random, radius: float, count: int = 10) -> tuple[Point, ...]:
    """A rounded, uneven outline. Its corners go once round the origin, so it never crosses."""
    waves = [(n, rng.uniform(0.06, 0.2), rng.uniform(0, math.tau)) for n in (2, 3)]
    angles = [math.tau * n / count for n in range(count)]
    swells = [1 + sum(size * math.sin(n * a + phase) for n, size, phase in waves) for a in angles]
    return tuple(
        ahead(_ORIGIN, math.degrees(a), radius * s) for a, s in zip(angles, swells, strict=True)
    )


def mound(sides: int, top: float, run: float, height: float) -> Start:
    """A flat top with a gentle slope from each edge, the first of which faces east."""
    upper, lower = (ring(radius, sides, -180 / sides) for radius in (top, top + run))
    slopes = (
        Area(
            (upper[n - 1], lower[n - 1], lower[n], upper[n]),
            "Hillside",
            height,
            flags=("slope",),
            downhill=360 * (n - 1) / sides % 360,
        )
        for n in range(sides)
    )
    return Start(terrain=(*slopes, Area(upper, "Hill", height)))


def hill(rng: Random) -> Start:
    return mound(rng.choice((4, 5, 6)), rng.uniform(1.8, 2.6), 2.4, rng.choice((3, 4)))


def _patch(name: str, flag: Ground, depth: float = 0) -> Builder:
    def build(rng: Random) -> Start:
        outline = _blob(rng, rng.uniform(2.2, 3.4), 12)
        return Start(terrain=(Area(outline, name, flags=(flag,), depth=depth),))

    return build


pond = _patch("Pond", "liquid", 3)
swamp = _patch("Swamp", "swamp")
snow = _patch("Snow", "snow")
ice = _patch("Ice", "slippery")
lava = _patch("Lava", "lava")


def woods(rng: Random) -> Start:
    """The trees stand far enough apart for a minifig to pass between them."""
    floor = Area(_blob(rng, rng.uniform(3.2, 3.8), 12), "Woods", flags=("flammable", "forest"))
    spots = ring(1.7, 3, rng.uniform(0, 360))
    return Start(
        terrain=(floor, *(replace(TREE, corners=ring(TREE_RADIUS, 6, 0, at)) for at in spots))
    )


def rock(rng: Random) -> Start:
    outline = _blob(rng, rng.uniform(1.2, 1.8), 7)
    return Start(terrain=(Area(outline, "Rock", rng.choice((5, 8)), flags=("rock",)),))


def ruin(rng: Random) -> Start:
    """Two corners of a house, one standing and one tumbled, with a way in at either end."""
    x, y = rng.choice((2, 3)), 2
    return Start(
        walls=(
            Wall(((-x, y), (-x, -y), (x - 2, -y)), "Ruin", 6, "2d10"),
            Wall(((x, 0), (x, y), (2 - x, y)), "Ruin", 3, "1d10"),
        ),
        objects=(_loose(rng.choice(("crate", "fuel-barrel")), (1 - x, 1 - y)),),
    )


def house(rng: Random) -> Start:
    """Its doors are open, and it is its own mirror image."""
    gear = [Gear("door", spec={"x": x, "open": True}) for x in (-3, 3)]
    gear += [Gear("window", spec={"y": y}) for y in (-2, 2)]
    gear.append(Gear("ladder"))
    if rng.random() < 0.4:
        gear += [Gear("story"), Gear("ladder", spec={"story": 2, "x": 1})]
        gear += [Gear("window", spec={"story": 2, "x": x}) for x in (-3, 3)]
    spec: Spec = {"class": rng.randint(1, 2), "length": 5, "width": 4, "battlements": 2}
    premises = Premises(_ORIGIN, name="House", teklevel=3, spec=spec, gear=tuple(gear))
    return Start(buildings=(premises,))


def barricade(rng: Random) -> Start:
    points = rng.choice((((-2, 0), (2, 0)), ((-2, 1), (-2, -1), (2, -1)), ((-3, 0), (3, 0))))
    low, fence = Wall(points, height=3), Wall(points, "Fence", 3, "1d6", flammable=True)
    return Start(walls=(rng.choice((low, low, fence, Wall(points))),))


def stores(rng: Random) -> Start:
    kinds = rng.choices(
        ("crate", "crate", "barrel", "fuel-barrel", "blok", "bottle", "extinguisher"),
        k=rng.randint(2, 3),
    )
    return Start(objects=tuple(map(_loose, kinds, ring(0.7, 3, rng.uniform(0, 360)))))


def lone(rng: Random) -> Start:
    return Start(objects=(_loose(rng.choice(("boulder", "boulder", "bush", "bush")), _ORIGIN),))


def cannon(rng: Random) -> Start:
    balls = (replace(_loose(GEAR, (-1.3, y)), item="cannonball") for y in (-0.4, 0.4))
    return Start(objects=(_loose("cannon", _ORIGIN), *balls))


def bystander(rng: Random) -> Start:
    return Start(civilians=(Bystander(_ORIGIN),))


def centrepiece(rng: Random, sides: int) -> Start:
    """One that looks the same from each of so many directions."""
    match rng.choice(("hill", "hill", "pond", "fort")):
        case "hill":
            return mound(sides * math.ceil(5 / sides), 3, 2.5, 4)
        case "pond":
            outline = ring(3.5, sides * math.ceil(12 / sides))
            return Start(terrain=(Area(outline, "Pond", flags=("liquid",), depth=3),))
    gates, walls = sides if sides > 2 else 4, []
    for n, corner in enumerate(corners := ring(4.5, gates, 180 / gates)):
        ends = (along(corner, corners[(n + way) % gates], 0.28) for way in (-1, 1))
        walls.append(Wall((next(ends), corner, next(ends)), "Ruin"))
    return Start(walls=tuple(walls), objects=(_loose("fuel-barrel", _ORIGIN),))


def _loose(kind: str, at: Point) -> Loose:
    return replace(object_kinds()[kind], at=at)
