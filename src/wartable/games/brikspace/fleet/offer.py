"""The catalogue as the builder lays it out."""

from msgspec.structs import replace

from wartable.engine.dice_notation import signed
from wartable.forces import Gear, Offer, Part, Unit, UnitType
from wartable.games.brikspace.fleet.design import POD, Design, aliases
from wartable.games.brikspace.fleet.points import price_tag
from wartable.games.brikspace.interiors.choosing import settings
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES, blurbs
from wartable.games.brikspace.traits.weapons import Weapon, armory
from wartable.games.brikspace.words import inches, label

_GROUPS = {
    "gun": "Guns",
    "missile": "Missiles",
    "torpedo": "Torpedoes",
    "special": "Special weapons",
    "contact": "Rams",
}
_FIGURES = {
    "acceleration": "Acceleration {signed}″",
    "pivot": "May pivot {plain}° after moving",
    "armor": "Armor {signed}",
    "hit-points": "Hit points {signed}",
    "slots": "Weapon slots {signed}",
    "abilities": "Special abilities {signed}",
    "stowage": "Missiles, torpedoes and landing bay {signed}00%",
    "silhouette": "Silhouette {signed}",
    "hard-turn": "Acceleration {signed}″",
    "easy-turn": "in a turn of more than {plain}°",
}
_UNPRICED = (
    "BrikSpace has no points: a fleet is limited by its number of ships and their classes. "
    "Options has costs of our own."
)
_PRICED = "These costs are not the book's. They are our estimates, from games between bots."
_STARTERS = {
    "fighter": ("light laser cannon",),
    "frigate": ("medium laser cannon", "light missile"),
    "cruiser": ("heavy laser", "heavy laser", "gauss cannon", "heavy missile"),
    "battleship": ("spinal mass driver", "heavy laser", "heavy laser", "gauss cannon"),
    "mothership": ("spinal mass driver", "heavy laser", "gauss cannon", "nuclear missile"),
}


def starter(rules: Rules, name: str) -> Unit:
    slots = Design.of(rules, Unit(name)).slots(rules)
    return Unit(name.replace("-", " "), gear=tuple(map(Gear, _STARTERS.get(name, ())[:slots])))


def offer(rules: Rules) -> Offer:
    note = _PRICED if rules.setup.points.enabled else _UNPRICED
    return Offer(tuple(_unit_type(rules, name) for name in (*rules.classes, POD)), note=note)


def _unit_type(rules: Rules, name: str) -> UnitType:
    unit, pod = starter(rules, name), name == POD
    design = Design.of(rules, unit)
    hull = design.hull(rules)
    blurb = (
        f"Acceleration {hull.acceleration}″, Silhouette {hull.silhouette}, Armor {hull.armor}, "
        f"hit points {hull.hit_points}, weapon slots {design.slots(rules)}"
    )
    if price := price_tag(rules, name):
        blurb = f"Hull {price}. {blurb}"
    group = "pod" if pod else "class"
    return UnitType(
        unit.type,
        label(name),
        blurb,
        f"brikspace.{group}.{name}",
        f"brikspace-{'pod' if pod else name}",
        unit,
        () if pod else _priced(rules, _gear(rules, name)),
        () if pod else _priced(rules, traits(rules)),
        carried=name in ("fighter", POD),
        fielded=not pod,
        aliases=aliases(name),
        settings=settings(hull.class_number),
    )


def _part(
    name: str, group: str, blurb: str, rule: str, mounts: tuple[str, ...] = (), hold: bool = False
) -> Part:
    typed = name.replace("-", " ")
    return Part(typed, label(name), group, blurb, rule, mounts, hold, aliases=aliases(name))


def _priced(rules: Rules, parts: tuple[Part, ...]) -> tuple[Part, ...]:
    return tuple(replace(it, price=price_tag(rules, it.name.replace(" ", "-"))) for it in parts)


def _gear(rules: Rules, ship: str) -> tuple[Part, ...]:
    number = rules.classes[ship].number
    weapons = [
        _part(name, _GROUPS[each.kind], weapon_blurb(each, number), each.rule, each.mounts)
        for name, each in armory(rules).items()
        if each.fighters or ship != "fighter"
    ]
    abilities = [
        _part(
            name,
            "Special abilities",
            f"{'Passive' if each.passive else 'Active'}. {blurbs(rules)[name]}",
            each.rule,
            hold=each.capacity(rules, number) > 0,
        )
        for name, each in ABILITIES.items()
    ]
    return (*weapons, *abilities)


def traits(rules: Rules) -> tuple[Part, ...]:
    return tuple(
        _part(
            name,
            f"{group.title()}s",
            " ".join(_FIGURES[key].format(signed=signed(n), plain=n) for key, n in row.items()),
            f"brikspace.{group}.{name}",
        )
        for group, rows in (("perk", rules.perk), ("flaw", rules.flaw))
        for name, row in rows.items()
    )


def weapon_blurb(weapon: Weapon, class_number: int) -> str:
    ammo = weapon.magazine(class_number, 1)
    figures = (
        (weapon.range, f"range {inches(weapon.range)}"),
        (weapon.least_range, f"no closer than {inches(weapon.least_range)}"),
        (weapon.range, f"Accuracy {weapon.accuracy}"),
        (weapon.harms, f"damage {weapon.damage}"),
        (weapon.strength.count, f"Strength {weapon.strength}"),
        (weapon.blast, f"blast {inches(weapon.blast)}"),
        (ammo, f"ammunition {ammo}"),
        (weapon.parties, f"{weapon.parties} boarding parties"),
        (weapon.note, weapon.note),
        (weapon.kind == "gun" and not weapon.responds, "cannot respond"),
    )
    text = ", ".join(words for applies, words in figures if applies)
    return text[0].upper() + text[1:]
