"""What Ker-Pow results leave on a machine and its components, for other rules to read.

The `turns` of a lasting mark is the number that a repair must beat (§ 7.2.6).
"""

from typing import Literal

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.games.brikwars.pieces import UNCONSCIOUS, Item, Thing, mark_of
from wartable.games.brikwars.strikes import Mode

STUMP = "stump"
"""The kind of item that stands where a component was."""

# Of a component.
DAMAGED = "damaged-component"
DISABLED = "disabled-component"

# Of a machine.
STUNNED = "stunned-machine"
BREACHED = "breached-hull"
CONFUSED = "confused"
TANTRUM = "tantrum"
RUNAWAY = "runaway"
ENGINE_EJECTED = "engine-ejected"
OVERLOAD = "power-overload"

# Of a driver.
DEMORALIZED = "demoralized"

Upgrade = Literal["targeting", "turning", "speed", "range", "skill", "damage", "armor"]


def works(item: Item) -> bool:
    return not item.marks or mark_of(item, DISABLED) is None


def halved(item: Item) -> bool:
    return mark_of(item, DAMAGED) is not None


def upgrades(item: Item, kind: Upgrade) -> int:
    """The points or inches that it has gained from results of 1."""
    mark = mark_of(item, f"upgraded-{kind}")
    return int(mark.amount) if mark else 0


def stun_of(machine: Thing) -> int:
    """As a unit's `stun`: at 2 it is Disabled, and does nothing."""
    mark = mark_of(machine, STUNNED)
    return int(mark.amount) if mark else 0


def is_disabled(machine: Thing) -> bool:
    """By Stun Damage (`brikwars.damage.stun-steps`)."""
    return stun_of(machine) >= UNCONSCIOUS


def is_breached(machine: Thing) -> bool:
    """Its enclosed places count as slitted (`brikwars.ker-pow.subsystem-disabled`)."""
    return mark_of(machine, BREACHED) is not None


def is_frozen(machine: Thing) -> bool:
    """Its turrets and hinges no longer move (`brikwars.ker-pow.engine-ejected`)."""
    return mark_of(machine, ENGINE_EJECTED) is not None


def worn(mode: Mode, weapon: Item, controls: Item | None = None) -> Mode:
    """An attack as damage and upgrades leave its weapon, and the `controls` that fire it."""
    if controls and halved(controls):
        mode = replace(mode, ur=mode.ur * 2)
    if mode.delivery == "shot" and (farther := upgrades(weapon, "range")):
        mode = replace(mode, reach=mode.reach + farther)
    if not halved(weapon):
        return mode
    parts = tuple([replace(part, times=part.times / 2) for part in mode.parts])
    return replace(mode, parts=parts, reach=mode.reach / (2 if mode.delivery == "shot" else 1))


def silenced(machine: Thing, *, remote: bool) -> Refusal | None:
    """Why none of its mounted weapons can be fired now: from its controls, or else by hand."""
    if is_disabled(machine):
        return Refusal("brikwars.damage.stun-steps", f"{machine.name} is Disabled.")
    if mark_of(machine, CONFUSED):
        return Refusal("brikwars.ker-pow.confused", "Its driver is asking for directions.")
    if mark_of(machine, TANTRUM):
        return Refusal("brikwars.ker-pow.tantrum", "Its driver is throwing a fit.")
    if remote and mark_of(machine, RUNAWAY):
        return Refusal("brikwars.ker-pow.runaway", "Its controls are connected to nothing.")
    if remote and is_frozen(machine):
        return Refusal("brikwars.ker-pow.engine-ejected", "With no engine, it fires only by hand.")
    return None
