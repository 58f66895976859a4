"""Building a ship: what is legal, and the designs that come with the game."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from wartable.engine import BadInput
from wartable.engine.names import counted, find, quote
from wartable.forces import Catalogue, Force, Gear, Problem, Unit, Verdict
from wartable.forces.catalogue import UnitReport
from wartable.forces.offer import Offer, UnitType
from wartable.games.cosmoforce.appraiser import ShipAppraiser
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.systems import ALIASES, parts
from wartable.games.cosmoforce.tables import (
    CLASS_NAMES,
    MOST_SLOTS,
    SYSTEMS,
    Rules,
    ShipClass,
    System,
)
from wartable.games.cosmoforce.weapons import WEAPONS

_CLASSES: dict[str, ShipClass] = {name.lower(): each for each, name in CLASS_NAMES.items()}
_CLASSES["capital"] = "capital"
_SPELLINGS: dict[str, System] = {
    name: each for each in SYSTEMS for name in (each, *ALIASES.get(each, ()))
}
_SAMPLE_NAMES = {"fighter": "Kestrel", "cruiser": "Resolute", "capital": "Sovereign"}
_NAMES = (
    *("Albatross", "Bellwether", "Cormorant", "Daybreak", "Ember", "Farthing", "Gannet"),
    *("Halcyon", "Icarus", "Juniper", "Kittiwake", "Lodestar", "Meridian", "Nightjar"),
)


class Shipyard(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        problems = [
            Problem(rule, message, place)
            for place, unit in enumerate(force.units)
            for rule, message in _faults(rules, unit)
        ]
        if (ships := sum(unit.count for unit in force.units)) != 1 or len(force.units) != 1:
            message = f"A player brings exactly one ship, and this force has {ships}."
            problems.insert(0, Problem("cosmoforce.setup.ships", message))
        reports = tuple(_report(rules, unit) for unit in force.units)
        cost = sum(report.cost for report in reports)
        budget = f"{cost} of {counted(rules.build.slots, 'slot')}"
        summary = budget if problems else _summary(built(rules, force.units[0]))
        return Verdict(not problems, cost, tuple(problems), summary, reports, budget)

    def offer(self, rules: Rules) -> Offer:
        types = []
        for ship_class, label in CLASS_NAMES.items():
            gear = tuple(
                part for each, part in parts(rules).items() if _may_mount(rules, ship_class, each)
            )
            sample = [
                each for each in _samples(rules)[ship_class] if _may_mount(rules, ship_class, each)
            ]
            starter = _unit("", ship_class, sample[: rules.build.slots] or ["engine"])
            blurb = f"Size Mod {rules.build.size[ship_class]}"
            rule, sprite = "cosmoforce.build.class", f"cosmoforce-{ship_class}"
            types.append(UnitType(ship_class, label, blurb, rule, sprite, starter, gear))
        return Offer(tuple(types), single_unit=True)

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        samples = {
            f"sample-{ship_class}": _force(_SAMPLE_NAMES[ship_class], ship_class, systems)
            for ship_class, systems in _samples(rules).items()
        }
        return samples | _designs()

    def random_force(self, rng: Random, rules: Rules) -> Force:
        """Any legal ship may come up, but most have a drive, a weapon and a Dissipator."""
        ship_class, slots = rng.choice(list(CLASS_NAMES)), rules.build.slots
        allowed = [each for each in SYSTEMS if _may_mount(rules, ship_class, each)]
        needs = (rules.build.thrust, WEAPONS, ("dissipator",), ("habitat",))
        systems = [
            rng.choice([each for each in allowed if each in need] or allowed)
            for need in needs
            if rng.random() < 0.9
        ]
        systems += rng.choices(allowed, k=slots)
        filled = max(rng.randint(1, slots) for _ in range(4))
        return _force(rng.choice(_NAMES), ship_class, sorted(systems[:filled], key=SYSTEMS.index))

    def appraiser(self, rules: Rules) -> ShipAppraiser:
        return ShipAppraiser(self, rules, built)

    def name_of(self, force: Force) -> str:
        return next((unit.name for unit in force.units if unit.name), force.name)


SHIPYARD = Shipyard()


def commission(rules: Rules, force: Force, name: str, team: int) -> Ship:
    """The ship that a force describes, or BadInput if it is not legal."""
    if problems := SHIPYARD.check(force, rules).problems:
        raise BadInput(f"{name} is not legal: {problems[0].message} [{problems[0].rule}]")
    return built(rules, force.units[0], name, team)


def _faults(rules: Rules, unit: Unit) -> Iterator[tuple[str, str]]:
    """The rule and the message of each. Copies are no fault (`cosmoforce.build.copies`)."""
    ship_class, filled, slots = _class_of(unit), _filled(unit), rules.build.slots
    if filled > slots:
        yield "cosmoforce.build.slots", f"{filled} systems do not fit in {counted(slots, 'slot')}."
    if filled < 1:
        yield "cosmoforce.build.empty-slots", "A ship needs at least one system."
    for system in dict.fromkeys(map(_system_of, unit.gear)):
        if not _may_mount(rules, ship_class, system):
            only = CLASS_NAMES[rules.build.special[system]]
            yield "cosmoforce.build.special", f"Only a {only} may mount {system.title()}s."
    for trait in unit.traits:
        yield "cosmoforce.build.class", f"A ship has no traits: remove {quote(trait)}."
    if unit.carries:
        yield "cosmoforce.setup.ships", "A ship carries no others, not even in a Hangar."
    for gear in unit.gear:
        if gear.mount:
            yield "cosmoforce.build.slots", f"A system has no mount: remove {quote(gear.mount)}."
        if gear.count < 1:
            yield "cosmoforce.build.copies", f"The count of {quote(gear.name)} must be at least 1."


def _report(rules: Rules, unit: Unit) -> UnitReport:
    """The figures are given even for an illegal ship, unless no option could make room for it."""
    items = tuple((_system_of(gear).title(), unit.count * gear.count) for gear in unit.gear)
    buildable = sum(abs(gear.count) for gear in unit.gear) <= MOST_SLOTS
    stats = figures(built(rules, unit)) if buildable else ()
    return UnitReport(unit.count * _filled(unit), items, stats)


def _samples(rules: Rules) -> dict[ShipClass, tuple[System, ...]]:
    return {
        "fighter": rules.build.sample_fighter,  # `cosmoforce.build.sample-fighter`
        "cruiser": rules.build.sample_cruiser,  # `cosmoforce.build.sample-cruiser`
        "capital": rules.build.sample_capital,  # `cosmoforce.build.sample-capital`
    }


def _may_mount(rules: Rules, ship_class: ShipClass, system: System) -> bool:
    """A system that is not special is universal (`cosmoforce.build.universal`)."""
    return rules.build.special.get(system, ship_class) == ship_class


def _class_of(unit: Unit) -> ShipClass:
    return _CLASSES[find("class of ship", unit.type, _CLASSES)]


def _system_of(gear: Gear) -> System:
    return _SPELLINGS.get(gear.name) or _SPELLINGS[find("system", gear.name, _SPELLINGS)]


def _filled(unit: Unit) -> int:
    return sum(gear.count for gear in unit.gear)


def built(rules: Rules, unit: Unit, name: str = "", team: int = 0) -> Ship:
    systems = tuple(_system_of(gear) for gear in unit.gear for _ in range(gear.count))
    return Ship.built(rules, name, team, _class_of(unit), systems)


def _summary(ship: Ship) -> str:
    systems = ", ".join(
        counted(number, system.title(), "Armor" if system == "armor" else "")
        for system, number in Counter(ship.systems).items()
    )
    shown = ", ".join(map(" ".join, figures(ship)))
    return f"{CLASS_NAMES[ship.ship_class]}, {shown}: {systems}"


def figures(ship: Ship) -> tuple[tuple[str, str], ...]:
    found = {
        "Mass": ship.mass,
        "Speed": ship.speed,
        "Thrust": ship.thrust,
        "Crew": ship.crew,
        "Heat": ship.heat,
    }
    return tuple((label, str(figure)) for label, figure in found.items())


def _unit(name: str, ship_class: ShipClass, systems: Iterable[str]) -> Unit:
    gear = tuple(Gear(system, number) for system, number in Counter(systems).items())
    return Unit(ship_class, name, gear=gear)


def _force(name: str, ship_class: ShipClass, systems: Iterable[str]) -> Force:
    return Force("cosmoforce", name, units=(_unit(name, ship_class, systems),))


class _Design(msgspec.Struct):
    name: str
    type: ShipClass
    systems: dict[System, int]


@cache
def _designs() -> dict[str, Force]:
    text = Path(__file__).with_name("designs.toml").read_bytes()
    return {
        key: _force(design.name, design.type, Counter(design.systems).elements())
        for key, design in msgspec.toml.decode(text, type=dict[str, _Design]).items()
    }
