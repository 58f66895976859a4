"""Where a strike starts: at the unit that makes it, or at the mount that the unit works (§ 6.1)."""

from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.pieces import DOT, Item, Target
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.tabletop import Point, in_arc, within
from wartable.tabletop.solids import Body, Solid

ALL_ROUND = 180


class Sector(NamedTuple):
    at: Point
    facing: float
    spread: float
    """Degrees to each side."""

    def holds(self, point: Point) -> bool:
        return self.spread >= ALL_ROUND or in_arc(self.at, self.facing, 2 * self.spread, point)


def mount_of(battle: Battle, machine: str, item: Item) -> Body:
    """An upright line through the hull, where the component is."""
    hull, mount = battle.things[machine], item.mount or Mount()
    return Body(hull.spot(mount.forward, mount.right), 0, hull.z, hull.z + hull.height)


def origin(battle: Battle, unit: str, mode: Mode) -> str | Body:
    """What range is measured from. A mounted weapon's blow reaches from the edge of the hull."""
    post = mode.post
    if post is None or post.machine not in battle.things:
        return unit
    return post.machine if mode.delivery == "blow" else mount_of(battle, post.machine, post.item)


def range_to(battle: Battle, unit: str, mode: Mode, target: Target) -> float:
    return battle.gap(origin(battle, unit, mode), target)


def cover_from(battle: Battle, unit: str, mode: Mode, target: Target) -> tuple[str, ...]:
    post = mode.post
    if post is None or post.machine not in battle.things:
        return battle.cover(unit, target)
    return cover_from_mount(battle, post.machine, post.item, target)


def cover_from_mount(battle: Battle, machine: str, item: Item, target: Target) -> tuple[str, ...]:
    """Neither its own machine nor a wall that it is set into is in a weapon's way."""
    mount, solids = mount_of(battle, machine, item), battle.land.solids
    layers = battle.cover(replace(mount, solid=solids.get(machine)), target)
    return tuple(
        [it for it in layers if it not in battle.terrain or not _is_set_in(mount, solids[it])]
    )


def _is_set_in(mount: Body, solid: Solid) -> bool:
    level = solid.base < mount.top and mount.z < solid.height
    return level and within(solid.distance(mount.at), DOT / 2)


def sector_of(battle: Battle, unit: str, mode: Mode) -> Sector:
    """`brikwars.sight.field-of-fire`, `brikwars.siege.arc`."""
    post = mode.post
    if post is None or post.machine not in battle.things:
        firer = battle.units[unit]
        return Sector(firer.at, firer.facing, battle.rules.sight.field_of_fire)
    hull, mount = battle.things[post.machine], post.item.mount or Mount()
    spread = ALL_ROUND if mount.turret else battle.rules.siege.arc
    return Sector(hull.spot(mount.forward, mount.right), hull.facing + mount.bearing, spread)


def roof_over(battle: Battle, body: Body) -> str:
    """The highest piece of terrain that is right above it; empty under the open sky."""
    above = [
        solid
        for solid in battle.land.barriers
        if solid.base and within(body.top, solid.base) and solid.contains(body.at)
    ]
    return max(above, key=lambda solid: solid.height).name if above else ""
