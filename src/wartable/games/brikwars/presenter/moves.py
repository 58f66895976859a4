"""Where a unit can go, the way that it would take, and who could fire on it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from wartable.engine import Answer, Decision
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.movement import formation, reach
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.physics.falling import stories_phrase
from wartable.games.brikwars.pieces import STORY, Unit
from wartable.games.brikwars.presenter.figures import over_head
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.sketch import TABLE, Sketch
from wartable.games.brikwars.ranged.watching import Crossing, watchers
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.scene import Group, Hotspot, Node, table
from wartable.scene.drafts import tidied
from wartable.tabletop import Point

_RAYS = 20

_MOST_LINES = 8

_MOST_STUCK = 3
"""More words than this would hide the group."""

_MOST_WATCHERS = 12
"""Pairs of a mover and an enemy that are tried for a line of fire."""


def surface_in_view(battle: Battle, point: Point, floor: int | None) -> float | None:
    """What one who looks at this floor is pointing to; None where there is no doubt."""
    if floor is None or not battle.land.storied:
        return None
    levels = battle.land.levels(point)
    return max([z for z in levels if level_of(z) <= floor] or levels[:1], default=None)


def approach(
    decision: Decision, battle: Battle, unit: str, point: Point, z: float | None, short: float = 0
) -> Answer | None:
    """The move to a point at the height `z`, or as far toward it as the unit can get."""
    wanted, flies = (round(point[0], 1), round(point[1], 1)), battle.profile(unit).flies
    route = None if short else route_to(battle, unit, wanted, None if flies else z)
    found = route if isinstance(route, Route) else reach.toward(battle, unit, wanted, short, z)
    if found is None:
        return None
    move = {"action": "order", "unit": unit, "do": "move", "to": list(found.end.at)}
    if z is None or flies:
        return move
    levelled = {**move, "level": level_of(found.end.z)}
    return levelled if "level" in tidied(decision, levelled).answer else move


@lru_cache(maxsize=64)
def area(position: Position, unit: str) -> Node:
    return table.blob(reach.outline(position.battle, unit, _RAYS), "area")


def trail(points: Sequence[Point]) -> Node:
    return Group((table.line(points, "route casing"), table.line(points, "route")))


def sketch_move(sketch: Sketch, unit: str, answer: Answer, send: Hotspot | None) -> None:
    battle = sketch.battle
    height = answer["level"] * STORY if "level" in answer else answer.get("height")
    route = route_to(battle, unit, tuple(answer["to"]), height)
    if not isinstance(route, Route):
        return
    _follow(sketch, unit, route, unit, send)
    labels = [(f"{inches(route.end.cost)} of {inches(battle.move_left(unit))}", "")]
    if battle.land.storied and (rise := level_of(route.end.z) - level_of(route.points[0].z)):
        labels.append(
            (f"{'▲ Up' if rise > 0 else '▼ Down'} {stories_phrase(abs(rise))}", "altitude")
        )
    if threats(sketch, unit, route):
        labels.append(("⚠ Under fire", "danger"))
    labels += [("⚠ Fall", "danger")] * route.falls
    stack = [table.label((0, -10 - 19 * n), *each) for n, each in enumerate(labels)]
    sketch.above.append(over_head(route.end.at, sketch.shape, stack, "notes overlay"))
    sketch.hint = "Tap the ghost or Confirm to move. Drag it to adjust."


def sketch_advance(sketch: Sketch, answer: Answer, send: Hotspot | None) -> None:
    routes = formation.planned(sketch.battle, answer)
    tries = max(1, _MOST_WATCHERS // len(routes))
    stuck = "⚠ Stuck" if list(routes.values()).count(None) <= _MOST_STUCK else "⚠"
    for place, (unit, route) in enumerate(routes.items()):
        if route is None:
            sketch.notes[unit].append((stuck, "danger"))
            continue
        _follow(sketch, unit, route, "", None)
        threats(sketch, unit, route, tries if place < _MOST_WATCHERS else 0, 1)
    x, y = answer["to"]
    flag = table.grip((x, y), table.knob(0)[:1], handle=TABLE, hotspot=send, tooltip="The middle")
    sketch.above.append(Group((flag, table.label((x, y), "Go", "overlay bare", size=11))))


def _follow(sketch: Sketch, name: str, route: Route, handle: str, send: Hotspot | None) -> None:
    unit, end = sketch.battle.units[name], route.end
    facing = route.heading(end.inches)
    moved: Unit = replace(
        unit,
        at=end.at,
        facing=unit.facing if facing is None else round(facing),
        posture="standing",
    )
    sketch.below.append(trail([point.at for point in route.points]))
    sketch.styles[name] = "active leaving"
    sketch.ghost(moved, handle, send)


def threats(
    sketch: Sketch, unit: str, route: Route, most: int = _MOST_WATCHERS, lines: int = _MOST_LINES
) -> int:
    """Marks those of the `most` nearest watchers that could fire, and counts them."""
    battle, count = sketch.battle, 0
    near = watchers(battle, unit, route) if most else []
    near.sort(key=lambda name: math.dist(battle.units[name].at, route.end.at))
    crossing = Crossing(battle, unit, route)
    for opening in filter(None, map(crossing.opening, near[:most])):
        sketch.styles[opening.unit] = "endangered"
        ends = battle.units[opening.unit].at, route.after(opening.inches).at
        sketch.below += [table.line(ends, "threat")] * (count < lines)
        count += 1
    return count
