"""Finding every name in a force that its game does not have. `check` stops at the first."""

from collections.abc import Callable, Generator, Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.engine.tables import Tables
from wartable.forces.catalogue import Catalogue
from wartable.forces.force import Force, Gear, Spec, Unit
from wartable.forces.settings import SpecField, read_spec
from wartable.forces.spelling import respelled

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
    force = yield from _wrong_specs(force, catalogue, rules)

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
        place += _called(unit)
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


def _wrong_specs(
    force: Force, catalogue: Catalogue[Any], rules: Any
) -> Generator[Fault, None, Force]:
    """Returns the force without its specs, so that what `check` refuses in it is a name."""
    offer = catalogue.offer(rules)
    types = {kind.name: kind.settings for kind in offer.types}
    parts = {(kind.name, part.name): part.settings for kind in offer.types for part in kind.gear}
    faults: list[Fault] = []

    def vet(place: str, spec: Spec, settings: tuple[SpecField, ...] | None) -> None:
        try:
            if settings is not None:
                read_spec(spec, settings)
        except BadInput as error:
            faults.append((place, str(error)))

    def bare(place: str, unit: Unit, proper: Unit) -> Unit:
        place += _called(unit)
        vet(f"{place}, spec", unit.spec, types.get(proper.type))
        for number, gear in enumerate(proper.gear, 1):
            vet(f"{place}, gear {number}, spec", gear.spec, parts.get((proper.type, gear.name)))
        carried = enumerate(zip(unit.carries, proper.carries, strict=True), 1)
        return replace(
            unit,
            gear=tuple(replace(gear, spec={}) for gear in unit.gear),
            carries=tuple(bare(f"{place}, carried unit {n}", *each) for n, each in carried),
            spec={},
        )

    vet("spec", force.spec, offer.settings)
    both = enumerate(zip(force.units, respelled(force, offer).units, strict=True), 1)
    units = tuple(bare(f"unit {number}", *each) for number, each in both)
    yield from faults
    return replace(force, units=units, spec={})


def _called(unit: Unit) -> str:
    return f" ({quote(called)})" if (called := unit.name or unit.type) else ""
