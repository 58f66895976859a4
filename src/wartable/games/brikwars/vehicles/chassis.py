"""A vehicle's figures, from its size class (§ 4.1.1)."""

import math
from collections.abc import Iterable

from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.profiles import POINTS_PER_BLOK, Profile
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import parts
from wartable.games.brikwars.vehicles.sizes import size_class

_LEAST_AREA, _PRECISE_DIVISOR = 10, 100


class Vehicle(Trait):
    """Whatever has a design has it. A robot's figures come from its torso instead."""

    name = "vehicle"
    rule = "brikwars.vehicle.types"

    def components(self, rules: Rules) -> Iterable[Gear]:
        return parts.standard_parts()

    def adjust(self, profile: Profile) -> None:
        design = profile.design
        if design is None or design.chassis == "robot":
            return
        row = size_class(profile.rules, design.chassis, design.area)
        profile.armor, profile.power = profile.armor or row.armor, row.power
        active = [gear.key for item, gear in profile.having(parts.PROPULSION) if item.held]
        steers = bool(profile.having(parts.CONTROLS, "brain"))
        profile.drive = Drive(
            medium=design.chassis,
            size=row.size,
            class_number=row.class_number,
            speed=row.speed,
            capacity=row.capacity,
            hauling=row.rated_power,
            quickness=row.quickness,
            turn_rate=row.class_number,
            pivots=design.chassis in ("treaded", "hover") or parts.OARS in active,
            powered=bool(profile.having(parts.ENGINE)),
            propelled=bool(active),
            steers=steers,
            accelerates=steers,
        )


class Tonnage(Trait):
    """The Mass of a vehicle or a robot, and the Movement Penalty of all that is built into it."""

    name = "tonnage"
    rule = "brikwars.vehicle.top-speed"
    rank = 19
    universal = True
    theme = "machines"

    def adjust(self, profile: Profile) -> None:
        if profile.design and profile.drive and profile.armor:
            design = profile.design
            area = design.torso.size if design.torso else design.area
            profile.mass = mass_of(profile.rules, area, profile.armor)
            profile.drive.penalty += sum([gear.mp for _, gear in profile.items])


def mass_of(rules: Rules, area: int, armor: Rating) -> int:
    """Of a vehicle or a base, in Blox: `brikwars.object.mass` or `brikwars.object.precise-mass`."""
    if rules.object.precise_mass:
        return math.ceil(max(area, _LEAST_AREA) * armor.points / _PRECISE_DIVISOR)
    return math.ceil(armor.points / POINTS_PER_BLOK)
