"""What a player may field for once, though its civilization has no such thing (§ 10.2.3)."""

from functools import lru_cache

from msgspec.structs import replace

from wartable import forces
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.catalogue import QUARTERMASTER
from wartable.games.brikwars.army.entries import entry_of
from wartable.games.brikwars.army.outfit import teklevel_of
from wartable.games.brikwars.campaign.armies import is_sound, is_vehicle, unattached
from wartable.games.brikwars.civilizations.way import reserved
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import TROOPER

RULE = "brikwars.campaign.booty"
PROTOTYPE_TL = 6


def bearer_of(gear: Gear) -> forces.Unit:
    """A weapon is fielded in the hands of a Trooper."""
    return forces.Unit(TROOPER, f"{gear.name} bearer", gear=(forces.Gear(gear.key),))


def recrewed(rules: Rules, tl: int, machine: forces.Unit) -> forces.Unit:
    """One of a machine, with its new owner's Pilot and Troopers in the places of the old."""
    crew = sum([each.count for each in machine.carries if entry_of(rules, tl, each).line])
    aboard = forces.Unit("pilot"), forces.Unit(TROOPER, count=max(1, crew - 1))
    return replace(unattached(machine), count=1, carries=aboard[:crew])


def is_weapon(gear: Gear) -> bool:
    return gear.rule.startswith("brikwars.weapon.") or bool(gear.use)


@lru_cache(maxsize=32)
def contraband(rules: Rules, tl: int) -> tuple[forces.Unit, ...]:
    """What a crate may hold: any civilization's own gear, or a ready-made army's machine."""
    found = [bearer_of(gear) for key, gear in wares.wares(rules).items() if key in reserved()]
    for army in QUARTERMASTER.ready_made(rules).values():
        if teklevel_of(rules, army) == tl:
            found += [recrewed(rules, tl, it) for it in army.units if is_vehicle(rules, tl, it)]
    return tuple([entry for entry in dict.fromkeys(found) if is_sound(rules, tl, entry)])


@lru_cache(maxsize=32)
def prototypes(rules: Rules) -> dict[str, forces.Unit]:
    """`brikwars.campaign.events`: by the key of the item."""
    stock = (gear for gear in wares.wares(rules).values() if gear.tl == PROTOTYPE_TL)
    found = {gear.key: bearer_of(gear) for gear in stock if gear.key not in reserved()}
    return {key: entry for key, entry in found.items() if is_sound(rules, PROTOTYPE_TL, entry)}
