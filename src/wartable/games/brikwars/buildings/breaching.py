"""Pieces torn out of a building, and put back (§ 5.2)."""

import math

from msgspec.structs import replace

from wartable.engine import Effect, Step, Steps
from wartable.games.brikwars.buildings.collapse import Totter
from wartable.games.brikwars.buildings.cutting import SLIVER, middle_line, slab
from wartable.games.brikwars.buildings.structure import THEME, building_of, part, story_of
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.hazards.blast import Bang, Knockback, Strikes
from wartable.games.brikwars.hazards.extents import nearest_on
from wartable.games.brikwars.hazards.falloff import Blast, explosive, plan
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Part, Wound
from wartable.tabletop import Point, Polygon, along
from wartable.tabletop.solids import Body

BREACH = "brikwars.building.breach"
SECONDARY = "brikwars.building.secondary-blast"


def breach(battle: Battle, segment: str, at: Point, width: float) -> Steps:
    """Open a gap of `width` inches in a wall, as near to a place as the segment allows.

    What is to either side stands as new segments. Anything but a wall that is wider goes whole.
    """
    wall = battle.terrain.get(segment)
    if wall is None or wall.armor is None:
        return ()
    whole = (Destroy(segment),)
    if "wall" not in wall.flags or wall.role in ("door", "doorway", "window"):
        return whole
    if len(wall.outline.corners) != 4:
        return whole
    a, b = middle_line(wall.outline)
    length, thickness = math.dist(a, b), math.dist(*wall.outline.corners[1:3])
    if not SLIVER < width < length - SLIVER:
        return whole
    start = min(max(0, math.dist(a, nearest_on(a, b, at)) - width / 2), length - width)
    first, last = along(a, b, start / length), along(a, b, (start + width) / length)
    for ends in ((a, first), (last, b)):
        if math.dist(*ends) > SLIVER:
            stump = replace(wall, outline=Polygon(slab(*ends, thickness)))
            battle.add(stump, f"{segment.partition('-')[0]}-{battle.next_number()}")
    battle.change(segment, outline=Polygon(slab(first, last, thickness)))
    battle.reshaped()
    return whole


def rebuild(battle: Battle, building: str, piece: str) -> Steps:
    """Put back one of its `ruins`, as good as new. That uses up its rubble, wherever it is."""
    ruins = dict(battle.things[building].ruins)
    steps = battle.remove(piece) if battle.has(piece) else ()
    battle.add(ruins.pop(piece), piece)
    battle.change(building, ruins=tuple(ruins.items()))
    return steps


class Breaching(Trait):
    name = "breaching"
    rule = BREACH
    universal = True
    theme = THEME

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        feature = battle.terrain.get(piece)
        if feature is None or not (building := building_of(battle, piece)):
            return ()
        story = story_of(feature)
        ruin = piece, replace(feature, marks=(part(building, story),))
        battle.change(building, ruins=(*battle.things[building].ruins, ruin))
        gap = "hole" if feature.role == "floor" else "gap"
        battle.log(BREACH, f"{feature.name} is torn out, leaving a {gap}.")
        steps: list[Step] = []
        armor = feature.armor
        if wound and wound.harm.attack and explosive(wound.harm.parts) and armor and armor.dice:
            body = battle.body(piece)
            centre = Body(body.at, 0, body.z, (body.z + body.top) / 2)
            blast = Blast(centre, (Part(armor, "blast"),), wound.harm.seat, feature.name)
            steps.append(SecondaryBlast(blast))
        return (*steps, Totter(building, story))


class SecondaryBlast(Effect[Battle], frozen=True):
    """The pieces of buildings are spared, though they still give cover."""

    blast: Blast

    def apply(self, battle: Battle) -> Steps:
        blast, planned = self.blast, plan(battle, self.blast)
        battle.log(SECONDARY, f"{blast.source} blows apart, for its {blast.parts[0].rating}.")
        spared = {name for name, feature in battle.terrain.items() if feature.role}
        hits = [Strikes(planned, each) for each in planned.victims if each.piece not in spared]
        return (Bang(planned), *hits, Knockback(planned))
