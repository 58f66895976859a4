"""How a Green Thing gets about (§ 8.4.1)."""

import math
from functools import partial

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.gaits import WET
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.physics.sliding import KERB, fits
from wartable.games.brikwars.pieces import HEIGHTS, RADIUS
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.specialties.climbing import Climb
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, along, within

RULE = "brikwars.irregular.green-body"

_OPENINGS = ("window", "door", "doorway")
_PROBES = 24


def _is_gap(battle: Battle, unit: str, at: Point) -> bool:
    wet = any(set(WET) & set(each.flags) for each in battle.land.features_at(at))
    return wet or battle.floor_by(at, unit) < battle.units[unit].z - KERB


def _fault(battle: Battle, unit: str, to: Point) -> Refusal | None:
    """A stretch spans one gap, or goes through one opening."""
    (start, z), most = (battle.place(unit), battle.units[unit].z), battle.rules.irregular.green_body
    length, land = math.dist(start, to), battle.land
    if not within(length, most + 2 * RADIUS):
        return Refusal(RULE, f"It stretches only {inches(most)}.")
    level = within(abs(battle.floor_by(to, unit) - z), KERB)
    if not level or _is_gap(battle, unit, to) or not fits(battle, unit, to, z, RADIUS):
        return Refusal(RULE, "It needs room and firm footing there, at its own height.")
    crossed = [
        (solid.name in land.features and land.features[solid.name].role in _OPENINGS, span)
        for solid in land.raised
        if solid.base < z + HEIGHTS["standing"] and solid.height > z + KERB
        for span in solid.spans(start, to)
    ]
    holes = [span for opening, span in crossed if opening]
    if any(all(b < c or d < a for c, d in holes) for _, (a, b) in crossed):
        return Refusal(RULE, "Something with no opening in it is in the way.")
    if holes or any(_is_gap(battle, unit, along(start, to, n / _PROBES)) for n in range(_PROBES)):
        return None
    return Refusal(RULE, "There is no gap or opening that way: it must creep there.")


class Stretch(Order):
    name = "stretch"
    label = "Stretch"
    rule = RULE
    takes = "its move"
    hint = "Across a gap, or through a window or under a door."
    rank = 12
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        reach, fault = battle.rules.irregular.green_body + RADIUS, partial(_fault, battle, unit)
        at, near = (
            battle.place(unit),
            [it for it in battle.near(unit, reach) if it in battle.terrain],
        )
        holes = [battle.place(it) for it in near if battle.terrain[it].role in _OPENINGS]
        beyond = [along(at, hole, 1 + 2 * RADIUS / (math.dist(at, hole) or 1)) for hole in holes]
        if not near:
            return None
        beyond += [ahead(at, way, reach + RADIUS) for way in range(0, 360, 15)]
        to = spot_within(
            battle, unit, reach, "to", "To", RULE, fault, radius=RADIUS, likely=tuple(beyond)
        )
        return (to,) if to else None

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        to = answer["to"][0], answer["to"][1]
        length, heading = math.dist(battle.place(unit), to), battle.bearing(unit, to)
        battle.tally(unit, travelled=length, heading=heading)
        text = f"{battle.label(unit)} stretches {inches(length)}, and pulls the rest after it."
        battle.log(RULE, text, battle.roller(unit))
        return (*battle.relocate(unit, to, battle.floor_by(to, unit)), Settle(unit))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        length = math.dist(battle.place(unit), answer["to"])
        return (Fact("Stretch", f"{inches(length)}, for all of its Move", RULE),)


class GreenBody(Trait):
    name = "green-body"
    rule = RULE
    orders = (Stretch(), Climb())

    def adjust(self, profile: Profile) -> None:
        profile.sticky = profile.clings = True

    def breaks_fall(self, battle: Battle, piece: str, stories: int, launched: bool) -> bool:
        battle.log(RULE, f"{battle.label(piece)} lands with a wet slap, none the worse.")
        return True
