"""What ships and damage are worth, in points.

By Lanchester's square law a ship is worth about the root of its firepower times its endurance.
So its last hit point is the dearest, and a weapon is worth most on a ship that will last.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from statistics import fmean

from wartable.engine.dice_notation import Dice
from wartable.games.brikspace.combat.damage import explosive, points
from wartable.games.brikspace.craft import ENGINES, Craft, Part
from wartable.games.brikspace.forecast.attacks import Harm, forecast_detonation
from wartable.games.brikspace.heuristic.worth import capture_chance, mean_damage, worth
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.strategy.doctrine import Doctrine
from wartable.games.brikspace.tables import Rules
from wartable.games.brikspace.traits.weapons import armory

_SCALE = 1.35
"""It makes a point about the size of one of `greedy`'s, whose advice is mixed in."""
_ENDURANCE = 0.7
"""The power of its endurance that a ship is worth. Above a half, since a hull also draws fire."""
_HULL = 0.3
"""The firepower that an unarmed hull is as good as."""
_TARGETS = {"fighter": 0.1, "frigate": 0.45, "cruiser": 0.45}
_USE = {"gun": 1.0, "missile": 0.55, "torpedo": 0.4, "contact": 0.15, "special": 0.0}
"""How often a weapon gets to roll its damage, beside a turret of `_USUAL_RANGE`."""
_USUAL_RANGE = 12
_FIXED = 0.6
_DEVICES = {"shield-generator": 0.6, "light-emp": 0.2}
_DEVICE = 0.12
_SALVOES = 5
"""A weapon is expected to fire this many more times, if its ammunition and the game last."""
_ENGINES = 0.4
"""The share of its worth that a ship loses with them."""
_TORPEDO = 1.2
"""What a torpedo is worth for each hit point that it would take."""
_SELF_REGARD = 1.2


@lru_cache(maxsize=4096)
def _output(rules: Rules, name: str, class_number: int) -> float:
    """The hit points that a part takes from the enemy in a turn, or is as good as."""
    weapon = armory(rules).get(name)
    if weapon is None or not weapon.harms:
        return _DEVICES.get(name, _DEVICE)
    gun = weapon.kind == "gun"
    dice = weapon.damage_from(_firer(class_number))
    total = 0.0
    for kind, share in _TARGETS.items():
        row = rules.classes[kind]
        hit = weapon.accuracy.at_least(row.silhouette) if gun or weapon.kind == "missile" else 1
        total += share * hit * mean_damage(dice, row.armor, row.hit_points)
    handiness = sqrt(weapon.range / _USUAL_RANGE) * (1 if weapon.turret else _FIXED) if gun else 1
    return total * handiness * _USE[weapon.kind]


def _firer(class_number: int) -> Craft:
    """A ship of which only the class number matters."""
    return Craft(
        id="", name="", kind="ship", type="", owner=0, controller=0, side=0, radius=1,
        class_number=class_number, acceleration=0, silhouette=0, armor=1,
        full_hit_points=1, hit_points=1,
    )  # fmt: skip


@lru_cache(maxsize=4096)
def _toughness(rules: Rules, silhouette: int, armor: int) -> float:
    """How many shots from an average gun it takes to remove a hit point."""
    guns = [each for each in armory(rules).values() if each.kind == "gun"]
    taken = fmean(g.accuracy.at_least(silhouette) * mean_damage(g.damage, armor, 2) for g in guns)
    return 1 / max(0.05, taken)


def output(rules: Rules, ship: Craft, part: Part) -> float:
    if not part.hit_points:
        return 0.0
    full = _output(rules, part.name, ship.class_number)
    return full if part.ammo is None or part.ammo >= _SALVOES else full * part.ammo / _SALVOES


def firepower(rules: Rules, ship: Craft) -> float:
    return _HULL + sum([output(rules, ship, part) for part in ship.parts])


def price(rules: Rules, craft: Craft) -> float:
    if craft.kind != "ship":
        return worth(rules, craft) * (_TORPEDO if craft.kind == "torpedo" else 1)
    endurance: float = craft.hit_points * _toughness(rules, craft.silhouette, craft.armor)
    whole: float = _SCALE * endurance**_ENDURANCE * sqrt(firepower(rules, craft))
    return whole if craft.engines else whole * (1 - _ENGINES)


@lru_cache(maxsize=4096)
def _share(lost: int, hit_points: int) -> float:
    """Of a craft's price that goes with so many of its hit points."""
    return 1.0 if lost >= hit_points else float(1 - (1 - lost / hit_points) ** _ENDURANCE)


@lru_cache(maxsize=8192)
def toll(dice: Dice, armor: int, hit_points: int) -> float:
    """The share of a craft's price that a damage roll is expected to take."""
    return sum(p * _share(points(total, armor), max(1, hit_points)) for total, p in dice.chances())


def rounds_left(battle: Battle) -> float:
    """After this one."""
    limit = battle.rules.victory.round_limit
    return limit - battle.round if limit else float("inf")


class Prices:
    """As one seat sees them, in one position."""

    def __init__(self, battle: Battle, seat: int, doctrine: Doctrine) -> None:
        self.battle, self.seat, self.doctrine = battle, seat, doctrine
        self.side = battle.sides[seat]
        self._known: dict[str, float] = {}

    def of(self, craft: Craft) -> float:
        """With what it carries. A ship that the seat's boarders may take is not to be harmed."""
        if (known := self._known.get(craft.id)) is None:
            battle = self.battle
            known = price(battle.rules, craft) + self._cargo(craft)
            if craft.side != self.side:
                known *= 1 - 2 * capture_chance(battle, self.seat, craft)
            self._known[craft.id] = known
        return known

    def _cargo(self, ship: Craft) -> float:
        held = self.battle.aboard(ship.id) if ship.capacity else ()
        return sum([price(self.battle.rules, each) for each in held])

    def blow(self, target: Craft, dice: Dice) -> float:
        return self.of(target) * toll(dice, target.armor, target.hit_points)

    def part(self, ship: Craft, number: int) -> float:
        """Only hit points count at the round limit, so parts lose their worth as it nears."""
        rules, share = self.battle.rules, _ENGINES
        if number != ENGINES:
            lost = output(rules, ship, ship.parts[number]) / firepower(rules, ship)
            share = 1 - sqrt(1 - lost)
        bay = number != ENGINES and ship.parts[number].name == "landing-bay"
        lasting = min(1, rounds_left(self.battle) / _SALVOES)
        return self.doctrine.parts * lasting * share * self.of(ship) + bay * self._cargo(ship)

    def gain(
        self,
        battle: Battle,
        harms: Iterable[Harm],
        regard: float = _SELF_REGARD,
        *,
        chain: bool = True,
    ) -> float:
        """What these harms do for the seat, with the first explosions that they may set off."""
        total = 0.0
        for harm in harms:
            target, most = battle.craft[harm.target], len(harm.chances) - 1
            if harm.component is None:
                share = sum([p * _share(lost, most) for lost, p in enumerate(harm.chances)])
                lost = share * self.of(target)
            else:
                lost = harm.destroyed * self.part(target, harm.component)
            total += lost * (-regard if target.side == self.side else 1)
            if chain and explosive(battle, target):
                blast = forecast_detonation(battle, target.id)
                total += harm.destroyed * self.gain(battle, blast, chain=False)
        return total
