"""Hulls and running gear, from above: in inches from the middle, with the bow to the east."""

from collections.abc import Iterable, Iterator

from wartable.games.brikwars.designs import Berth, Design
from wartable.games.brikwars.pieces import DOT
from wartable.scene import Box, Disc, Group, Node, Path
from wartable.tabletop import Point

_PROFILES: dict[str, tuple[Point, ...]] = {
    "ground": ((1, 0.72), (0.9, 0.92), (-0.94, 0.92), (-1, 0.8)),
    "treaded": ((1, 0.5), (0.8, 0.74), (-0.9, 0.74), (-1, 0.55)),
    "train": ((1, 0.2), (0.84, 0.92), (-1, 0.92)),
    "boat": ((1, 0), (0.75, 0.6), (0.35, 1), (-0.85, 1), (-1, 0.7)),
    "submarine": ((1, 0.25), (0.88, 0.7), (0.6, 1), (-0.45, 1), (-1, 0.25)),
    "flyer": ((1, 0.08), (0.7, 0.45), (0.2, 0.62), (-0.6, 0.55), (-1, 0.3)),
    "hover": ((1, 0.4), (0.75, 0.9), (-0.4, 0.9), (-1, 0.35)),
    "robot": ((1, 0.45), (0.6, 1), (-0.6, 1), (-1, 0.6)),
}
"""The starboard side, from bow to stern, in shares of half the length and half the width."""

_ALIKE = {
    "ground-propulsion": "wheels",
    "train-propulsion": "wheels",
    "treaded-propulsion": "treads",
    "boat-propulsion": "propeller",
    "submarine-propulsion": "propeller",
    "flyer-propulsion": "jets",
    "jump-jets": "jets",
    "hover-propulsion": "rotors",
}
_MOST_REPEATS = 12
"""Of axles or oars."""


def halves(design: Design) -> Point:
    return max(design.length, 1) * DOT / 2, max(design.width, 1) * DOT / 2


def strokes(*lines: Iterable[Point], style: str, closed: bool = False) -> Path:
    drawn = ("L".join(f"{round(x, 2):g} {round(y, 2):g}" for x, y in line) for line in lines)
    return Path("".join(f"M{each}{'Z' * closed}" for each in drawn), style=style)


def clockwise(corners: list[Point]) -> list[Point]:
    """Parts of one path that wind alike do not cancel where they overlap."""
    edges = zip(corners, [*corners[1:], corners[0]], strict=True)
    return corners if sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) > 0 else corners[::-1]


def slab(x: float, y: float, length: float, width: float, style: str, radius: float = 0.04) -> Box:
    """Centred on the point."""
    figures = (x - length / 2, y - width / 2, length, width, radius)
    left, top, length, width, radius = (round(each, 2) for each in figures)
    return Box(left, top, length, width, radius, style=style)


def disc(x: float, y: float, radius: float, style: str) -> Disc:
    return Disc(round(x, 2), round(y, 2), round(radius, 2), style=style)


def silhouette(design: Design, style: str) -> Path:
    """With its wings."""
    wings = _wings(design) if design.chassis == "flyer" else ()
    return strokes(*wings, _outline(design), style=style, closed=True)


def body(design: Design) -> Iterator[Node]:
    (bow, beam), chassis = halves(design), design.chassis
    if chassis == "flyer":
        yield strokes(*_wings(design), style="hull wing", closed=True)
        yield strokes(*_wings(design), style="dots", closed=True)
    yield strokes(_outline(design), style="hull", closed=True)
    if chassis == "boat":
        yield strokes(_outline(design, 0.8), style="planks", closed=True)
    yield strokes(_outline(design), style="dots", closed=True)
    if chassis in ("ground", "treaded", "train", "hover"):
        reach = beam * (0.55 if chassis == "ground" else 0.25)
        yield from (slab(bow - 0.08, side * reach, 0.14, 0.22, "lamp") for side in (-1, 1))
    if chassis == "train":
        yield disc(bow * 0.62, 0, min(0.28, beam / 2), "rubber")
    elif chassis == "submarine":
        yield slab(bow * 0.1, 0, bow * 0.7, beam * 0.9, "metal", beam * 0.45)
    elif chassis in ("flyer", "hover"):
        yield slab(bow * 0.58, 0, bow * 0.36, beam * 0.5, "glass", beam / 4)
    elif chassis == "robot":
        yield slab(bow * 0.7, 0, min(0.5, bow * 0.6), beam * 0.8, "metal", 0.1)
        yield slab(bow * 0.7 + min(0.12, bow / 7), 0, 0.12, beam * 0.56, "ray")


def engine(design: Design) -> Iterator[Node]:
    bow, beam = halves(design)
    x, length, width = -bow * 0.76, min(0.7, bow * 0.3), beam * 0.62
    yield slab(x, 0, length, width, "metal")
    slats = (x + length * share for share in (-0.25, 0, 0.25))
    yield strokes(*[((at, -width * 0.4), (at, width * 0.4)) for at in slats], style="seam")


def place(berth: Berth) -> Group:
    """A seat or a hatch. One with controls has a wheel before it."""
    nodes: list[Node] = [slab(0.3, 0, 0.09, 0.36, "rubber")] if berth.controls else []
    if berth.shelter == "open":
        nodes += slab(0, 0, 0.46, 0.46, "cushion", 0.08), slab(-0.22, 0, 0.12, 0.46, "rubber")
    else:
        nodes.append(disc(0, 0, 0.26, "metal"))
        slit = berth.shelter == "slitted"
        nodes.append(slab(0.08, 0, 0.09, 0.34, "rubber") if slit else disc(0, 0, 0.16, "glass"))
    return Group(tuple(nodes), berth.forward, berth.right, style="berth")


def is_overhead(kind: str) -> bool:
    return _ALIKE.get(kind, kind) in ("rotors", "sails")


def running_gear(design: Design, kind: str) -> Iterator[Node]:
    """Nothing for a kind that is not a propulsion system."""
    bow, beam = halves(design)
    sides, count = (-1, 1), min(_MOST_REPEATS, max(2, round(bow * 1.2)))
    stations = [bow * 0.62 * (2 * n / (count - 1) - 1) for n in range(count)]
    match _ALIKE.get(kind, kind):
        case "wheels":
            size = min(bow * 0.6, 0.3 + design.wheel_height * 0.16)
            for x in stations:
                yield from (slab(x, side * beam, size, 0.32, "rubber", 0.09) for side in sides)
        case "treads":
            for y in (side * beam * 0.82 for side in sides):
                yield slab(0, y, 2 * bow, beam * 0.52, "rubber", 0.14)
                links = (bow * n / 7 for n in range(-6, 7))
                marks = [((x, y - beam * 0.22), (x, y + beam * 0.22)) for x in links]
                yield strokes(*marks, style="links")
        case "stilts":
            for x, y in ((x, side * beam) for x in stations for side in sides):
                yield strokes(((x, 0), (x + 0.1, y * 1.2)), style="strut")
                yield disc(x + 0.1, y * 1.2, 0.2, "metal")
        case "propeller":
            x = bow + 0.04 if design.chassis == "flyer" else -bow - 0.06
            yield from (slab(x, 0, 0.1, beam * 1.3, "metal"), disc(x, 0, 0.1, "lamp"))
        case "jets":
            for y in (side * beam * 0.42 for side in sides):
                flame = (-bow, y - 0.13), (-bow - 0.6, y), (-bow, y + 0.13)
                yield strokes(flame, style="exhaust", closed=True)
                yield slab(-bow * 0.75 - 0.05, y, bow / 2 + 0.1, 0.34, "metal", 0.1)
        case "rotors":
            span = max(bow, beam) * 0.8
            yield disc(0, 0, span * 1.42, "blur")
            yield strokes(
                ((-span, -span), (span, span)), ((-span, span), (span, -span)), style="rotor"
            )
        case "sails":
            for x in stations[: max(1, count // 2)]:
                mast, yard = x + bow * 0.5, beam * 1.35
                belly = (mast, -yard), (mast + 0.4, -yard / 2), (mast + 0.5, 0)
                cloth = *belly, (mast + 0.4, yard / 2), (mast, yard)
                yield strokes(cloth, style="canvas", closed=True)
                yield slab(mast, 0, 0.1, 2.1 * yard, "planks")
        case "oars":
            ends = [(x, side * (beam + 0.6)) for x in stations for side in sides]
            yield strokes(*[((x + 0.3, 0), (x - 0.3, y)) for x, y in ends], style="oar")
            yield from (slab(x - 0.3, y, 0.2, 0.34, "planks") for x, y in ends)


def _outline(design: Design, share: float = 1) -> list[Point]:
    (bow, beam), side = halves(design), _PROFILES[design.chassis]
    inset = (1 - share) * beam
    starboard = [(x * (bow - inset), y * (beam - inset)) for x, y in side]
    return [*starboard, *[(x, -y) for x, y in reversed(starboard)]]


def _wings(design: Design) -> list[list[Point]]:
    """Wings and tailplane. Those that carry weapons are wider by their area."""
    bow, beam = halves(design)
    span = max(beam * 1.5, bow * 0.9) + design.wings * DOT**2 / bow / 2
    main = (bow * 0.4, 0), (-bow * 0.2, span), (-bow * 0.48, span), (-bow * 0.4, 0)
    tail = (-bow * 0.55, 0), (-bow * 0.88, span / 2), (-bow, span / 2), (-bow, 0)
    return [[*half, *[(x, -y) for x, y in reversed(half)]] for half in (main, tail)]
