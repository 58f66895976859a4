"""The geometry of games that are played with a tape measure. It imports nothing of ours."""

from wartable.tabletop.measuring import (
    Point,
    ahead,
    along,
    bearing,
    direction,
    gap,
    in_arc,
    overlap,
    ray_meets,
    shifted,
    turn,
    vector,
    within,
    within_angle,
)
from wartable.tabletop.regions import Region
from wartable.tabletop.shapes import Circle, Obstacle, Polygon, Rectangle, Zone
from wartable.tabletop.survey import Survey
from wartable.tabletop.sweeps import first_contact, first_within, last_clear, last_on_table

__all__ = [
    "Circle",
    "Obstacle",
    "Point",
    "Polygon",
    "Rectangle",
    "Region",
    "Survey",
    "Zone",
    "ahead",
    "along",
    "bearing",
    "direction",
    "first_contact",
    "first_within",
    "gap",
    "in_arc",
    "last_clear",
    "last_on_table",
    "overlap",
    "ray_meets",
    "shifted",
    "turn",
    "vector",
    "within",
    "within_angle",
]
