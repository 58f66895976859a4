"""Where in a plan a base's equipment goes, and whether it can be there (§ 5.1.1 to 5.1.3)."""

import math
from collections.abc import Iterator

from wartable.games.brikwars.bases.control import BANKS
from wartable.games.brikwars.bases.decks import FEATURES
from wartable.games.brikwars.bases.power import GENERATOR, RULE, bulk
from wartable.games.brikwars.bases.wares import COMPUTER_BANK, GATES, listed, number
from wartable.games.brikwars.buildings.cutting import squares
from wartable.games.brikwars.buildings.fixtures import Fault
from wartable.games.brikwars.buildings.plans import (
    Fitting,
    Fixture,
    Plan,
    above,
    class_row,
    rectangle,
)
from wartable.games.brikwars.pieces import DOT
from wartable.games.brikwars.robots.brain import OVERRIDE
from wartable.games.brikwars.robots.brain_design import ROBOT_BRAIN
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon


def generators(rules: Rules, plan: Plan) -> list[tuple[Fixture, int]]:
    """Each with its Power."""
    usual = class_row(rules, plan.grade).power
    return [(each, number(each, "power") or usual) for each in listed(plan, GENERATOR)]


def gates(plan: Plan) -> list[tuple[Fixture, Fitting | None]]:
    """Each drawbridge and portcullis, with the nearest door of its story that is still free."""
    doors, found = [each for each in plan.fittings if each.kind == "door"], []
    for winch in listed(plan, *GATES):
        near = [
            (math.dist(it.at, winch.at), n) for n, it in enumerate(doors) if it.story == winch.story
        ]
        found.append((winch, doors.pop(min(near)[1]) if near else None))
    return found


def served(plan: Plan, elevator: Fixture) -> list[int]:
    """The stories that it rises to."""
    stories = [above(elevator.story)]
    while len(stories) < number(elevator, "stories"):
        stories.append(above(stories[-1]))
    return stories


def floor_square(plan: Plan, story: int, at: Point) -> tuple[Point, ...] | None:
    """The corners of the piece of floor at a place. The lowest story has only the ground."""
    upper, lower = plan.story(story), plan.story(story - 1 or -1)
    if upper is None or lower is None:
        return None
    return next((it for it in squares(lower.corners, upper.corners) if Polygon(it).holds(at)), None)


def openings(plan: Plan, feature: Fixture) -> list[int]:
    """The stories whose floor a trapdoor or an elevator needs a square of."""
    return served(plan, feature) if feature.entry.name == "elevator" else [feature.story]


def misplaced(rules: Rules, plan: Plan) -> Iterator[Fault]:
    reachable = _reachable(plan)
    for each in listed(plan, COMPUTER_BANK, ROBOT_BRAIN):
        if each.story not in reachable:
            rule, what = (
                (OVERRIDE, "Robot Brain")
                if each.entry.name == ROBOT_BRAIN
                else (BANKS, "ComputerBank")
            )
            way = "it needs a door, and stairs or a ladder for each story on the way"
            yield Fault(rule, f"No minifig can reach the {what} on story {each.story}: {way}.")
    for each, power in generators(rules, plan):
        story, (length, width, _) = plan.story(each.story), bulk(rules, power)
        corners = rectangle(length * DOT, width * DOT, *each.at)
        if story and not all(map(Polygon(story.corners).holds, corners)):
            size = f"A generator of {power} Power covers {length} by {width} dots"
            yield Fault(
                RULE, f"{size}, and does not fit on its floor there. Move it, or lower its Power."
            )
    for winch, door in gates(plan):
        if door is None:
            yield Fault(FEATURES, f"The {winch.entry.name} needs a door of its own on its story.")
    yield from _floorless(plan)


def _floorless(plan: Plan) -> Iterator[Fault]:
    taken = set[tuple[int, tuple[Point, ...]]]()
    for each in listed(plan, "trapdoor", "elevator"):
        name = each.entry.name
        for story in openings(plan, each):
            square = floor_square(plan, story, each.at)
            if square is None:
                yield Fault(
                    FEATURES,
                    f"The {name} needs a floor there on story {story}, with a story under it.",
                )
            elif (story, square) in taken:
                yield Fault(
                    FEATURES, f"The {name} needs a square of story {story}'s floor to itself."
                )
            else:
                taken.add((story, square))


def _reachable(plan: Plan) -> set[int]:
    """The stories that a minifig can get to from the ground outside."""
    links = {each.story for each in plan.fittings if each.kind in ("stairs", "ladder")}
    for each in listed(plan, "elevator"):
        links |= {each.story, *served(plan, each)[:-1]}
    found = {1} if plan.fitted(1, "door") or plan.kind != "building" else set()
    while (
        more := ({above(it) for it in links & found} | {it for it in links if above(it) in found})
        - found
    ):
        found |= more
    return found
