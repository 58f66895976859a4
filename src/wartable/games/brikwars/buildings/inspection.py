"""Every rule that a plan breaks."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from wartable.games.brikwars.buildings.cutting import SLIVER, SQUARE, runs_of
from wartable.games.brikwars.buildings.fixtures import Fault
from wartable.games.brikwars.buildings.plans import (
    NUMERALS,
    STORY_BRIX,
    Fitting,
    Plan,
    Story,
    above,
    class_row,
)
from wartable.games.brikwars.buildings.pricing import STORY_COST, STRENGTHEN, UNDERGROUND
from wartable.games.brikwars.field.layout import LONGEST_SEGMENT, THICKNESS
from wartable.games.brikwars.field.soundness import overlapping
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, along

ARMOR_TABLE = "brikwars.building.armor-table"
FITTINGS = "brikwars.building.fittings"
ACCESS = "brikwars.building.access"
EMPLACEMENT = "brikwars.building.emplacement"

MOST_PIECES = 800
"""Wall segments and floor squares in one building."""


def faults(rules: Rules, plan: Plan, tl: int) -> Iterator[Fault]:
    """For an army of this TekLevel. Its fixtures are judged only on where they stand."""
    wanted = [(plan.grade, ARMOR_TABLE), *[(it.grade, STRENGTHEN) for it in plan.fittings]]
    for grade, rule in wanted:
        if grade and (needed := class_row(rules, grade).tl) > tl:
            yield Fault(
                rule,
                f"Class {NUMERALS[grade - 1]} needs TL {needed}, and this is TL {tl}."
                " Raise the army's, or build it weaker.",
            )
    if plan.cellars and not rules.building.underground.enabled:
        yield Fault(UNDERGROUND, f"Cellars need the option {UNDERGROUND}.enabled.")
    if plan.kind == "emplacement" and (len(plan.stories) > 1 or plan.cellars or plan.roofed):
        yield Fault(EMPLACEMENT, "An emplacement is one story, with no roof.")
    if shapeless := list(shape_faults(plan)):
        yield from shapeless
        return
    if plan.kind != "wall":
        yield from _stacking(plan)
    for fitting in plan.fittings:
        yield from _fitting(plan, fitting)
    for number in sorted({each.story for each in plan.fittings}):
        yield from _openings(plan, number)
    for fixture in plan.fixtures:
        yield from _stands(plan, fixture.entry.name, fixture.story, fixture.at, outside=True)


def shape_faults(plan: Plan) -> Iterator[Fault]:
    """With any of these, it cannot even be drawn."""
    pieces = 0.0
    for number, story in plan.numbered():
        length = sum([math.dist(*edge) for edge in pairwise((*story.corners, *story.corners[:1]))])
        if plan.kind == "wall":
            length = sum([math.dist(*edge) for edge in pairwise(story.corners)])
            if length < SLIVER:
                yield Fault(
                    "brikwars.building.wall-cost", "A wall needs two points that are apart."
                )
        elif (outline := outline_of(story)) is None:
            reason = "needs three corners or more, and must not cross or touch itself"
            yield Fault(STORY_COST, f"The outline of {_named(plan, number)} {reason}.")
        else:
            box = outline.bounds
            pieces += (box.right - box.left) * (box.bottom - box.top) / SQUARE**2
        pieces += length / LONGEST_SEGMENT * story.courses
    for each in plan.fittings:
        if each.kind == "interior wall" and (within := plan.story(each.story)):
            pieces += math.dist(each.at, each.to) / LONGEST_SEGMENT * max(1, within.courses)
    if pieces > MOST_PIECES:
        count = f"about {pieces:.0f} wall segments and floor squares"
        yield Fault(
            "brikwars.building.breach",
            f"It has {count}; the most is {MOST_PIECES}. Make it smaller.",
        )


def outline_of(story: Story) -> Polygon | None:
    try:
        return Polygon(story.corners) if len(story.corners) > 2 else None
    except ValueError:
        return None


def _stacking(plan: Plan) -> Iterator[Fault]:
    for (_, lower), (number, upper) in pairwise(plan.numbered()):
        if not overlapping(Polygon(lower.corners), Polygon(upper.corners)):
            reason = (
                f"{_named(plan, number).capitalize()} does not overlap the one below it."
                " Move it over that one."
            )
            yield Fault(STORY_COST, reason)
    for number, story in plan.numbered():
        if story.height < STORY_BRIX and plan.story(above(number)):
            yield Fault(STORY_COST, f"With a ceiling, {_named(plan, number)} must be 6 Brix high.")
        if number < 0 and not plan.fitted(number, "stairs", "ladder"):
            reason = f"{_named(plan, number).capitalize()} needs stairs or a ladder up."
            yield Fault(UNDERGROUND, reason)
    floors = Counter([each.story for each in plan.fittings if each.kind == "floor"])
    for number in [number for number, count in floors.items() if count > 1]:
        yield Fault(
            STRENGTHEN,
            f"The floor of {_named(plan, number)} is strengthened twice. Keep one `floor`.",
        )


def _fitting(plan: Plan, fitting: Fitting) -> Iterator[Fault]:
    kind, number = fitting.kind, fitting.story
    if plan.story(number) is None or (plan.kind == "wall" and kind not in ("door", "window")):
        yield Fault(
            FITTINGS,
            f"It has no {_named(plan, number)} for the {kind}. Choose a story that it has.",
        )
    elif kind in ("stairs", "ladder"):
        yield from _stands(plan, kind, number, fitting.at, RADIUS + THICKNESS / 2)
        if not plan.story(above(number)):
            yield Fault(
                ACCESS,
                f"Nothing is above {_named(plan, number)} for the {kind} to reach."
                " Add a story or a roof, or take it out.",
            )
    elif kind in ("interior wall", "runway"):
        if math.dist(fitting.at, fitting.to) < SLIVER:
            yield Fault(FITTINGS, f"The ends of the {kind} must be apart.")
        for share in (0, 0.5, 1):
            at = along(fitting.at, fitting.to, share)
            yield from _stands(plan, kind, number, at, outside=kind == "runway")
    elif kind == "landing pad":
        yield from _stands(plan, kind, number, fitting.at, outside=True)
    elif kind == "floor" and number == min([n for n, _ in plan.numbered()]):
        yield Fault(
            STRENGTHEN, f"The floor of {_named(plan, number)} is the ground. Take that `floor` out."
        )


def _stands(
    plan: Plan, what: str, number: int, at: Point, margin: float = 0, *, outside: bool = False
) -> Iterator[Fault]:
    """On the ground, what may be `outside` needs no floor."""
    story, below = plan.story(number), plan.story(number - 1) if number > 1 else None
    if story is None or plan.kind == "wall":
        yield Fault(
            FITTINGS,
            f"It has no {_named(plan, number)} for the {what}. Choose a story that it has.",
        )
        return
    terrace = outside and (number == 1 or (below and Polygon(below.corners).holds(at)))
    if not terrace and not Polygon(story.corners).holds(at, margin):
        yield Fault(
            FITTINGS,
            f"The {what} is not clear inside {_named(plan, number)}. Move it away from the walls.",
        )


def _openings(plan: Plan, number: int) -> Iterator[Fault]:
    runs, wanted = runs_of(plan, number), plan.fitted(number, "door", "window")
    if wanted and plan.story(number) and not any(run.openings for run in runs):
        yield Fault(UNDERGROUND, f"Only the inner walls of {_named(plan, number)} can be opened.")
    for run in runs:
        for first, second in pairwise(run.openings):
            if second.start < first.end - SLIVER:
                both = f"A {first.fitting.kind} and a {second.fitting.kind}"
                yield Fault(FITTINGS, f"{both} overlap in {_named(plan, number)}. Move one along.")
        story = plan.story(number)
        for _, end, each in run.openings:
            if end > run.length + SLIVER:
                sizes = f"{inches(each.width)} wide does not fit a wall of {inches(run.length)}"
                yield Fault(
                    FITTINGS, f"A {each.kind} {sizes}. Narrow it, or put it in a longer wall."
                )
            if story and not run.interior and story.height < 3:
                yield Fault(FITTINGS, f"A {each.kind} needs a wall at least 3 Brix high.")


def _named(plan: Plan, number: int) -> str:
    if number == plan.roof and plan.story(number):
        return "the roof"
    return f"cellar {-number}" if number < 0 else f"story {number}"
