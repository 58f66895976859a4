"""The next order of a turn. Units go one by one, so that each knows how the last one fared."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from wartable.engine import Answer, Decision, IllegalAnswer
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.heuristic import gunnery, mercenaries, turns
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.strategy import shooting
from wartable.games.brikwars.strategy.fray import Fray, Stance
from wartable.games.brikwars.strategy.planning import Planner
from wartable.games.brikwars.strategy.tactics import Tactics
from wartable.games.brikwars.strategy.troops import can_move
from wartable.games.brikwars.strategy.watch import turning
from wartable.search import Allowance

_ATTACK = Attack()
_MOST_FRIENDS = _MOST_FOES = 10
"""In a large battle it plans for one part of the line at a time."""
_STRONG = 0.4
"""An attack that kills this often gains nothing by waiting for a volley."""
_FIGHTING = ("move", "attack", "aim")


def units_in(answer: Answer) -> Sequence[str]:
    return [answer["unit"]] if answer["action"] == "order" else answer.get("units", ())


class Captain:
    """It holds for one decision."""

    def __init__(
        self,
        outlook: Outlook,
        decision: Decision,
        troops: Sequence[str],
        tactics: Tactics,
        allowance: Allowance,
    ) -> None:
        self.outlook, self.battle, self.decision = outlook, outlook.battle, decision
        self.troops, self.tactics, self.allowance = troops, tactics, allowance
        self.movers = [name for name in troops if can_move(self.battle, name)]

    def commands(self, answer: Answer) -> bool:
        """Whether it is an order of the kind that this captain gives to its troops."""
        fighting = answer["action"] != "order" or answer["do"] in _FIGHTING
        return fighting and any(name in self.troops for name in units_in(answer))

    def orders(self) -> Iterator[Answer]:
        """Better and better ones."""
        placed = [name for name in self.troops if name not in self.movers]
        if self.movers and (attack := self._attack(placed, _STRONG)):
            yield attack
            return
        waiting = self.movers
        while waiting:
            planner = self.planner(waiting[0])
            fray = planner.fray
            movers = [fray.numbers[name] for name in waiting if name in fray.numbers]
            if (first := planner.settled(planner.sketch(), movers[0])).to:
                yield from self.legal(_move(fray, first))
            plan = planner.joint(movers)
            for number in sorted(movers, key=lambda number: _lateness(plan[number])):
                plan[number] = stance = planner.settled(plan, number)
                if stance.to:
                    found = next(self.legal(_move(fray, stance)), None)
                else:
                    found = self._attack([fray.friends[number].name], _STRONG)
                if found:
                    yield found
                    return
            waiting = [name for name in waiting if name not in fray.numbers]
        yield self._pooled() or self._attack(self.troops, 0) or next(self._last_orders())

    def planner(self, unit: str) -> Planner:
        """For the part of the battle that is round a unit."""
        friends, at = self.outlook.friends, self.battle.place(unit)
        if len(friends) > _MOST_FRIENDS:
            friends = sorted(friends, key=lambda it: math.dist(at, it.body.at))[:_MOST_FRIENDS]
        return Planner(Fray(self.outlook, self.tactics, friends, _MOST_FOES), self.allowance)

    @cached_property
    def armed(self) -> list[str]:
        return [name for name in self.troops if not hindrance(self.battle, name, _ATTACK)]

    def _attack(self, units: Sequence[str], least: float) -> Answer | None:
        """By whichever has the fewest targets to choose from, if it does the `least` harm."""
        self.allowance.spend(0.2 * len(units))
        choices = [self.outlook.shots(name) for name in units if name in self.armed]
        choices = [it for it in choices if it and max(map(shooting.harm_of, it)) >= least]
        for shots in sorted(choices, key=len):
            planner = self.planner(shots[0].unit.name)
            plan, scored = planner.sketch(), []
            for shot in shots:
                self.allowance.spend(0.5)
                for answer in self.legal(shooting.attack_for(shot)):
                    scored.append((shooting.value(planner.fray, plan, answer), answer))
            if scored:
                return max(scored, key=lambda each: each[0])[1]
        return None

    def _pooled(self) -> Answer | None:
        """One Damage Roll for several, where that beats what they would do apart."""
        self.allowance.spend()
        best = next(gunnery.attacks(self.outlook, self.armed), {})
        return next(self.legal(best), None) if best.get("damage") == "cumulative" else None

    def _last_orders(self) -> Iterator[Answer]:
        """Whatever else the heuristic would do, and then a turn to face the enemy."""
        battle, seat = self.battle, self.outlook.seat
        for answer in mercenaries.advised(battle, seat, turns.plans(battle, seat)):
            self.allowance.spend(0.5)
            for name in self.troops if answer["action"] == "end" else ():
                if (facing := turning(self.outlook, name)) is not None:
                    yield from self.legal(order(name, "face", facing=facing))
            if not self.commands(answer) or answer.get("do") == "attack":
                yield from self.legal(answer)

    def legal(self, answer: Answer) -> Iterator[Answer]:
        try:
            checked = self.decision.check(answer)
        except IllegalAnswer:
            return
        yield checked


def _move(fray: Fray, stance: Stance) -> Answer:
    assert stance.to
    return order(fray.friends[stance.number].name, "move", to=list(stance.to))


def _lateness(stance: Stance) -> tuple[int, float]:
    """First those who attack unopposed, then whoever loses least by drawing the enemy's fire."""
    if not stance.snaps:
        return (2 if stance.watching else 0), 0
    return 1, sum([aim[0] for _, aim in stance.snaps]) / len(stance.snaps)
