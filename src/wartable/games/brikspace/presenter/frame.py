"""What the camera follows. It depends on the position alone, so it holds still during a drag."""

import math

from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.scene import Shape, table
from wartable.scene.framing import EDGE, span
from wartable.tabletop import Point

_LEAST: dict[Shape, float] = {"wide": 24, "tall": 20}
_LEAST_DEPLOYING = 40
_NEAR = 26
"""Inches within which an enemy matters to a phone, which has no room for the rest."""


def frame(battle: Battle, seat: int | None, shape: Shape, *, asked: bool) -> table.Frame:
    """A phone closes in on a seat's own craft in its turn, and whenever it is `asked`."""
    whole = -EDGE, -EDGE, battle.table.right + EDGE, battle.table.bottom + EDGE
    close_in = shape == "tall" and seat is not None and (asked or seat == battle.active)
    if battle.phase == "deployment":
        if not (close_in and battle.zones):
            return whole
        box = battle.zones[battle.active].bounds
        left, right = span(box.left, box.right, _LEAST_DEPLOYING, whole[2])
        top, bottom = span(box.top, box.bottom, _LEAST_DEPLOYING, whole[3])
        return left, top, right, bottom
    craft = [each for each in battle.craft.values() if _matters(battle, each)]
    own = [each for each in craft if each.controller == seat]
    if close_in and own:
        craft = [each for each in craft if any(math.dist(each.at, o.at) < _NEAR for o in own)]
    points = [point for each in craft for point in _extent(battle, each)]
    if not points:
        return whole
    left, top, right, bottom = table.framing(points, 0)
    left, right = span(left, right, _LEAST[shape], whole[2])
    top, bottom = span(top, bottom, _LEAST[shape], whole[3])
    return left, top, right, bottom


def _matters(battle: Battle, craft: Craft) -> bool:
    if craft.kind == "torpedo":
        return battle.phase == "attack" and craft.controller == battle.active
    return craft.kind != "wreck"


def _extent(battle: Battle, craft: Craft) -> list[Point]:
    """The corners of the room that it needs: for itself, and for any move of this phase."""
    places = [(craft.at, craft.radius + 2)]
    phase = "attack" if craft.kind == "torpedo" else "movement"
    if craft.controller == battle.active and battle.phase == phase:
        middle = craft.at if craft.id in battle.moved else drifted(craft)
        # Otherwise one torpedo in flight would keep the camera far from the shooting.
        places.append((middle, craft.radius + (0 if craft.armed else craft.acceleration)))
    return [(x + side * room, y + side * room) for (x, y), room in places for side in (-1, 1)]
