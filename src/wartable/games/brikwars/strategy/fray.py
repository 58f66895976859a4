"""The exchange of fire that would follow from where one side's units end their turn.

It is played out in expectation: the enemy's Opportunity Fire, the side's attacks, the reply of
whoever is left, and the side's next attacks. Each shooter takes the best target that still stands.
"""

import math
from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple

from wartable.games.brikwars.hazards.flames import heat_at
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.ranged.aiming import aim_of
from wartable.games.brikwars.ranged.watching import is_ready
from wartable.games.brikwars.strategy.clock import impatience, last_turns
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.strategy.threats import (
    Fighter,
    best_attack,
    exchange,
    standing,
)
from wartable.games.brikwars.strategy.troops import can_move
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded

_PRICE = 0.4
"""The share of a unit's price that counts beside its firepower."""
_LEAST = 0.75
"""The share of its price below which none is rated: a hero or a wizard has more than weapons."""
_HEAT = 0.25
"""The share of a unit's worth that is lost for each die of flames that it stands in."""
_COMFORTABLE = 0.7
"""The share of its range within which a unit has no urge to close."""
FULL = 0.98
"""The share of its Move that counts as a full one, which leaves room for rounding."""
_EAGERNESS, _DARING = 16, 2
"""How much impatience adds to the urge to close, and takes from caution. They end a stand-off."""
_NEGLIGIBLE = 0.03

Aim = tuple[float, float, int]
"""What an attack gains in CP, its harm in kills, and the number of its target."""
Incoming = tuple[int, Aim]
"""The number of an enemy, and its attack."""


class Stance(NamedTuple):
    """One way for a unit to end its turn."""

    number: int
    to: Point | None
    """None if it stays where it is."""
    snaps: Sequence[Incoming]
    shots: Sequence[Aim]
    """The best first, as `follow_ups` are. If it is `watching` they are its Opportunity Fire."""
    watching: bool
    replies: Sequence[Incoming]
    follow_ups: Sequence[Aim]
    danger: float
    """The chance of dying, were it the only target."""
    comfort: float
    """In CP, all that does not depend on the others' stances."""


class Fray:
    """Friends and foes are numbered by their places in those lists."""

    def __init__(
        self, outlook: Outlook, tactics: Tactics, friends: Sequence[Figure], most_foes: int
    ) -> None:
        """Each friend takes account of only its `most_foes` nearest."""
        battle = self.battle = outlook.battle
        self.outlook, self.tactics, self.friends = outlook, tactics, friends
        near = [outlook.nearest(each)[:most_foes] for each in friends]
        self.foes = list({foe.name: foe for each in near for foe in each}.values())
        self.numbers = {
            each.name: n for side in (friends, self.foes) for n, each in enumerate(side)
        }
        self._near = [[self.numbers[foe.name] for foe in each] for each in near]
        self._replied, self._followed = last_turns(battle)
        self.stakes = [self._worth(each) for each in friends]
        self.prizes = [self._worth(each) for each in self.foes]
        haste = impatience(battle)
        self.urge = tactics.urge * (1 + _EAGERNESS * haste)
        self.caution = tactics.caution / (1 + _DARING * haste)
        self._fighters = [self._fighter(foe) for foe in self.foes]
        self._aims = [aim.of if (aim := aim_of(battle, it.name)) else "" for it in self.foes]

    def _worth(self, unit: Figure) -> float:
        """In the last round only points count."""
        return worth_of(unit, self.tactics) if self._followed else unit.worth

    def _fighter(self, foe: Figure) -> Fighter:
        ready = is_ready(self.battle, foe.name)
        facing = self.battle.units[foe.name].facing if ready else None
        return Fighter(foe.body, foe.kind, foe.ease, watching=facing)

    def has_attack(self, name: str) -> bool:
        battle, done = self.battle, self.battle.activation(name)
        unspent = not done.busy and done.attacks < battle.profile(name).attacks
        return unspent and battle.is_acting(name) and name not in battle.gone

    def staying(self, number: int) -> Stance:
        return self._stance(number, self._after(number, 0), None, ())

    def going(self, number: int, to: Point) -> Stance | None:
        """None if the place is plainly out of its reach."""
        start = self.friends[number].body.at
        unit = self._after(number, math.dist(start, to))
        if (body := standing(self.outlook.land, unit, to)) is None:
            return None
        return self._stance(number, unit._replace(body=body), to, (unit,))

    def sketch(self) -> list[Stance]:
        """A quick plan: all who have yet to move fall back, or else those who could attack do."""
        bold, wary = list[Stance](), list[Stance]()
        for number, unit in enumerate(self.friends):
            if self._near[number] and can_move(self.battle, unit.name):
                back, forth = self._straight(number, -1), self._straight(number, 1)
            else:
                back = forth = self.staying(number)
            bold.append(forth if back.watching and not forth.watching else back)
            wary.append(back)
        return max(bold, wary, key=self.value)

    def _straight(self, number: int, way: int) -> Stance:
        """A full move toward its nearest enemy, or with -1 away from it."""
        unit, foe = self.friends[number], self.foes[self._near[number][0]]
        start, far = unit.body.at, FULL * self.battle.move_left(unit.name)
        far = min(far, math.dist(start, foe.body.at) - 3 * RADIUS) if way > 0 else -far
        to = rounded(ahead(start, bearing(start, foe.body.at), far))
        return (self.battle.table.holds(to) and self.going(number, to)) or self.staying(number)

    def aim_at(self, foe: int, harm: float) -> Aim:
        return harm * self.prizes[foe], harm, foe

    def _after(self, number: int, inches: float) -> Fighter:
        """Where it is now, with the modifiers that so much more of a move would give."""
        unit, table = self.friends[number], self.battle.rules.skill
        done = self.battle.activation(unit.name)
        way = done.distance + inches
        ease = -int(way // table.fast_target) if way or done.displaced else table.still_target
        return Fighter(unit.body, unit.kind, ease, -int(way // table.fast_attacker))

    def _stance(
        self, number: int, unit: Fighter, to: Point | None, passed: Sequence[Fighter]
    ) -> Stance:
        """`passed` are the other places on its way at which it might be shot."""
        name, stake, land = self.friends[number].name, self.stakes[number], self.outlook.land
        aim = None if to else aim_of(self.battle, name)
        armed, bonus = self.has_attack(name), self.battle.rules.skill.aim
        snaps, replies = list[Incoming](), list[Incoming]()
        shots, watched, follow_ups = list[Aim](), list[Aim](), list[Aim]()
        alive, overwatch = 1.0, self.tactics.overwatch
        for n in self._near[number]:
            foe, prize = self._fighters[n], self.prizes[n]
            foe = foe._replace(edge=bonus) if self._aims[n] == name else foe
            own = unit._replace(edge=bonus) if aim and aim.of == self.foes[n].name else unit
            snap, shot, watch, reply, follow_up = exchange(land, own, foe)
            if to and foe.watching is not None:
                snap = max([snap, *[exchange(land, each, foe).snap for each in passed]])
                if snap:
                    snaps.append((n, (snap * stake, snap, number)))
            if shot and armed:
                shots.append((shot * prize, shot, n))
            if watch and self._replied:
                watched.append((watch * overwatch * prize, watch * overwatch, n))
            if reply and self._replied:
                replies.append((n, (reply * stake, reply, number)))
                alive *= 1 - reply
            if follow_up and self._followed:
                follow_ups.append((follow_up * prize, follow_up, n))
        watching = not shots and not self.battle.activation(name).attacks
        shots = sorted(watched if watching else shots, reverse=True)
        follow_ups.sort(reverse=True)
        comfort = -stake * self._discomfort(number, unit, 1 - alive)
        return Stance(number, to, snaps, shots, watching, replies, follow_ups, 1 - alive, comfort)

    def _discomfort(self, number: int, unit: Fighter, danger: float) -> float:
        """As a share of its worth."""
        battle, at, name = self.battle, unit.body.at, self.friends[number].name
        gap = min([math.dist(at, self.foes[n].body.at) for n in self._near[number]], default=0)
        short = max(0, gap - _COMFORTABLE * best_attack(unit.kind)[1])
        crowd = self.outlook.crowding(self.friends[number]._replace(body=unit.body))
        fires = [fire for fire in self.outlook.fires if fire.piece != name]
        return (
            self.urge * short / max(1, unit.kind.allowance)
            + danger * (self.tactics.exposure + self.tactics.crowding * crowd)
            + _HEAT * max([heat_at(battle, fire, unit.body) for fire in fires], default=0)
        )

    def survivors(self, stances: Sequence[Stance]) -> tuple[list[float], list[float]]:
        """The chance of each friend and of each foe to come through it."""
        friends, foes = [1.0] * len(self.friends), [1.0] * len(self.foes)
        for aims in _by_shooter([it.snaps for it in stances]).values():
            _fire(1, aims, friends)
        for stance in stances:
            _fire(friends[stance.number], stance.shots, foes)
        for foe, aims in _by_shooter([it.replies for it in stances]).items():
            _fire(foes[foe], aims, friends)
        share = min(1, self.tactics.follow_up)
        for stance in stances:
            _fire(share * friends[stance.number], stance.follow_ups, foes)
        return friends, foes

    def value(self, stances: Sequence[Stance]) -> float:
        """In CP. Only differences between values mean anything."""
        friends, foes = self.survivors(stances)
        kept: float = sum(map(mul, friends, self.stakes))
        spared: float = sum(map(mul, foes, self.prizes))
        return self.caution * kept - spared + sum([it.comfort for it in stances])


def worth_of(unit: Figure, tactics: Tactics) -> float:
    """In CP. A cheap rifle does more to win a battle than a costly sword."""
    armed = _PRICE * unit.worth + tactics.firepower * best_attack(unit.kind)[0]
    return max(armed, _LEAST * unit.worth)


def _by_shooter(attacks: Iterable[Sequence[Incoming]]) -> dict[int, list[Aim]]:
    found: dict[int, list[Aim]] = {}
    for each in attacks:
        for foe, aim in each:
            if foe in found:
                found[foe].append(aim)
            else:
                found[foe] = [aim]
    for aims in found.values():
        aims.sort(reverse=True)
    return found


def _fire(chance: float, aims: Sequence[Aim], alive: list[float]) -> None:
    """One attack, made with this chance, on the first of the targets that is still alive."""
    for _, harm, target in aims:
        there = alive[target]
        alive[target] = there * (1 - chance * harm)
        chance *= 1 - there
        if chance < _NEGLIGIBLE:
            return
