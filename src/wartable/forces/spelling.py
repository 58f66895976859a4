"""A typed force in the catalogue's own words, so that the builder can match names exactly."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find
from wartable.forces.force import Force, Gear, Spec, Unit
from wartable.forces.offer import Offer, Part, UnitType
from wartable.forces.settings import SpecField, read_spec

T = TypeVar("T")


def respelled(force: Force, offer: Offer) -> Force:
    """A name that the offer does not have stays as it is, for `check` to judge."""
    types = _by_any_name(offer.types)
    lists = {id(kind.gear): kind.gear for kind in offer.types}  # Many types share one.
    named = {key: _by_any_name(parts) for key, parts in lists.items()}
    gear = {name: part for each in named.values() for name, part in each.items()}
    traits = _by_any_name(part for kind in offer.types for part in kind.traits)

    own = {kind.name: named[id(kind.gear)] for kind in offer.types}

    def piece(typed: Gear, kind: UnitType | None) -> Gear:
        """Two types may each have a part of one name, with different settings."""
        part = (kind and _meant(typed.name, own[kind.name])) or _meant(typed.name, gear)
        if part is None:
            return typed
        mount = typed.mount and _meant(typed.mount, {each: each for each in part.mounts})
        return Gear(part.name, typed.count, mount or typed.mount, _spec(typed.spec, part.settings))

    def unit(typed: Unit) -> Unit:
        kind = _meant(typed.type, types)
        return replace(
            typed,
            type=_name(typed.type, types),
            traits=tuple(_name(trait, traits) for trait in typed.traits),
            gear=tuple(piece(each, kind) for each in typed.gear),
            carries=tuple(map(unit, typed.carries)),
            spec=_spec(typed.spec, kind.settings if kind else ()),
        )

    units = tuple(map(unit, force.units))
    return replace(force, units=units, spec=_spec(force.spec, offer.settings))


def _spec(typed: Spec, settings: tuple[SpecField, ...]) -> Spec:
    try:
        return read_spec(typed, settings)
    except BadInput:
        return typed


Offered = TypeVar("Offered", bound=Part | UnitType)


def _by_any_name(offered: Iterable[Offered]) -> dict[str, Offered]:
    known: dict[str, Offered] = {}
    for each in offered:
        known |= dict.fromkeys((each.label, each.name, *each.aliases), each)
    return known


def _name(typed: str, known: dict[str, Offered]) -> str:
    meant = _meant(typed, known)
    return meant.name if meant else typed


def _meant(typed: str, known: dict[str, T]) -> T | None:
    try:
        return known[typed if typed in known else find("name", typed, known)]
    except BadInput:
        return None
