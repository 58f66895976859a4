"""From an entry of a force file to a plan, with its bill."""

import re
from typing import cast, get_args

from wartable import forces
from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.brikwars.army.bills import Bill, Line, Settings
from wartable.games.brikwars.buildings import inspection, pricing, wares
from wartable.games.brikwars.buildings.fixtures import FURNISHERS, Fault, Price
from wartable.games.brikwars.buildings.plans import (
    STORY_BRIX,
    Fitting,
    FittingKind,
    Fixture,
    Kind,
    Plan,
    Story,
    rectangle,
)
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point
from wartable.tabletop.shapes import MOST_CORNERS

_NUMBER = r"[-+]?(?:\d{1,3}(?:\.\d{0,6})?|\.\d{1,6})"
_LONGEST_TEXT = 2000


def read_plan(rules: Rules, tl: int, entry: forces.Unit) -> tuple[Plan, Bill]:
    """BadInput for a name or a setting that means nothing. The bill has every rule it breaks."""
    kind, bill = cast(Kind, entry.type), Bill()
    chosen = bill.settings(entry.spec, wares.SETTINGS[kind])
    lines = bill.lines(entry.gear, wares.parts(rules, kind))
    ground = _ground_story(kind, chosen)
    stories, cellars = ([ground, *_more(ground, name, lines, bill)] for name in ("story", "cellar"))
    others = [line for line in lines if line.part.group != "Stories"]
    fittings = [line for line in others if line.part.name in get_args(FittingKind)]
    plan = Plan(
        entry.name or kind.capitalize(),
        tuple(stories),
        chosen.number("class"),
        kind,
        tuple(cellars[1:]),
        tuple([_fitting(line) for line in fittings for _ in range(line.count)]),
        tuple([_fixture(line) for line in others if line not in fittings]),
        bool(chosen.values.get("roof")),
        int(chosen.values.get("battlements", 0)),
        chosen.on("flammable"),
    )
    for each in appraise(rules, plan, tl):
        if isinstance(each, Price):
            bill.charge(each.label, each.cp)
        else:
            bill.fault(*each)
    return plan, bill


def appraise(rules: Rules, plan: Plan, tl: int) -> list[Price | Fault]:
    """Everything that a plan costs, and every rule that it breaks."""
    found: list[Price | Fault] = [*pricing.prices(rules, plan), *inspection.faults(rules, plan, tl)]
    if plan.kind != "wall" and not any(inspection.shape_faults(plan)):
        found += [each for furnisher in FURNISHERS for each in furnisher.bill(rules, plan, tl)]
    return found


def corners_in(text: str) -> tuple[Point, ...]:
    """`0,0 6,0 3,5`, with any brackets and separators. A last point may repeat the first."""
    words = re.split(r"[\s,;()\[\]]+", text[:_LONGEST_TEXT].replace("−", "-"))
    words = [word for word in words if word]
    numbers = [float(word) for word in words if re.fullmatch(_NUMBER, word)]
    if len(numbers) < len(words) or len(numbers) % 2 or len(text) > _LONGEST_TEXT:
        raise BadInput(f"corners cannot be {quote(text)}: give pairs of inches, like 0,0 6,0 3,5.")
    if len(numbers) > 2 * MOST_CORNERS:
        raise BadInput(f"corners has {len(numbers) // 2} points, and the most is {MOST_CORNERS}.")
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def _ground_story(kind: Kind, chosen: Settings) -> Story:
    if kind != "wall":
        return _story(chosen, Story(()))
    half = chosen.number("length") / 2
    points = corners_in(chosen.text("corners")) or ((0, -half), (0, half))
    return Story(points, chosen.number("height"))


def _more(last: Story, name: str, lines: list[Line], bill: Bill) -> list[Story]:
    found = []
    for line in [each for each in lines if each.part.name == name]:
        last = _story(line.settings, last)
        found += [last] * line.count
    if len(found) > (most := wares.MOST_STORIES - (name == "story")):
        reason = (
            f"It may have {wares.MOST_STORIES} stories above the ground, and as many below."
            " Take some out."
        )
        bill.fault(pricing.STORY_COST, reason)
    return found[:most]


def _story(chosen: Settings, last: Story) -> Story:
    corners, (x, y) = corners_in(chosen.text("corners")), _place(chosen, "x", "y")
    length, width = chosen.number("length"), chosen.number("width")
    if not corners and (length or width):
        spans = [max(it) - min(it) for it in zip(*last.corners, strict=True)] or [0, 0]
        corners = rectangle(length or spans[0], width or spans[1])
    if len(corners) > 1 and corners[0] == corners[-1]:
        corners = corners[:-1]
    moved = tuple([(cx + x, cy + y) for cx, cy in corners or last.corners])
    return Story(moved, chosen.number("height"))


def _place(chosen: Settings, x: str, y: str) -> Point:
    return int(chosen.values.get(x, 0)), int(chosen.values.get(y, 0))


def _fitting(line: Line) -> Fitting:
    chosen, values = line.settings, line.settings.values
    return Fitting(
        cast(FittingKind, line.part.name),
        chosen.number("story"),
        _place(chosen, "x", "y"),
        _place(chosen, "to-x", "to-y"),
        int(values.get("width", 0)),
        int(values.get("height", STORY_BRIX)),
        int(values.get("class", 0)),
        bool(values.get("open")),
        forces.Gear(line.part.name, spec=values),
    )


def _fixture(line: Line) -> Fixture:
    entry = forces.Gear(line.part.name, line.count, line.mount, line.settings.values)
    return Fixture(entry, line.settings.number("story"), _place(line.settings, "x", "y"))
