"""A building on the table: an intangible Thing, and the pieces whose marks name it."""

import math
from typing import NamedTuple

from wartable.games.brikwars.buildings.plans import NUMERALS
from wartable.games.brikwars.field.land import HEADROOM
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Feature, Mark, Role, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import within

THEME = "buildings"
BUILDING = "building"
"""The kind of its Thing, whose mark of this name has its Class as the `amount`.

The mark's `turns` is 1 if an army bought it.
"""
PART = "part-of-building"
"""The mark of each of its Features and fixtures. `turns` is the story."""


class Building(Trait):
    name = BUILDING
    rule = "brikwars.building.armor-table"

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Class {NUMERALS[min(len(NUMERALS), max(1, int(mark.amount))) - 1]}"


class PartOfBuilding(Trait):
    name = PART
    rule = "brikwars.building.fittings"


class Whereabouts(NamedTuple):
    building: str
    story: int


def part(building: str, story: int) -> Mark:
    return Mark(PART, building, turns=story)


def buildings(battle: Battle) -> list[str]:
    return [name for name, thing in battle.things.items() if thing.kind == BUILDING]


def grade_of(battle: Battle, building: str) -> int:
    mark = mark_of(battle.things[building], BUILDING)
    return min(len(NUMERALS), max(1, int(mark.amount))) if mark else 1


def building_of(battle: Battle, piece: str) -> str:
    """The one that it is a part or a fixture of, if any."""
    mark = mark_of(battle.piece(piece), PART)
    return mark.of if mark and mark.of in battle.things else ""


def story_of(feature: Feature) -> int:
    mark = mark_of(feature, PART)
    return mark.turns if mark else 0


def pieces_of(battle: Battle, building: str, *roles: Role) -> list[str]:
    """Its Features that have one of these roles; with none named, all of them and its fixtures."""
    pieces = [(n, it) for n, it in battle.terrain.items() if not roles or it.role in roles]
    return [
        name
        for name, piece in (*pieces, *(() if roles else battle.things.items()))
        if (mark := mark_of(piece, PART)) and mark.of == building
    ]


def whereabouts(battle: Battle, piece: str) -> Whereabouts | None:
    """The story that a piece is in or is part of. A roof is one above the top story."""
    if mark := mark_of(battle.piece(piece), PART):
        return Whereabouts(mark.of, mark.turns)
    body, found = battle.body(piece), None
    for solid in battle.land.rooms:
        mark = mark_of(battle.terrain[solid.name], PART)
        if mark and solid.contains(body.at) and within(solid.base, body.z):
            if not within(solid.height, body.z):
                return Whereabouts(mark.of, mark.turns)
            if body.z < solid.height + HEADROOM and mark.turns > 0:
                found = Whereabouts(mark.of, mark.turns + 1)
    return found


def perimeter(room: Feature) -> float:
    return sum([math.dist(*edge) for edge in room.outline.edges()])
