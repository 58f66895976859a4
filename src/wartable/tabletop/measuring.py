"""Points, headings and ranges, and the only tolerances in the project.

Lengths are inches. x runs east and y south, as on a screen. A heading is degrees clockwise from
east, so 90 is south. Whatever is exactly at a limit is within it, and bases that touch do not
overlap.
"""

import math

Point = tuple[float, float]
"""A position or a vector."""

TOLERANCE = 1e-9
"""Lengths this close are equal. It is far above rounding error, and far below PLACES."""
ANGLE_TOLERANCE = 1e-7
PLACES = 3
"""The decimals that are kept of a length or angle that a player gives."""
FARTHEST = 10_000.0
"""No coordinate that a player or a file gives may be larger."""

_CARDINAL: dict[float, Point] = {0: (1.0, 0.0), 90: (0.0, 1.0), 180: (-1.0, 0.0), 270: (0.0, -1.0)}


def direction(heading: float) -> Point:
    """The unit vector of a heading; exact for the four cardinal ones."""
    radians = math.radians(heading)
    return _CARDINAL.get(heading % 360) or (math.cos(radians), math.sin(radians))


def ahead(start: Point, heading: float, length: float) -> Point:
    x, y = direction(heading)
    return start[0] + x * length, start[1] + y * length


def shifted(point: Point, vector: Point) -> Point:
    return point[0] + vector[0], point[1] + vector[1]


def vector(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def along(start: Point, end: Point, fraction: float) -> Point:
    """The point this fraction of the way from `start` to `end`."""
    if fraction == 1:
        return end
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def bearing(start: Point, end: Point) -> float:
    """The heading from `start` to `end`, from 0 up to 360."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360 % 360


def turn(heading: float, new_heading: float) -> float:
    """The shorter turn from one heading to another: -180 to 180, clockwise positive."""
    return (new_heading - heading + 180) % 360 - 180


def within_angle(heading: float, middle: float, spread: float) -> bool:
    """Whether `heading` is no more than `spread` either side of `middle`."""
    return abs((heading - middle + 180) % 360 - 180) <= spread + ANGLE_TOLERANCE


def gap(a: Point, a_radius: float, b: Point, b_radius: float) -> float:
    """The distance between the edges of two round bases; 0 if they touch or overlap."""
    between = math.dist(a, b) - a_radius - b_radius
    return between if between > TOLERANCE else 0.0


def overlap(a: Point, a_radius: float, b: Point, b_radius: float) -> bool:
    return math.dist(a, b) < a_radius + b_radius - TOLERANCE


def within(length: float, limit: float) -> bool:
    """At most `limit`. For "at least", swap the arguments."""
    return length <= limit + TOLERANCE


def in_arc(origin: Point, middle: float, width: float, target: Point) -> bool:
    """Whether `target` lies in an arc `width` degrees wide. The origin is in every arc."""
    return (
        width >= 360
        or within_angle(bearing(origin, target), middle, width / 2)
        or math.dist(origin, target) <= TOLERANCE
    )


def ray_meets(origin: Point, heading: float, centre: Point, radius: float) -> bool:
    """Whether the ray from `origin` crosses or touches a round base."""
    x, y = direction(heading)
    dx, dy = vector(origin, centre)
    in_front = dx * x + dy * y > 0
    return within(abs(dx * y - dy * x) if in_front else math.hypot(dx, dy), radius)


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    px, py = point[0] - start[0], point[1] - start[1]
    squared = dx * dx + dy * dy
    fraction = (px * dx + py * dy) / squared if squared else 0.0
    fraction = 0.0 if fraction <= 0 else 1.0 if fraction > 1 else fraction
    return math.hypot(px - dx * fraction, py - dy * fraction)


def rounded(point: Point) -> Point:
    return round(point[0], PLACES), round(point[1], PLACES)
