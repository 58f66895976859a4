"""What each shot on offer gains by the exact odds, and what its weapon would gain by waiting."""

from collections.abc import Iterable
from functools import cached_property
from math import sqrt

from msgspec.structs import replace

from wartable.engine import Decision
from wartable.games.brikspace.combat import aiming
from wartable.games.brikspace.craft import Attack, Craft
from wartable.games.brikspace.forecast.attacks import forecast_shot
from wartable.games.brikspace.heuristic.firepower import effect_worth
from wartable.games.brikspace.heuristic.gunnery import Shot
from wartable.games.brikspace.heuristic.offers import offered, options, values
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.arms import Arm, arc, arms, direction
from wartable.games.brikspace.strategy.front import Front
from wartable.games.brikspace.traits.weapons import armory

_AMMUNITION = 0.25
"""What the last round in a magazine is worth. The others are worth less."""
_NODE = 0.04

Mounted = tuple[str, int]
"""A ship, and one of its parts."""


def offered_attacks(decision: Decision) -> list[Attack]:
    return [
        Attack(decision.seat, str(ship.value), int(weapon.value), target)
        for ship in offered(decision, "fire")
        for weapon in options(ship)
        for target in values(options(weapon))
    ]


class Battery:
    def __init__(self, front: Front) -> None:
        self.front, self.prices, self.battle = front, front.prices, front.battle
        self._held: dict[str, dict[int, float]] = {}

    @cached_property
    def _calm(self) -> Battle:
        """As it will be when a missile arrives, with the abilities that now run switched off."""
        calm = self.battle.copy()
        calm.running = ()
        return calm

    def shots(self, attacks: Iterable[Attack]) -> list[Shot]:
        """The best way to make each of these attacks, if it does any good."""
        return [shot for shot in map(self._best_aim, attacks) if shot.value > 0]

    def _best_aim(self, attack: Attack) -> Shot:
        self.front.allowance.spend(_NODE)
        battle, ways = self.battle, [attack]
        weapon, target = aiming.weapon_of(battle, attack), battle.craft[attack.target]
        if snap := aiming.as_snap_shot(battle, attack):
            ways.insert(0, snap)
        if weapon.picks_components and (parts := target.components()):
            frail = [n for n in parts if target.hit_points_of(n) == 1] or parts
            dearest = max(frail, key=lambda number: self.prices.part(target, number))
            ways.append(replace(attack, component=dearest))
        shots = [Shot(self.value(each), each, weapon.kind != "missile") for each in ways]
        return max(shots, key=lambda shot: shot.value)

    def value(self, attack: Attack) -> float:
        battle, weapon = self.battle, aiming.weapon_of(self.battle, attack)
        if not weapon.harms:
            effect = effect_worth(battle.rules, weapon, battle.craft[attack.target])
            return forecast_shot(battle, attack).effect * effect
        locks = weapon.kind == "missile" and not attack.snap
        value = self.prices.gain(
            battle, forecast_shot(self._calm if locks else battle, attack).harms
        )
        if locks and value > 0:
            value = self._locked(attack, value)
        ammo = battle.craft[attack.ship].parts[attack.part].ammo
        return value - _AMMUNITION / sqrt(ammo) if ammo else value

    def _locked(self, attack: Attack, value: float) -> float:
        """A lock gains what it costs the target to take the missile or to dodge it."""
        ship = self.battle.craft[attack.ship]
        foe, odds = self.front.facing(self.battle.craft[attack.target])
        launcher = Arm(attack.part, 0, 0, *arc(self.battle, ship.parts[attack.part].mount), 0, True)
        at, nose = complex(*ship.at), direction(ship.facing)
        return odds.trap(value * foe.bare, [launcher.bears(to - at, nose) for to in foe.places])

    def held(self, ship: Craft) -> dict[int, float]:
        """What each gun that has not fired would gain as a response in the enemy's turn."""
        if ship.id not in self._held:
            gains: dict[int, float] = {}
            weapons, at, nose = armory(self.battle.rules), complex(*ship.at), direction(ship.facing)
            for foe, odds in self.front.near(ship, 3):
                for arm in arms(self.prices, ship, foe.ship):
                    if arm.part not in ship.fired and weapons[ship.parts[arm.part].name].responds:
                        caught = [arm.reaches(to - at, nose) for to in foe.places]
                        gain = self.prices.doctrine.patience * odds.trap(
                            arm.value * foe.bare, caught
                        )
                        gains[arm.part] = max(gain, gains.get(arm.part, 0))
            self._held[ship.id] = gains
        return self._held[ship.id]
