"""Buying modifications (§ 4.1.3)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from wartable import forces
from wartable.forces import GearReport, Part, SpecField
from wartable.games.brikwars.armory import workshop
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.pieces import Item, Mark
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import modifications as mods
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull

CUSTOM = "brikwars.vehicle.custom"

_ALIASES = {
    "improved-acceleration": ("improved acceleration and braking",),
    "decreased-acceleration": ("decreased acceleration and braking",),
    "heavy-armor": ("heavy armour",),
    "light-armor": ("light armour",),
}
_AGREED = (
    SpecField("called", "Its name", CUSTOM, "text", ""),
    SpecField("price", "Agreed price", CUSTOM, "number", 0, 0, 1000, measure=" CP"),
    SpecField("penalty", "Move Penalty", CUSTOM, "number", 0, 0, 50, measure="″"),
    SpecField("power", "Power needed", CUSTOM, "number", 0, 0, 100),
)


class Tuning(Fitter):
    """Improvements and Disimprovements."""

    name = "tuning"
    rank = 7

    def parts(self, rules: Rules, chassis: str) -> Iterator[Part]:
        for keys, group, price in (
            (mods.IMPROVEMENTS, "Improvements", "Power in CP"),
            (mods.DISIMPROVEMENTS, "Disimprovements", "Makes an Improvement free"),
        ):
            for key in keys:
                gear, aliases = workshop(rules)[key], _ALIASES.get(key, ())
                words = key.replace("-", " "), gear.name, group, _effects(rules, key)
                yield Part(*words, gear.rule, price=price, aliases=aliases)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        taken, gear = Counter[str](), workshop(rules)
        for line in lines:
            taken[key := line.part.name.replace(" ", "-")] += line.count
            price = f"{hull.rated_power * (key in mods.IMPROVEMENTS)} CP"
            bill.reports[line.place] = GearReport(line.part.label, price, line.part.blurb)
        if taken and not rules.vehicle.improvements.enabled:
            bill.fault(
                mods.RULE,
                "Performance Modifications are switched off."
                " Take them out, or switch that option on.",
            )
        free = len(taken.keys() & set(mods.DISIMPROVEMENTS))
        for key, count in taken.items():
            bill.fit(Item(0, key, marks=(Mark(mods.UNSEEN),) * (key in mods.DISIMPROVEMENTS)))
            if count > 1:
                bill.fault(mods.RULE, f"{gear[key].name} can be taken only once.")
            if key in mods.IMPROVEMENTS:
                label = gear[key].name + (", for a Disimprovement" if free > 0 else "")
                bill.charge(label, 0 if free > 0 else hull.rated_power)
                free -= 1
        for better, worse, _ in mods.PAIRS:
            if better in taken and worse in taken:
                both = f"{gear[better].name} and {gear[worse].name}"
                bill.fault(mods.RULE, f"It cannot have both {both}. Choose one.")
        if mods.LIGHT_ARMOR in taken and 10 not in hull.armor.dice:
            reason = (
                f"Light Armor takes away a d10, and its Armor of {hull.armor} has none."
                " Take it out."
            )
            bill.fault(gear[mods.LIGHT_ARMOR].rule, reason)

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        wanted = rng.choice((0, 0, 1, 2)) * rules.vehicle.improvements.enabled
        for *keys, _ in rng.sample(mods.PAIRS, wanted):
            yield forces.Gear(rng.choice(keys).replace("-", " "))


class CustomWork(Fitter):
    name = "custom-work"
    rank = 50

    def parts(self, rules: Rules, chassis: str) -> Iterator[Part]:
        blurb = "Whatever the players agree. Use it in play by proposing a ruling"
        words = "custom modification", "Custom Modification", "Improvements", blurb
        yield Part(*words, CUSTOM, price="As agreed", settings=_AGREED)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        for line in lines:
            agreed = {each.name: line.settings.number(each.name) for each in _AGREED[1:]}
            name = line.settings.text("called") or line.part.label
            bill.charge(name, agreed["price"], line.count)
            bill.reports[line.place] = GearReport(name, f"{agreed['price']} CP", line.part.blurb)
            for _ in range(line.count):
                bill.fit(Item(0, mods.CUSTOM, name=name, changes=tuple(agreed.items())))
            supply = hull.power * hull.powered
            if agreed["power"] > supply:
                bill.fault(
                    CUSTOM,
                    f"{name} needs Power {agreed['power']}, and it has {supply}."
                    " Agree on less, or give it more.",
                )


def _effects(rules: Rules, key: str) -> str:
    row, worn = rules.vehicle.improvements.kinds[key], rules.vehicle.previously_owned
    factors = (
        ("Top speed", row.speed),
        ("Acceleration and braking", row.acceleration),
        ("TurnRate", row.turn_rate),
        ("Power for loads", row.hauling),
        ("Uphill and rough ground", row.rough),
    )
    found = [f"{label} ×{factor:g}" for label, factor in factors if factor != 1]
    found += [f"Piloting {row.piloting:+}"] * bool(row.piloting)
    found += [f"Armor {row.armor_dice:+}d10"] * bool(row.armor_dice)
    found += [f"Move -{row.mp:g}″"] * bool(row.mp)
    if key == mods.PREVIOUSLY_OWNED:
        found.append(
            f"Takes {worn.damage:.0%} more damage, and rolls of all {worn.fails}s or less fail"
        )
    return ", ".join(found).replace("-", "−") or "Leather seats. No effect, but what a ride"
