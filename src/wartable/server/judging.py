"""Forces as the builder and the set-up screen need them: read, respelled and judged."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find
from wartable.forces import Catalogue, Force, parse_force, respelled
from wartable.forces.vetting import Fault, unknown_names
from wartable.server.schema import CheckedForce, FileText, ForceInfo
from wartable.titles import Title
from wartable.titles.preparing import chosen_force

_DRAWS = 40
"""Of random forces, to find one like a player's."""


def catalogue_of(title: Title) -> Catalogue[Any]:
    if title.catalogue is None:
        raise BadInput(f"{title.name} is played without forces.")
    return title.catalogue


def opened(title: Title, file: FileText) -> Force:
    """The force in a file, which must be for this game."""
    return parse_force(file.text, file.name or "The force", partial(vet, title))


def vet(title: Title, force: Force) -> Iterator[Fault]:
    catalogue = catalogue_of(title)
    try:
        chosen_force(title, force, title.tables.resolve())
    except BadInput as error:
        yield "game", str(error)
    else:
        yield from unknown_names(force, catalogue, title.tables)


def drawn(title: Title, rng: Random, options: dict[str, Any], like: Force | None) -> Force:
    """A random legal force: of many, the nearest to `like` in cost and in types of unit."""
    catalogue, rules = catalogue_of(title), title.tables.resolve(options)
    if like is None:
        return catalogue.random_force(rng, rules)
    offer = catalogue.offer(rules)

    def measures(force: Force) -> tuple[int, Counter[str]]:
        types = Counter[str]()
        for unit in respelled(force, offer).units:
            types[unit.type] += unit.count
        return catalogue.check(force, rules).cost, types

    cost, types = measures(like)

    def unlikeness(other: Force) -> float:
        other_cost, other_types = measures(other)
        # A force with none of the same units counts as one that is half as costly again.
        strangers = (types - other_types).total() + (other_types - types).total()
        return abs(cost - other_cost) / max(cost, 1) + strangers / max(4 * types.total(), 1)

    return min((catalogue.random_force(rng, rules) for _ in range(_DRAWS)), key=unlikeness)


def in_force(
    title: Title, house_rules: Mapping[str, Any] | None, options: Mapping[str, Any]
) -> Any:
    """The rules, with `options` laid over any house rules."""
    tables = title.tables
    return tables.resolve(tables.merge(house_rules, options) if house_rules else options)


def checked(
    title: Title,
    force: Force,
    options: Mapping[str, Any] | None = None,
    house_rules: Mapping[str, Any] | None = None,
    *,
    shipped: bool = False,
) -> CheckedForce:
    """The verdict under the house rules and `options`, or else the force's own.

    A `shipped` force is respelled by the usual offer, since one for each scenario is slow to make.
    """
    catalogue, own = catalogue_of(title), stated(title, force.options)
    rules = in_force(title, house_rules, own if options is None else options)
    verdict = catalogue.check(force, rules)
    offer = catalogue.offer(title.tables.resolve() if shipped else rules)
    tidy = respelled(replace(force, game=title.id, options=own), offer)
    return CheckedForce(catalogue.name_of(force), tidy, verdict)


def listed(
    title: Title, id: str, force: Force, house_rules: Mapping[str, Any] | None = None
) -> ForceInfo:
    judged = checked(title, force, None, house_rules)
    return ForceInfo(id, judged.name, judged.verdict.summary, judged.verdict.legal, judged.force)


def ready_made(
    title: Title, options: Mapping[str, Any], house_rules: Mapping[str, Any] | None = None
) -> list[ForceInfo]:
    """Each with `options` added to its own."""
    forces = catalogue_of(title).ready_made(in_force(title, house_rules, options))
    return [
        listed(title, id, replace(force, options={**force.options, **options}), house_rules)
        for id, force in forces.items()
    ]


def stated(title: Title, options: Mapping[str, Any]) -> dict[str, Any]:
    """Dotted options as a person typed them, with proper ids and values."""
    values = title.tables.merge(options)
    ids = (id if id in values else find("option", id, values) for id in options)
    return {id: values[id] for id in ids}
