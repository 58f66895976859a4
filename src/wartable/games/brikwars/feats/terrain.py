"""The feats of punching through a wall and moving terrain (§ 7.1.3)."""

import math
from functools import partial
from itertools import combinations, starmap

from wartable.engine import Answer, Cue, Option, Refusal, Step, Steps
from wartable.games.brikwars.buildings.breaching import breach
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.combat.casualties import Worsen
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.boarding import one_of
from wartable.games.brikwars.feats.feat import Feat, Stakes, scaled
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.falling import Settle, riders
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Part
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, ahead, shifted, vector, within
from wartable.tabletop.solids import Body, Solid

PUNCH = "brikwars.feat.punch-wall"
SHIFT = "brikwars.feat.move-terrain"
_GAP = 3 * RADIUS
"""A minifig's base, with room to steer it through."""


def _at_hand(battle: Battle, unit: str) -> list[str]:
    """The terrain that a unit on foot touches, the nearest first."""
    near = [] if battle.carrier(unit) else battle.near(unit, TOUCH)
    return sorted(filter(battle.terrain.__contains__, near), key=partial(battle.gap, unit))


class PunchWall(Feat):
    name = "punch-wall"
    label = "Punch through a wall"
    rule = PUNCH
    hint = "The hole is big enough for a minifig."
    serious = False

    def offer(self, battle: Battle, unit: str) -> Offer:
        walls = [name for name in _at_hand(battle, unit) if "wall" in battle.terrain[name].flags]
        return one_of("wall", "Wall", PUNCH, walls, partial(_wall, battle))

    def target(self, answer: Answer) -> str:
        return str(answer["wall"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        wall = battle.terrain[answer["wall"]]
        failure = f"he takes {wall.armor} Stun Damage"
        return Stakes(f"punch a hole in {wall.name}", f"a gap of {inches(_GAP)} opens", failure)

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.change(unit, facing=battle.bearing(unit, answer["wall"]))
        return breach(battle, answer["wall"], battle.place(unit), _GAP)

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        wall = battle.terrain[answer["wall"]]
        assert wall.armor
        return (DamageRoll(Harm(unit, (Part(wall.armor, "stun"),), wall.name, PUNCH, objector)),)


def _wall(battle: Battle, name: str) -> Option | Refusal:
    wall = battle.terrain[name]
    if wall.armor is None:
        return Refusal(PUNCH, f"Nothing can damage {wall.name}.")
    return Option(name, wall.name, hint=f"Armor {wall.armor}")


def outline_at(battle: Battle, feature: str, to: Point) -> Polygon:
    """Of a feature whose middle is moved there."""
    way = vector(battle.place(feature), to)
    return Polygon(tuple([shifted(it, way) for it in battle.terrain[feature].outline.corners]))


def _fault(battle: Battle, feature: str, to: Point) -> Refusal | None:
    apart = math.dist(battle.place(feature), to)
    most = scaled(battle.rules, battle.rules.feat.move_terrain.slides)
    if not (within(TOUCH, apart) and within(apart, most)):
        return Refusal(SHIFT, f"It slides from {inches(TOUCH)} to {inches(most)}.")
    outline, was = outline_at(battle, feature, to), battle.terrain[feature]
    if not all(map(battle.table.holds, outline.corners)):
        return Refusal("brikwars.setup.table", "That is off the table.")
    solid, land = Solid(feature, outline, was.height), battle.land
    solids = [it for it in (*land.raised, *land.rooms) if it.name != feature]
    blockers = [it.name for it in solids if solid.overlaps(it) or solid.contains(it.centre)]
    blockers += [
        name
        for name in (*battle.units, *[n for n, it in battle.things.items() if it.tangible])
        if (body := battle.body(name)).z < was.height and outline.overlaps(body.at, body.radius)
    ]
    return Refusal(SHIFT, f"{battle.label(blockers[0])} is in that place.") if blockers else None


def _feature(battle: Battle, unit: str, name: str) -> Option | Refusal:
    feature, table, middle = (
        battle.terrain[name],
        battle.rules.feat.move_terrain,
        battle.place(name),
    )
    if feature.role or building_of(battle, name):
        return Refusal(SHIFT, f"{feature.name} is part of a building.")
    size = max(starmap(math.dist, combinations(feature.outline.corners, 2)))
    if not within(size, most := scaled(battle.rules, table.across)):
        return Refusal(
            SHIFT, f"{feature.name} is {inches(size)} across, of {inches(most)} at most."
        )
    reach, fault = scaled(battle.rules, table.slides), partial(_fault, battle, name)
    away = (ahead(middle, battle.bearing(unit, name), reach / 2),)
    to = spot_within(battle, Body(middle, 0, 0, 0), reach, "to", "To", SHIFT, fault, likely=away)
    return Option(name, feature.name, (to,)) if to else Refusal(SHIFT, "There is no clear spot.")


class MoveTerrain(Feat):
    name = "move-terrain"
    label = "Move terrain"
    rule = SHIFT
    hint = "A rock, a wall or a pond, but no building."
    serious = False

    def offer(self, battle: Battle, unit: str) -> Offer:
        unfold = partial(_feature, battle, unit)
        return one_of("feature", "Terrain", SHIFT, _at_hand(battle, unit), unfold)

    def target(self, answer: Answer) -> str:
        return str(answer["feature"])

    def stakes(self, battle: Battle, unit: str, answer: Answer) -> Stakes:
        name = answer["feature"]
        far = inches(math.dist(battle.place(name), answer["to"]))
        failure = f"he is {'knocked Unconscious' if battle.units[unit].stun else 'Stunned'}"
        return Stakes(f"move {battle.label(name)}", f"it slides {far}", failure)

    def succeed(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        name, stranded = answer["feature"], riders(battle, answer["feature"])
        battle.change(name, outline=outline_at(battle, name, tuple(answer["to"])))
        battle.reshaped()
        cue = Cue("pulse", name, text="Grrrind!")
        battle.log(SHIFT, f"{battle.label(name)} has a new home.", battle.roller(unit), cue=cue)
        # Whoever was hiding in the clear spot is scooped up.
        solid, steps = battle.land.solids[name], list[Step]()
        for other, it in list(battle.units.items()):
            if solid.contains(it.at) and it.z < solid.top(it.at) and not battle.carrier(other):
                steps += battle.relocate(other, it.at, solid.top(it.at))
        divers = [other for other, it in battle.units.items() if it.z < 0]
        return (*steps, *map(Settle, (*stranded, *divers)))

    def fail(self, battle: Battle, unit: str, answer: Answer, objector: int) -> Steps:
        return (Worsen(unit),)
