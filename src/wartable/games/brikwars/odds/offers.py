"""The names that the odds page offers for each key."""

from functools import lru_cache

from wartable.games.brikwars.armory import armory
from wartable.games.brikwars.powers.imbuing import Imbue
from wartable.games.brikwars.powers.kinds import kinds
from wartable.games.brikwars.profiles import key_of, unit_profile
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.siege.fitting import mountable
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import troop_types


@lru_cache(maxsize=16)
def offered_names(rules: Rules) -> dict[str, dict[str, list[str]]]:
    sold = [line for line in troop_types(rules).values() if line.group]
    types = {"Types of unit": [line.name for line in sold]}
    weapons: dict[str, list[str]] = {}
    for key, gear in armory(rules).items():
        if gear.use or gear.parts:
            weapons.setdefault(gear.group.replace("-", " ").capitalize(), []).append(key)
    weapons["On a mount"] = [
        key
        for key, gear in mountable(rules).items()
        if stock.is_weapon(gear) and key not in armory(rules) and not key.startswith(stock.MOUNTED)
    ]
    for line in sold:
        modes = unit_profile(rules, line.key, 5, (), (), 0).modes
        if innate := [key_of(mode) for mode in modes if mode.gear.key != "fists"]:
            weapons[f"With a Skill of {line.name}"] = innate
    weapons["Effects, with SP"] = [kind.name for kind in kinds() if kind.attacks]
    return {
        "weapon": weapons,
        "skill": types,
        "armor": types,
        "conversions": {"": list(rules.equipment.conversions.kits)},
        "effect": {"": [kind.name for kind in kinds() if isinstance(kind, Imbue)]},
    }
