"""The orders to move and to turn."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from wartable.engine import (
    Answer,
    Choice,
    Distance,
    Fact,
    Heading,
    IllegalAnswer,
    Option,
    Param,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.field.land import level_of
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
from wartable.games.brikwars.movement.stairways import ACCESS
from wartable.games.brikwars.movement.walking import Travel, set_off
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.physics.falling import FALL, full_stories, stories_phrase
from wartable.games.brikwars.pieces import RADIUS, STORY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, within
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
        if not going.flies or going.profile.perches:
            levels = _levels_near(going) if going.land.storied else ()
            return (to, Level("level", "Level", ACCESS, levels, None, going)) if levels else (to,)
        z = round(going.unit.z, PLACES)
        return to, Altitude("height", "Height", FLIGHT, 0, z + going.left, max(0, z), going)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return set_off(battle, unit, self.route(battle, unit, answer))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        route = self.route(battle, unit, answer)
        return (*_costs(battle, unit, route), *risks(battle, unit, route))

    def route(self, battle: Battle, unit: str, answer: Answer) -> Route:
        height = answer["level"] * STORY if "level" in answer else answer.get("height")
        route = route_to(battle, unit, tuple(answer["to"]), height)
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


class Level(Choice, frozen=True):
    """The story on which a walk to `to` ends, from 0 for the ground. It may be left out."""

    going: Going | None = None

    def check(self, given: Mapping[str, Any], clean: Answer) -> None:
        if given.get(self.name) is not None:
            Choice.check(self, given, clean)
            if isinstance(route := self._route(clean, clean[self.name]), Refusal):
                raise IllegalAnswer(route.rule, route.reason)

    def sample(self, rng: Random, answer: Answer) -> None:
        Choice.sample(self, rng, answer)
        if isinstance(self._route(answer, answer[self.name]), Refusal):
            del answer[self.name]

    def extend(self, answer: Answer) -> Iterator[Answer]:
        yield answer

    def settle(self, answer: Answer) -> bool:
        return False

    def spelled(self, draft: Mapping[str, Any]) -> Param:
        """Once it has a place, only the levels that it can get to there."""
        assert self.going
        options, usual = self.options, level_of(self.going.unit.z)
        with suppress(KeyError, TypeError, ValueError):
            x, y = map(float, draft["to"])
            if isinstance(route := route_in(self.going, (x, y)), Route):
                usual = level_of(route.end.z)
                options = tuple(
                    [
                        it
                        for it in options
                        if isinstance(self._route({"to": (x, y)}, int(it.value)), Route)
                    ]
                )
        return Choice(self.name, self.label, self.rule, options, usual)

    def _route(self, answer: Answer, level: int) -> Route | Refusal:
        assert self.going
        return route_in(self.going, tuple(answer["to"]), level * STORY)


def _levels_near(going: Going) -> tuple[Option, ...]:
    """Those that a unit may have to choose between. There are none if it has no stairs or drop."""
    unit, land = going.unit, going.land
    stairs = [it for it in land.stairs if within(math.dist(it.centre, unit.at), going.reach)]
    heights = [z for it in stairs for z in (it.base, it.height)]
    heights += [it.height for it in going.solids if it.base and it.height - unit.z < STORY]
    heights += [it.base for it in going.solids if it in land.pits]
    levels = sorted({level_of(z) for z in (0, unit.z, *heights)})
    return tuple([Option(each, level_name(each)) for each in levels]) if len(levels) > 1 else ()


def level_name(level: int) -> str:
    way = "up" if level > 0 else "down"
    return f"{stories_phrase(abs(level))} {way}" if level else "On the ground"


def risks(battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
    """What may befall a unit on its way."""
    for ledge, below in pairwise(route.points):
        if below.feat == "fall":
            text = f"{stories_phrase(full_stories(ledge.z - below.z))} down, landing prone"
            yield Fact("Fall", text, FALL, warning=True)
    for trait in battle.profile(unit).traits[Trait.route_facts]:
        yield from trait.route_facts(battle, unit, route)


def move_fact(battle: Battle, unit: str, cost: float) -> Fact:
    """So many inches, of the Move that it has left."""
    return Fact("Move", f"{inches(cost)} of {inches(battle.move_left(unit))}", ALLOWANCE)


def _costs(battle: Battle, unit: str, route: Route) -> Iterator[Fact]:
    yield move_fact(battle, unit, route.end.cost)
    if battle.profile(unit).flies:
        above = route.end.z - battle.land.surface(route.end.at, under=route.end.z)
        yield Fact("Ends", f"{inches(above)} in the air" if above else "on the surface", FLIGHT)
    elif battle.land.storied and level_of(route.end.z) != level_of(route.points[0].z):
        yield Fact("Ends", level_name(level_of(route.end.z)), ACCESS)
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
