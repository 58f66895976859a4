"""Deployment zones. They lie on the table as flat terrain until the battle starts."""

import math

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Feature, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Polygon, Rectangle, direction

RULE = "brikwars.setup.deployment"
_STRIP, _SQUARE = 11, 8
"""The most inches across a zone that the scenario does not draw."""


class Zone(Trait):
    """Its amount is the seat that deploys in it."""

    name = "zone"
    rule = RULE


def mark_out(battle: Battle, seat: int, outline: Polygon) -> None:
    marks = (Mark(Zone.name, amount=seat),)
    battle.add(Feature(f"Zone of {battle.names[seat]}", outline, marks=marks), f"z{seat + 1}")


def zones_of(battle: Battle) -> dict[int, Polygon]:
    """By seat. An army that the scenario has placed has none."""
    marked = ((mark_of(each, Zone.name), each) for each in battle.terrain.values() if each.marks)
    return {int(mark.amount): feature.outline for mark, feature in marked if mark}


def rub_out(battle: Battle) -> None:
    for seat in zones_of(battle):
        battle.remove(f"z{seat + 1}")


def usual_zone(table: Rectangle, seat: int, seats: int) -> Polygon:
    """Two armies get the west and east edges. More get squares, spaced round the rim."""
    width, depth = table.right, table.bottom
    if seats == 2:
        across, down = min(_STRIP, width / 4), depth
    else:
        across = down = min(_SQUARE, width / 4, depth / 4)
    x, y = direction(180 + (45 if seats == 4 else 0) + 360 * seat / seats)
    rim = max(abs(x), abs(y))
    left = round((width - across) * (1 + x / rim) / 2, 2)
    top = round((depth - down) * (1 + y / rim) / 2, 2)
    right, bottom = left + across, top + down
    return Polygon(((left, top), (right, top), (right, bottom), (left, bottom)))


def middle(outline: Polygon | Rectangle) -> Point:
    box = outline.bounds
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2


def lattice(zone: Polygon, pitch: float, margin: float) -> list[Point]:
    """Points `pitch` apart over a zone's bounds, but for a margin."""
    box = zone.bounds
    xs, ys = (
        [round(low + margin + n * pitch, 3) for n in range(math.floor(room / pitch) + 1)]
        for low, room in (
            (box.left, box.right - box.left - 2 * margin),
            (box.top, box.bottom - box.top - 2 * margin),
        )
    )
    return [(x, y) for x in xs for y in ys]
