"""The orders to move and to turn, and a move from one stop to the next."""

from operator import attrgetter

from msgspec.structs import replace

from wartable.engine import Answer, Effect, Fact, Heading, Preview, Refusal, Step, Steps
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.routes import Route, Stop, route_to
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, bearing

ALLOWANCE = "brikwars.move.allowance"


def set_off(battle: Battle, unit: str, route: Route) -> Steps:
    """All the steps of a move along a legal route."""
    traits = battle.profile(unit).traits
    steps: list[Step] = []
    for trait in traits[Trait.before_move]:
        steps += trait.before_move(battle, unit, route)
    stops = [stop for trait in traits[Trait.stops] for stop in trait.stops(battle, unit, route)]
    walk: Step = Walk(unit, route, battle.units[unit].stun).with_stops(stops)
    for trait in traits[Trait.intercept]:
        if isinstance(walk, Walk):
            walk = trait.intercept(battle, walk)
    return (*steps, walk)


class Walk(Effect[Battle], frozen=True):
    """Goes on from `done` inches to the next stop. `stun` is the unit's when it set off."""

    unit: str
    route: Route
    stun: int
    stops: tuple[Stop, ...] = ()
    done: float = 0

    def with_stops(self, more: list[Stop]) -> "Walk":
        """Those at one point happen in the order in which they were added."""
        return replace(self, stops=tuple(sorted((*self.stops, *more), key=attrgetter("inches"))))

    def apply(self, battle: Battle) -> Steps:
        name, unit = self.unit, battle.units.get(self.unit)
        here = self.route.after(self.done)
        if unit is None or unit.stun != self.stun or unit.at != here.at:
            return ()
        there = self.route.after(self.stops[0].inches) if self.stops else self.route.end
        steps: Steps = ()
        if there.at != here.at:
            done = battle.activation(name)
            spent, length = done.spent + there.cost - here.cost, there.inches - here.inches
            battle.tally(name, spent=spent, travelled=done.travelled + length)
            battle.change(name, facing=bearing(here.at, there.at))
            steps = battle.relocate(name, there.at, there.z)
        if self.stops:
            return (
                *steps,
                self.stops[0].step,
                replace(self, stops=self.stops[1:], done=there.inches),
            )
        battle.log(ALLOWANCE, f"{unit.name} moves {inches(there.inches)}.", unit.seat)
        return steps


class Move(Order):
    name = "move"
    label = "Move"
    rule = ALLOWANCE
    takes = "inches"
    rank = 10
    travels = True

    def offer(self, battle: Battle, unit: str) -> Offer:
        def fault(to: Point) -> Refusal | None:
            route = route_to(battle, unit, to)
            return route if isinstance(route, Refusal) else None

        left = battle.move_left(unit)
        to = left > 0 and spot_within(
            battle, unit, left, "to", "To", ALLOWANCE, fault, radius=RADIUS
        )
        return (to,) if to else Refusal(ALLOWANCE, "It has no Move left.")

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return set_off(battle, unit, self.route(battle, unit, answer))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        cost, left = self.route(battle, unit, answer).end.cost, battle.move_left(unit)
        return (Fact("Move", f"{inches(cost)} of {inches(left)}", ALLOWANCE),)

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        route = route_to(battle, unit, tuple(answer["to"]))
        assert isinstance(route, Route)
        return route


class Face(Order):
    name = "face"
    label = "Turn to face"
    rule = "brikwars.move.path"
    takes = "inches"
    hint = "It is free, and sets the arc for Opportunity Fire."

    def offer(self, battle: Battle, unit: str) -> Offer:
        return (Heading("facing", "Facing", self.rule, round(battle.units[unit].facing) % 360),)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        battle.change(unit, facing=answer["facing"])
        return ()


class Walker(Trait):
    name = "walker"
    rule = ALLOWANCE
    universal = True
    orders = (Move(), Face())
