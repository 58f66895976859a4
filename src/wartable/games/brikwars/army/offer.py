"""The catalogue as the builder lays it out, and a minifig's figures in words."""

from functools import lru_cache

from wartable import forces
from wartable.forces import GearReport, Offer, Part, UnitType
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.custom import extra_throw
from wartable.games.brikwars.army.enlisting import enlist, make_ready
from wartable.games.brikwars.army.outfit import TROOPER, Outfit
from wartable.games.brikwars.rows import ArmorRow, ThrownRow
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules

_GROUPS = {
    **dict.fromkeys(("grenade", "bomb", "charge", "missile"), "Explosives"),
    "death-guns": "Heavy guns",
    "items": "Equipment",
    "communications": "Signals",
}
_KINDS = {"normal": "", "blast": " blast", "concussion": " blast", "fire": " fire", "stun": " stun"}
_NOTES = {
    "bazooka": "Fires grenades and missiles, which are bought separately",
    "sniper-cannon": "Must aim for a turn first",
    "cannon": "Stands beside its buyer, and fires Cannonballs",
    "cannonball": "For a Cannon",
    "bomb": "To be dropped",
    "charge": "Sticks to something and goes off on a timer",
    "missile": "For a Bazooka",
    "bow": "Needs a Quiver",
    "crossbow": "Needs a Quiver, and a move to reload",
    "quiver": "Never empties",
    "rocks": "Stuns, and never runs out",
    "bolo": "Entangles",
    "net": "Entangles",
    "boomerang": "Stuns, and comes back if it misses",
    "shuriken": "Two can be thrown in a turn",
    "chakram": "Bounces from target to target",
    "energy-disk": "Bounces, and curves round cover",
    "bludgeons": "Stuns the living",
    "iron-lance": "For a rush, at Power 2",
    "wood-lance": "For a rush",
    "trident": "Can disarm",
    "whips": "Can grab",
    "lighter": "Sets things alight",
    "oilflask": "Leaves a burning puddle",
    "greekfire": "Leaves a burning puddle",
    "helmet": "A Trooper has one already",
    "jetpack": "Doubles Move",
    "parachute": "Prevents falling damage",
    "psiamp": "Controls Civilians nearby",
    "robohack-tool": "Reprograms a Robot Brain",
    "tools": "For specialists",
    "skis": "Double Move on snow",
    "flippers": "Full speed in liquid",
    "container": "Hides what is packed in it",
    "epaulets": "+1 Skill",
    "banner": "Flies from a lance. Needs the option for squads",
    "communications": "Needs the option for squads",
    "strength-potion": "+1 Power for 1d6 turns",
    "speed-potion": "+1d6″ of Move and a second attack for 1d6 turns",
    "protection-potion": "+1d6 AV for 1d6 turns",
    "flight-potion": "Flight for 1d6 turns",
    "energy-potion": "Ends Stun",
    "yaks-blood": "Do not drink this",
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
        aliases=("minifig",),
        settings=wares.unit_settings(rules),
    )
    note = "Construction Points limit an army only if you cap them under Options."
    return Offer((trooper,), note=note, settings=wares.army_settings(rules))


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


def described(gear: Gear) -> GearReport:
    pack, note = wares.pack_of(gear), _NOTES.get(gear.key) or _NOTES.get(gear.group)
    price = f"{gear.cp} CP".replace("-", "−") + (f" for {pack}" if pack > 1 else "")
    return GearReport(gear.name, price, ", ".join(_figures(gear)) + (f". {note}" if note else ""))


def _figures(gear: Gear) -> list[str]:
    """The columns of `brikwars.weapon.columns` that it has anything in."""
    row, thrown = gear.row, gear.use == "throw"
    times = row.throws if isinstance(row, ThrownRow) else 1
    armor = row.armor if isinstance(row, ArmorRow) and row.armor != "0" else ""
    damage = " + ".join(f"{part.rating}{_KINDS[part.kind]}" for part in gear.parts)
    columns = (
        (True, f"TL {gear.tl}"),
        (gear.hands == 2, "two hands"),
        (thrown, "thrown" + (f" {times} times as far" if times > 1 else "")),
        (extra_throw(gear), f"{extra_throw(gear):g}″ farther"),
        (
            gear.range and not thrown,
            f"{'reach' if gear.use == 'blow' else 'range'} {gear.range:g}″",
        ),
        (gear.ur, f"UR {gear.ur}" + (f" (auto {gear.auto})" if gear.auto else "")),
        (damage, damage),
        (armor, f"AV +{armor}".replace("+-", "−")),
        (gear.mp, f"Move −{gear.mp:g}″"),
    )
    return [words for has, words in columns if has]


@lru_cache(maxsize=2048)
def stats(rules: Rules, tl: int, outfit: Outfit) -> tuple[tuple[str, str], ...]:
    """Its figures as it starts the battle."""
    parade = Battle(names=("",), teams=(0,))
    parade.rules = rules
    name = enlist(parade, 0, "", tl, outfit.cp, outfit.gear)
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
