"""What comes down when too much has been knocked out (`brikwars.building.collapse`)."""

import math
from collections import defaultdict

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.buildings.cutting import middle_line
from wartable.games.brikwars.buildings.structure import (
    PART,
    perimeter,
    pieces_of,
    story_of,
    whereabouts,
)
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.physics.falling import Settle, stories_phrase
from wartable.games.brikwars.physics.impacts import impact
from wartable.games.brikwars.physics.strength import blox
from wartable.games.brikwars.pieces import BRIK, RADIUS, STORY, Thing, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm
from wartable.games.brikwars.wording import inches
from wartable.tabletop import along, within

RULE = "brikwars.building.collapse"


def wall_lost(battle: Battle, building: str, story: int) -> float:
    """The inches of a story's exterior wall that are gone. A hall goes by its worst course."""
    courses = defaultdict[int, float](float)
    for _, ruin in battle.things[building].ruins:
        if ruin.role == "wall" and story_of(ruin) == story:
            courses[round(ruin.base / BRIK)] += math.dist(*middle_line(ruin.outline))
    return max(courses.values(), default=0)


class Totter(Effect[Battle], frozen=True):
    """A piece of this story has just gone."""

    building: str
    story: int

    def apply(self, battle: Battle) -> Steps:
        building = self.building
        if building not in battle.things:
            return ()
        rooms = [battle.terrain[name] for name in pieces_of(battle, building, "room")]
        if not rooms:
            return _free_standing(battle, building)
        for room in rooms:
            lost, whole = wall_lost(battle, building, self.story), perimeter(room)
            if story_of(room) == self.story and not within(
                lost, whole * battle.rules.building.collapse
            ):
                label = battle.label(building)
                text = (
                    f"Story {self.story} of {label} has lost {inches(lost)} of its {inches(whole)}"
                )
                cue = Cue("blast", building, style="wreck", text="Krakoom!")
                battle.log(RULE, f"{text} of wall, and down it comes!", cue=cue)
                return collapse(battle, building, self.story)
        return ()


def collapse(battle: Battle, building: str, story: int) -> Steps:
    """A story above the ground comes down onto its own floor, with all that is above it."""
    mass, label, seat = battle.profile(building).mass, battle.label(building), battle.mover
    parts = [n for n in pieces_of(battle, building) if _falls(battle, n, story)]
    rooms = [it for n in parts if (it := battle.terrain.get(n)) and it.role == "room"]
    stories = sum([math.ceil(round((room.height - room.base) / STORY, 6)) for room in rooms])
    floor = min([room.base for room in rooms], default=0)
    loose = [n for n, it in battle.things.items() if it.tangible and not mark_of(it, PART)]
    inside = [
        name
        for name in (*battle.units, *loose)
        if (place := whereabouts(battle, name)) and place.building == building
        if place.story >= story and not battle.carrier(name)
    ]
    fixtures = [name for name in parts if name in battle.things]
    steps: list[Step] = []
    for name in parts:
        if feature := battle.terrain.get(name):
            rubble = Thing("rubble", "Rubble", battle.place(name), floor, RADIUS, BRIK, mass=1)
            steps += battle.remove(name, rubble if feature.role == "wall" else None)
            steps += [Settle(name)] * (feature.role == "wall" and story > 1)
    ruins = [each for each in battle.things[building].ruins if story_of(each[1]) < story]
    battle.change(building, ruins=tuple(ruins))
    if inside:
        sum_ = f"{blox(mass)} × {stories_phrase(stories)} = {mass * stories} damage"
        battle.log(RULE, f"The rubble of {label} lands on all who were in it: {sum_}.")
    damage = (impact(battle.rules, mass * stories),)
    steps += map(Destroy, fixtures)
    # The lowest land first, and those that stood on its walls were in it too.
    standing = [n for n in (*battle.units, *loose) if battle.has(n) and battle.body(n).z > floor]
    steps += map(Settle, sorted(standing, key=lambda name: battle.body(name).z))
    steps += [DamageRoll(Harm(name, damage, "The rubble", RULE, seat)) for name in inside]
    return (*steps, _Clear(building))


def _falls(battle: Battle, piece: str, story: int) -> bool:
    mark, feature = mark_of(battle.piece(piece), PART), battle.terrain.get(piece)
    underfoot = feature is not None and feature.role in ("floor", "paving")
    return mark is not None and mark.turns >= story + underfoot


def _free_standing(battle: Battle, wall: str) -> Steps:
    """The lowest segment that has nothing left under it falls, which brings on the next."""
    ruins = [ruin for _, ruin in battle.things[wall].ruins if ruin.role in ("wall", "lintel")]
    solids = [battle.land.solids[name] for name in pieces_of(battle, wall, "wall", "lintel")]
    for solid in solids:
        lost = [it for it in ruins if within(abs(it.height - solid.base), 0)]
        left = [it for it in solids if within(abs(it.height - solid.base), 0)]
        undermined = any(solid.contains(along(*middle_line(it.outline), 0.5)) for it in lost)
        if undermined and not any(solid.contains(each.centre) for each in left):
            battle.log(RULE, f"Nothing holds up {battle.label(solid.name)} any more.")
            return (Destroy(solid.name),)
    return () if solids else (_Clear(wall),)


class _Clear(Effect[Battle], frozen=True):
    """A building with no story left, or a wall with no segment, is no more."""

    building: str

    def apply(self, battle: Battle) -> Steps:
        name = self.building
        if name not in battle.things or pieces_of(battle, name, "room", "wall", "lintel"):
            return ()
        battle.log(RULE, f"{battle.label(name)} is flattened.")
        return battle.remove(name)
