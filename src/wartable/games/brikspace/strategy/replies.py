"""The second ply: the moves that an enemy ship could answer with, and the fire from each."""

from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic.firepower import thrust_of
from wartable.games.brikspace.heuristic.piloting import peril
from wartable.games.brikspace.heuristic.worth import boarding_gain
from wartable.games.brikspace.strategy.arms import Arm, Cover, arc, arms, direction, missile_share
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.traits.weapons import armory

_COMPASS = tuple(direction(30 * step) for step in range(12))
_SHIELD_TO_COME = 0.6
"""What is left of later fire on a ship whose side could shield it first."""
_STEEPEST = 30
"""A limit on exponents, which keeps every reply possible."""

Berth = tuple[Craft, complex]
"""A ship, and where it will stand."""


class Reply(NamedTuple):
    at: complex
    astern: complex
    """Multiplying by it turns the nose to heading 0. It is 0 in a coast, which faces any way."""
    cost: float


class Option(NamedTuple):
    """A reply with what it gains, in all and by each of the ship's parts."""

    gain: float
    by_part: list[float]


def _fire(weapons: list[Arm], offset: complex, astern: complex) -> list[tuple[int, float]]:
    """Each part that reaches a target at this offset, with what it gains."""
    far, ahead = abs(offset), offset * astern
    return [
        (part, value)
        for part, least, most, mount, cosine, value, _ in weapons
        if least <= far <= most and (not astern or (ahead * mount).real >= cosine * far)
    ]


class Odds:
    """How likely each of a ship's replies is. The better ones are likelier, but none is sure."""

    __slots__ = ("doubt", "places", "threat", "weights")

    def __init__(self, places: Sequence[complex], gains: Sequence[float], doubt: float) -> None:
        best = max(gains)
        weights = [exp((gain - best) / doubt) for gain in gains]
        total = sum(weights)
        self.places, self.doubt = places, doubt
        self.weights = [weight / total for weight in weights]
        self.threat = best + doubt * log(total)
        """What the ship gains by its turn. Only differences between two threats have meaning."""

    def trap(self, value: float, caught: Sequence[bool]) -> float:
        """What it costs the ship to lose `value` after some replies, given that it may dodge."""
        inside = sum([weight for weight, hit in zip(self.weights, caught, strict=True) if hit])
        if not inside:
            return 0.0
        if all(caught):
            return value
        kept = exp(-min(_STEEPEST, value / self.doubt))
        return -self.doubt * log(max(0, 1 - inside) + inside * kept)

    def likely_place(self) -> complex:
        return sum([weight * at for weight, at in zip(self.weights, self.places, strict=True)], 0j)


class Foe:
    """One enemy ship, on the eve of its turn."""

    def __init__(self, prices: Prices, ship: Craft, towards: complex) -> None:
        self.prices, self.ship = prices, ship
        self.at, self.velocity = complex(*ship.at), complex(*ship.velocity)
        self.drift, self.thrust = self.at + self.velocity, thrust_of(ship)
        self.reach = self.thrust + ship.reach + ship.radius
        line = towards - self.drift
        line = line / abs(line) if line else 1
        noses = [line * each for each in _COMPASS] if self.thrust else []
        self.replies = [self._reply(nose) for nose in (0j, *noses)]
        self.places = [reply.at for reply in self.replies]
        self.bare = _SHIELD_TO_COME if self._could_be_shielded() else 1.0
        """The share of later fire on it that no shield will stop."""
        self._arms: dict[tuple[str, bool, bool, bool], list[Arm]] = {}
        self._rams: dict[tuple[str, bool], float] = {}

    def _reply(self, nose: complex) -> Reply:
        """It pays for the table's edge, and for the locks on it that it does not evade."""
        prices, battle, ship = self.prices, self.prices.battle, self.ship
        at = self.drift + nose * self.thrust
        velocity = at - self.at
        risk = peril(battle, ship, (at.real, at.imag), (velocity.real, velocity.imag))
        cost = min(1, risk) * abs(prices.of(ship))
        for missile in battle.missiles:
            attack = missile.attack
            if attack.target == ship.id and (launcher := battle.live_ship(attack.ship)):
                mount, cosine = arc(battle, launcher.parts[attack.part].mount)
                offset = at - complex(*launcher.at)
                if (offset * mount / direction(launcher.facing)).real >= cosine * abs(offset):
                    dice = armory(battle.rules)[missile.name].damage
                    cost += missile_share(battle, ship) * prices.blow(ship, dice)
        return Reply(at, nose.conjugate(), cost)

    def _could_be_shielded(self) -> bool:
        battle = self.prices.battle
        reach = battle.rules.ability.shield_generator.range + self.thrust / 2
        return any(
            part.name == "shield-generator" and part.usable and number not in ship.activated
            for ship in battle.ships_of(self.ship.controller)
            if abs(complex(*ship.at) + complex(*ship.velocity) - self.drift) <= reach
            for number, part in enumerate(ship.parts)
        )

    def arms(self, target: Craft, cover: Cover, *, jammed: bool = False) -> list[Arm]:
        key = (target.id, target.id in cover.shielded, target.id in cover.hidden, jammed)
        if key not in self._arms:
            holds = self.prices.doctrine.lock
            found = arms(self.prices, self.ship, target, cover, jammed=jammed)
            self._arms[key] = [
                arm._replace(value=arm.value * holds) if arm.lock else arm
                for arm in found
                if not self.ship.disabled
            ]
        return self._arms[key]

    def options(self, berths: Sequence[Berth], cover: Cover) -> list[Option]:
        """From each reply, every weapon fires at whichever of these ships suits it best."""
        near = [
            (ship, at) for ship, at in berths if abs(at - self.drift) <= self.reach + ship.radius
        ]
        options = []
        for place, astern, cost in self.replies:
            best = [0.0] * len(self.ship.parts)
            jammed = bool(cover.jammers) and cover.jams(place, self.ship.radius)
            for ship, at in near:
                for part, value in _fire(self.arms(ship, cover, jammed=jammed), at - place, astern):
                    best[part] = max(best[part], value)
            options.append(Option(sum(best) - cost, best))
        return options

    def odds(self, options: Sequence[Option]) -> Odds:
        return Odds(self.places, [each.gain for each in options], self.prices.doctrine.doubt)

    def odds_with(self, options: Sequence[Option], berth: Berth, cover: Cover) -> Odds:
        """With one more ship to fire at. This is the search's inner loop."""
        ship, at = berth
        if abs(at - self.drift) > self.reach + ship.radius:
            return self.odds(options)
        weapons, gains = self.arms(ship, cover), []
        for (place, astern, _), (gain, best) in zip(self.replies, options, strict=True):
            for part, value in _fire(weapons, at - place, astern):
                if value > best[part]:
                    gain += value - best[part]
            gains.append(gain)
        return Odds(self.places, gains, self.prices.doctrine.doubt)

    def ram(self, berth: Berth, cover: Cover) -> float:
        """What it gains by ramming a ship, if some burn carries it there."""
        ship, at = berth
        line, bases = at - self.at, ship.radius + self.ship.radius
        if abs(line) <= bases or ship.id in self.ship.ignores:
            return 0.0
        run = self.velocity * line.conjugate() / abs(line)
        spare = self.thrust**2 - run.imag**2
        if spare < 0 or run.real + sqrt(spare) < abs(line) - bases:
            return 0.0
        key = (ship.id, ship.id in cover.shielded)
        if key not in self._rams:
            self._rams[key] = self._exchange(ship, shielded=key[1])
        return self._rams[key]

    def _exchange(self, target: Craft, *, shielded: bool) -> float:
        prices, ship, rules = self.prices, self.ship, self.prices.battle.rules
        fewer = rules.ability.shield_generator.dice * shielded
        rams = [
            armory(rules)[p.name].damage for p in ship.parts if p.kind == "contact" and p.usable
        ]
        dealt = sum(prices.blow(target, d.with_dice(fewer)) for d in (Dice(ship.hit_points), *rams))
        taken = prices.blow(ship, Dice(target.hit_points).with_dice(fewer))
        boards = prices.battle.parties_on(ship, ship.controller)
        dealt += boarding_gain(prices.battle, ship.controller, target) if boards else 0
        return max(0.0, min(dealt, prices.of(target)) - taken)
