"""The baseplate and its terrain. A top has its true outline, and the sides hang down from it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wartable.games.brikwars.field.land import is_slope
from wartable.games.brikwars.pieces import BRIK, Feature, mark_of
from wartable.games.brikwars.presenter.hulls import clockwise
from wartable.scene import Box, Group, Node, Path, Sprite, Text, table
from wartable.tabletop import Point, ahead, along, direction, shifted
from wartable.tabletop.solids import Solid

_DROP = 0.12, 0.24
"""How far east and south of a top its foot is drawn, for each inch of height."""

_TALLEST = 4
"""Inches. What is taller is drawn as if it were this high."""

_BRICK = 2 / 3
_PLATE = 12
_WIDEST_TREE = 3.5
_GROUNDS = ("lava", "liquid", "swamp", "snow", "slippery", "volcanic")
_MATERIALS = {
    "foliage": ("tree", "hedge", "woods", "forest", "bush", "orchard"),
    "timber": ("wood", "fence", "timber", "palisade", "barricade", "bridge", "hut", "crate"),
    "sand": ("sand", "dune", "island", "road", "track", "hay"),
    "turf": ("hill", "mound", "ridge", "knoll", "bank", "slope"),
    "clay": ("piled", "brick", "house", "ruin", "barn"),
}
"""By the words in a name. Anything else is stone."""
_FITTINGS = {"window": "glazing", "paving": "tarmac", "earth": "turf"} | dict.fromkeys(
    ("door", "doorway", "stairs", "ladder"), "timber"
)


@lru_cache(maxsize=16)
def baseplate(width: float, height: float) -> tuple[Node, ...]:
    rim = Box(0.15, 0.3, width, height, 0.2, style="rim")
    return rim, *table.backdrop(width, height, _PLATE), Box(0, 0, width, height, style="studs")


def material(feature: Feature) -> str:
    if feature.role in _FITTINGS:
        return _FITTINGS[feature.role]
    name = "" if "paved" in feature.flags else feature.name.lower()
    by_name = (kind for kind, words in _MATERIALS.items() if any(word in name for word in words))
    ground = next((flag for flag in _GROUNDS if flag in feature.flags), "")
    ground = ground or "foliage" * ("forest" in feature.flags)
    return ground or next(by_name, "timber" if "flammable" in feature.flags else "stone")


def brix(inches: float) -> str:
    return f"{round(inches / BRIK, 1):g}"


def sloping(feature: Feature) -> bool:
    return is_slope(feature.flags)


def flanks(features: Sequence[Feature]) -> tuple[Node, ...]:
    """What lies under their tops: one shadow, then their faces from the farthest to the nearest."""
    drawn = sorted(map(_sides, features), key=lambda each: each[0])
    return Path("".join([it for _, it, _ in drawn]), style="shade"), *[it for _, _, it in drawn]


@lru_cache(maxsize=2048)
def _sides(feature: Feature) -> tuple[float, str, Group]:
    """How near it is, its shadow, and the courses of bricks that face the viewer."""
    solid, faces, joints, shade = _solid(feature), [], list[str](), []
    for a, b in _seen_edges(feature):
        high = max(solid.top(a), solid.top(b))
        faces.append(_closed(a, b, _below(b, solid.top(b)), _below(a, solid.top(a))))
        cast = a, b, _below(b, solid.top(b), 1.7), _below(a, solid.top(a), 1.7)
        shade.append(_closed(*clockwise(list(cast))))
        joints += _courses(a, b, high) if high and not solid.ramp else ()
    nodes = (
        Path("".join(faces), style="face"),
        Path("".join(joints), style="joints"),
    )
    bricks = Group(() if _tree_girth(feature) else nodes, style=material(feature))
    return sum(solid.centre), "".join(shade), bricks


@lru_cache(maxsize=2048)
def top(feature: Feature) -> tuple[Node, ...]:
    solid, wall = _solid(feature), "wall" in feature.flags
    nodes = [table.outline(feature.outline, "top")]
    if wall and feature.role not in ("door", "window"):
        a, b, c, d = (*feature.outline.corners, *feature.outline.corners)[:4]
        ends = along(a, d, 0.5), along(b, c, 0.5)
        inset = 1 / 6 / max(1 / 3, math.dist(*ends))
        nodes.append(table.line((along(*ends, inset), along(*ends, 1 - inset / 2)), "knobs"))
    elif "track" in feature.flags and len(feature.outline.corners) == 4:
        nodes.append(Group(tuple(_track(feature))))
    elif not wall:
        nodes.append(table.outline(feature.outline, "texture"))
    if solid.ramp:
        nodes.append(Path("".join(_chevrons(solid, feature)), style="chevrons"))
    elif girth := _tree_girth(feature):
        (x, y), size = solid.centre, round(girth * 1.7 + 1, 2)
        nodes.append(Sprite("brikwars-tree", round(x, 2), round(y - size / 5, 2), size, size))
    if cracks := mark_of(feature, "permanent-damage"):
        nodes.append(_cracks(solid, feature, cracks.amount))
    return (*nodes, *_height(solid, feature))


def _track(feature: Feature) -> Iterator[Path]:
    a, b, c, d = feature.outline.corners
    count = math.ceil(math.dist(a, b) / _BRICK)
    shares = [(n + 0.5) / count for n in range(count)]
    sleepers = "".join(_open(along(a, b, share), along(d, c, share)) for share in shares)
    rails = "".join(_open(along(a, d, share), along(b, c, share)) for share in (0.2, 0.8))
    yield Path(sleepers, style="sleepers")
    yield from (Path(rails, style=style) for style in ("rails edge", "rails"))


def _tree_girth(feature: Feature) -> float:
    """0 for what is not drawn as a single tree."""
    box = feature.outline.bounds
    girth = max(box.right - box.left, box.bottom - box.top)
    tall = feature.height > 2 * BRIK and "wall" not in feature.flags
    return (
        girth
        if tall and not feature.role and girth < _WIDEST_TREE and material(feature) == "foliage"
        else 0
    )


def _height(solid: Solid, feature: Feature) -> Iterator[Node]:
    """A platform is marked with its height in Brix, since that decides what can be climbed."""
    left, north, right, south = solid.box
    roomy = min(right - left, south - north) >= 1.8 and solid.contains(solid.centre)
    platform = feature.height and not solid.ramp and "wall" not in feature.flags
    if roomy and platform and not feature.role and material(feature) != "foliage":
        yield Text(*solid.centre, f"▲{brix(feature.height)}", 0.62, "middle", style="height")


def _solid(feature: Feature) -> Solid:
    downhill = feature.downhill if sloping(feature) and feature.height else None
    return Solid("", feature.outline, feature.height - feature.base, downhill)


def _seen_edges(feature: Feature) -> Iterator[tuple[Point, Point]]:
    edges = list(feature.outline.edges())
    winding = sum(a[0] * b[1] - b[0] * a[1] for a, b in edges)
    for a, b in edges:
        if ((b[1] - a[1]) * _DROP[0] - (b[0] - a[0]) * _DROP[1]) * winding > 0:
            yield a, b


def _below(point: Point, height: float, times: float = 1) -> Point:
    depth = min(max(height, 0), _TALLEST)
    return shifted(point, (_DROP[0] * depth * times**2, _DROP[1] * depth * times))


def _courses(a: Point, b: Point, height: float) -> Iterator[str]:
    """Two Brix to a course, which is as fine as can be seen."""
    height = min(height, _TALLEST)
    count, bricks = max(1, round(height / BRIK / 2)), max(1, round(math.dist(a, b) / _BRICK))
    for course in range(count):
        upper, lower = height * course / count, height * (course + 1) / count
        yield _open(_below(a, lower), _below(b, lower))
        for brick in range(min(bricks, 80)):
            joint = along(a, b, (brick + course % 2 / 2) / bricks)
            yield _open(_below(joint, upper), _below(joint, lower))


def _chevrons(solid: Solid, feature: Feature) -> Iterator[str]:
    """They point uphill, and are doubled on a steep slope."""
    left, north, right, south = solid.box
    pitch, (dx, dy) = max(1.5, (right - left + south - north) / 12), direction(feature.downhill)
    columns, rows = max(1, round((right - left) / pitch)), max(1, round((south - north) / pitch))
    for column in range(columns):
        for row in range(rows):
            x = left + (right - left) * (column + 0.5) / columns
            y = north + (south - north) * (row + 0.5) / rows
            for step in (-0.15, -0.4) if "steep" in feature.flags else (-0.15,):
                tip = x + dx * step, y + dy * step
                wings = [ahead(tip, feature.downhill + turn, 0.42) for turn in (-50, 50)]
                yield _open(wings[0], tip, wings[1]) if all(map(solid.contains, wings)) else ""


def _cracks(solid: Solid, feature: Feature, damage: float) -> Node:
    """They run from the middle of its top down its sides, and multiply as the damage grows."""
    count, strokes = min(5, 1 + int(damage // 4)), []
    a, b = max(_seen_edges(feature), key=lambda edge: math.dist(*edge))
    for crack in range(count):
        share, sway = (crack + 0.5) / count, 0.12 / math.dist(a, b)
        brink = along(a, b, share)
        points = [along(brink, solid.centre, 0.9), brink]
        for step in (1, 2, 3):
            foot = along(a, b, share + sway * (-1) ** (step + crack))
            points.append(_below(foot, solid.top(foot) * step / 3))
        strokes.append(_open(*points))
    return Path("".join(strokes), style="cracks")


def _open(*points: Point) -> str:
    return "M" + "L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in points)


def _closed(*points: Point) -> str:
    return f"{_open(*points)}Z"
