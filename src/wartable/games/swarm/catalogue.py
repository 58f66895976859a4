"""Choosing a fleet: what is legal, and the fleets that come with the game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from wartable.engine import BadInput, Setup
from wartable.engine.names import counted, find, quote, series
from wartable.forces import (
    Catalogue,
    Force,
    Offer,
    Problem,
    Unit,
    UnitReport,
    UnitType,
    Verdict,
    force_from_data,
)
from wartable.games.swarm.appraiser import FleetAppraiser
from wartable.games.swarm.state import Battle
from wartable.games.swarm.tables import SHIP_TYPES, Rules, ShipType, profile
from wartable.games.swarm.wording import figures, figures_line, inches, whose_figures
from wartable.tabletop import within

_TYPES: dict[str, ShipType] = {kind: kind for kind in SHIP_TYPES}
_DOCTRINES: dict[str, tuple[str, tuple[ShipType, ...]]] = {
    "battle-line": ("Battle Line", ("battleship",)),
    "cruiser-squadron": ("Cruiser Squadron", ("cruiser",)),
    "frigate-swarm": ("Frigate Swarm", ("frigate",)),
    "task-force": ("Task Force", SHIP_TYPES),
}
"""Ready-made fleets for any points limit: each takes these types in turn while it can."""


class Admiralty(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        kinds = [_type_of(unit) for unit in force.units]
        fleet = Counter[ShipType]()
        for kind, unit in zip(kinds, force.units, strict=True):
            fleet[kind] += max(0, unit.count)
        problems = [
            *_fleet_problems(rules, fleet),
            *(each for place, unit in enumerate(force.units) for each in _faults(place, unit)),
        ]
        units = tuple(
            _report(rules, kind, unit.count) for kind, unit in zip(kinds, force.units, strict=True)
        )
        cost = _cost(rules, fleet)
        budget = f"{cost} of {counted(rules.setup.points, 'point')}"
        ships = series(
            counted(fleet[kind], kind.capitalize()) for kind in SHIP_TYPES if fleet[kind]
        )
        summary = f"{ships if fleet.total() else 'No ships'}: {counted(cost, 'point')}"
        return Verdict(not problems, cost, tuple(problems), summary, units, budget)

    def offer(self, rules: Rules) -> Offer:
        types = tuple(
            UnitType(
                name=kind,
                label=kind.capitalize(),
                blurb=f"{counted(rules.ship.types[kind], 'point')}. {figures_line(rules, kind)}",
                rule=f"swarm.ship.{kind}",
                sprite=f"swarm-{kind}",
                starter=Unit(kind),
            )
            for kind in SHIP_TYPES
        )
        note = (
            f"The book gives each type only a cost and a range band. The statistics here are "
            f"{whose_figures(rules)}; the game's options replace them."
        )
        return Offer(types, note=note)

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        """`swarm.setup.fleet`, and four that spend the points limit."""
        usual = {kind: getattr(rules.setup.fleet, kind) for kind in SHIP_TYPES}
        forces = {"default": _force("Default Fleet", usual)}
        for key, (name, kinds) in _DOCTRINES.items():
            fleet = Counter[ShipType]()
            for choices in (kinds, SHIP_TYPES):
                while added := [kind for kind in choices if _added(rules, fleet, kind)]:
                    choices = tuple(added)
            forces[key] = _force(name, fleet)
        return forces

    def appraiser(self, rules: Rules) -> FleetAppraiser:
        return FleetAppraiser(self, rules)

    def random_force(self, rng: Random, rules: Rules) -> Force:
        fleet, kinds = Counter[ShipType](), list(SHIP_TYPES)
        taste = {kind: 0.1 + rng.random() for kind in kinds}
        while kinds:
            (kind,) = rng.choices(kinds, [taste[each] for each in kinds])
            if not _added(rules, fleet, kind):
                kinds.remove(kind)
        return _force("", fleet)


ADMIRALTY = Admiralty()


def muster(battle: Battle, setup: Setup) -> None:
    """Put both fleets in reserve, each from large to small. BadInput if one is not legal."""
    rules = battle.rules
    for number, seat in enumerate(setup.seats):
        usual = seat.force is None
        force = ADMIRALTY.ready_made(rules)["default"] if usual else force_from_data(seat.force)
        for problem in ADMIRALTY.check(force, rules).problems:
            raise BadInput(f"{seat.name} is not legal: {problem.message} [{problem.rule}]")
        for kind, name in fleet_of(rules, force):
            battle.enlist(number, kind, name)


def fleet_of(rules: Rules, force: Force) -> Iterator[tuple[ShipType, str]]:
    """Each ship's type, and its name if it has one, from large to small."""
    for kind in _largest_first(rules):
        for unit in (unit for unit in force.units if _type_of(unit) == kind):
            for copy in range(1, unit.count + 1):
                yield kind, f"{unit.name} {copy}" if unit.name and unit.count > 1 else unit.name


def _fleet_problems(rules: Rules, fleet: Counter[ShipType]) -> Iterator[Problem]:
    cost, limit = _cost(rules, fleet), rules.setup.points
    if not fleet.total():
        yield Problem("swarm.setup.points", "A fleet needs at least one ship.")
    elif cost > limit:
        message = f"The fleet costs {cost} points, {cost - limit} over the limit of {limit}."
        yield Problem("swarm.setup.points", message)
    elif not _fits(rules, fleet):
        area = f"{inches(rules.table.size)} by {inches(rules.range.short)}"
        yield Problem("swarm.setup.room", f"The fleet does not fit in a deployment area of {area}.")


def _faults(place: int, unit: Unit) -> Iterator[Problem]:
    extras = (
        ("traits", unit.traits),
        ("gear", [gear.name for gear in unit.gear]),
        ("hold", [carried.type for carried in unit.carries]),
    )
    for what, names in extras:
        if names:
            message = f"A ship has a type and no {what}: remove {series(map(quote, names[:5]))}."
            yield Problem("swarm.ship.types", message, place)
    if unit.count < 1:
        message = f"The count of {quote(unit.name or unit.type)} must be at least 1."
        yield Problem("swarm.setup.points", message, place)


def _fits(rules: Rules, fleet: Counter[ShipType]) -> bool:
    """Whether rows of bases, each as deep as its first, stay inside a deployment area."""
    across, depth = rules.table.size, 0.0
    for kind in _largest_first(rules):
        width = 2 * profile(rules, kind).radius
        for _ in range(fleet[kind]):
            if not depth or not within(across + width, rules.table.size):
                across, depth = 0.0, depth + width
            across += width
    return within(depth, rules.range.short)


def _added(rules: Rules, fleet: Counter[ShipType], kind: ShipType) -> bool:
    """Add one ship if the fleet stays legal."""
    legal = not any(_fleet_problems(rules, fleet + Counter([kind])))
    fleet[kind] += legal
    return legal


def _largest_first(rules: Rules) -> list[ShipType]:
    return sorted(SHIP_TYPES, key=lambda kind: -profile(rules, kind).radius)


def _type_of(unit: Unit) -> ShipType:
    return _TYPES[find("type of ship", unit.type, _TYPES)]


def _cost(rules: Rules, fleet: Counter[ShipType]) -> int:
    return sum(rules.ship.types[kind] * count for kind, count in fleet.items())


def _report(rules: Rules, kind: ShipType, count: int) -> UnitReport:
    each, count = rules.ship.types[kind], max(0, count)
    item = f"{counted(count, kind.capitalize())} at {counted(each, 'point')}"
    stats = (*figures(rules, kind), ("Base", inches(2 * profile(rules, kind).radius)))
    return UnitReport(each * count, ((item, each * count),), stats)


def _force(name: str, fleet: Mapping[ShipType, int]) -> Force:
    units = tuple(Unit(kind, count=fleet[kind]) for kind in SHIP_TYPES if fleet.get(kind))
    return Force("swarm", name, units=units)
