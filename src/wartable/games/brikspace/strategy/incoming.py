"""The missiles and torpedoes that are already on their way."""

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.strategy.arms import arc, direction, missile_share
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.traits.weapons import armory

_DETONATES = 0.7
"""How often a torpedo that could reach a ship does, and is not shot down or spent elsewhere."""


def within_run(at: complex, drift: complex, thrust: float, reach: float, target: complex) -> bool:
    """Whether a torpedo can catch a point from where it is, after a coast, or after a burn."""
    coasted = abs(target - drift)
    return coasted <= reach or abs(coasted - thrust) <= reach or abs(target - at) <= reach


class Incoming:
    """What they would do to one ship, wherever it stands. Each has a cost bare and shielded."""

    def __init__(self, prices: Prices, ship: Craft) -> None:
        battle, weapons = prices.battle, armory(prices.battle.rules)
        fewer = battle.rules.ability.shield_generator.dice

        def costs(dice: Dice, share: float) -> tuple[float, float]:
            return share * prices.blow(ship, dice), share * prices.blow(ship, dice.with_dice(fewer))

        self._missiles = []
        for missile in battle.missiles:
            attack = missile.attack
            launcher = battle.live_ship(attack.ship) if attack.target == ship.id else None
            if launcher and launcher.parts[attack.part].hit_points:
                mount, cosine = arc(battle, launcher.parts[attack.part].mount)
                cost = costs(weapons[missile.name].damage, missile_share(battle, ship))
                aim = mount / direction(launcher.facing)
                self._missiles.append((complex(*launcher.at), aim, cosine, cost))
        self._torpedoes = [
            (
                complex(*each.at),
                complex(*each.at) + complex(*each.velocity),
                each.acceleration,
                weapons[each.type].blast + each.radius + ship.radius,
                costs(weapons[each.type].damage, _DETONATES),
            )
            for each in battle.targets_for(prices.seat)
            if each.kind == "torpedo"
        ]

    def missiles(self, at: complex, *, shielded: bool = False) -> float:
        total = 0.0
        for launcher, aim, cosine, cost in self._missiles:
            if ((at - launcher) * aim).real >= cosine * abs(at - launcher):
                total += cost[shielded]
        return total

    def torpedoes(self, at: complex, *, shielded: bool = False) -> float:
        total = 0.0
        for start, drift, thrust, reach, cost in self._torpedoes:
            if within_run(start, drift, thrust, reach, at):
                total += cost[shielded]
        return total

    def cost(self, at: complex, *, shielded: bool) -> float:
        return self.missiles(at, shielded=shielded) + self.torpedoes(at, shielded=shielded)
