"""Putting a design and its components on the table as one machine."""

import math
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from wartable.games.brikwars.designs import Berth, Design, Mount, Shelter
from wartable.games.brikwars.pieces import BRIK, DOT, NOBODY, Item, Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.sizes import CHASSIS_NAMES, size_class
from wartable.tabletop import Point

LETTERS = "ABCDEFGH"
"""Of each seat, for the ids of its pieces."""

_BERTH_WIDTH = 2
"""In dots."""


def assemble(
    battle: Battle,
    design: Design,
    gear: Iterable[Item],
    *,
    seat: int = NOBODY,
    at: Point = (0, 0),
    facing: float = 0,
    title: str = "",
    tl: int = 0,
    cp: int = 0,
) -> str:
    """`brikwars.setup.vehicle-shape`. Seat 0's machines are `AV1`, `AV2`..., and nobody's `V1`.

    The ids of `gear` need only tell its items apart. They are given new ones, and each
    `Mount.on` and `Berth.controls` follows. An item with no Mount is put in the middle.
    """
    numbered = [(item, battle.next_number()) for item in gear]
    ids = {item.id: number for item, number in numbered} | {0: 0}
    fitted = []
    for item, number in numbered:
        mount = item.mount or Mount()
        fitted.append(replace(item, id=number, mount=replace(mount, on=ids[mount.on])))
    berths = tuple([replace(each, controls=ids[each.controls]) for each in design.berths])
    if design.chassis == "robot":
        assert design.torso
        armor, usual = design.torso.armor, "Robot"
    else:
        armor = size_class(battle.rules, design.chassis, design.area).armor
        usual = CHASSIS_NAMES[design.chassis]
    prefix = "V" if seat == NOBODY else f"{LETTERS[seat]}V"
    names = (f"{prefix}{number}" for number in count(1))
    name = next(each for each in names if not battle.is_taken(each))
    thing = Thing(
        design.chassis,
        f"{name} {title or usual}",
        at,
        battle.land.surface(at),
        radius=math.hypot(design.length, design.width) * DOT / 2,
        height=design.height * BRIK,
        armor=armor,
        blocks=True,
        seat=seat,
        gear=tuple(fitted),
        design=replace(design, berths=berths),
        facing=facing,
        army=seat,
        tl=tl,
        cp=cp,
    )
    return battle.add(thing, name)


def seating(length: int, width: int, places: Iterable[tuple[Shelter, int]]) -> tuple[Berth, ...]:
    """Berths in rows from the bow, spread over the hull. A place is a shelter and its controls."""
    places = list(places)
    abreast = max(1, min(len(places), width // _BERTH_WIDTH))
    rows, berths = math.ceil(len(places) / abreast), []
    for number, (shelter, controls) in enumerate(places):
        row, file = divmod(number, abreast)
        files = min(abreast, len(places) - row * abreast)
        forward = (0.5 - (row + 0.5) / rows) * length * DOT
        right = ((file + 0.5) / files - 0.5) * width * DOT
        berths.append(Berth(round(forward, 3), round(right, 3), shelter, controls))
    return tuple(berths)
