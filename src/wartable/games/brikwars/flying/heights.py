"""Where a flyer is, up and down (§ 4.2)."""

import math

from wartable.engine import Steps
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.physics.falling import full_stories
from wartable.games.brikwars.physics.sliding import KERB, SLACK
from wartable.games.brikwars.pieces import RADIUS, STORY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Solid

HEIGHT = "brikwars.flyer.height"
ALTITUDE = "brikwars.flyer.altitude"
MINIMUM = "brikwars.flyer.minimum-speed"


def medium_of(battle: Battle, machine: str) -> str:
    """Empty for what is not a vehicle or a robot."""
    drive = battle.profile(machine).drive if machine in battle.things else None
    return drive.medium if drive else ""


def airborne(battle: Battle, machine: str) -> bool:
    """A robot that is in the middle of a jump is not."""
    return medium_of(battle, machine) in ("flyer", "hover") and battle.things[machine].aloft


def altitude(battle: Battle, machine: str) -> int:
    """Stories above whatever is beneath it, a part counting whole. On the ground it is 0."""
    if not airborne(battle, machine):
        return 0
    if not battle.rules.flyer.altitude.tracked:
        return 1
    drop = battle.things[machine].z - beneath(battle, machine)[0]
    return max(1, math.ceil(drop / STORY - TOLERANCE))


def beneath(battle: Battle, machine: str) -> tuple[float, str]:
    """The highest terrain under its middle, and whose that is."""
    hull, land = battle.things[machine], battle.land
    tops = [
        (solid.top(hull.at), solid.name)
        for solid in land.barriers
        if solid.contains(hull.at) and within(solid.top(hull.at), hull.z + KERB)
    ]
    return max(tops, default=(0.0, ""))


def in_its_shadow(battle: Battle, machine: str) -> list[str]:
    """The units, things and terrain that it would come down on, besides what is `beneath` it."""
    hull, (floor, under) = battle.things[machine], beneath(battle, machine)
    shadow, own = Solid(machine, hull.outline, 0), (machine, under, *company(battle, machine))
    found = [
        name
        for name, unit in battle.units.items()
        if shadow.distance(unit.at) < RADIUS - SLACK and floor - KERB <= unit.z < hull.z
        if not battle.carrier(name)
    ]
    found += [
        solid.name
        for solid in battle.land.raised
        if math.dist(solid.centre, shadow.centre) <= solid.radius + shadow.radius
        if solid.base < hull.z and solid.name not in own and shadow.gap(solid) == 0
        if solid.top(hull.at) > floor + (KERB if solid.name in battle.terrain else 0)
    ]
    return [name for name in found if name not in own]


def lift_off(battle: Battle, machine: str) -> Steps:
    """It is in the air, one story up; with altitude tracked, at the next whole story."""
    hull = battle.things[machine]
    z = (
        (full_stories(hull.z) + 1) * STORY
        if battle.rules.flyer.altitude.tracked
        else hull.z + STORY
    )
    battle.change(machine, aloft=True)
    return battle.relocate(machine, hull.at, z)


def set_down(battle: Battle, machine: str) -> Steps:
    floor = beneath(battle, machine)[0]
    battle.change(machine, aloft=False)
    return battle.relocate(machine, battle.things[machine].at, floor)
