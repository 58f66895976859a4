"""Finding every name in a force that its game does not have. `check` stops at the first."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.engine.tables import Tables
from wartable.forces.catalogue import Catalogue
from wartable.forces.force import Force, Gear, Unit

Fault = tuple[str, str]
"""A place in a file, and what is wrong there."""
Vet = Callable[[Force], Iterator[Fault]]
"""What a game finds wrong with a force. An empty name in it has been reported already."""


def unknown_names(force: Force, catalogue: Catalogue[Any], tables: Tables[Any]) -> Iterator[Fault]:
    """Each name is put to `check` by itself, so only the game says what its spellings are."""
    for id, value in force.options.items():
        try:
            tables.merge({id: value})
        except BadInput as error:
            yield "options", str(error)
    rules = tables.resolve()

    def refusal(*units: Unit) -> str:
        try:
            catalogue.check(Force(force.game, units=units), rules)
        except BadInput as error:
            return str(error)
        return ""

    if not refusal(*force.units):
        return
    refusal_of, any_type = cache(refusal), catalogue.offer(rules).types[0].name

    def faults(place: str, unit: Unit) -> Iterator[Fault]:
        if called := unit.name or unit.type:
            place += f" ({quote(called)})"
        probes = [("type", unit.type, Unit(unit.type))]
        bearer = any_type if refusal_of(Unit(unit.type)) else unit.type
        for number, trait in enumerate(unit.traits, 1):
            probes.append((f"trait {number}", trait, Unit(bearer, traits=(trait,))))
        for number, gear in enumerate(unit.gear, 1):
            probes.append((f"gear {number}", gear.name, Unit(bearer, gear=(Gear(gear.name),))))
        for field, name, probe in probes:
            if name and (message := refusal_of(probe)):
                yield f"{place}, {field}", message
        for number, carried in enumerate(unit.carries, 1):
            yield from faults(f"{place}, carried unit {number}", carried)

    for number, unit in enumerate(force.units, 1):
        yield from faults(f"unit {number}", unit)
