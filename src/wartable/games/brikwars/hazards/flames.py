"""What is on fire, how hot it is, and how far its flames reach (§ 3.3.5)."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.hazards.extents import gap_between, nearest_in, nearest_of_both
from wartable.games.brikwars.pieces import Item, Mark, Note, Piece, Thing, Unit, mark_of, without
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Body

BURNING = "burning"
"""The mark of a piece or an item that is on fire. Its `amount` is the Burn Level.

A fire on an area is a patch, whose mark names that terrain.
"""
PUDDLE = "puddle"
"""The kind of patch that is burning oil."""
CALM = Note("nothing burns", "")
"""It spares every unit a search for flames, until something is lit."""


class Fire(NamedTuple):
    """A piece, or with `item` something that a unit carries. It need not be alight yet."""

    piece: str
    item: int = 0


def burn_level(battle: Battle, piece: str, item: int = 0) -> int:
    mark = burn_mark(battle, Fire(piece, item))
    return int(mark.amount) if mark else 0


def burn_mark(battle: Battle, fire: Fire) -> Mark | None:
    if not battle.has(fire.piece):
        return None
    bearer = item_in(battle, fire) or (None if fire.item else battle.piece(fire.piece))
    return mark_of(bearer, BURNING) if bearer else None


def item_in(battle: Battle, fire: Fire) -> Item | None:
    """An item bears its own mark, so that it burns on when it changes hands."""
    thing = battle.things.get(fire.piece)
    return thing.item if thing else item_of(battle, fire.piece, fire.item) if fire.item else None


def set_level(battle: Battle, fire: Fire, level: int) -> None:
    """At 0 the fire is out."""
    old, item = burn_mark(battle, fire), item_in(battle, fire)
    new = (Mark(BURNING, old.of if old else "", level),) if level else ()
    if item is None:
        battle.change(fire.piece, marks=without(battle.piece(fire.piece).marks, BURNING) + new)
    else:
        lit = replace(item, marks=without(item.marks, BURNING) + new)
        if unit := battle.units.get(fire.piece):
            gear = tuple([lit if each is item else each for each in unit.gear])
            battle.change(fire.piece, gear=gear)
        else:
            battle.change(fire.piece, item=lit)
    battle.notes = tuple([note for note in battle.notes if note != CALM])


def fire_name(battle: Battle, fire: Fire) -> str:
    if not fire.item:
        return battle.label(fire.piece)
    gear = next(gear for item, gear in battle.profile(fire.piece).items if item.id == fire.item)
    return f"{battle.label(fire.piece)}'s {gear.name}"


def fires_on(battle: Battle, piece: str) -> list[Fire]:
    """Itself if it is alight, and whatever it carries that is."""
    return list(_alight(piece, battle.piece(piece))) if battle.has(piece) else []


def flames(battle: Battle) -> list[Fire]:
    """Every fire on the table."""
    return [fire for fires in _burning(battle) for fire in fires]


def anything_burns(battle: Battle) -> bool:
    return any(_burning(battle))


def _burning(battle: Battle) -> Iterator[Mapping[Fire, int]]:
    """`_alight` of each piece that has a mark, or an item with one."""
    if CALM in battle.notes:
        return
    for name, unit in battle.units.items():
        marks = unit.marks
        for item in unit.gear:
            marks = marks or item.marks
        if marks:
            yield _alight(name, unit)
    for name, thing in battle.things.items():
        if thing.marks or (thing.item and thing.item.marks):
            yield _alight(name, thing)
    for name, feature in battle.terrain.items():
        if feature.marks:
            yield _alight(name, feature)


@lru_cache(maxsize=4096)
def _alight(name: str, piece: Piece) -> Mapping[Fire, int]:
    """Its Fires, with their Burn Levels."""
    bearers = [(0, (isinstance(piece, Thing) and piece.item) or piece)]
    bearers += [(item.id, item) for item in piece.gear] if isinstance(piece, Unit) else ()
    return {Fire(name, n): int(mark.amount) for n, it in bearers if (mark := mark_of(it, BURNING))}


def area_of(battle: Battle, fire: Fire) -> str:
    """The terrain that a spreading fire is on; empty for any other fire."""
    mark = burn_mark(battle, fire)
    return mark.of if mark else ""


def nearest_flame(battle: Battle, fire: Fire, body: Body) -> Body:
    """The fire itself, or for one on an area its nearest point (`brikwars.fire.spread`)."""
    whole = battle.body(fire.piece)
    if not (area := area_of(battle, fire)):
        return whole
    towards = nearest_in(body.solid, whole.at) if body.solid else body.at
    at = nearest_of_both(battle.land.solids[area], whole.at, whole.radius, towards)
    return Body(at, 0, 0, battle.land.solids[area].top(at))


def flame_gap(battle: Battle, fire: Fire, body: Body) -> float:
    return gap_between(nearest_flame(battle, fire, body), body)


def heat_at(battle: Battle, fire: Fire, body: Body) -> int:
    """The dice of Fire Damage there (`brikwars.fire.heat`)."""
    steps = math.ceil((flame_gap(battle, fire, body) - TOLERANCE) / battle.rules.fire.heat)
    return max(0, burn_level(battle, *fire) - max(0, steps - 1))


def fires_near(battle: Battle, at: Point, reach: float) -> list[Fire]:
    """Those whose flames might come within `reach` of a point."""
    near = []
    for fires in _burning(battle):
        for fire, level in fires.items():
            body = battle.body(fire.piece)
            if math.dist(at, body.at) <= reach + _radius(battle, body, level):
                near.append(fire)
    return near


def flame_radius(battle: Battle, fire: Fire) -> float:
    """From the middle of the burning piece. No flame goes further."""
    return _radius(battle, battle.body(fire.piece), burn_level(battle, *fire))


def _radius(battle: Battle, body: Body, level: int) -> float:
    size = body.solid.radius if body.solid else body.radius
    return size + level * battle.rules.fire.heat + 0.001


def maximum(battle: Battle, fire: Fire) -> int:
    """`brikwars.fire.maximum`. What only burns while its fuel lasts has none."""
    levels, area = battle.rules.fire.maximum, area_of(battle, fire)
    if item_in(battle, fire):
        return levels.equipment
    profile = battle.profile(area or fire.piece)
    if not profile.flammable:
        return 0
    if area or profile.mass > 1 or (profile.nailed and not profile.armor):
        return levels.larger
    return levels.minifig if profile.mass else levels.equipment


def in_liquid(battle: Battle, at: Point, z: float) -> bool:
    return any(
        "liquid" in feature.flags and within(z, feature.height)
        for feature in battle.land.features_at(at)
    )


def submerged(battle: Battle, piece: str) -> bool:
    """`brikwars.fire.extinguish`. Burning oil floats, and a vehicle must be covered."""
    if (carrier := battle.carrier(piece)) in battle.things:
        return submerged(battle, carrier)
    if piece in battle.things and (drive := battle.profile(piece).drive):
        hull, afloat = battle.things[piece], drive.medium in ("boat", "submarine")
        return any(
            within(hull.z + hull.height, pool.height) if afloat else hull.height < pool.depth
            for pool in battle.land.features_at(hull.at)
            if "liquid" in pool.flags and within(hull.z, pool.height)
        )
    body = battle.units.get(piece) or battle.things.get(piece)
    thing = battle.things.get(piece)
    return bool(body and (not thing or thing.kind != PUDDLE) and in_liquid(battle, body.at, body.z))
