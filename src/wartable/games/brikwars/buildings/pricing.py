"""What a plan costs (§ 5.1)."""

import math
from collections.abc import Iterator
from itertools import pairwise

from wartable.games.brikwars.buildings.fixtures import Price
from wartable.games.brikwars.buildings.plans import (
    NUMERALS,
    Fitting,
    Plan,
    class_row,
    fittings_grade,
)
from wartable.games.brikwars.pieces import BRIK
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches

WALL_COST = "brikwars.building.wall-cost"
STORY_COST = "brikwars.building.story-cost"
UNDERGROUND = "brikwars.building.underground"
STRENGTHEN = "brikwars.building.strengthen"


def prices(rules: Rules, plan: Plan) -> Iterator[Price]:
    """Of all but its fixtures."""
    table, times = rules.building, class_row(rules, plan.grade).times
    grade = f"Class {NUMERALS[plan.grade - 1]}"
    for number, story in plan.numbered():
        if plan.kind == "wall":
            rate, length = table.wall_cost, sum([math.dist(*it) for it in pairwise(story.corners)])
            cp = rate.cp * _units(length, rate.length) * _units(story.height, rate.height)
            yield Price(
                f"{grade} wall, {inches(length)} by {story.height} Brix", cp * times, WALL_COST
            )
            continue
        across = _units(story.diagonal, 1)
        cp = table.story_cost * across * story.courses * times
        size = f"{inches(across)} across" + f", {story.height} Brix high" * (story.courses > 1)
        if number > 0:
            yield Price(f"{grade} story {number}, {size}", cp, STORY_COST)
        else:
            yield Price(
                f"{grade} cellar {-number}, {size}", cp * table.underground.times, UNDERGROUND
            )
    for each in plan.fittings:
        if each.grade > fittings_grade(rules, plan.grade):
            cp = _base_cost(rules, plan, each) * class_row(rules, each.grade).times
            yield Price(f"Class {NUMERALS[each.grade - 1]} {each.kind}", cp, STRENGTHEN)


def _base_cost(rules: Rules, plan: Plan, fitting: Fitting) -> int:
    rate, story = rules.building.strengthen, plan.story(fitting.story)
    if fitting.kind in ("door", "window"):
        return rate.door
    if fitting.kind == "interior wall" or story is None:
        length = math.dist(fitting.at, fitting.to)
    else:
        length = story.diagonal if fitting.kind == "floor" else story.height * BRIK
    return rate.wall * _units(length, rate.length)


def _units(amount: float, unit: float) -> int:
    return math.ceil(round(amount / unit, 6))
