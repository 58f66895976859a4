"""Supplement RV's arithmetic for a torso and its propulsion (§ RV.1, RV.2)."""

import math

from wartable.games.brikwars.designs import Chassis, Design, Torso
from wartable.games.brikwars.physics.strength import TORQUE
from wartable.games.brikwars.rating import Rating
from wartable.games.brikwars.tables import Rules

BRIX_PER_STORY = 6


def points(armor: Rating) -> int:
    """`brikwars.robot.armor`."""
    return math.ceil(armor.points)


def torso_cost(rules: Rules, torso: Torso) -> int:
    """`brikwars.robot.torso-cost`."""
    return math.ceil((torso.size + points(torso.armor) + torso.power**2) / rules.robot.torso_cost)


def mass_of(rules: Rules, size: int, armor: Rating) -> int:
    """`brikwars.robot.mass`."""
    return max(1, math.ceil(size * points(armor) / rules.robot.mass))


def move_of(rules: Rules, torso: Torso, power: int) -> int:
    """`brikwars.robot.move`."""
    return rules.robot.move * power**2 // max(1, torso.size * points(torso.armor))


def least_size(rules: Rules, tl: int, power: int) -> int:
    """`brikwars.robot.engine-size`."""
    return math.ceil(rules.robot.engine_size.dots.get(f"tl{tl}", 0) * power**2)


def by_muscle(rules: Rules, tl: int) -> bool:
    return tl <= rules.robot.engine_size.muscle_until


def class_number(rules: Rules, design: Design, medium: Chassis) -> int:
    """`brikwars.robot.propulsion-tables`."""
    assert design.torso
    row = rules.robot.propulsion_tables[medium]
    stories = math.ceil(design.height / BRIX_PER_STORY) if row.by_height else 1
    number = stories * (points(design.torso.armor) - row.armor_less) / row.armor_over
    return max(row.least, math.ceil(number))


def thrust(power: int, mass: int) -> int:
    """The inches a turn that legs launch it at, or that JumpJets add."""
    return TORQUE * power // max(1, mass)
