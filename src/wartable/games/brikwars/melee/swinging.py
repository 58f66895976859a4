"""Swinging on a whip from something that is nailed down (§ 2.3.5)."""

import math
from functools import partial

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Waypoint
from wartable.games.brikwars.movement.walking import set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, RADIUS, Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, overlap, within
from wartable.tabletop.solids import Body, between

RULE = "brikwars.weapon.whip-grab"
_STEP = 2 * BRIK
"""How much higher than it started a swinger may land: what anyone steps over for nothing."""


def anchor(battle: Battle, unit: str, target: str, whip: int) -> Steps:
    battle.unmark(unit, Anchored.name)
    battle.mark(unit, Mark(Anchored.name, target, whip))
    text = f"{battle.label(unit)} makes fast to {battle.label(target)}, ready to swing."
    battle.log(RULE, text, battle.roller(unit))
    return ()


def _rope(battle: Battle, unit: str) -> tuple[str, float] | None:
    """Its anchor and the length of its whip, while that is in its hand and long enough."""
    mark = mark_of(battle.units[unit], Anchored.name)
    for item, gear in battle.profile(unit).held:
        if mark and item.id == mark.amount and within(battle.gap(unit, mark.of), gear.range):
            return mark.of, gear.range
    return None


def _swing_to(battle: Battle, unit: str, to: Point) -> Route | Refusal:
    swinger, rope, z = battle.units[unit], _rope(battle, unit), battle.floor_by(to, unit)
    assert rope
    length, left = math.dist(swinger.at, to), battle.move_left(unit)
    if not within(length, left):
        return Refusal(RULE, f"That is {inches(length)}, of {inches(left)} left.")
    landed = Body(to, RADIUS, z, z + HEIGHTS[swinger.posture])
    if not within(between(landed, battle.body(rope[0])), rope[1]):
        return Refusal(RULE, f"The whip is only {inches(rope[1])} long.")
    if not within(abs(z - swinger.z), _STEP):
        return Refusal(RULE, "A swing ends at about the height where it began.")
    feet = swinger.z + _STEP + 0.01
    for solid in battle.land.raised:
        crowds = (
            solid.height > feet > solid.base - _STEP
            and not solid.ramp
            and solid.distance(to) < RADIUS
        )
        if crowds or solid.meets(swinger.at, feet, to, feet) is not None:
            return Refusal(RULE, f"{battle.label(solid.name)} is in the way.")
    if any(overlap(to, RADIUS, other.at, RADIUS) for n, other in battle.units.items() if n != unit):
        return Refusal("brikwars.move.path", "Another unit is standing there.")
    return Route((Waypoint(swinger.at, swinger.z, 0, 0), Waypoint(to, z, length, length)))


def _fault(battle: Battle, unit: str, to: Point) -> Refusal | None:
    route = _swing_to(battle, unit, to)
    return route if isinstance(route, Refusal) else None


class Swing(Order):
    name = "swing"
    label = "Swing on the whip"
    rule = RULE
    takes = "inches"
    rank = 12
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        rope, left = _rope(battle, unit), battle.move_left(unit)
        if rope is None or not left:
            return None
        here, toward = battle.place(unit), battle.bearing(unit, rope[0])
        likely = tuple([ahead(here, toward, left * tenths / 10) for tenths in range(9, 0, -1)])
        fault = partial(_fault, battle, unit)
        to = spot_within(battle, unit, left, "to", "To", RULE, fault, radius=RADIUS, likely=likely)
        return (to,) if to else Refusal(RULE, "There is nowhere for it to land.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        route = self._route(battle, unit, answer)
        battle.log(RULE, f"{battle.label(unit)} swings across, yodelling.", battle.roller(unit))
        return set_off(battle, unit, route)

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route, left = self._route(battle, unit, answer), battle.move_left(unit)
        facts = [Fact("Move", f"{inches(route.end.cost)} of {inches(left)}", RULE)]
        for trait in battle.profile(unit).traits[Trait.route_facts]:
            facts += trait.route_facts(battle, unit, route)
        return tuple(facts)

    def _route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        route = _swing_to(battle, unit, tuple(answer["to"]))
        assert isinstance(route, Route)
        return route


class Anchored(Trait):
    """The mark's `amount` is the whip. It lets go as soon as its wielder needs it elsewhere."""

    name = "anchored"
    rule = RULE
    orders = (Swing(),)

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Roped to {battle.label(mark.of)}"

    def moved(self, battle: Battle, piece: str) -> Steps:
        if _rope(battle, piece) is None:
            battle.unmark(piece, self.name)
        return ()

    def declared(self, battle: Battle, strike: Strike) -> Steps:
        mark = mark_of(battle.units[strike.attacker], self.name)
        if mark and mark.amount == strike.mode.item:
            battle.unmark(strike.attacker, self.name)
        return ()
