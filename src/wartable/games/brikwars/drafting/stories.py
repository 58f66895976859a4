"""A building a story at a time, in inches, with grips on whatever can be placed."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wartable import forces
from wartable.forces import UnitType
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.buildings.cutting import runs_of
from wartable.games.brikwars.buildings.inspection import outline_of, shape_faults
from wartable.games.brikwars.buildings.masonry import Mason
from wartable.games.brikwars.buildings.plans import Fixture, Plan, Site, Story, above
from wartable.games.brikwars.drafting.grips import axis, baseplate, dial, vacant
from wartable.games.brikwars.pieces import Feature, Item, Thing
from wartable.games.brikwars.presenter.buildings import layers, look, top_nodes
from wartable.games.brikwars.presenter.machines import colours, fixture_nodes
from wartable.games.brikwars.robots.program import INSTRUCTION
from wartable.games.brikwars.siege import fitting
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.parts import ENGINE
from wartable.scene import Group, Node, table
from wartable.tabletop import Point
from wartable.tabletop.measuring import rounded
from wartable.titles.draughtsman import Grip, Opening, Sheet

_MARGIN = 1.2
_IN_A_WALL = ("door", "window")
_HANDY = (*_IN_A_WALL, "stairs", "story")
_OUTDOORS = ("landing pad", "arrester")
_LINES = ("interior wall", "runway")


def stories(
    rules: Rules, kind: UnitType, unit: forces.Unit, build: Build, lines: Sequence[Line]
) -> Iterator[Sheet]:
    """From the ground up, and then down. All have one frame, so that they lie over each other."""
    plan: Plan = build.plan
    numbers = [n for n in range(1, plan.roof + 1) if plan.story(n)]
    numbers += range(-1, -len(plan.cellars) - 1, -1)
    drawable = not any(shape_faults(plan))
    placed = [it for it in lines if "story" in it.settings.values and it.part.name != INSTRUCTION]
    # What is on a story that has gone must still be found, to be moved or removed.
    homes = {it.place: n if (n := it.settings.number("story")) in numbers else 1 for it in placed}
    grips = {
        number: list(
            _grips(plan, build, number, [it for it in placed if homes[it.place] == number])
        )
        for number in numbers
    }
    points = [corner for _, story in plan.numbered() for corner in story.corners]
    points += [grip.at for each in grips.values() for grip in each if not grip.minor]
    frame = table.framing(points or [(0, 0)], _MARGIN)
    laid = list(_mason(rules, plan).features()) if drawable else []
    for number in numbers:
        features = {str(n): each.feature for n, each in enumerate(laid) if each.story == number}
        fixtures = [_fixture(rules, each) for each in plan.fixtures if each.story == number]
        nodes = *layers(features, lambda _: None, lambda _, it, __: _top(it)), *fixtures
        yield Sheet(
            _named(plan, number),
            frame,
            (baseplate(), Group(nodes, style=colours(0))),
            (*_sizing(plan, kind, unit, lines, number), *grips[number]),
            tuple(_openings(plan, kind, number, grips)) if drawable else (),
            tuple([place for place, home in homes.items() if home == number]),
            _HANDY,
        )


def _mason(rules: Rules, plan: Plan) -> Mason:
    """Without the fittings that are too wrong to have a shape."""
    fittings = [
        each
        for each in plan.fittings
        if plan.story(each.story) and (each.kind not in _LINES or each.at != each.to)
    ]
    return Mason(rules, replace(plan, fittings=tuple(fittings)), Site((0, 0)), 0, military=True)


def _top(feature: Feature) -> Node:
    return Group(top_nodes(feature), style=f"feature {look(feature)}")


def _fixture(rules: Rules, fixture: Fixture) -> Node:
    name, spec = fixture.entry.name, fixture.entry.spec
    if name == INSTRUCTION:
        return Group(())
    # A cabinet is drawn by its kind, and not every one has an item of that name.
    kind, item = name.replace(" ", "-"), Item(0, ENGINE)
    if gear := fitting.mountable_named(rules, name):
        keys = spec.keys() & {each.name for each in fitting.settings(rules, gear.key)}
        item, _ = fitting.fitted(rules, gear, {key: spec[key] for key in keys})
    nodes = fixture_nodes(rules, Thing(kind, name, (0, 0), gear=(item,)))
    return Group(nodes, *fixture.at, style="machine")


def _named(plan: Plan, number: int) -> str:
    if number < 0:
        return f"Cellar {-number}"
    return "Roof" if number == plan.roof else "Ground" if number == 1 else f"Story {number}"


def _grips(plan: Plan, build: Build, number: int, lines: list[Line]) -> Iterator[Grip]:
    """A door's or a window's is in the wall that it went into."""
    walled: dict[tuple[str, Point], Point] = {
        (each.fitting.kind, each.fitting.at): rounded(run.at((each.start + each.end) / 2))
        for run in runs_of(plan, number)
        for each in run.openings
    }
    for line in lines:
        label, values = build.reports[line.place].label, line.settings.values
        for x, y, name in (("x", "y", label), ("to-x", "to-y", f"{label}’s other end")):
            if x in values:
                at: Point = line.settings.number(x), line.settings.number(y)
                across, down = (axis(line.part.settings, key, 1) for key in (x, y))
                yield Grip(name, walled.get((line.part.name, at), at), line.place, across, down)
                yield from dial(line, label, at)


def _sizing(
    plan: Plan, kind: UnitType, unit: forces.Unit, lines: Sequence[Line], number: int
) -> Iterator[Grip]:
    """For a story that is a rectangle, or a wall that is straight."""
    story, settings, spec, place = plan.story(number), kind.settings, unit.spec, None
    if number != 1:
        name = "story" if number > 0 else "cellar"
        own = [it for it in lines if it.part.name == name for _ in range(it.count)]
        if not (line := own[number - 2 if number > 0 else -number - 1 :][:1]):
            return
        settings, spec, place = line[0].part.settings, line[0].settings.values, line[0].place
    if story is None or spec.get("corners") or len(story.corners) not in (2, 4):
        return
    corner = min(story.corners)
    if plan.kind == "wall":
        yield Grip("Resize", corner, down=axis(settings, "length", -0.5), minor=True)
        return
    x, y = (round(sum(each) / 4) for each in zip(*story.corners, strict=True))
    length, width = axis(settings, "length", -0.5, x), axis(settings, "width", -0.5, y)
    middle: Spec = {} if place is None else {"x": x, "y": y}
    yield Grip(
        "Resize", corner, place, replace(length, low=2), replace(width, low=2), middle, (), True
    )


def _openings(
    plan: Plan, kind: UnitType, number: int, grips: dict[int, list[Grip]]
) -> Iterator[Opening]:
    story = plan.story(number)
    assert story

    def spec(at: Point, to: Point | None = None) -> Spec:
        end = {"to-x": round(to[0]), "to-y": round(to[1])} if to else {}
        return {"story": number, "x": round(at[0]), "y": round(at[1]), **end}

    def taken(level: int) -> list[Point]:
        return [each.at for each in grips.get(level, ()) if not each.minor]

    yield Opening(_IN_A_WALL, spec(vacant(_along_walls(plan, number), taken(number), 2.5)))
    if plan.kind == "wall":
        return
    left, top, right, bottom = table.framing(story.corners, 0)
    x, y = round((left + right) / 2), round((top + bottom) / 2)
    yield Opening(_LINES[:1], spec((x, math.ceil(top)), (x, math.floor(bottom))))
    yield Opening(_LINES[1:], spec((left, bottom + 3), (left + 12, bottom + 3)) | {"story": 1})
    if number == 1:
        yield Opening(_OUTDOORS, spec((right + 3, y)))
    shafts = [
        it.at
        for it in plan.fittings
        if it.kind in ("stairs", "ladder") and above(it.story) == number
    ]
    inside = vacant(_floor(story, (x, y)), taken(number) + shafts, 1.4)
    placed = [it.name for it in kind.gear if any(each.name == "story" for each in it.settings)]
    yield Opening(tuple([name for name in placed if name != "floor"]), spec(inside))
    yield Opening(("floor",), {"story": max(2, number)})


def _along_walls(plan: Plan, number: int) -> Iterator[Point]:
    """The middle of each wall, and then the rest of them."""
    runs = runs_of(plan, number)
    yield from (run.at(run.length / 2) for run in runs)
    yield from (run.at(inches) for run in runs for inches in range(1, math.floor(run.length)))


def _floor(story: Story, middle: tuple[int, int]) -> Iterator[Point]:
    """Whole inches that are clear of its walls, from the middle out."""
    outline, near = outline_of(story), range(-8, 9)
    steps = sorted([(x, y) for x in near for y in near], key=lambda step: math.hypot(*step))
    places = [(middle[0] + x, middle[1] + y) for x, y in steps]
    return (place for place in places if outline and outline.holds(place, 0.7))
