"""A round base moving in a straight line. Results are fractions of the way from start to end.

`reach` is the distance between centres at which two things meet: the sum of their radii, plus a
range if there is one.
"""

import math
from collections.abc import Iterable

from wartable.tabletop.measuring import TOLERANCE, Point, along, distance_to_segment, within


def first_contact(start: Point, end: Point, centre: Point, reach: float) -> float | None:
    """Where the mover must stop to touch a base without overlapping it.

    Grazing it, ending just against it and moving away from it are no contact.
    """
    closing = (end[0] - start[0]) * (centre[0] - start[0]) + (end[1] - start[1]) * (
        centre[1] - start[1]
    )
    if closing <= 0 or distance_to_segment(centre, start, end) >= reach - TOLERANCE:
        return None
    return _entry(start, end, centre, reach)


def first_within(start: Point, end: Point, centre: Point, reach: float) -> float | None:
    """Where the mover is first within `reach`, the limit included: 0 if it starts there."""
    if within(math.dist(start, centre), reach):
        return 0.0
    if not within(distance_to_segment(centre, start, end), reach):
        return None
    return _entry(start, end, centre, reach)


def last_clear(start: Point, end: Point, bases: Iterable[tuple[Point, float]]) -> float:
    """The last point at which the mover overlaps none of these (centre, reach); at worst 0."""
    near = [base for base in bases if distance_to_segment(base[0], start, end) < base[1]]
    fraction, point = 1.0, end
    while fraction > 0 and start != end:
        for centre, reach in near:
            if math.dist(point, centre) < reach - TOLERANCE:
                fraction = _entry(start, end, centre, reach)
                point = along(start, end, fraction)
                break
        else:
            break
    return fraction


def last_on_table(start: Point, end: Point, radius: float, width: float, height: float) -> float:
    """Where a base that starts on the table must stop to stay wholly on it."""
    fraction = 1.0
    for here, there, size in ((start[0], end[0], width), (start[1], end[1], height)):
        if there < radius - TOLERANCE and there < here:
            fraction = min(fraction, (radius - here) / (there - here))
        elif there > size - radius + TOLERANCE and there > here:
            fraction = min(fraction, (size - radius - here) / (there - here))
    return max(0.0, fraction)


def _entry(start: Point, end: Point, centre: Point, reach: float) -> float:
    """Where the line comes to `reach`, or closest to it, kept between 0 and 1."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    cx, cy = centre[0] - start[0], centre[1] - start[1]
    length = math.hypot(dx, dy)
    abeam, aside = (cx * dx + cy * dy) / length, (cx * dy - cy * dx) / length
    half_chord = math.sqrt(max(0.0, (reach - aside) * (reach + aside)))
    return min(1.0, max(0.0, (abeam - half_chord) / length))
