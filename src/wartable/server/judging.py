"""Forces as the builder and the set-up screen need them: read, respelled and judged."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.engine.names import find
from wartable.forces import Catalogue, Force, parse_force, respelled
from wartable.server.schema import CheckedForce, FileText, ForceInfo
from wartable.titles import Title
from wartable.titles.preparing import chosen_force


def catalogue_of(title: Title) -> Catalogue[Any]:
    if title.catalogue is None:
        raise BadInput(f"{title.name} is played without forces.")
    return title.catalogue


def opened(title: Title, file: FileText) -> Force:
    """The force in a file, which must be for this game."""
    force = parse_force(file.text, file.name or "The force")
    return chosen_force(title, force, title.tables.resolve())


def checked(title: Title, force: Force, options: Mapping[str, Any] | None = None) -> CheckedForce:
    """The verdict under `options`, or else the force's own."""
    catalogue, own = catalogue_of(title), stated(title, force.options)
    rules = title.tables.resolve(own if options is None else options)
    verdict = catalogue.check(force, rules)
    tidy = respelled(replace(force, game=title.id, options=own), catalogue.offer(rules))
    return CheckedForce(catalogue.name_of(force), tidy, verdict)


def listed(title: Title, id: str, force: Force) -> ForceInfo:
    judged = checked(title, force)
    return ForceInfo(id, judged.name, judged.verdict.summary, judged.verdict.legal, judged.force)


def ready_made(title: Title, options: Mapping[str, Any]) -> list[ForceInfo]:
    """Each with `options` added to its own."""
    forces = catalogue_of(title).ready_made(title.tables.resolve(options))
    return [
        listed(title, id, replace(force, options={**force.options, **options}))
        for id, force in forces.items()
    ]


def stated(title: Title, options: Mapping[str, Any]) -> dict[str, Any]:
    """Dotted options as a person typed them, with proper ids and values."""
    values = title.tables.merge(options)
    ids = (id if id in values else find("option", id, values) for id in options)
    return {id: values[id] for id in ids}
