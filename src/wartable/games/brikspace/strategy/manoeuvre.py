"""The search for one ship's move: its fire now, the enemy's best replies, and the turn after."""

from collections.abc import Iterator
from math import dist, tanh
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikspace.combat.aiming import AIMED
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic import piloting
from wartable.games.brikspace.heuristic.carriers import home_of
from wartable.games.brikspace.heuristic.firepower import thrust_of
from wartable.games.brikspace.heuristic.helm import collision_harms, grid_damage
from wartable.games.brikspace.heuristic.worth import boarding_gain
from wartable.games.brikspace.movement.course import (
    Contact,
    Course,
    contact_on,
    drifted,
    final_facing,
    plot,
)
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.arms import OPEN, Arm, direction
from wartable.games.brikspace.strategy.exchange import Exchange, Fire
from wartable.games.brikspace.strategy.prices import Prices, rounds_left
from wartable.games.brikspace.traits.abilities import grids
from wartable.search import Allowance
from wartable.tabletop import Point, along, bearing, turn

_NUDGES = (10, 5)
"""Degrees either way by which the best course so far is varied."""
_NODE = 0.12
_SCRAPE = 0.4
_FIGHTING_ON = 4
"""Added to what a ship stands to lose, so that the cheapest keep to the table too."""
_INSIDE = 0.1
"""Inches within a range that a course aims for."""
_BLUR = 6
"""Inches over which a shot two moves away goes from likely to unlikely."""
_DETOUR = 5


class Appraisal(NamedTuple):
    total: float
    at: Point
    fire: Fire
    collision: float
    peril: float


class _Salvo(NamedTuple):
    value: float
    reach: float
    """Between centres, averaged over the weapons by their worth."""

    @classmethod
    def of(cls, weapons: list[Arm], lock: float) -> "_Salvo":
        furthest = {arm.part: (arm.value * (lock if arm.lock else 1), arm.most) for arm in weapons}
        value = sum([gain for gain, _ in furthest.values()])
        return cls(value, sum([gain * most for gain, most in furthest.values()]) / (value or 1))

    def across(self, distance: float) -> float:
        return self.value * (1 + tanh((self.reach - distance) / _BLUR)) / 2


def is_gunship(battle: Battle, craft: Craft) -> bool:
    """Whether it is there to shoot. The heuristic flies rams, boarders and spent fighters."""
    kinds = {part.kind for part in craft.parts if part.usable}
    return (
        craft.kind == "ship"
        and not kinds.isdisjoint(AIMED)
        and "contact" not in kinds
        and not battle.parties_on(craft, craft.controller)
        and not home_of(battle, craft)
        and any(each.kind == "ship" for each in battle.targets_for(craft.controller))
    )


class Manoeuvre:
    def __init__(self, prices: Prices, ship: Craft) -> None:
        battle = self.battle = prices.battle
        self.prices, self.ship, self.doctrine = prices, ship, prices.doctrine
        exchange = self.exchange = Exchange(prices, ship)
        self._grids = any(battle.sides[seat] != ship.side for seat, _ in grids(battle).values())
        self._thrust = thrust_of(ship)
        self._next_turn = [
            (
                foe,
                odds.likely_place(),
                _Salvo.of(weapons, self.doctrine.lock),
                _Salvo.of(foe.arms(ship, OPEN), 1),
            )
            for foe, odds, weapons in zip(
                exchange.foes, exchange.alone(), exchange.later, strict=True
            )
        ]
        self._shield = next(
            (
                (friend, at + complex(*friend.velocity))
                for friend, at in exchange.friends
                if any(part.name == "shield-generator" and part.usable for part in friend.parts)
            ),
            None,
        )

    def search(self, allowance: Allowance) -> Iterator[tuple[float, Course]]:
        """Each course that beats all before it."""
        best: tuple[float, Course] | None = None
        tried = piloting.courses(self.battle, self.ship, self._marks())
        for nudge in (0, *_NUDGES):
            if best:
                keys = {"craft": self.ship.id, "thrust": best[1].thrust}
                facings = [round(best[1].facing + way, 1) % 360 for way in (-nudge, nudge)]
                tried = [plot(self.battle, {**keys, "facing": each}) for each in facings]
            for course in map(self._pivoted, tried):
                allowance.spend(_NODE)
                value = self.appraise(course).total
                if best is None or value > best[0]:
                    best = value, course
            assert best
            yield best

    def _marks(self) -> list[piloting.Mark]:
        """The edge of its guns' reach from each enemy, and of a friendly shield."""
        ship, exchange, marks = self.ship, self.exchange, []
        for foe, weapons in list(zip(exchange.foes, exchange.later, strict=True))[:3]:
            ranges = sorted({arm.most for arm in weapons if not arm.lock})[:2]
            marks += [(foe.ship.at, each - _INSIDE) for each in ranges or [ship.reach]]
        for friend, at in exchange.friends:
            if friend is exchange.bearer:
                reach = self.battle.rules.ability.shield_generator.range - _INSIDE
                marks.append(((at.real, at.imag), reach + friend.radius + ship.radius))
        return marks

    def _pivoted(self, course: Course) -> Course:
        if (most := self.ship.pivot) <= 0:
            return course
        turns = [turn(course.facing, bearing(course.end, f.ship.at)) for f in self.exchange.foes]
        least = min(turns, key=abs)
        return replace(course, pivot=max(-most, min(most, round(least))))

    def appraise(self, course: Course) -> Appraisal:
        battle, ship = self.battle, self.ship
        at, velocity, collision, lives = course.end, course.velocity, 0.0, 1.0
        if contact := contact_on(battle, ship, course.end):
            at = along(ship.at, course.end, contact.fraction)
            velocity = velocity if contact.struck else (0.0, 0.0)
            collision, lives = self._collision(course, contact)
        if self._grids:
            swept = grid_damage(battle, ship, course, contact)
            collision -= swept / ship.hit_points * self.prices.of(ship)
        fire = self.exchange.at(complex(*at), direction(final_facing(course)))
        risk = piloting.peril(battle, ship, at, velocity)
        peril = min(risk, 1 + risk / 10) * (self.prices.of(ship) + _FIGHTING_ON)
        total = lives * (fire.guns + fire.missiles) - fire.suffered + collision - peril
        return Appraisal(total + self._prospects(at, velocity), at, fire, collision, peril)

    def _collision(self, course: Course, contact: Contact) -> tuple[float, float]:
        """What it gains, and the chance that the ship goes on to attack."""
        struck = self.battle.craft.get(contact.struck)
        if struck and struck.kind == "pod":
            return -boarding_gain(self.battle, struck.controller, self.ship), 1.0
        after, harms = collision_harms(self.battle, course, struck)
        dies = sum(each.destroyed for each in harms if each.target == self.ship.id)
        return self.prices.gain(after, harms, self.doctrine.ramming) - _SCRAPE, 1 - dies

    def _prospects(self, at: Point, velocity: Point) -> float:
        """The third ply, roughly: where its new vector leaves it for next turn's fight."""
        ship, doctrine = self.ship, self.doctrine
        if not rounds_left(self.battle):
            return 0.0
        drift, spare = complex(*at) + complex(*velocity), self._thrust / 2
        prospect = exposure = 0.0
        astray = []
        for foe, place, ours, theirs in self._next_turn:
            far = abs(place - drift)
            prospect = max(prospect, ours.across(far - spare))
            exposure += theirs.across(far + spare - foe.thrust / 2)
            detour = _DETOUR * self.exchange.screened(complex(*at), foe.ship)
            astray.append(max(0, far - ours.reach) + detour)
        value = doctrine.prospect * prospect - doctrine.exposure * exposure
        value -= doctrine.pull * min(astray)
        if self._shield and spare:
            friend, place = self._shield
            reach = self.battle.rules.ability.shield_generator.range + friend.radius + spare
            value -= doctrine.huddle * (1 + tanh((abs(place - drift) - reach) / spare)) / 2
        return value - doctrine.haste * dist(at, piloting.stopping_point(ship, at, velocity))

    def coasting(self) -> Course:
        """Engines off, facing the nearest enemy."""
        facing = round(bearing(drifted(self.ship), self.exchange.foes[0].ship.at), 1) % 360
        return plot(self.battle, {"craft": self.ship.id, "facing": facing})
