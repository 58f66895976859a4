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
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.tables import CLASS_NAMES, SYSTEMS, Rules, ShipClass, System
from wartable.games.cosmoforce.weapons import WEAPONS

_CLASSES: dict[str, ShipClass] = {name.lower(): each for each, name in CLASS_NAMES.items()}
_CLASSES["capital"] = "capital"
_SPELLINGS: dict[str, System] = {**{each: each for each in SYSTEMS}, "armour": "armor"}
_NAMES = (
    *("Albatross", "Bellwether", "Cormorant", "Daybreak", "Ember", "Farthing", "Gannet"),
    *("Halcyon", "Icarus", "Juniper", "Kittiwake", "Lodestar", "Meridian", "Nightjar"),
)


class Shipyard(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        problems = [each for unit in force.units for each in _problems(rules, unit)]
        if (ships := sum(unit.count for unit in force.units)) != 1 or len(force.units) != 1:
            message = f"A player brings exactly one ship, and this force has {ships}."
            problems.insert(0, Problem("cosmoforce.setup.ships", message))
        cost = sum(unit.count * _filled(unit) for unit in force.units)
        if problems:
            return Verdict(False, cost, tuple(problems), counted(cost, "filled slot"))
        return Verdict(True, cost, (), _summary(_built(rules, force.units[0], "", 0)))

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        """`cosmoforce.build.sample-fighter`, its two fellows, and those of `designs.toml`."""
        build = rules.build
        return {
            "sample-fighter": _force("Kestrel", "fighter", build.sample_fighter),
            "sample-cruiser": _force("Resolute", "cruiser", build.sample_cruiser),
            "sample-capital": _force("Sovereign", "capital", build.sample_capital),
            **_designs(),
        }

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

    def name_of(self, force: Force) -> str:
        return next((unit.name for unit in force.units if unit.name), force.name)


SHIPYARD = Shipyard()


def commission(rules: Rules, force: Force, name: str, team: int) -> Ship:
    """The ship that a force describes, or BadInput if it is not legal."""
    for problem in SHIPYARD.check(force, rules).problems:
        raise BadInput(f"{name} is not legal: {problem.message} [{problem.rule}]")
    return _built(rules, force.units[0], name, team)


def _problems(rules: Rules, unit: Unit) -> Iterator[Problem]:
    """Any number of copies is allowed (`cosmoforce.build.copies`)."""
    ship_class, filled, slots = _class_of(unit), _filled(unit), rules.build.slots
    if filled > slots:
        message = f"{filled} systems do not fit in {counted(slots, 'slot')}."
        yield Problem("cosmoforce.build.slots", message)
    if filled < 1:
        yield Problem("cosmoforce.build.empty-slots", "A ship needs at least one system.")
    for system in dict.fromkeys(map(_system_of, unit.gear)):
        if not _may_mount(rules, ship_class, system):
            only = CLASS_NAMES[rules.build.special[system]]
            yield Problem("cosmoforce.build.special", f"Only a {only} may mount {system.title()}s.")
    for trait in unit.traits:
        message = f"A ship has a class and systems, but no traits: remove {quote(trait)}."
        yield Problem("cosmoforce.build.class", message)
    for gear in unit.gear:
        if gear.mount:
            message = f"A system fills a slot and has no mount: remove {quote(gear.mount)}."
            yield Problem("cosmoforce.build.slots", message)
        if gear.count < 1:
            message = f"The count of {quote(gear.name)} must be at least 1."
            yield Problem("cosmoforce.build.copies", message)


def _may_mount(rules: Rules, ship_class: ShipClass, system: System) -> bool:
    """A system that is not special is universal (`cosmoforce.build.universal`)."""
    return rules.build.special.get(system, ship_class) == ship_class


def _class_of(unit: Unit) -> ShipClass:
    return _CLASSES[find("class of ship", unit.type, _CLASSES)]


def _system_of(gear: Gear) -> System:
    return _SPELLINGS.get(gear.name) or _SPELLINGS[find("system", gear.name, _SPELLINGS)]


def _filled(unit: Unit) -> int:
    return sum(gear.count for gear in unit.gear)


def _built(rules: Rules, unit: Unit, name: str, team: int) -> Ship:
    systems = tuple(_system_of(gear) for gear in unit.gear for _ in range(gear.count))
    return Ship.built(rules, name, team, _class_of(unit), systems)


def _summary(ship: Ship) -> str:
    systems = ", ".join(
        counted(number, system.title(), "Armor" if system == "armor" else "")
        for system, number in Counter(ship.systems).items()
    )
    return (
        f"{CLASS_NAMES[ship.ship_class]}, Mass {ship.mass}, Speed {ship.speed}, "
        f"crew {ship.crew}, heat {ship.heat}: {systems}"
    )


def _force(name: str, ship_class: str, systems: Iterable[str]) -> Force:
    gear = tuple(Gear(system, number) for system, number in Counter(systems).items())
    return Force("cosmoforce", name, units=(Unit(ship_class, name, gear=gear),))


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
