"""Where all the units that have yet to move should go, found by improving one at a time."""

import math
from collections.abc import Iterator, Sequence

from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.weapons import arms_of
from wartable.games.brikwars.movement.going import BASE, Going
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.strategy.fray import FULL, Fray, Stance
from wartable.search import Allowance
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded

_FULL_MOVE = (0, 30, -30, 60, -60, 90, -90, 135, -135, 180)
_HALF_MOVE = (0, 55, -55, 110, -110, 180)
_SIDESTEP = (90, -90)
"""Degrees from the nearest enemy."""
_STEP = 0.5
_TEMPERS = (0.1, 0.5, 2.0)
"""From bold to wary: how much its own danger counts when a unit shortlists its places alone."""
_SHORTLISTED = 2
_SWEEPS = 2
_ROUTES_TRIED = 8
_PLACE, _TRIAL = 0.15, 0.08
"""In nodes, the work of judging a place and of valuing a plan."""

Plan = list[Stance]
"""A stance for each friend, by its number."""


class Planner:
    def __init__(self, fray: Fray, allowance: Allowance) -> None:
        self.fray, self.allowance = fray, allowance
        self._options: dict[int, list[Stance]] = {}

    def sketch(self) -> Plan:
        self.allowance.spend(2 * _PLACE * len(self.fray.friends))
        return self.fray.sketch()

    def joint(self, movers: Sequence[int], given: Sequence[Stance] = ()) -> Plan:
        """One unit alone gains nothing by charging or by hanging back, so it starts from both."""
        ranked = {
            number: [self._ranked(number, temper) for temper in _TEMPERS] for number in movers
        }
        shortlists = {
            number: list({it.to: it for each in lists for it in each}.values())
            for number, lists in ranked.items()
        }
        rough, plans = [self.fray.staying(n) for n in range(len(self.fray.friends))], []
        for stance in given:
            rough[stance.number] = stance
        for temper in (0, -1):
            plan = [ranked[n][temper][0] if n in ranked else it for n, it in enumerate(rough)]
            plans.append(self._climbed(plan, shortlists))
        return max(plans, key=self.fray.value)

    def _ranked(self, number: int, temper: float) -> list[Stance]:
        stake, share = self.fray.stakes[number], self.fray.tactics.follow_up

        def alone(stance: Stance) -> float:
            gain = sum([aim[0] for aim in stance.shots[:1]])
            gain += share * sum([aim[0] for aim in stance.follow_ups[:1]])
            risk = stance.danger + sum([aim[1] for _, aim in stance.snaps])
            return gain + stance.comfort - temper * stake * risk

        return sorted(self.options(number), key=alone, reverse=True)[:_SHORTLISTED]

    def _climbed(self, plan: Plan, shortlists: dict[int, list[Stance]]) -> Plan:
        best = self.fray.value(plan)
        for _ in range(_SWEEPS):
            before = best
            for number, stances in shortlists.items():
                for stance in stances:
                    if stance is not plan[number] and (value := self.trial(plan, stance)) > best:
                        best, plan[number] = value, stance
            if best == before:
                break
        return plan

    def trial(self, plan: Plan, stance: Stance) -> float:
        """The value of the plan with one stance changed."""
        self.allowance.spend(_TRIAL)
        return self.fray.value([stance if it.number == stance.number else it for it in plan])

    def settled(self, plan: Plan, number: int) -> Stance:
        """The best of a unit's stances that it can really take, if the rest keep to the plan."""
        options, fray = self.options(number), self.fray
        if all(it.watching for it in options):
            options = [*options, *self._march(number)]
        going = Going(fray.battle, fray.friends[number].name)
        ranked = sorted(options, key=lambda it: self.trial(plan, it), reverse=True)
        for stance in ranked[:_ROUTES_TRIED]:
            self.allowance.spend(0.5)
            if stance.to is None or footwork.is_safe(going, stance.to):
                return stance
        return next(self._march(number), options[0])

    def _march(self, number: int) -> Iterator[Stance]:
        """The way round an obstacle gets nearer to the enemy, though it may not look it."""
        fray = self.fray
        self.allowance.spend(2)
        to = footwork.march(fray.outlook, fray.friends[number].name)
        if to and (stance := fray.going(number, to)):
            yield stance._replace(comfort=stance.comfort + fray.urge * fray.stakes[number] / 2)

    def options(self, number: int) -> list[Stance]:
        """Staying is the first."""
        if number not in self._options:
            found = [self.fray.staying(number)]
            for to in self._places(number):
                self.allowance.spend(_PLACE)
                if stance := self.fray.going(number, to):
                    found.append(stance)
            self._options[number] = found
        return self._options[number]

    def _places(self, number: int) -> Iterator[Point]:
        outlook, battle, unit = self.fray.outlook, self.fray.battle, self.fray.friends[number]
        start, left, foes = unit.body.at, battle.move_left(unit.name), outlook.nearest(unit)
        heading, stride = bearing(start, foes[0].body.at), battle.rules.skill.fast_attacker
        half = min(0.55 * left, FULL * stride)
        rings = (_FULL_MOVE, FULL * left), (_HALF_MOVE, half), (_SIDESTEP, min(_STEP, left))
        places = [ahead(start, heading + turn, far) for turns, far in rings for turn in turns]
        reach = max([it.reach for it in arms_of(unit.kind) if it.mode.delivery == "blow"] or [0])
        for foe in foes[:3]:
            back = bearing(foe.body.at, start)
            places += [ahead(foe.body.at, back + turn, BASE + 0.9 * reach) for turn in (0, 70, -70)]
        for at in map(rounded, places):
            near = math.dist(at, start) <= left and battle.table.holds(at, RADIUS)
            if near and outlook.has_room(unit, at):
                yield at
