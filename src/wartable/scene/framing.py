"""Choosing what the camera follows on a measured table, and pointing to what it leaves out."""

import math
from collections.abc import Iterator, Sequence

from wartable.scene.nodes import Group
from wartable.scene.table import Frame, label
from wartable.scene.text_map import heading_arrow
from wartable.tabletop import Point, bearing

EDGE = 2
"""Inches beyond the table that may be shown."""

_STEP = 4
"""A frame's sides are multiples of this, so that a small move seldom shifts the camera."""


def span(low: float, high: float, least: float, limit: float) -> tuple[float, float]:
    """One dimension of a frame that holds `low` to `high`, is `least` long and ends by `limit`."""
    low, high = min(max(low, -EDGE), limit), max(min(high, limit), -EDGE)
    spare = max(0, least - (high - low)) / 2
    low, high = math.floor((low - spare) / _STEP) * _STEP, math.ceil((high + spare) / _STEP) * _STEP
    return max(-EDGE, min(low, limit - least)), min(limit, max(high, least - EDGE))


def signpost(frame: Frame, places: Sequence[Point], name: str, style: str) -> Iterator[Group]:
    """A `signpost` to the nearest of some places, if the frame has none of them."""
    left, top, right, bottom = frame
    middle, inset = ((left + right) / 2, (top + bottom) / 2), (right - left) / 7
    if places and not any(left <= x <= right and top <= y <= bottom for x, y in places):
        x, y = min(places, key=lambda place: math.dist(place, middle))
        at = min(max(x, left + inset), right - inset), min(max(y, top + 1), bottom - 1)
        text = f"{name} {heading_arrow(bearing(middle, (x, y)))}"
        yield label(at, text, f"signpost {style}", size=11)
