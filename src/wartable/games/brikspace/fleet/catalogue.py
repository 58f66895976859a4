"""What makes a fleet legal."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import asdict

from wartable.engine.names import counted
from wartable.forces import Catalogue, Force, Offer, Problem, Unit, UnitReport, Verdict
from wartable.forces.reading import force_from_data
from wartable.games.brikspace.fleet.appraiser import FleetAppraiser
from wartable.games.brikspace.fleet.design import POD, Design, Fault
from wartable.games.brikspace.fleet.offer import offer
from wartable.games.brikspace.fleet.points import RULE, bill
from wartable.games.brikspace.fleet.random_fleet import random_fleet
from wartable.games.brikspace.interiors.choosing import plan_faults, plan_stats
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.words import label

_LOAD = "brikspace.bay.load"
_SIZE = "brikspace.setup.fleet-size"


class Admiralty(Catalogue[Rules]):
    def check(self, force: Force, rules: Rules) -> Verdict:
        """The book has no point costs, so without ours a fleet costs its number of ships."""
        problems, reports, points = [], [], rules.setup.points
        classes: Counter[str] = Counter()
        for place, unit in enumerate(force.units):
            design = Design.of(rules, unit)
            faults = list(_faults(rules, unit, design))
            ships = 0 if design.type == POD else unit.count
            if design.type == POD:
                faults.append(("brikspace.pod.party", "A pod must start in a landing bay."))
            name = unit.name or label(design.type)
            problems += [Problem(rule, f"{name}: {message}", place) for rule, message in faults]
            classes[design.type] += ships
            items = bill(rules, unit) if points.enabled else [(label(design.type), ships)]
            stats = _stats(rules, unit, design)
            reports.append(UnitReport(sum(cost for _, cost in items), tuple(items), stats))
        cost, size = classes.total(), rules.setup.fleet_size
        if not size.least <= cost <= size.most:
            message = f"A fleet has {size.least} to {size.most} ships, and this has {cost}."
            problems.append(Problem(_SIZE, message))
        for name, most in asdict(rules.setup.class_limits).items():
            if classes[name] > most:
                message = f"A fleet may have {counted(most, name)}, and this has {classes[name]}."
                problems.append(Problem("brikspace.setup.class-limits", message))
        summary = ", ".join(counted(count, name) for name, count in classes.items() if count)
        budget = f"{cost} of {counted(size.most, 'ship')}"
        if points.enabled:
            cost = sum(report.cost for report in reports)
            budget = f"{cost} of {counted(points.budget, 'point')}"
            if (over := cost - points.budget) > 0:
                message = (
                    f"The fleet costs {cost} points, {over} over the budget of {points.budget}."
                )
                problems.append(Problem(RULE, message))
        return Verdict(
            not problems, cost, tuple(problems), summary or "No ships", tuple(reports), budget
        )

    def offer(self, rules: Rules) -> Offer:
        return offer(rules)

    def ready_made(self, rules: Rules) -> dict[str, Force]:
        return _fleets()

    def random_force(self, rng: Random, rules: Rules) -> Force:
        return random_fleet(rng, rules)

    def appraiser(self, rules: Rules) -> FleetAppraiser:
        return FleetAppraiser(self, rules)


ADMIRALTY = Admiralty()


def _faults(rules: Rules, unit: Unit, design: Design) -> Iterator[Fault]:
    yield from design.faults(rules)
    yield from plan_faults(rules, unit, design.type)
    if unit.count < 1:
        yield _SIZE, "Its count must be at least 1."
    load, capacity = sum(each.count for each in unit.carries), design.capacity(rules)
    if load > capacity:
        room = f"its landing bay holds {capacity}" if capacity else "has no landing bay to hold any"
        yield _LOAD, f"It carries {load} craft, and {room}."
    for each in unit.carries:
        carried = Design.of(rules, each)
        if carried.type not in ("fighter", POD):
            yield _LOAD, f"A landing bay holds fighters and pods, not a {carried.type}."
        for rule, message in _faults(rules, each, carried):
            yield rule, f"{each.name or label(carried.type)} aboard: {message}"


def _stats(rules: Rules, unit: Unit, design: Design) -> tuple[tuple[str, str], ...]:
    hull = design.hull(rules)
    stats = {
        "Acceleration": f"{hull.acceleration}″",
        "Silhouette": str(hull.silhouette),
        "Armor": str(hull.armor),
        "Hit points": str(hull.hit_points),
        "Weapons": f"{design.weapons()} of {design.slots(rules)}",
        "Abilities": f"{design.abilities()} of {design.ability_limit(rules)}",
    }
    if hull.capacity:
        stats["Landing bay"] = f"{sum(each.count for each in unit.carries)} of {hull.capacity}"
    if parties := design.parties(rules):
        stats["Boarding parties"] = str(parties)
    return tuple((stats | plan_stats(rules, unit)).items())


@cache
def _fleets() -> dict[str, Force]:
    fleets = msgspec.toml.decode(Path(__file__).with_name("fleets.toml").read_bytes())
    return {key: force_from_data({"game": "brikspace", **each}) for key, each in fleets.items()}
