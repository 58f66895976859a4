"""A vehicle or a robot from above, in inches, with grips on whatever can be placed."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable.forces import UnitType
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.designs import Berth, Design, Mount
from wartable.games.brikwars.drafting.grips import axis, baseplate, dial, vacant
from wartable.games.brikwars.pieces import DOT, Item, Thing
from wartable.games.brikwars.presenter.components import joints
from wartable.games.brikwars.presenter.machines import colours, extent, fixture_nodes, standing
from wartable.games.brikwars.robots.arming import is_on_a_limb
from wartable.games.brikwars.robots.brain import BRAIN
from wartable.games.brikwars.robots.brain_design import ROBOT_BRAIN
from wartable.games.brikwars.robots.fittings import SIDES, limbs_named
from wartable.games.brikwars.robots.limbs import LIMB
from wartable.games.brikwars.robots.stance import hands
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.cabin import PLACE, seated
from wartable.games.brikwars.vehicles.parts import CONTROLS
from wartable.scene import Group
from wartable.tabletop import Point
from wartable.tabletop.measuring import rounded
from wartable.titles.draughtsman import Axis, Grip, Opening, Sheet, Stop

_CLEAR = 0.25
"""Inches from a corner to the grip that resizes, so that it hides nothing that is put there."""


def deck(rules: Rules, kind: UnitType, build: Build, lines: Sequence[Line]) -> Sheet:
    design = build.design
    assert design
    along, across = extent(rules, design, build.gear)
    nodes = *standing(rules, design, build.gear), *_brains(rules, build)
    machine = Group(nodes, style=f"machine {colours(0)}")
    grips = [*_seats(design, build, lines), *_grips(design, build, lines)]
    limbs = tuple([item.name for item in build.gear if item.kind == LIMB])
    handy = (LIMB, ROBOT_BRAIN, PLACE) if design.torso else (PLACE, CONTROLS, ROBOT_BRAIN)
    return Sheet(
        "From above",
        (-along, -across, along, across),
        (baseplate(afloat=design.chassis in ("boat", "submarine")), machine),
        (*_resizing(kind, design), *grips),
        (_opening(kind, design, [each.at for each in grips if not each.minor]),),
        handy=tuple([name for name in handy if any(part.name == name for part in kind.gear)]),
        suggestions={"on": limbs} | ({} if hands(build.gear) else {"held": ()}),
    )


def _brains(rules: Rules, build: Build) -> Iterator[Group]:
    for item in build.gear:
        if item.kind == BRAIN:
            nodes = fixture_nodes(rules, Thing(BRAIN, "", (0, 0), gear=(item,)))
            yield Group(nodes, *_place(item), scale=0.4)


def _seats(design: Design, build: Build, lines: Sequence[Line]) -> Iterator[Grip]:
    """Of several places that are one entry, the first has the grip."""
    berths, added, beam = design.berths, seated(lines), design.width // 2

    def grip(label: str, berth: Berth, gear: int | None, prefix: str = "") -> Grip:
        row = Axis(f"{prefix}row", (design.length + 1) * DOT / 2, -DOT, 1, design.length)
        right = Axis(f"{prefix}right", 0, DOT, -beam, beam)
        return Grip(label, (berth.forward, berth.right), gear, row, right)

    if len(berths) > sum([line.count for line in added]):
        yield grip("Driver’s place", berths[0], None, "driver-")
        berths = berths[1:]
    for line in added:
        own, berths = berths[: line.count], berths[line.count :]
        yield from (grip(build.reports[line.place].label, it, line.place) for it in own[:1])


def _grips(design: Design, build: Build, lines: Sequence[Line]) -> Iterator[Grip]:
    limbs = [item for item in build.gear if item.kind == LIMB]
    tips = {item.id: rounded(joints(build.gear, item)[-1]) for item in limbs}
    bearers = tuple([Stop(tips[item.id], {"on": item.name}) for item in limbs])
    bow, beam = design.length // 2, (design.width + design.wings) // 2
    forward, right = Axis("forward", 0, DOT, -bow, bow), Axis("right", 0, DOT, -beam, beam)
    for line in lines:
        label, chosen = build.reports[line.place].label, line.settings
        if line.part.name == LIMB:
            own, limbs = limbs[: line.count], limbs[line.count :]
            yield from (_limb(design, build, line, each) for each in own)
        elif line.part.name == ROBOT_BRAIN:
            aft = Axis("forward", -design.length * DOT / 2, DOT, 0, design.length)
            at = aft.origin + chosen.number("forward") * DOT, chosen.number("right") * DOT
            yield Grip(label, rounded(at), line.place, aft, right)
        elif "forward" in chosen.values:
            at = rounded((chosen.number("forward") * DOT, chosen.number("right") * DOT))
            grip = Grip(label, at, line.place, forward, right, {"on": "", "held": False}, bearers)
            if is_on_a_limb(line):
                yield replace(grip, at=next((tips[it.id] for it in _bearers(build, line)), at))
            else:
                yield grip
                yield from dial(line, label, at)


def _bearers(build: Build, line: Line) -> list[Item]:
    if name := line.settings.text("on").strip():
        return limbs_named(Bill(list(build.gear)), name, "", "")
    return [limb for limb, _ in hands(build.gear)]


def _limb(design: Design, build: Build, line: Line, limb: Item) -> Grip:
    """Those of one entry go round the hull in turn, so only a lone one has a side to choose."""
    bow, beam = design.length * DOT / 2, design.width * DOT / 2
    stops = [
        Stop(rounded((x * bow, y * beam)), {"side": side, "on": ""})
        for side, (x, y) in SIDES.items()
        if line.count == 1
    ]
    return Grip(limb.name, rounded(joints(build.gear, limb)[0]), line.place, stops=tuple(stops))


def _place(item: Item) -> Point:
    mount = item.mount or Mount()
    return mount.forward, mount.right


def _resizing(kind: UnitType, design: Design) -> Iterator[Grip]:
    """A civilization's own model comes in one size."""
    if {"length", "width"} <= {each.name for each in kind.settings}:
        length, width = (axis(kind.settings, key, -DOT / 2, -_CLEAR) for key in ("length", "width"))
        corner = design.length * length.step - _CLEAR, design.width * width.step - _CLEAR
        yield Grip("Resize", rounded(corner), None, length, width, minor=True)


def _opening(kind: UnitType, design: Design, taken: list[Point]) -> Opening:
    """A new weapon goes as near the middle as it can without hiding a place or another weapon."""
    bow, beam = min(design.length // 2, 20), min(design.width // 2, 20)
    dots = [(x, y) for x in range(bow, -bow - 1, -1) for y in range(-beam, beam + 1)]
    dots.sort(key=lambda dot: abs(dot[0]) + 1.5 * abs(dot[1]))
    taken = taken + [(each.forward, each.right) for each in design.berths]
    x, y = vacant([(x * DOT, y * DOT) for x, y in dots], taken, 1.9 * DOT)
    mounted = [part.name for part in kind.gear if any(it.name == "held" for it in part.settings)]
    return Opening(tuple(mounted), {"forward": round(x / DOT), "right": round(y / DOT)})
