"""Odds as the page and the terminal show them: attacks side by side, and a table of two forces."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import fields, replace

from wartable.engine import BadInput
from wartable.engine.exact import Reckoning, fraction_of, reckoning
from wartable.engine.names import find
from wartable.forces import Force
from wartable.titles.odds import Spread
from wartable.titles.preparing import chosen_force
from wartable.titles.title import Title

MOST_BESIDE = 5
MOST_ENTRIES = 60
"""In one force of a table, counting those that are carried."""
MOST_CELLS = 1200
_SLIVER = 1e-14
"""What subtracting floats may leave of a chance that is really 0."""


class Reading(Struct, frozen=True):
    """One figure, or one bar of a chart."""

    key: str
    label: str
    value: float
    fraction: str
    """In lowest terms. Empty unless it was asked for and is exact."""
    chance: bool
    """False for an average."""
    charted: bool = False
    """A figure that is also a bar of a chart."""


class OddsChart(Struct, frozen=True):
    label: str
    bars: list[Reading]


class AttackReport(Struct, frozen=True):
    figures: list[Reading]
    charts: list[OddsChart]
    damage: list[float]
    notes: list[str]
    estimate: bool
    """Its notes say why."""
    refusal: str = ""
    """Why there is no such attack. Only one that is beside another is refused in this way."""


class OddsCell(Struct, frozen=True):
    figures: list[Reading]
    estimate: bool = False
    refusal: str = ""


class OddsRow(Struct, frozen=True):
    attacker: str
    weapon: str
    cells: list[OddsCell]


class OddsTable(Struct, frozen=True):
    targets: list[str]
    rows: list[OddsRow]
    notes: list[str]


def attack_report(
    title: Title, rules: Any, keys: Mapping[str, Any], *, fractions: bool = False
) -> AttackReport:
    query = title.odds.parse(keys)
    with reckoning(fractions=fractions) as work:
        odds = query.odds(replace(rules) if fractions else rules)
    spreads = odds.spreads or (Spread.counting("Damage", odds.damage),)
    figures, charts = _figures(odds.figures, work), [_chart(each, work) for each in spreads]
    figures = [replace(each, charted=each.key in odds.charted) for each in figures]
    notes = [*odds.notes, *_caveats(work.estimates)]
    if fractions and not work.estimates and not all(each.fraction for each in figures):
        notes.append("A figure with no fraction is known only as a decimal.")
    charts = [chart for chart in charts if len(chart.bars) > 1]
    damage = [float(each) for each in odds.damage]
    return AttackReport(figures, charts, damage, notes, bool(work.estimates))


def side_by_side(
    title: Title,
    rules: Any,
    keys: Mapping[str, Any],
    beside: Sequence[Mapping[str, Any]],
    *,
    fractions: bool = False,
) -> list[AttackReport]:
    """The attack, then the same with each of `beside` laid over its keys."""
    if len(beside) > MOST_BESIDE:
        raise BadInput(f"At most {MOST_BESIDE} attacks can stand beside the first.")
    reports = [attack_report(title, rules, keys, fractions=fractions)]
    known = [field.encode_name for field in fields(title.odds)]
    for changes in beside:
        pairs = (*keys.items(), *changes.items())
        changed = {find("key", key, known): value for key, value in pairs}
        try:
            reports.append(attack_report(title, rules, changed, fractions=fractions))
        except BadInput as error:
            reports.append(AttackReport([], [], [], [], estimate=False, refusal=str(error)))
    return reports


def force_table(
    title: Title,
    chosen: Sequence[Force | str],
    options: Mapping[str, Any],
    house_rules: Mapping[str, Any] | None = None,
    *,
    fractions: bool = False,
) -> OddsTable:
    """Under the house rules, both forces' options, the attackers' winning, and then `options`."""
    if len(chosen) != (2 if title.catalogue else 0):
        wanted = "two forces: the attackers and the targets" if title.catalogue else "no forces"
        raise BadInput(f"A table of {title.name} odds takes {wanted}.")
    tables = title.tables
    plain = tables.resolve(tables.merge(house_rules, options))
    forces = [chosen_force(title, each, plain) for each in chosen]
    for force in forces:
        _vet(title, force, tables.merge(house_rules, force.options, options))
    own = [force.options for force in reversed(forces)]
    rules = tables.resolve(tables.merge(house_rules, *own, options))
    with reckoning(fractions=fractions) as work:
        matchups = title.odds.matchups(replace(rules) if fractions else rules, forces)
        attacks, targets = len(matchups.attacks), len(matchups.targets)
        if not attacks:
            raise BadInput("The attacking force has no weapon.")
        if attacks * targets > MOST_CELLS:
            size = f"{attacks} attacks against {targets} targets"
            raise BadInput(f"A table has at most {MOST_CELLS:,} cells, and that is {size}.")
        worst: dict[str, float] = {}

        def cell(attack: int, target: int) -> OddsCell:
            work.estimates.clear()
            try:
                figures = matchups.figures(attack, target)
            except BadInput as error:
                if work.exhausted:
                    raise
                return OddsCell([], refusal=str(error))
            for reason, bound in work.estimates.items():
                worst[reason] = max(bound, worst.get(reason, 0))
            return OddsCell(_figures(figures, work), bool(work.estimates))

        rows = [
            OddsRow(*names, [cell(attack, target) for target in range(targets)])
            for attack, names in enumerate(matchups.attacks)
        ]
    return OddsTable(list(matchups.targets), rows, [matchups.note, *_caveats(worst)])


def _vet(title: Title, force: Force, values: Mapping[str, Any]) -> None:
    """A force may be over its budget, but each of its units must be one that could be fielded."""
    assert title.catalogue
    name, entries = title.catalogue.name_of(force) or "The force", list(force.units)
    for entry in entries:
        entries += entry.carries
        if len(entries) > MOST_ENTRIES:
            raise BadInput(f"{name} has more than {MOST_ENTRIES} entries, the most for a table.")
    if not entries:
        raise BadInput(f"{name} has no units.")
    rules = title.tables.resolve(values)
    for problem in title.catalogue.check(force, rules).problems:
        if problem.unit is not None:
            raise BadInput(f"{name} is not legal: {problem.message} [{problem.rule}]")


def _caveats(estimates: Mapping[str, float]) -> Iterable[str]:
    for reason, error in estimates.items():
        points = math.ceil(1000 * min(1, error)) / 10
        bound = f" That changes no chance by more than {points:g} percentage points."
        yield f"An estimate: {reason}{bound * (error > 0)}"


def _figures(figures: Mapping[str, float], work: Reckoning) -> list[Reading]:
    return [
        _reading(key, key.replace("_", " ").capitalize(), value, work)
        for key, value in figures.items()
    ]


def _chart(spread: Spread, work: Reckoning) -> OddsChart:
    least = 0 if work.fractions else _SLIVER
    possible = ((name, each) for name, each in spread.chances.items() if each > least)
    return OddsChart(spread.label, [_reading(name, name, each, work) for name, each in possible])


def _reading(key: str, label: str, value: float, work: Reckoning) -> Reading:
    exact = fraction_of(value) if work.fractions and not work.estimates else None
    fraction = "" if exact is None else str(exact)
    return Reading(key, label, float(value), fraction, chance=not key.startswith("mean"))
