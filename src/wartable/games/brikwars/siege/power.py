"""The Power that a weapon or a device is supplied with, and Power Packs (§ 2.4.2, 6.1)."""

from wartable.engine import Refusal
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import is_frozen
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import limbs
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle

POWER = "brikwars.siege.power"


def has_engine(battle: Battle, machine: str) -> bool:
    """False for a vehicle that is worked by hand. A fixture of a base needs none."""
    profile = battle.profile(machine)
    return (
        profile.design is None
        or bool(profile.having("engine"))
        or is_frozen(battle.things[machine])
    )


def supply(battle: Battle, machine: str, item: Item) -> int:
    """On a Limb, no more than the weakest link between it and the engine."""
    profile, links = battle.profile(machine), limbs.bearers_of(battle.things[machine].gear, item)
    power = min([profile.power, *map(limbs.strength, links)])
    if profile.drive and not profile.drive.powered and has_engine(battle, machine):
        power = 0
    for trait in profile.traits[Trait.supplies]:
        power = trait.supplies(battle, machine, item, power)
    return power + stock.pack_power(battle.rules, item)


def unsupplied(battle: Battle, machine: str, item: Item) -> Refusal | None:
    """`brikwars.ker-pow.engine-ejected` leaves weapons that work by hand, whatever they need."""
    gear = gear_of(battle.rules, item)
    if not gear.needs or (stock.is_weapon(gear) and is_frozen(battle.things[machine])):
        return None
    if (power := supply(battle, machine, item)) < gear.needs:
        return Refusal(POWER, f"The {gear.name} needs {gear.needs} Power, and has {power}.")
    return None
