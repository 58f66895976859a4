"""The catalogue as the builder lays it out, and a minifig's figures in words."""

from functools import lru_cache

from wartable import forces
from wartable.forces import Offer, Part, UnitType
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.army.enlisting import enlist, make_ready
from wartable.games.brikwars.army.kinds import kinds
from wartable.games.brikwars.army.outfit import TROOPER, Outfit
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.troop_types import troop_type

_GROUPS = {
    **dict.fromkeys(("grenade", "bomb", "charge", "missile"), "Explosives"),
    "death-guns": "Heavy guns",
    "items": "Equipment",
    "cloak": "Equipment",
    "communications": "Signals",
}


@lru_cache(maxsize=16)
def offer(rules: Rules) -> Offer:
    row = rules.setup.trooper
    trooper = UnitType(
        "trooper",
        "Trooper",
        f"Move {row.move:g}″, AV {row.armor}, Skill {row.skill}; {row.cp} CP with no gear",
        TROOPER,
        "brikwars-trooper",
        forces.Unit("trooper"),
        tuple([_part(rules, gear) for gear in wares.wares(rules).values()]),
        carried=True,
        aliases=("minifig",),
        settings=wares.unit_settings(rules, troop_type(rules, "trooper")),
    )
    others = [each for kind in kinds() for each in kind.types(rules)]
    note = "Construction Points limit an army only if you cap them under Options."
    return Offer((trooper, *others), note=note, settings=wares.army_settings(rules))


def _part(rules: Rules, gear: Gear) -> Part:
    report = described(gear)
    return Part(
        gear.key.replace("-", " "),
        report.label,
        _GROUPS.get(gear.group) or gear.group.replace("-", " ").capitalize(),
        report.blurb,
        gear.rule,
        price=report.price,
        aliases=wares.ALIASES.get(gear.key, ()),
        settings=wares.gear_settings(rules, gear.key),
        least={"teklevel": gear.tl - 1},
    )


@lru_cache(maxsize=2048)
def stats(rules: Rules, tl: int, outfit: Outfit) -> tuple[tuple[str, str], ...]:
    """Its figures as it starts the battle."""
    parade = Battle(names=("",), teams=(0,))
    parade.rules = rules
    name = enlist(parade, 0, "", tl, outfit.cp, outfit.gear, outfit.line.key, outfit.training)
    make_ready(parade)
    profile = parade.profile(name)
    found = {
        "Each": f"{outfit.cp} CP",
        "Move": f"{profile.allowance:g}″",
        "AV": str(profile.armor),
        "Skill": str(profile.skill),
        "In hand": ", ".join(each.name for _, each in profile.held) or "Nothing",
    }
    if awkward := dict.fromkeys(
        each.name for _, each in profile.items if each.tl == tl + 1 and each.ur
    ):
        found[f"At {rules.skill.teklevel} Skill".replace("-", "−")] = ", ".join(awkward)
    return tuple(found.items())
