"""What Power can do to mass (§ 3.6.2, 3.6.3)."""

from collections.abc import Iterable

from wartable.engine.names import counted
from wartable.games.brikwars.state import Battle

TORQUE = 5
"""Blok-inches to a point of Power (`brikwars.setup.units`)."""


def lifting_cost(power: int, mass: int) -> int | None:
    """The inches, and the MP, of `brikwars.object.lift`. None if it is too heavy."""
    if mass < power or not mass:
        return 0
    return 1 if mass < 2 * power else 2 if mass == 2 * power else None


def heave(power: int, mass: int) -> int:
    """The inches that a throw carries before Skill is added (`brikwars.object.throw-range`)."""
    return TORQUE * power // max(1, mass)


def power_of(battle: Battle, units: Iterable[str]) -> int:
    """`brikwars.object.team-up`."""
    return sum([battle.profile(unit).muscle for unit in units])


def blox(mass: int) -> str:
    return counted(mass, "Blok", "Blox")
