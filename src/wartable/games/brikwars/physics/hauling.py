"""Several bearers walking with one load, at the pace of the slowest (§ 3.6.2)."""

import math
from functools import partial

from wartable.engine import Answer, Effect, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import route_to
from wartable.games.brikwars.orders import Offer, Order, hindrance
from wartable.games.brikwars.physics.crews import RULE
from wartable.games.brikwars.physics.following import WalkTo
from wartable.games.brikwars.physics.loads import HAULING, Reweigh, bearers, load_of, over_head
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, shifted, vector


def _crew(battle: Battle, unit: str) -> list[str]:
    load = load_of(battle.profile(unit))
    return bearers(battle, load.piece) if load else []


def _marching_order(battle: Battle, unit: str, to: Point) -> list[tuple[str, Point]]:
    """Each bearer with its destination. Those in front go first, to make room for the rest."""
    dx, dy = step = vector(battle.place(unit), to)
    places = [(each, battle.place(each)) for each in _crew(battle, unit)]
    places.sort(key=lambda each: -(each[1][0] * dx + each[1][1] * dy))
    return [(each, shifted(at, step)) for each, at in places]


def _fault(battle: Battle, unit: str, to: Point) -> Refusal | None:
    after = battle.copy()
    for each, place in _marching_order(battle, unit, to):
        route = route_to(after, each, place)
        if isinstance(route, Refusal):
            return Refusal(RULE, f"{battle.label(each)} cannot keep up. {route.reason}")
        after.change(each, at=route.end.at, z=route.end.z)
    return None


class Haul(Order):
    name = "haul"
    label = "Carry it together"
    rule = RULE
    takes = "inches"
    hint = "The other bearers keep their places beside this one."
    rank = 10
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        crew = _crew(battle, unit)
        if len(crew) < 2:
            return None
        for each in crew:
            if refusal := hindrance(battle, each, self):
                return Refusal(RULE, f"{battle.label(each)} cannot come. {refusal.reason}")
        left, fault = min(map(battle.move_left, crew)), partial(_fault, battle, unit)
        to = left > 0 and spot_within(battle, unit, left, "to", "To", RULE, fault, radius=RADIUS)
        return (to,) if to else Refusal(RULE, "Its slowest bearer can go no further.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        load, to = load_of(battle.profile(unit)), tuple(answer["to"])
        assert load
        battle.note(HAULING, load.piece)
        walks = _marching_order(battle, unit, to)
        step = vector(battle.place(unit), to)
        return (*[WalkTo(*each) for each in walks], _Regroup(load.piece, step, (*walks,)))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        left = min(map(battle.move_left, _crew(battle, unit)))
        return (Fact("Slowest bearer", f"{inches(left)} of Move left", RULE),)


class _Regroup(Effect[Battle], frozen=True):
    """The load goes with those who got there."""

    load: str
    step: Point
    walks: tuple[tuple[str, Point], ...]

    def apply(self, battle: Battle) -> Steps:
        load = self.load
        battle.notes = tuple([each for each in battle.notes if each.kind != HAULING])
        if not battle.has(load) or not (crew := bearers(battle, load)):
            return ()
        there = [each for each, to in self.walks if each in crew and _at(battle, each, to)]
        if not there:
            return (Reweigh(load),)
        at = battle.table.clamp(shifted(battle.place(load), self.step))
        overhead = max(over_head(battle, each) for each in there)
        return (*battle.relocate(load, at, overhead), Reweigh(load))


def _at(battle: Battle, unit: str, place: Point) -> bool:
    return unit in battle.units and math.dist(battle.place(unit), place) < SLACK


class Hauler(Trait):
    name = "hauler"
    rule = RULE
    universal = True
    orders = (Haul(),)
