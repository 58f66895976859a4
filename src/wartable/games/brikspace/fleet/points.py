"""What a fleet costs when it is bought with points (`brikspace.setup.points`)."""

from collections.abc import Iterable

from wartable.engine.names import counted
from wartable.forces import Unit
from wartable.games.brikspace.fleet.design import Design
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.words import label

RULE = "brikspace.setup.points"


def bill(rules: Rules, unit: Unit) -> list[tuple[str, int]]:
    """The labelled costs of all of an entry's count, with whatever it carries."""
    design, points = Design.of(rules, unit), rules.setup.points
    items = [(label(name), points.cost[name]) for name in (design.type, *design.traits)]
    for gear in design.gear:
        items.append((label(gear.name) + _times(gear.count), points.cost[gear.name] * gear.count))
    if (short := points.least - sum(cost for _, cost in items)) > 0:
        items.append(("Up to the least for a craft", short))
    for each in unit.carries:
        name = each.name or label(Design.of(rules, each).type)
        items.append((f"Aboard: {name}{_times(each.count)}", cost_of(rules, [each])))
    return [(name, cost * max(0, unit.count)) for name, cost in items]


def cost_of(rules: Rules, units: Iterable[Unit]) -> int:
    return sum(cost for unit in units for _, cost in bill(rules, unit))


def price_of(rules: Rules, name: str) -> int | None:
    """None while fleets are not bought with points."""
    return rules.setup.points.cost[name] if rules.setup.points.enabled else None


def price_tag(rules: Rules, name: str) -> str:
    price = price_of(rules, name)
    return "" if price is None else "−" * (price < 0) + counted(abs(price), "point")


def _times(count: int) -> str:
    return f" ×{count}" if count != 1 else ""
