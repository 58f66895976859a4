"""Buying weapons and devices for the hull of a vehicle or a robot (§ 4.1.3, 6.1)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import fold
from wartable.forces import GearReport, Part
from wartable.forces.force import Spec
from wartable.games.brikwars.armory import Gear
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.descriptions import described
from wartable.games.brikwars.designs import Mount
from wartable.games.brikwars.performance import MEDIUM
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots import arming, formulas
from wartable.games.brikwars.siege import fitting, stock
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.chassis import mass_of
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.vehicles.modifications import modified_armor
from wartable.games.brikwars.vehicles.sizes import AIR
from wartable.tabletop import within

_HEADINGS = {
    stock.LASER: "Lasers",
    stock.MORTAR: "Mortars",
    stock.DRIVER: "Mass Drivers",
    stock.BOMB: "Bombs",
    stock.MISSILE: "Missiles",
    stock.GUN: "Troop weapons",
    stock.BALL: "Troop weapons",
    stock.BLADE: "Close combat weapons",
    stock.SHIELD: "Equipment",
    stock.DEVICE: "Equipment",
}


class Armament(Fitter):
    name = "armament"
    rank = 20

    def parts(self, rules: Rules, chassis: str) -> Iterable[Part]:
        sold = [part for key, part in weapon_parts(rules).items() if key != stock.BASE_CLOAK]
        return [replace(part, settings=(*part.settings, *arming.SETTINGS)) for part in sold]

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        """`brikwars.vehicle.power`: each is compared with the whole of it."""
        mounted, borne = [], [line for line in lines if arming.is_on_a_limb(line)]
        armed = [(line, item_for(rules, line, bill)) for line in borne]
        arming.arm(rules, _carrier(rules, hull, bill.items), armed, bill)
        for line in [each for each in lines if each not in borne]:
            item = item_for(rules, line, bill)
            for _ in range(line.count):
                mounted.append(bill.fit(item))
                bill.weapons[mounted[-1].id] = line.place
            if not _on_the_hull(hull, item.mount or Mount()):
                bill.fault(
                    fitting.ARC,
                    f"The {line.part.label} is placed outside the hull."
                    " Bring `forward` and `right` nearer to 0.",
                )
        appraisal = fitting.appraise(rules, _carrier(rules, hull, bill.items), mounted)
        for label, price in dict.fromkeys(appraisal.prices):
            bill.charge(label, price, appraisal.prices.count((label, price)))
        bill.faults += appraisal.faults

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        """A group first, since there are many more troop weapons than siege weapons."""
        carrier = _carrier(rules, hull, ())
        groups = [it for it in stock.GROUPS if it != stock.BOMB or hull.design.chassis in AIR]
        for group in rng.choices(groups, k=rng.randint(2, 4)):
            gear = rng.choice([it for it in fitting.mountable(rules).values() if it.group == group])
            spec = _drawn_spec(rng, rules, gear, carrier)
            item, _ = fitting.fitted(rules, gear, spec)
            if not fitting.appraise(rules, carrier, [item]).faults:
                yield forces.Gear(weapon_parts(rules)[gear.key].name, spec=spec)


@lru_cache(maxsize=64)
def weapon_parts(rules: Rules) -> dict[str, Part]:
    """All that can be mounted, by its key, as the builder lists it."""
    parts, spellings = {}, fitting.spellings(rules)
    for key, gear in fitting.mountable(rules).items():
        report, own = _report(gear), (fold(_typed_name(gear)), fold(gear.name))
        others = {fold(name): name for name, each in spellings.items() if each is gear}
        parts[key] = Part(
            _typed_name(gear),
            report.label,
            _HEADINGS[gear.group],
            report.blurb,
            gear.rule,
            price=report.price,
            aliases=tuple([name for name in others.values() if fold(name) not in own]),
            settings=fitting.settings(rules, key),
            least={"teklevel": gear.tl - 1},
        )
    return parts


def item_for(rules: Rules, line: Line, bill: Bill) -> Item:
    """What a line that names one of `weapon_parts` buys. It is reported, but not yet fitted."""
    gear = fitting.mountable_named(rules, line.part.name)
    assert gear
    spec = {
        each.name: line.settings.values[each.name] for each in fitting.settings(rules, gear.key)
    }
    item, _ = fitting.fitted(rules, gear, spec)
    bill.reports[line.place] = _report(gear_of(rules, item))
    return item


def _typed_name(gear: Gear) -> str:
    if mk := stock.mk_of(gear):
        return f"mk{mk} {gear.name.partition(' ')[2].lower()}"
    return gear.key.removeprefix(stock.MOUNTED).replace("-", " ")


def _report(gear: Gear) -> GearReport:
    report = described(replace(gear, hands=0))
    more = [f"Needs Power {gear.needs}"] * bool(gear.needs)
    more += [f"{gear.size:.3g} dots long"] * bool(gear.size)
    more += ["Mounting is extra"] * (gear.group in (stock.GUN, stock.BLADE))
    return replace(report, blurb=". ".join([report.blurb, *more]))


def _carrier(rules: Rules, hull: Hull, items: Sequence[Item]) -> fitting.Carrier:
    design = hull.design
    area = design.torso.size if design.torso else design.area
    armor = modified_armor(rules, hull.armor, [item.kind for item in items])
    mass = (formulas.mass_of if design.torso else mass_of)(rules, area, armor)
    figures = hull.tl, hull.power, design.length, area, mass
    return fitting.Carrier("vehicle", *figures, medium=hull.size >= MEDIUM, powered=hull.powered)


def _on_the_hull(hull: Hull, mount: Mount) -> bool:
    """Armed wings are taken to be one dot deep, which is as far out as they could reach."""
    length, width = hull.design.length * DOT, (hull.design.width + hull.design.wings) * DOT
    return within(abs(mount.forward), length / 2) and within(abs(mount.right), width / 2)


def _drawn_spec(rng: Random, rules: Rules, gear: Gear, carrier: fitting.Carrier) -> Spec:
    wishes: Spec = {
        "turret": rng.random() < 0.5,
        "hinge": rng.random() < 0.3,
        "bearing": rng.choice((0, 0, 0, 90, 270)),
        "scale": rng.randint(2, 3),
        "units": carrier.mass,
        "packs": int(gear.needs > carrier.power),
    }
    names = [each.name for each in fitting.settings(rules, gear.key)]
    return {name: wishes[name] for name in names if wishes.get(name)}
