"""The table as one seat weighs it. Gains and losses are in CP."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wartable.games.brikwars.civilizations.rios.agents import is_undercover
from wartable.games.brikwars.field.land import Land
from wartable.games.brikwars.hazards.flames import flames
from wartable.games.brikwars.heuristic import weapons
from wartable.games.brikwars.heuristic.pirates import is_spared, ransom
from wartable.games.brikwars.heuristic.weapons import Arm, arms_of, menace, potency, typical, wound
from wartable.games.brikwars.hiding.guidance import ARCING, guides
from wartable.games.brikwars.hiding.targeting import TAGS, is_tagged
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.mercenaries.contract import deserters
from wartable.games.brikwars.pieces import HEIGHTS, NOBODY, RADIUS, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.ranged.aiming import aim_of
from wartable.games.brikwars.ranged.cannon import Gunner, Primed, Shotted
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.tabletop import Point, along, bearing, in_arc, sight
from wartable.tabletop.solids import Body, between

LEAST_GAIN = 0.02
LOYALTY = 1.5
"""A friend counts for so many enemies when the bot decides whether to risk it."""
_FITNESS = (1, 0.8, 0.5)
"""What is left of a unit's worth, by its steps of Stun."""
_MOST_TARGETS = 5
_MOST_THREATS = 6


class Figure(NamedTuple):
    name: str
    body: Body
    kind: Profile
    worth: float
    ease: int
    """The Skill Modifier of an attack on it."""


class Shot(NamedTuple):
    gain: float
    unit: Figure
    number: int
    """Its place in `arms_of`."""
    foe: Figure
    modifier: int

    @property
    def arm(self) -> Arm:
        return arms_of(self.unit.kind)[self.number]


@lru_cache(maxsize=32768)
def sees(land: Land, looker: Body, target: Body) -> bool:
    return sight.sees(looker, target, land.opaque)


class Outlook:
    """It holds only while the battle does not change."""

    def __init__(self, battle: Battle, seat: int) -> None:
        self.battle, self.land, self.seat = battle, battle.land, seat
        self.figures = {name: self._figure(name) for name in battle.units}
        self.friends: list[Figure] = []
        self.foes: list[Figure] = []
        worthless = deserters(battle.contracts)
        for name, unit in battle.units.items():
            if unit.seat != NOBODY:
                friend = battle.teams[unit.seat] == battle.teams[seat]
                immune = name in worthless or is_undercover(battle, name)
                if friend or not (immune or is_spared(battle, seat, name)):
                    (self.friends if friend else self.foes).append(self.figures[name])
        self.fires = flames(battle)
        pieces = (*battle.units, *battle.machines()) if TAGS in battle.themes else ()
        self.tagged = {name for name in pieces if is_tagged(battle, name, seat)}
        self._nearest: dict[str, list[Figure]] = {}
        self._friends_near: dict[Point, list[tuple[float, Figure]]] = {}
        self._shots: dict[str, list[Shot]] = {}

    def _figure(self, name: str) -> Figure:
        battle, unit = self.battle, self.battle.units[name]
        table = battle.rules.skill
        strides = int(battle.activation(name).travelled // table.fast_target)
        worth = (max(unit.cp, 3) + ransom(battle, name)) * _FITNESS[unit.stun]
        kind = typical(battle.profile(name))
        return Figure(
            name, battle.body(name), kind, worth, table.still_target * unit.still - strides
        )

    def standing_at(self, unit: Figure, at: Point) -> Figure:
        z = self.land.surface(at, under=unit.body.z)
        return unit._replace(body=Body(at, RADIUS, z, z + HEIGHTS["standing"]))

    def in_sight(self, unit: Figure, foe: Figure) -> bool:
        return sees(self.land, unit.body, foe.body)

    def could_notice(self, unit: Figure, hider: Figure) -> bool:
        """Whether it would see through Stealth by turning that way."""
        blocked = sight.sight(unit.body, hider.body, self.land.opaque).blocked
        return blocked <= self.battle.rules.specialty.stealth.lines

    def may_fire_blind(self, mode: Mode, foe: Figure) -> bool:
        return mode.arcs

    def nearest(self, unit: Figure) -> list[Figure]:
        """Its enemies, by their distance from where it really stands."""
        if unit.name not in self._nearest:
            at = self.battle.units[unit.name].at
            self._nearest[unit.name] = sorted(self.foes, key=lambda foe: math.dist(at, foe.body.at))
        return self._nearest[unit.name]

    def shots(self, name: str) -> list[Shot]:
        """Its best attack on each of the nearest enemies, from where it is. The best is first."""
        if name not in self._shots:
            found = self.shots_from(self.figures[name], moved=None)
            self._shots[name] = sorted(found, key=lambda shot: -shot.gain)
        return self._shots[name]

    def shots_from(self, unit: Figure, moved: float | None, aimed: bool = False) -> Iterator[Shot]:
        """`moved` is how far it would have to go to be there; None if it is there."""
        battle, name, arms = self.battle, unit.name, arms_of(unit.kind)
        here, done = moved is None, battle.activation(name)
        locked = here and bool(opponents(battle, name))
        usable = [
            (number, arm)
            for number, arm in enumerate(arms)
            if arm.mode.delivery == "blow" or not locked
            if arm.mode.gear.key != "cannonball" or (here and cannon_is_ready(battle, name))
        ]
        farthest, found = max([arm.reach for _, arm in usable], default=-1), 0
        haste = int((done.travelled + (moved or 0)) // battle.rules.skill.fast_attacker)
        aim = aim_of(battle, name) if here else None
        for foe in self.nearest(unit):
            in_sights = aimed or (aim is not None and aim.of == foe.name)
            if (found >= _MOST_TARGETS and not in_sights) or (aimed and found >= _MOST_TARGETS):
                continue
            if math.dist(unit.body.at, foe.body.at) > farthest + RADIUS + foe.body.radius:
                continue
            if done.attacks and done.target != foe.name:
                continue
            if foe.name in battle.hidden and not self.could_notice(unit, foe):
                continue
            if shot := self._best(unit, usable, foe, foe.ease - haste, in_sights, here):
                found += 1
                yield shot

    def _best(
        self,
        unit: Figure,
        arms: list[tuple[int, Arm]],
        foe: Figure,
        modifier: int,
        aimed: bool,
        here: bool,
    ) -> Shot | None:
        rules, best = self.battle.rules, None
        gap, seen = between(unit.body, foe.body), self.in_sight(unit, foe)
        guided = foe.name in self.tagged and bool(guides(self.battle, unit.name, foe.name))
        for number, arm in arms:
            if gap > arm.reach or not (seen or self.may_fire_blind(arm.mode, foe)):
                continue
            if arm.mode.style == ARCING and (seen or not guided):
                continue
            total, snipes = modifier, arm.mode.gear.key == "sniper-cannon"
            if arm.mode.delivery == "blow":
                total += 0 if foe.kind.conscious else rules.close.modifiers.inanimate
            elif not seen:
                total += 0 if arm.mode.gear.key == "energy-disk" else rules.cover.hidden
            elif aimed:
                total += rules.skill.aim
            elif snipes and here:
                continue
            if guided and arm.mode.delivery != "blow":
                total += int(rating(rules.specialty.tag_bonus).points)
            gain = self.gain(unit, number, foe, total)
            if gain > (best.gain if best else LEAST_GAIN):
                best = Shot(gain, unit, number, foe, total)
        return best

    def gain(self, unit: Figure, number: int, foe: Figure, modifier: int) -> float:
        """What an attack does to enemies, less what it may do to friends."""
        arm = arms_of(unit.kind)[number]
        gain = potency(unit.kind, number, foe.kind, modifier) * foe.worth
        if arm.mode.delivery == "blow":
            return gain
        if arm.radius:
            gain += self._blast(unit, number, foe, modifier)
        else:
            gain -= self._stray_shot(unit, number, foe, modifier)
        if arm.mode.delivery == "throw":
            gap = between(unit.body, foe.body)
            short = [each for each in weapons.carries(unit.kind, number) if each[0] < gap]
            gain *= 1 - sum([chance for _, chance in short])
            for carried, chance in short if arm.radius else ():
                at = along(unit.body.at, foe.body.at, (carried + RADIUS) / (gap + 2 * RADIUS))
                gain -= chance * sum([loss for d, loss in self._losses(unit, arm, at) if d <= 0])
        return gain - arm.price

    def _blast(self, unit: Figure, number: int, foe: Figure, modifier: int) -> float:
        """To bystanders. The enemy puts a miss where it hurts most."""
        arm, at = arms_of(unit.kind)[number], foe.body.at
        losses = self._losses(unit, arm, at)
        bonus = sum(
            wound(arm.mode.parts, other.kind) * other.worth
            for other in self.foes
            if other is not foe and math.dist(at, other.body.at) <= arm.radius + RADIUS
        )
        gain = weapons.hit_of(unit.kind, number, modifier) * (
            bonus - sum([loss for beyond, loss in losses if beyond <= RADIUS])
        )
        for stray, chance in weapons.straying(unit.kind, number, modifier):
            gain -= chance * max([loss for beyond, loss in losses if beyond <= stray], default=0)
        return gain

    def _losses(self, unit: Figure, arm: Arm, at: Point) -> list[tuple[float, float]]:
        """Of itself and its nearest friends: the gap from a blast there, and the loss if caught."""
        return [
            (
                math.dist(at, each.body.at) - RADIUS - arm.radius,
                LOYALTY * each.worth * wound(arm.mode.parts, each.kind),
            )
            for each in (unit, *[it for _, it in self._around(at)[:4] if it.name != unit.name])
        ]

    def _stray_shot(self, unit: Figure, number: int, foe: Figure, modifier: int) -> float:
        """The loss if the enemy steers misses into the friend nearest to the target."""
        strays = weapons.straying(unit.kind, number, modifier)
        arm, at = arms_of(unit.kind)[number], unit.body.at
        for gap, friend in self._around(foe.body.at) if strays and arm.mode.parts else ():
            if gap > strays[0][0]:
                break
            if friend.name == unit.name or math.dist(at, friend.body.at) > arm.reach + 2 * RADIUS:
                continue
            width = 2 * self.battle.rules.sight.field_of_fire
            if in_arc(at, bearing(at, foe.body.at), width, friend.body.at):
                chance = sum([share for stray, share in strays if gap <= stray])
                loss = friend.worth * wound(arm.mode.parts, friend.kind)
                return loss * chance * len(arm.salvo.modes)
        return 0

    def _around(self, at: Point) -> list[tuple[float, Figure]]:
        """Its friends, each after the gap from a place, nearest first."""
        if at not in self._friends_near:
            gaps = [(math.dist(at, each.body.at) - RADIUS, each) for each in self.friends]
            self._friends_near[at] = sorted(gaps, key=lambda each: each[0])
        return self._friends_near[at]

    def has_room(self, unit: Figure, at: Point) -> bool:
        others = (each for each in self.figures.values() if each.name != unit.name)
        return all(math.dist(at, each.body.at) >= 2 * RADIUS for each in others)

    def is_clear(self, at: Point, radius: float) -> bool:
        """Whether a blast there would spare every friend, with room for a slight miss."""
        return all(gap > 2 * radius for gap, _ in self._around(at)[:1])

    def danger(self, unit: Figure) -> float:
        """Roughly the chance of dying there in the enemy's turn, were it the only target."""
        alive = 1.0
        for foe in self.nearest(unit)[:_MOST_THREATS]:
            gap = math.dist(unit.body.at, foe.body.at) - 2 * RADIUS
            for power, reach in menace(foe.kind, unit.kind):
                if gap <= reach + foe.kind.allowance:
                    seen = sees(self.land, foe.body, unit.body)
                    alive *= 1 - power * (0.3 if not seen else 1 if gap <= reach else 0.7)
                    break
        return 1 - alive

    def crowding(self, unit: Figure) -> int:
        """The friends that one grenade would take with it."""
        at, reach = unit.body.at, self.battle.rules.blast.falloff + RADIUS
        near = [it for it in self.friends if math.dist(at, it.body.at) < reach]
        return sum([each.name != unit.name for each in near])


def cannon_is_ready(battle: Battle, unit: str) -> bool:
    manning = mark_of(battle.units[unit], Gunner.name)
    cannon = battle.things.get(manning.of) if manning else None
    return bool(cannon and mark_of(cannon, Shotted.name) and mark_of(cannon, Primed.name))
