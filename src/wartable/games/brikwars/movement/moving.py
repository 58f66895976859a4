"""The orders to move and to turn."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from wartable.engine import (
    Answer,
    Distance,
    Fact,
    Heading,
    IllegalAnswer,
    Param,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.movement.routes import (
    ALLOWANCE,
    JUMP,
    PATH,
    Route,
    route_in,
    route_to,
    signed_inches,
)
from wartable.games.brikwars.movement.walking import Travel, set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import FALL, full_stories, stories_phrase
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point
from wartable.tabletop.measuring import PLACES

FLIGHT = "brikwars.equipment.potion-flight"
LEAST_MOVE = 0.01
"""Inches. Less is as good as none."""


class Move(Travel):
    rank = 10

    def offer(self, battle: Battle, unit: str) -> Offer:
        if battle.move_left(unit) < LEAST_MOVE:
            return Refusal(ALLOWANCE, "It has no Move left.")
        going = Going(battle, unit)
        fault = partial(_fault, going, set())
        to = spot_within(battle, unit, going.reach, "to", "To", ALLOWANCE, fault, radius=RADIUS)
        if to is None:
            return Refusal(PATH, f"It can get nowhere on its {inches(going.left)} of Move.")
        if not going.flies:
            return (to,)
        z = round(going.unit.z, PLACES)
        return to, Altitude("height", "Height", FLIGHT, 0, z + going.left, max(0, z), going)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return set_off(battle, unit, self.route(battle, unit, answer))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = self.route(battle, unit, answer)
        return (*_costs(battle, unit, route), *risks(battle, unit, route))

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        route = route_to(battle, unit, tuple(answer["to"]), answer.get("height"))
        assert isinstance(route, Route)
        return route


class Altitude(Distance, frozen=True):
    """How high a flight to the place `to` ends. It may be left out, and too low means landing."""

    going: Going

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        if given.get(self.name) is not None:
            Distance.check(self, given, clean)
            if isinstance(route := self._route(clean, clean[self.name]), Refusal):
                raise IllegalAnswer(route.rule, route.reason)

    def sample(self, rng: Random, answer: Answer) -> None:
        Distance.sample(self, rng, answer)
        if isinstance(self._route(answer, answer[self.name]), Refusal):
            del answer[self.name]

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield answer

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        return Distance(self.name, self.label, self.rule, self.low, self.high, self.default)

    def _route(self, answer: Answer, height: float) -> Route | Refusal:
        return route_in(self.going, tuple(answer["to"]), height)


def risks(battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
    """What may befall a unit on its way."""
    for ledge, below in pairwise(route.points):
        if below.feat == "fall":
            text = f"{stories_phrase(full_stories(ledge.z - below.z))} down, landing prone"
            yield Fact("Fall", text, FALL, warning=True)
    for trait in battle.profile(unit).traits[Trait.route_facts]:
        yield from trait.route_facts(battle, unit, route)


def _costs(battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
    yield Fact("Move", f"{inches(route.end.cost)} of {inches(battle.move_left(unit))}", ALLOWANCE)
    if battle.profile(unit).flies:
        above = route.end.z - battle.land.surface(route.end.at)
        yield Fact("Ends", f"{inches(above)} in the air" if above else "on the surface", FLIGHT)
    if route.charges:
        yield Fact("Path", inches(route.end.inches), PATH)
    for charge in route.charges:
        yield Fact(charge.label, signed_inches(charge.inches), charge.rule)
    if gaps := [b.inches - a.inches for a, b in pairwise(route.points) if b.feat == "jump"]:
        yield Fact("Jump", ", ".join(f"{inches(gap)} across" for gap in gaps), JUMP)
    table, done = battle.rules.skill, battle.activation(unit).distance + route.end.inches
    if strides := int(round(done, 6) // table.fast_attacker):
        yield Fact("Its attack", f"−{strides} for speed", "brikwars.skill.fast-attacker")


def _fault(going: Going, legal: set[Point], to: Point) -> Refusal | None:
    """`legal` remembers, since a place that has been sampled is then checked."""
    if to not in legal and isinstance(route := route_in(going, to), Refusal):
        return route
    legal.add(to)
    return None


class Face(Order):
    name = "face"
    label = "Turn to face"
    rule = PATH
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
