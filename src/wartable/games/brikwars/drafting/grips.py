"""What the pictures of machines and of buildings have in common."""

import math
from collections.abc import Iterable, Iterator, Sequence

from wartable.forces import SpecField
from wartable.games.brikwars.army.bills import Line
from wartable.scene import Box, Group
from wartable.tabletop import Point, ahead
from wartable.tabletop.measuring import rounded
from wartable.titles.draughtsman import Axis, Grip, Stop

_DIAL, _NOTCH = 1.3, 15
"""Inches and degrees."""
_PLATE = 400


def axis(settings: Sequence[SpecField], key: str, step: float, origin: float = 0) -> Axis:
    setting = next(each for each in settings if each.name == key)
    return Axis(key, origin, step, setting.low, setting.high)


def dial(line: Line, label: str, at: Point) -> Iterator[Grip]:
    """For whatever can be pointed."""
    if "bearing" in line.settings.values:
        stops = [Stop(rounded(ahead(at, n, _DIAL)), {"bearing": n}) for n in range(0, 360, _NOTCH)]
        tip = rounded(ahead(at, line.settings.number("bearing"), _DIAL))
        yield Grip(f"Turn {label}", tip, line.place, stops=tuple(stops), minor=True)


def vacant(places: Iterable[Point], taken: Sequence[Point], room: float) -> Point:
    """The first that is this far from all that are taken, or else the least crowded."""

    def clearance(place: Point) -> float:
        return min([room, *[math.dist(place, each) for each in taken]])

    best, most = (0.0, 0.0), -1.0
    for place in places:
        if (clear := clearance(place)) > most:
            best, most = place, clear
        if clear >= room:
            break
    return best


def baseplate(*, afloat: bool = False) -> Group:
    styles = ("top", "texture") if afloat else ("table", "studs")
    layers = [Box(-_PLATE, -_PLATE, 2 * _PLATE, 2 * _PLATE, style=each) for each in styles]
    return Group(tuple(layers), style="liquid" if afloat else "")
