"""The moves that are worth trying, and how safe each one is."""

import math
from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.movement.course import Course, acceleration, drifted, lost_at, plot
from wartable.games.brikspace.state import Battle
from wartable.tabletop import Point, ahead, bearing, turn
from wartable.tabletop.measuring import PLACES

_COMPASS = 12
_MARGIN = 1.5
"""Inches to keep between the table's edge and where a craft could stop."""
_CRASH = 0.3

Mark = tuple[Point, float]
"""A centre, and how far from it the craft would like to end its move."""


def courses(battle: Battle, craft: Craft, marks: list[Mark]) -> list[Course]:
    """Coasting and burns all round, and those that face, strike or draw up to each mark."""
    start, most = drifted(craft), acceleration(battle, craft, craft.facing)
    astern = bearing(craft.velocity, (0, 0)) if any(craft.velocity) else craft.facing
    facings = [bearing(start, centre) for centre, _ in marks] or [craft.facing]
    burns = [(facing, 0.0) for facing in facings]
    if most:
        headings = [astern + 360 * step / _COMPASS for step in range(_COMPASS)] + facings
        for mark in marks:
            headings += [*_through(craft, most, mark[0]), *_alongside(start, most, mark)]
        burns += [(heading, most) for heading in headings]
    if most and battle.rules.move.partial_thrust:
        burns.append((astern, min(most, math.hypot(*craft.velocity))))
        for centre, distance in marks:
            short = math.dist(start, centre) - distance
            burns.append((bearing(start, centre) + 180 * (short < 0), min(most, abs(short))))
    tidy = dict.fromkeys((round(f, 1) % 360, round(thrust, PLACES)) for f, thrust in burns)
    return [plot(battle, {"craft": craft.id, "facing": f, "thrust": thrust}) for f, thrust in tidy]


def _through(craft: Craft, thrust: float, point: Point) -> Iterator[float]:
    """The burn that cancels all sideways drift, so that the path runs straight at a point."""
    line = bearing(craft.at, point)
    askew = math.radians(turn(line, bearing((0, 0), craft.velocity)))
    sideways = math.hypot(*craft.velocity) * math.sin(askew)
    if abs(sideways) <= thrust:
        yield line - math.degrees(math.asin(sideways / thrust))


def _alongside(start: Point, thrust: float, mark: Mark) -> Iterator[float]:
    """The two burns that end at just the mark's distance."""
    centre, distance = mark
    apart = math.dist(start, centre)
    if apart and abs(apart - thrust) < distance < apart + thrust:
        cosine = (apart**2 + thrust**2 - distance**2) / (2 * apart * thrust)
        angle = math.degrees(math.acos(max(-1.0, min(1.0, cosine))))
        yield bearing(start, centre) + angle
        yield bearing(start, centre) - angle


def order(battle: Battle, action: str, course: Course) -> Answer:
    """The answer that plots a course."""
    craft = battle.craft[course.craft]
    answer: Answer = {"action": action, "craft": craft.id, "facing": course.facing}
    if most := acceleration(battle, craft, craft.facing):
        if battle.rules.move.partial_thrust:
            answer["thrust"] = min(most, course.thrust)
        else:
            answer["engines"] = "on" if course.thrust else "off"
    return {**answer, "pivot": course.pivot} if craft.pivot > 0 else answer


def stopping_point(craft: Craft, at: Point, velocity: Point) -> Point:
    """Where braking straight and hard from the next move on would halt it."""
    speed, brakes = math.hypot(*velocity), craft.acceleration + craft.hard_turn
    if brakes <= 0 or not craft.engines:
        return at
    moves = speed // brakes
    return ahead(at, bearing((0, 0), velocity), moves * speed - brakes * moves * (moves + 1) / 2)


def peril(battle: Battle, craft: Craft, at: Point, velocity: Point) -> float:
    """The share of a craft's worth that the edge and the rocks put at risk after such a move."""
    if lost_at(battle, at):
        return 3.0
    stop = stopping_point(craft, at, velocity)
    risk = 0.0
    if battle.rules.table.leaving == "lost":
        table = battle.table
        room = min(stop[0], stop[1], table.right - stop[0], table.bottom - stop[1])
        risk = 2 - 1 / (1 - room / 10) if room < 0 else 0.1 * max(0, 1 - room / _MARGIN)
    rocks = battle.obstacles if stop != at else ()
    crashes = any(rock.first_contact(at, stop, craft.radius) is not None for rock in rocks)
    return risk + _CRASH * crashes
