"""Terrain from the lowest up, and the stories on which each part of a building is in view."""

import math
from collections.abc import Callable, Iterator, Mapping

from wartable.games.brikwars.buildings.cutting import middle_line
from wartable.games.brikwars.buildings.structure import PART
from wartable.games.brikwars.field.land import level_of
from wartable.games.brikwars.pieces import Feature, Piece, mark_of
from wartable.games.brikwars.presenter import terrain
from wartable.games.brikwars.presenter.hulls import slab, strokes
from wartable.games.brikwars.state import Battle
from wartable.scene import Floor, Group, Node, Text, table
from wartable.tabletop import ahead, along, bearing

Span = tuple[int, int] | None
"""The lowest and the highest level at which something is in view; None for all."""

TOP = 999
_OVER_WALLS = {"floor": 2, "stairs": 3, "ladder": 3}
"""The order of drawing among features of one height."""


class Stories:
    """The levels of a battle's buildings, counted in full stories above the table."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.levels = battle, dict[tuple[str, int], int]()
        self.rooms = set[int]()
        for room in battle.terrain.values():
            if room.role == "room" and (mark := mark_of(room, PART)):
                self.levels[mark.of, mark.turns] = level_of(room.base)
                self.levels.setdefault((mark.of, mark.turns + 1 or 1), level_of(room.height))
                self.rooms.add(level_of(room.base))

    def floors(self) -> tuple[Floor, ...]:
        found = sorted({0, *self.levels.values()}) if self.levels else []
        return tuple([Floor(level, *_named(level, roof=level == found[-1])) for level in found])

    def of_feature(self, feature: Feature) -> Span:
        mark = mark_of(feature, PART)
        level = self.levels.get((mark.of, mark.turns)) if mark else None
        if level is None:
            return (level_of(feature.height), TOP) if feature.base > 0 and not mark else None
        return (level, level) if level < 0 else (level + (feature.role == "lintel"), TOP)

    def of_piece(self, piece: Piece) -> Span:
        """Under a roof it is in view on its own story alone."""
        assert not isinstance(piece, Feature)
        land, level = self.battle.land, level_of(piece.z)
        if not self.levels:
            return None
        if land.ceiling(piece.at, piece.z):
            return level, level
        indoors = any(room.contains(piece.at) for room in land.rooms)
        return (level, TOP) if indoors and level > 0 else None


def _named(level: int, *, roof: bool) -> tuple[str, str]:
    if roof and level > 0:
        return "Top", "Show the roofs"
    if level < 0:
        return f"−{-level}", f"Show cellar {-level}"
    return (f"+{level}", f"Show the story {level} up") if level else ("G", "Show the ground story")


def layers(
    features: Mapping[str, Feature],
    span_of: Callable[[Feature], Span],
    top: Callable[[str, Feature, Span], Node],
) -> Iterator[Node]:
    """All the sides of one height go under its tops, so walls have no seams."""
    levels: dict[tuple[float, int, tuple[int, ...]], list[str]] = {}
    for name, feature in features.items():
        if feature.role == "room" and feature.base > 0:
            continue
        low = feature.role in ("room", "doorway")
        height = feature.base + 0.01 * (feature.role != "room") if low else feature.height
        rank = _OVER_WALLS.get(feature.role, int(not terrain.sloping(feature)))
        levels.setdefault((round(height, 4), rank, span_of(feature) or ()), []).append(name)
    for names in (levels[each] for each in sorted(levels)):
        span = span_of(features[names[0]])
        if raised := [features[name] for name in names if _has_sides(features[name])]:
            yield Group(terrain.flanks(raised), style="underlay", floors=span)
        if pools := [features[name] for name in names if look(features[name]) == "liquid flat"]:
            shores = tuple([table.outline(each.outline, "shore") for each in pools])
            yield Group(shores, style="underlay liquid", floors=span)
        yield from (top(name, features[name], span) for name in names)


def _has_sides(feature: Feature) -> bool:
    flat = feature.role in ("room", "doorway", "stairs", "ladder", "floor", "paving")
    return not flat and feature.height != feature.base


def look(feature: Feature) -> str:
    if feature.role:
        return f"{terrain.material(feature)} is-{feature.role}"
    shape = "sloping" if terrain.sloping(feature) else "" if feature.height else "flat"
    return f"{terrain.material(feature)} {shape}".strip()


def top_nodes(feature: Feature) -> tuple[Node, ...]:
    corners = feature.outline.corners
    if feature.role in ("stairs", "ladder") and len(corners) == 4:
        a, b, c, d = corners
        treads = [(along(a, d, n / 5), along(b, c, n / 5)) for n in range(1, 5)]
        sign = Text(*along(a, c, 0.5), "↕", 0.8, "middle", style="tag")
        return table.outline(feature.outline, "top"), strokes(*treads, style="treads"), sign
    if feature.role == "doorway":
        hinge, latch = middle_line(feature.outline)
        swung = ahead(hinge, bearing(hinge, latch) - 70, min(1.2, math.dist(hinge, latch)))
        return table.outline(feature.outline, "top"), strokes((hinge, swung), style="leaf")
    if feature.role == "door":
        # The step shows where the door is when a roof hides it.
        return strokes(middle_line(feature.outline), style="doorstep"), *terrain.top(feature)
    if feature.role == "paving" and len(corners) == 4:
        return table.outline(feature.outline, "top"), _markings(feature)
    return terrain.top(feature)


def _markings(paving: Feature) -> Node:
    ends = middle_line(paving.outline)
    if paving.name.rstrip("0123456789 ").endswith("runway"):
        return strokes(ends, style="centre-line")
    return Text(*along(*ends, 0.5), "H", math.dist(*ends) * 0.6, "middle", style="pad")


def breach(ruin: Feature) -> Iterator[Node]:
    """Where a wall or a floor was torn out: scorched, with the last bricks standing."""
    yield table.outline(ruin.outline, "scar")
    if "wall" in ruin.flags and len(ruin.outline.corners) == 4:
        a, b = middle_line(ruin.outline)
        for number, share in enumerate((0.06, 0.2, 0.55, 0.82, 0.95)):
            x, y = ahead(along(a, b, share), bearing(a, b) + 90, (0, 0.2, -0.3, 0.25, 0)[number])
            brick = slab(0, 0, 0.38, 0.2, "top", 0.02)
            yield Group((brick,), round(x, 2), round(y, 2), round(bearing(a, b)) + number * 37)
