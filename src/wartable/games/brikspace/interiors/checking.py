"""What makes a deck plan legal, and fit for a ship."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wartable.engine.names import counted
from wartable.games.brikspace.interiors.plan import CONSOLE, HELM, THICKNESS, Plan, Segment
from wartable.games.brikspace.interiors.walkways import walkways
from wartable.games.brikspace.tables import Rules
from wartable.tabletop import Polygon
from wartable.tabletop.measuring import distance_to_segment

PLAN = "brikspace.interior.deck-plan"
AIRLOCKS = "brikspace.interior.airlocks"

MOST_INCHES = 60
MOST_WALLS = 120
MOST_CONSOLES = 24
_MOST_WALLING = 800
_WIDEST_AIRLOCK = 8
"""These limits keep the checking quick, and play on the deck too."""


class Flaw(NamedTuple):
    rule: str
    message: str
    part: str = ""
    """What is at fault, as a scenario file counts it: `console 2`. Empty for the whole plan."""


def misfits(rules: Rules, plan: Plan, class_name: str) -> Iterator[Flaw]:
    """Why a ship of this class cannot have the plan."""
    row = rules.classes.get(class_name)
    if row is None or not row.number:
        yield Flaw("brikspace.interior.enabled", f"A {class_name} cannot have a deck plan.")
    elif (has := len(plan.consoles) + 1) < (least := rules.interior.consoles * row.number):
        message = (
            f"A {class_name} needs {least} consoles, the helm included, and the plan has {has}."
        )
        yield Flaw("brikspace.interior.consoles", message)


@lru_cache(maxsize=64)
def flaws(rules: Rules, plan: Plan) -> tuple[Flaw, ...]:
    """Each stage relies on those before it, so only the first that finds any is reported."""
    return (*_excesses(rules, plan),) or (*_strays(plan),) or (*_dead_ends(rules, plan),)


def _excesses(rules: Rules, plan: Plan) -> Iterator[Flaw]:
    segments = plan.segments()
    if (most := rules.interior.airlocks) < len(plan.airlocks):
        yield Flaw(AIRLOCKS, f"It has {len(plan.airlocks)} airlocks, and may have {most}.")
    if _span(plan.floor) > MOST_INCHES:
        yield Flaw(PLAN, f"A deck is at most {MOST_INCHES}″ long and wide.")
    if len(segments) > MOST_WALLS or sum(math.dist(*each) for each in segments) > _MOST_WALLING:
        limit = f"{MOST_WALLS} stretches of wall, {_MOST_WALLING}″ in all"
        yield Flaw(PLAN, f"A deck has at most {limit}.")
    if len(plan.consoles) >= MOST_CONSOLES:
        yield Flaw(PLAN, f"A deck has at most {counted(MOST_CONSOLES, 'console')}.")


def _strays(plan: Plan) -> Iterator[Flaw]:
    floor = plan.floor
    for console, at in plan.stations().items():
        if not floor.holds(at, CONSOLE / 2):
            yield Flaw(PLAN, "It is not wholly on the floor.", _part(console))
    for number, wall in enumerate(plan.walls, 1):
        if not all(floor.holds(at, -THICKNESS) for at in wall):
            yield Flaw(PLAN, "It runs off the floor.", f"wall {number}")
    for number, airlock in enumerate(plan.airlocks, 1):
        if not all(floor.holds(at, -THICKNESS) for at in airlock.corners):
            yield Flaw(AIRLOCKS, "It is not wholly on the floor.", f"airlock {number}")
        elif _span(airlock) > _WIDEST_AIRLOCK:
            yield Flaw(AIRLOCKS, f"It is more than {_WIDEST_AIRLOCK}″ across.", f"airlock {number}")
        elif hatch(plan, airlock) is None:
            yield Flaw(AIRLOCKS, "None of its sides is against an outer wall.", f"airlock {number}")


def _dead_ends(rules: Rules, plan: Plan) -> Iterator[Flaw]:
    ways, usable = walkways(plan), []
    for number in range(1, len(plan.airlocks) + 1):
        if ways.in_airlock(number):
            usable.append(number)
        else:
            yield Flaw(AIRLOCKS, "It has no room for a minifig.", f"airlock {number}")
    for console, at in plan.stations().items():
        for number in [n for n in usable if not ways.joins(n, at, rules.interior.operate)][:1]:
            message = f"No minifig can walk to it from airlock {number}. Leave doorways 2″ wide."
            yield Flaw(PLAN, message, _part(console))


def hatch(plan: Plan, airlock: Polygon) -> Segment | None:
    """The longest side of an airlock that lies along an outer wall."""
    sides = [
        side
        for side in airlock.edges()
        for wall in plan.floor.edges()
        if all(distance_to_segment(end, *wall) <= THICKNESS for end in side)
    ]
    return max(sides, key=lambda side: math.dist(*side), default=None)


def _span(area: Polygon) -> float:
    box = area.bounds
    return max(box.right - box.left, box.bottom - box.top)


def _part(console: str) -> str:
    return "helm 1" if console == HELM else f"console {console.removeprefix('c')}"
