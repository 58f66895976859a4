"""What the camera follows. It depends on the position alone, so it holds still during a drag."""

import math

from wartable.games.brikwars.driving.speed import course_of, speed_of
from wartable.games.brikwars.state import Battle
from wartable.scene import Shape, table
from wartable.scene.framing import EDGE, span
from wartable.tabletop import ahead, along

_LEAST: dict[Shape, float] = {"wide": 20, "tall": 16}
_MARGIN: dict[Shape, float] = {"wide": 5, "tall": 2}
_PHONE = 30
"""The inches that a phone can show with the minifigs still apart."""


def frame(battle: Battle, seat: int | None, shape: Shape) -> table.Frame:
    """Every unit, or on a phone that has no room for them, its own and the ground before them."""
    width, depth = battle.table.right, battle.table.bottom
    points = [unit.at for unit in battle.units.values()]
    own = [unit.at for unit in battle.units.values() if unit.seat == seat]
    for name in battle.machines():
        thing, speed = battle.things[name], abs(speed_of(battle, name))
        onward = battle.table.clamp(ahead(thing.at, course_of(battle, name), speed))
        points += (*thing.outline.corners, onward)
        own += (*thing.outline.corners, onward) if thing.seat == seat else ()
    if not points or (battle.phase == "deployment" and shape == "wide"):
        return -1, -1, width + 1, depth + 1
    left, top, right, bottom = table.framing(points, 0)
    spread = max(right - left, bottom - top) > _PHONE
    if shape == "tall" and own and (spread or battle.phase == "deployment"):
        left, top, right, bottom = table.framing(own, 0)
        middle = (left + right) / 2, (top + bottom) / 2
        foes = [point for point in points if point not in own] or [middle]
        nearest = min(foes, key=lambda point: math.dist(point, middle))
        share = min(1, _PHONE / 2 / max(1, math.dist(middle, nearest)))
        points = [*own, along(middle, nearest, share)]
    left, top, right, bottom = table.framing(points, _MARGIN[shape])
    left, right = span(left, right, _LEAST[shape], width + EDGE)
    top, bottom = span(top, bottom, _LEAST[shape], depth + EDGE)
    return max(left, -1), max(top, -1.5), min(right, width + 1), min(bottom, depth + 1)
