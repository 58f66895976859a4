"""Driving by pointing: where a machine can get to, the course that it would take, and its risks."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from wartable.engine import Answer, Decision, Distance, Refusal
from wartable.engine.names import series
from wartable.games.brikwars.crew.submarines import DEPTH
from wartable.games.brikwars.driving import params
from wartable.games.brikwars.driving.course import Leg
from wartable.games.brikwars.driving.forecast import MISHAPS, Forecast, forecast
from wartable.games.brikwars.driving.handling import driven_by, handling, must_move
from wartable.games.brikwars.driving.order import course_in, undrivable
from wartable.games.brikwars.driving.speed import course_of, speed_of
from wartable.games.brikwars.driving.steering import (
    HARSHLY,
    STRAIGHT,
    TOWARD,
    declared_speed,
    legs_of,
    ways_to_steer,
)
from wartable.games.brikwars.driving.surfaces import FLOATING
from wartable.games.brikwars.flying.flight import FLIGHT
from wartable.games.brikwars.flying.heights import medium_of
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.presenter import fleet, moves
from wartable.games.brikwars.presenter.general import CROSSHAIR
from wartable.games.brikwars.presenter.hulls import clockwise, strokes
from wartable.games.brikwars.presenter.position import Position
from wartable.games.brikwars.presenter.sketch import TABLE, Sketch
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches, percent
from wartable.scene import Group, Hotspot, Node, table
from wartable.scene.dock import Button
from wartable.scene.drafts import Draft
from wartable.tabletop import Point, ahead, bearing, turn
from wartable.tabletop.measuring import PLACES, rounded

_COURSE_KEYS = ("speed", "steer", "to", "path")
_FAN = (-150, -110, -80, -55, -35, -17, 0, 17, 35, 55, 80, 110, 150)
_ASTERN = 140
"""A point this many degrees off the bow may be quicker to back up to."""
_NEAR = 0.75
"""Inches by which a course may miss its point and still have got there."""


def at_the_wheel(battle: Battle, unit: str) -> str:
    """The machine that a unit may drive now, if there is one and it can move."""
    machine = driven_by(battle, unit)
    if not machine or undrivable(battle, machine):
        return ""
    helm = handling(battle, machine)
    return machine if helm.drive.driven or helm.speed else ""


def is_needed(battle: Battle, unit: str) -> bool:
    """It drives a machine that is under way, and so gets out only when told to."""
    machine = driven_by(battle, unit)
    return bool(machine and (battle.things[machine].aloft or speed_of(battle, machine)))


def steered(battle: Battle, draft: Answer, goal: Point, way: str = "") -> Answer:
    """The order that ends nearest to a point. It keeps the draft's climb, depth and daring."""
    machine = battle.carrier(draft["unit"])
    order = {key: it for key, it in draft.items() if key not in _COURSE_KEYS}
    helm, thing = handling(battle, machine, order), battle.things[machine]
    goal, ways = rounded(battle.table.clamp(goal)), ways_to_steer(battle, helm)
    way = next(it for it in (way or str(draft.get("steer")), TOWARD, STRAIGHT) if _aims(it, ways))
    order |= {"steer": way} if way == STRAIGHT else {"steer": way, "to": list(goal)}
    speeds = [declared_speed(battle, helm, {"steer": way, "to": goal})]
    if helm.slowest < 0 and abs(turn(thing.facing, bearing(thing.at, goal))) > _ASTERN:
        speeds.insert(0, helm.nearest(-math.dist(thing.at, goal)))
    orders = [{**order, "speed": round(each, PLACES)} for each in speeds]
    return min(orders, key=lambda it: _miss(course_in(battle, machine, it), goal))


def _aims(way: str, ways: tuple[str, ...]) -> bool:
    return way in ways and (way in (TOWARD, HARSHLY) or TOWARD not in ways)


def _miss(seen: Forecast, goal: Point) -> float:
    return max(_NEAR, math.dist(seen.end.at, goal))


@lru_cache(maxsize=32)
def reach(position: Position, machine: str) -> tuple[Node, ...]:
    """The ends of its fastest courses: with ordinary turns, and under that with Harsh Turns."""
    battle = position.battle
    helm, at = handling(battle, machine), battle.things[machine].at
    speed = helm.fastest if helm.fastest > 0 else helm.slowest
    onward = course_of(battle, machine) if helm.speed else battle.things[machine].facing
    nodes: list[Node] = []
    for way, style in ((HARSHLY, "area daring"), (TOWARD, "area")):
        if way in ways_to_steer(battle, helm) and speed and helm.drive.medium != "train":
            goals = (ahead(at, onward + aside, 2 * abs(speed)) for aside in _FAN)
            plans = (legs_of(battle, helm, speed, {"steer": way, "to": goal}) for goal in goals)
            legal = (legs for legs in plans if not isinstance(legs, Refusal))
            seen = [_over_open_ground(at, legs, min(abs(speed), helm.furthest)) for legs in legal]
            points = *seen[0], *[each[-1] for each in seen[1:-1]], *reversed(seen[-1])
            nodes.append(strokes(map(battle.table.clamp, points), style=style, closed=True))
    return tuple(nodes)


def _over_open_ground(start: Point, legs: tuple[Leg, ...], left: float) -> list[Point]:
    """The legs have inches to spare for going downhill."""
    points = [start]
    for leg in legs:
        run = min(leg.inches, left)
        points.append(ahead(points[-1], leg.heading, run * leg.stretch))
        left -= run
    return points


def verb(battle: Battle, machine: str) -> str:
    thing, drive = battle.things[machine], battle.profile(machine).drive
    assert drive
    afloat = drive.medium in FLOATING
    return "fly" if thing.aloft else "sail" if afloat else "walk" if drive.legged else "drive"


def driving_hint(battle: Battle, machine: str, *, armed: bool) -> str:
    helm = handling(battle, machine)
    least, most = inches(max(0, helm.slowest)), inches(helm.fastest)
    span = f"{least} to {most}" if helm.slowest > 0 else f"up to {most}"
    first = "Fire after moving." if must_move(battle, machine) else "It cannot move after firing."
    return f"Tap a place or drag to {verb(battle, machine)} {span}. {first * armed}".strip()


def warn_of_runaways(sketch: Sketch, seat: int) -> None:
    """Where the machines that have had no order will come to grief if the turn ends."""
    battle, doomed = sketch.battle, []
    for name in battle.machines():
        if battle.things[name].seat == seat and must_move(battle, name):
            seen = course_in(battle, name, {})
            if trouble := _trouble(battle, name, seen):
                doomed.append(name)
                sketch.below.append(moves.trail([point.at for point in seen.route.points]))
                sketch.styles[name], sketch.notes[name] = "endangered", [(trouble, "danger")]
    if doomed:
        sketch.hint = f"With no order, {series(doomed, 'and')} will run straight on into trouble."


def _trouble(battle: Battle, machine: str, seen: Forecast) -> str:
    why, other = seen.halt
    if why == "collision":
        return f"⚠ Hits {battle.label(other)}"
    if why not in MISHAPS:
        return ""
    label, where, _ = MISHAPS[why]
    falls = why == "edge" and battle.things[machine].aloft and medium_of(battle, machine) == "flyer"
    return f"⚠ {'Comes down' if falls else label} {where.format(other and battle.label(other))}"


def sketch_drive(sketch: Sketch, unit: str, answer: Answer, send: Hotspot | None) -> None:
    battle, machine = sketch.battle, sketch.battle.carrier(unit)
    seen = course_in(battle, machine, answer)
    speed = declared_speed(battle, handling(battle, machine, answer), answer)
    goal = (answer["to"][0], answer["to"][1]) if "to" in answer else None
    _sketch_course(sketch, machine, seen, f"Speed {inches(speed)}", goal, send)
    sketch.hint = f"Tap the ghost or Confirm to {verb(battle, machine)}. Drag it to steer."
    if goal and _miss(seen, goal) > _NEAR and seen.halt.why == "done":
        sketch.hint = "That is as near as it can get. Tap the ghost to go, or drag it."


def daring(battle: Battle, unit: str, answer: Answer) -> Iterator[Button]:
    """A switch between ordinary and Harsh Turns, if they would make a difference."""
    machine, harsh = battle.carrier(unit), answer.get("steer") == HARSHLY
    if "to" in answer and HARSHLY in ways_to_steer(battle, handling(battle, machine, answer)):
        goal = answer["to"][0], answer["to"][1]
        other = steered(battle, answer, goal, TOWARD if harsh else HARSHLY)
        seen = course_in(battle, machine, answer if harsh else other)
        if harsh or seen.gambles:
            label = "Make ordinary turns" if harsh else "Make Harsh Turns, twice as tight"
            hotspot = Hotspot(label, other, focus="", key="h")
            yield Button(
                "Harsh Turns", f"{percent(seen.chance)} to hold", hotspot, "chosen" * harsh
            )


def trims(battle: Battle, unit: str, draft: Draft) -> Iterator[Button]:
    """The ways to climb, dive, take off and land. Each keeps the point that is steered for."""
    answer, machine = draft.answer, battle.carrier(unit)
    goal = answer.get("to") or course_in(battle, machine, answer).end.at
    flights = draft.options(FLIGHT)
    ways: list[tuple[str, str, Answer]] = [
        (str(each.value).replace("-", " ").capitalize(), "this move", {FLIGHT: each.value})
        for each in flights
        if len(flights) > 1
    ]
    if isinstance(depth := draft.params.get(DEPTH), Distance):
        for title, to in (("Dive", depth.high), ("Rise", depth.low)):
            ways += [(title, f"to {inches(to)} deep", {DEPTH: to})] * (to != depth.default)
    for title, detail, change in ways:
        wanted = steered(battle, answer | change, (goal[0], goal[1]))
        chosen = "chosen" * (change.items() <= answer.items())
        yield Button(title, detail, Hotspot(title, wanted, focus=""), chosen)


def sketch_steering(sketch: Sketch, decision: Decision, answer: Answer | None) -> None:
    """The rest of a move, after a skid or at a speed that is forced on it."""
    paths = (it for action in decision.actions for it in action.params)
    path = next((it for it in paths if isinstance(it, params.Path)), None)
    sketch.hint = "It cannot stop now! Tap where it should head."
    if path and answer:
        helm, wanted = path.helm({}), {**answer, "steer": answer["action"]}
        legs = legs_of(sketch.battle, helm, helm.fastest, wanted, path.progress)
        if not isinstance(legs, Refusal):
            seen = forecast(sketch.battle, helm, helm.fastest, legs, path.progress)
            send = Hotspot("Go ahead", answer, send=True)
            _sketch_course(sketch, helm.machine, seen, inches(seen.run.gone), None, send)
            sketch.hint = "Tap the ghost or Confirm. Drag it to steer."


def _sketch_course(
    sketch: Sketch, name: str, seen: Forecast, text: str, goal: Point | None, send: Hotspot | None
) -> None:
    battle, end, (why, other) = sketch.battle, seen.end, seen.halt
    hulls = [each.corners for each in seen.swept]
    sides = (
        clockwise([a[n - 1], a[n], b[n], b[n - 1]]) for a, b in pairwise(hulls) for n in range(4)
    )
    sketch.below.append(strokes(*map(clockwise, hulls), *sides, style="swept", closed=True))
    sketch.below.append(moves.trail([point.at for point in seen.route.points]))
    sketch.styles[name] = "active leaving"
    if goal and _miss(seen, goal) > _NEAR:
        sketch.above.append(table.grip(goal, CROSSHAIR, "overlay"))
    moved = replace(battle.things[name], at=end.at, facing=end.facing)
    nodes, style = fleet.machine(battle, name, moved, ghost=True), fleet.style(battle, name)
    sketch.above.append(Group(nodes, *end.at, handle=TABLE, hotspot=send, style=f"{style} ghost"))
    labels = [(text, "")]
    if (rise := seen.run.z - battle.things[name].z) and abs(rise) > STORY / 2:
        labels.append((f"{'▲ Up' if rise > 0 else '▼ Down'} {inches(abs(rise))}", "altitude"))
    if why == "collision":
        sketch.styles[other] = "endangered"
    if trouble := _trouble(battle, name, seen):
        labels.append((trouble, "danger"))
    if seen.run.gone and moves.threats(sketch, name, seen.route):
        labels.append(("⚠ Under fire", "danger"))
    side = 1 if end.at[1] > battle.things[name].at[1] + 2 else -1  # Clear of the course.
    edge = end.at[0], side * (max(side * y for _, y in end.corners) + 0.3)
    words = [table.label(edge, *it, below=side * (11 + 19 * n)) for n, it in enumerate(labels)]
    for each in seen.gambles:
        fate = "rolls over" if each.rolls else "skids"
        risk = f"{percent(each.chance)}, or it {fate}" if len(seen.gambles) < 3 else ""
        words.append(table.label(each.at, risk or percent(each.chance), "odds aimed", size=11))
    sketch.above.append(Group(tuple(words), style="overlay"))
