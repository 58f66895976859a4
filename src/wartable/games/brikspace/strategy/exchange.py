"""The fire that one ship would give and take at a place, once the enemy has made its reply."""

from typing import NamedTuple

from wartable.games.brikspace.combat.activation import cannot_activate
from wartable.games.brikspace.combat.aiming import ready_to_respond
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest, thrust_of
from wartable.games.brikspace.strategy.arms import OPEN, Arm, Cover, arms, direction
from wartable.games.brikspace.strategy.incoming import Incoming
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.strategy.replies import Berth, Foe, Odds, Option
from wartable.games.brikspace.traits.weapons import armory
from wartable.tabletop import Circle

_WATCHED = 4
"""How many of the nearest friends, and of the nearest enemies, are weighed."""
_RAMS = 0.7
"""How often an enemy that would gain by ramming does."""
_RESPONSES = 0.5
"""The share of the ready enemy guns in range that would not have found another target."""


class Fire(NamedTuple):
    """What a ship's weapons gain at a place, and what it suffers there."""

    guns: float
    missiles: float
    suffered: float
    shielded: bool = False
    """A friendly shield should go up, and would cover it."""


class Exchange:
    """It is built once for a move, and then asked about each place and facing."""

    def __init__(self, prices: Prices, ship: Craft) -> None:
        battle = self.battle = prices.battle
        self.prices, self.ship, self.doctrine = prices, ship, prices.doctrine
        here = complex(*ship.at) + complex(*ship.velocity)
        enemies = nearest(ship, enemy_ships(battle, prices.seat), _WATCHED)
        self.foes = [Foe(prices, each, here) for each in enemies]
        pods = [each for each in battle.targets_for(prices.seat) if each.kind == "pod"]
        self.targets = enemies + nearest(ship, pods, 2)
        others = [c for c in battle.craft.values() if c.side == ship.side and c is not ship]
        friends = nearest(ship, [each for each in others if each.kind == "ship"], _WATCHED)
        self.friends = [(each, self._place_of(each)) for each in friends]
        self.incoming = Incoming(prices, ship)
        self.theirs = Cover.of(
            battle, [run for run in battle.running if battle.sides[run.seat] != ship.side]
        )
        wrecks = [battle.craft[each] for each in battle.wrecks]
        self.screens = (*battle.obstacles, *(Circle(each.at, each.radius) for each in wrecks))
        self.later = [arms(prices, ship, foe.ship) for foe in self.foes]
        """Its arms against each foe, once that has moved and its abilities have run out."""
        self._ready = [
            (foe, arm)
            for foe in self.foes
            for arm in foe.arms(ship, OPEN)
            if ready_to_respond(battle, foe.ship, arm.part)
        ]
        self._now: dict[tuple[str, str, bool], list[Arm]] = {}
        self._options: dict[frozenset[str], tuple[list[list[Option]], float]] = {}
        self.bearer = next((each for each in (ship, *friends) if self._can_shield(each)), None)

    def _place_of(self, friend: Craft) -> complex:
        waiting = friend.controller == self.prices.seat and friend.id not in self.battle.moved
        return complex(*friend.at) + complex(*friend.velocity) * waiting

    def _can_shield(self, ship: Craft) -> bool:
        return ship.controller == self.prices.seat and any(
            part.name == "shield-generator" and not cannot_activate(ship, number)
            for number, part in enumerate(ship.parts)
        )

    def at(self, at: complex, nose: complex) -> Fire:
        """The better of fighting in the open and raising a shield."""
        ship, now = self.ship, self.shots(self.ship, at, nose)
        bare = self._fire(at, nose, now, OPEN)
        if self.bearer is None:
            return bare
        covered = self._fire(at, nose, now, self._cover(at))
        if self.bearer is ship:
            covered = covered._replace(guns=0)
        else:
            covered = covered._replace(suffered=covered.suffered + self._silenced(self.bearer))
        return max(bare, covered, key=lambda fire: fire.guns + fire.missiles - fire.suffered)

    def shots(self, ship: Craft, at: complex, nose: complex) -> dict[int, tuple[float, Craft]]:
        """For each weapon that could strike at once, what it gains and from which target."""
        best: dict[int, tuple[float, Craft]] = {}
        jammed = self.theirs.jams(at, ship.radius)
        for target in self.targets:
            offset = complex(*target.at) - at
            if abs(offset) > ship.reach + ship.radius + target.radius or self.screened(at, target):
                continue
            key = (ship.id, target.id, jammed)
            if key not in self._now:
                self._now[key] = arms(self.prices, ship, target, self.theirs, jammed=jammed)
            for arm in self._now[key]:
                better = arm.part not in best or arm.value > best[arm.part][0]
                if better and not arm.lock and arm.reaches(offset, nose):
                    best[arm.part] = arm.value, target
        return best

    def screened(self, at: complex, target: Craft) -> bool:
        start = (at.real, at.imag)
        return bool(self.screens) and any(each.blocks(start, target.at) for each in self.screens)

    def _silenced(self, bearer: Craft) -> float:
        """What the guns of a friend would give up, in the same terms as what is suffered."""
        shots = self.shots(bearer, self._place_of(bearer), direction(bearer.facing))
        return sum(gain for n, (gain, _) in shots.items() if bearer.parts[n].kind != "missile")

    def _cover(self, at: complex) -> Cover:
        """A friend that has yet to move is covered if it can get under the shield."""
        bearer, berths = self.bearer, [(self.ship, at), *self.friends]
        assert bearer
        centre = at if bearer is self.ship else self._place_of(bearer)
        reach, covered = self.battle.rules.ability.shield_generator.range + bearer.radius, []
        for ship, place in berths:
            far = abs(place - centre)
            if ship is not self.ship and ship.id not in self.battle.moved:
                far = min(far, abs(far - thrust_of(ship)))
            if far <= reach + ship.radius:
                covered.append(ship.id)
        return Cover(frozenset(covered))

    def _background(self, cover: Cover) -> tuple[list[list[Option]], float]:
        """Each foe's options against the friends alone, and what a shield spares those."""
        key = cover.shielded - {self.ship.id}
        if key not in self._options:
            spared = 0.0
            for friend, at in self.friends:
                if friend.id in key:
                    incoming = Incoming(self.prices, friend)
                    spared += incoming.cost(at, shielded=False) - incoming.cost(at, shielded=True)
            self._options[key] = [foe.options(self.friends, cover) for foe in self.foes], spared
        return self._options[key]

    def alone(self) -> list[Odds]:
        """How each foe would reply if this ship were not there."""
        options, _ = self._background(OPEN)
        return [foe.odds(each) for foe, each in zip(self.foes, options, strict=True)]

    def _fire(
        self, at: complex, nose: complex, now: dict[int, tuple[float, Craft]], cover: Cover
    ) -> Fire:
        ship, doctrine = self.ship, self.doctrine
        berth: Berth = (ship, at)
        options, spared = self._background(cover)
        gains = {part: gain for part, (gain, _) in now.items()}
        threat = 0.0
        for foe, its_options, weapons in zip(self.foes, options, self.later, strict=True):
            odds = foe.odds_with(its_options, berth, cover)
            threat += odds.threat + _RAMS * foe.ram(berth, cover)
            for arm in weapons:
                if arm.value * foe.bare > gains.get(arm.part, 0):
                    gain = self._afterwards(arm, foe, odds, at, nose)
                    gains[arm.part] = max(gain, gains.get(arm.part, 0))
        for foe, arm in self._ready:
            if arm.reaches(at - foe.at, direction(foe.ship.facing)):
                threat += _RESPONSES * arm.value
        shielded = ship.id in cover.shielded
        missiles = sum([gain for n, gain in gains.items() if ship.parts[n].kind == "missile"])
        suffered = doctrine.caution * threat + self.incoming.cost(at, shielded=shielded) - spared
        return Fire(sum(gains.values()) - missiles, missiles, suffered, shielded)

    def _afterwards(self, arm: Arm, foe: Foe, odds: Odds, at: complex, nose: complex) -> float:
        """What a lock gains if the foe cannot leave its arc, or a gun if it comes into range."""
        aim, cosine, value = arm.mount / nose, arm.cosine, arm.value * foe.bare
        if arm.lock:
            if not arm.reaches(foe.at - at, nose) or self.screened(at, foe.ship):
                return 0.0
            caught = [((to - at) * aim).real >= cosine * abs(to - at) for to in foe.places]
            return odds.trap(value, caught)
        if abs(foe.drift - at) > arm.most + foe.thrust:
            return 0.0
        if not armory(self.battle.rules)[self.ship.parts[arm.part].name].responds:
            return 0.0
        caught = [
            (far := abs(to - at)) <= arm.most and ((to - at) * aim).real >= cosine * far
            for to in foe.places
        ]
        return self.doctrine.patience * odds.trap(value, caught)
