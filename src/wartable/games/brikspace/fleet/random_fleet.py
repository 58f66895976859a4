"""Drawing a legal fleet from the whole catalogue."""

from random import Random

from msgspec.structs import replace

from wartable.forces import Force, Gear, Unit
from wartable.games.brikspace.fleet.design import Design
from wartable.games.brikspace.fleet.points import cost_of
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory

_COLOURS = ("Amber", "Cobalt", "Crimson", "Ivory", "Jade", "Onyx", "Saffron", "Violet")
_TRIES = 50


def random_fleet(rng: Random, rules: Rules) -> Force:
    units = _affordable(rng, rules) if rules.setup.points.enabled else _ships(rng, rules)
    return Force("brikspace", f"{rng.choice(_COLOURS)} Fleet", units=tuple(units))


def _ships(rng: Random, rules: Rules) -> list[Unit]:
    return [_ship(rng, rules, name) for name in random_classes(rng, rules)]


def _affordable(rng: Random, rules: Rules) -> list[Unit]:
    """`brikspace.setup.points`. A budget too small for any draw buys the cheapest bare hulls."""
    points, least = rules.setup.points, rules.setup.fleet_size.least
    for _ in range(_TRIES):
        units = _ships(rng, rules)
        while len(units) >= least:
            if cost_of(rules, units) <= points.budget:
                return units
            del units[rng.randrange(len(units))]
    return [Unit(min(rules.classes, key=points.cost.__getitem__), count=least)]


def random_classes(rng: Random, rules: Rules) -> list[str]:
    """One for each ship, from the largest."""
    size, limits = rules.setup.fleet_size, rules.setup.class_limits
    classes: list[str] = []
    for _ in range(min(rng.randint(size.least, size.most) for _ in range(2))):
        free = [n for n in rules.classes if classes.count(n) < getattr(limits, n, size.most)]
        classes.append(rng.choice(free))
    return sorted(classes, key=lambda name: -rules.classes[name].number)


def _ship(rng: Random, rules: Rules, name: str) -> Unit:
    pairs = rng.randint(0, min(rules.design.trait_limit, len(rules.flaw)))
    traits = (*rng.sample(list(rules.perk), pairs), *rng.sample(list(rules.flaw), pairs))
    unit = Unit(name, traits=tuple(map(_typed, traits)))
    design = Design.of(rules, unit)
    if any(design.faults(rules)):
        return _ship(rng, rules, name)
    fitting = [each for each in armory(rules).values() if each.fighters or name != "fighter"]
    gear = [
        Gear(_typed(each.name), mount=rng.choice(("", rng.choice(each.mounts or ("",)))))
        for each in rng.choices(fitting, k=design.slots(rules))
    ]
    abilities = rng.sample(list(ABILITIES), min(design.ability_limit(rules), len(ABILITIES)))
    unit = replace(unit, gear=(*gear, *(Gear(_typed(each)) for each in abilities)))
    load = rng.randint(0, Design.of(rules, unit).capacity(rules)) if name != "fighter" else 0
    if not load:
        return unit
    pods = rng.randint(0, load)
    carried = (
        replace(_ship(rng, rules, "fighter"), count=load - pods),
        Unit("boarding pod", count=pods),
    )
    return replace(unit, carries=tuple(each for each in carried if each.count))


def _typed(name: str) -> str:
    return name.replace("-", " ")
