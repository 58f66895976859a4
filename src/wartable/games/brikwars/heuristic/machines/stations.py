"""What a machine would gain by ending its move in some place: its fire, and its way to the foe."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wartable.games.brikwars.combat.skill import skill_chance
from wartable.games.brikwars.crew.aboard import aboard, berth_of, occupants
from wartable.games.brikwars.heuristic.machines.chart import Chart
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.heuristic.outlook import Figure
from wartable.games.brikwars.heuristic.weapons import arms_of, radius_of, wound
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.siege.stock import BOMB
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Mode
from wartable.tabletop import Point, Polygon, ahead, bearing, sight, turn
from wartable.tabletop.hulls import Hull
from wartable.tabletop.measuring import distance_to_segment
from wartable.tabletop.solids import Body, Solid, between

DROP_OFF = 10
"""Inches from the enemy at which passengers are put down."""
_MOST_TARGETS = 5
_STAND_OFF = 0.5
"""The share of its guns' range that it closes to, so that the enemy cannot slip out of it."""
_URGE = 0.06
"""In CP, for each inch that it is from where it wants to be."""
_POISE = 3
"""The inches that it would go out of its way, not to back up or have its back to the enemy."""
_OVERSHOOT = 2
"""What an inch counts for by which it could not stop in time."""
_WALK = 4
"""A speed at which anyone can step off."""
_ELBOW_ROOM = 5
_CROWDING = 0.15
"""In CP, for each friend within those inches, whom one blast or one fire would take as well."""
_NIMBLE = 0.1
"""In CP, for each point that its speed takes off the enemy's Skill."""


class Weapon(NamedTuple):
    gunner: Profile
    mode: Mode


def weapons_of(battle: Battle, machine: str) -> list[Weapon]:
    """Those that its crew can work, loaded or not."""
    found: dict[int, Weapon] = {}
    for gunner in map(battle.profile, filter(battle.conscious, aboard(battle, machine))):
        for mode in gunner.modes:
            if mode.post and mode.post.machine == machine and mode.parts:
                found.setdefault(mode.item, Weapon(gunner, mode))
    return list(found.values())


def passengers(battle: Battle, machine: str) -> list[str]:
    """Those who are aboard only to get to the fight: they do not drive, and have no gun to work."""
    return [
        unit
        for unit in occupants(battle, machine)
        if battle.conscious(unit) and (berth := berth_of(battle, unit)) and not berth.controls
        if berth.shelter != "slitted" or not _shoots(battle.profile(unit))
        if not _is_gunner(battle, unit)
    ]


def _is_gunner(battle: Battle, unit: str) -> bool:
    """With no engine there is no remote fire, so every gun needs a minifig of its own."""
    drive = battle.profile(battle.carrier(unit)).drive
    return bool(battle.units[unit].posts) and not (drive and drive.powered)


def _shoots(profile: Profile) -> bool:
    return any(mode.delivery == "shot" and not mode.post for mode in profile.modes)


class Station:
    """It holds for one machine's move."""

    def __init__(self, theatre: Theatre, machine: str) -> None:
        battle = theatre.battle
        self.theatre, self.thing = theatre, battle.things[machine]
        self.weapons, self.delivers = weapons_of(battle, machine), bool(passengers(battle, machine))
        self.brawls = {mode.delivery for _, mode in self.weapons} == {"blow"}
        drive = battle.profile(machine).drive
        self.acceleration = drive.acceleration if drive else 0
        others = [it for it in theatre.friends if it.name != machine]
        self.fellows = [it.body.at for it in others if not battle.carrier(it.name)]
        self.solids = [it for it in battle.land.opaque if it.name != machine]
        foes = sorted(theatre.foes, key=self._remoteness)
        self.foes, self.quarry = foes[:_MOST_TARGETS], foes[0]
        if self.delivers and theatre.banks:
            self.quarry = min(map(theatre.machine, theatre.banks), key=self._remoteness)
        self.chart, self.wanted = Chart(battle, machine, self.quarry.body.at), self._range(machine)

    def _remoteness(self, foe: Figure) -> float:
        """One that its weapons can hardly touch counts as farther off."""
        harms = [
            wound(mode.parts, foe.kind)
            for _, mode in self.weapons
            if not mode.arcs or self.theatre.may_fire_blind(mode, foe)
            if not (mode.gear.group == BOMB and foe.body.z >= self.thing.z > 0)
        ]
        return (5 + math.dist(self.thing.at, foe.body.at)) / (0.3 + max(harms, default=0))

    def _range(self, machine: str) -> float:
        """Between its middle and its quarry's, for its best weapon or for those whom it carries."""
        touching, kind = self.thing.radius + self.quarry.body.radius, self.quarry.kind
        if self.delivers:
            return DROP_OFF - 2
        if self.weapons:
            mode = max(self.weapons, key=lambda it: wound(it.mode.parts, kind)).mode
            bombs = mode.gear.group == BOMB
            return 0 if bombs else max(touching, _STAND_OFF * mode.reach)
        crew = [self.theatre.figures[it].kind for it in occupants(self.theatre.battle, machine)]
        reach = max([arm.reach for each in crew for arm in arms_of(each)], default=0)
        return max(touching, _STAND_OFF * reach)

    def worth(self, end: Hull, track: Sequence[Point], speed: float) -> float:
        """`track` is the way that it would come."""
        rules, goal = self.theatre.battle.rules, self.quarry.body.at
        strides = int(abs(speed) // rules.skill.fast_attacker)
        fire = self._fire(end, track, strides)
        distance = math.dist(end.at, goal) if fire else self.chart.distance(end.at)
        # With nothing to show for it, being in range is not near enough.
        astray = max(0, distance - self.wanted) if fire or self.delivers else distance
        closing = self.chart.distance(end.at) - self.chart.distance(ahead(end.at, end.facing, 1))
        astray -= _POISE / 2 * min(1, max(-1, closing))
        astray += _POISE * (speed < 0)
        if self.delivers or self.brawls:
            astray += _OVERSHOOT * max(0, self._braking(speed) - max(0, distance - self.wanted))
        crowd = sum([math.dist(end.at, at) < _ELBOW_ROOM for at in self.fellows])
        return fire - _CROWDING * crowd + _NIMBLE * strides - _URGE * astray

    def _braking(self, speed: float) -> float:
        """The inches that it would go from now at more than a walk."""
        step, speed = max(1, self.acceleration), abs(speed)
        moves = [speed - step * turns for turns in range(1, math.ceil(speed / step))]
        return sum(moves) + max(0, speed - _WALK) * self.delivers

    def _fire(self, end: Hull, track: Sequence[Point], strides: int) -> float:
        rules, thing, total = self.theatre.battle.rules, self.thing, 0.0
        body = Body(end.at, 0, thing.z, thing.z + thing.height)
        seen: dict[str, bool] = {}
        for gunner, mode in self.weapons:
            best = 0.0
            for foe in self.foes:
                if not self._bears(Weapon(gunner, mode), end, track, foe):
                    continue
                if foe.name not in seen:
                    seen[foe.name] = sight.sees(body, foe.body, self.solids)
                if seen[foe.name] or self.theatre.may_fire_blind(mode, foe):
                    modifier = foe.ease - strides + (0 if seen[foe.name] else rules.cover.hidden)
                    hit = skill_chance(rules, gunner.skill, modifier, mode.ur)
                    best = max(best, hit * wound(mode.parts, foe.kind) * foe.worth)
            total += best
        return total

    def _body(self, end: Hull) -> Body:
        z, top = self.thing.z, self.thing.z + self.thing.height
        return Body(end.at, self.thing.radius, z, top, Solid("", Polygon(tuple(end.corners)), top))

    def _bears(self, weapon: Weapon, end: Hull, track: Sequence[Point], foe: Figure) -> bool:
        (gunner, mode), at, table = weapon, foe.body.at, self.theatre.battle.rules.siege
        gap = math.dist(end.at, at) - foe.body.radius / 2
        if mode.delivery == "blow":
            near = gap <= self.thing.radius + foe.body.radius + mode.reach
            gap = between(self._body(end), foe.body) if near else math.inf
        elif gap - end.beam < radius_of(gunner, mode):
            return False
        if mode.gear.group == BOMB:
            aside = min([distance_to_segment(at, *leg) for leg in pairwise((track[0], *track))])
            below = self.thing.aloft and foe.body.z < self.thing.z
            return below and aside <= table.bomb + foe.body.radius / 2
        if gap > mode.reach:
            return False
        mount = mode.post.item.mount if mode.post else None
        if mount is None or mount.turret:
            return True
        return abs(turn(end.facing + mount.bearing, bearing(end.at, at))) <= table.arc
