"""Responses in the enemy's Attack phase. They cost a gun nothing, so only the moment matters."""

from collections.abc import Iterator
from functools import cached_property

from wartable.engine import Answer
from wartable.games.brikspace.combat.responses import chosen, last_call_attacks
from wartable.games.brikspace.combat.shots import attack_in, grouped
from wartable.games.brikspace.craft import Attack
from wartable.games.brikspace.heuristic.gunnery import Shot, best_by_weapon, fire_best
from wartable.games.brikspace.strategy import reasons
from wartable.games.brikspace.strategy.battery import Battery, Mounted, offered_attacks
from wartable.games.brikspace.strategy.counsel import Counsel
from wartable.games.brikspace.strategy.front import Front

_HOLDING_OUT = 0.7
"""What a shot at the last call counts for: by then the gun may be gone, or a shield up."""


class Responding(Counsel):
    def answers(self, usual: Answer) -> Iterator[Answer]:
        due = [shot for key, shot in self._now.items() if shot.value >= self._later.get(key, 0)]
        yield fire_best(self.battle, due) or {"action": "hold"}

    @cached_property
    def _battery(self) -> Battery:
        return Battery(Front(self.prices, self.allowance))

    @cached_property
    def _now(self) -> dict[Mounted, Shot]:
        return best_by_weapon(self._battery.shots(offered_attacks(self.decision)))

    @cached_property
    def _later(self) -> dict[Mounted, float]:
        if self.decision.topic == "last-call":
            return {}
        shots = best_by_weapon(self._battery.shots(last_call_attacks(self.battle, self.seat)))
        return {key: _HOLDING_OUT * shot.value for key, shot in shots.items()}

    def regret(self, answer: Answer) -> float | None:
        now = {key: shot.value for key, shot in self._now.items()}
        fired = {(a.ship, a.part): self._battery.value(a) for a in self._attacks(answer)}
        if answer["action"] not in ("fire", "volley"):
            fired = {key: self._later.get(key, 0) for key in now} | fired
        return sum(
            max(0, max(now.get(key, 0), self._later.get(key, 0)) - value)
            for key, value in fired.items()
        )

    def _attacks(self, answer: Answer) -> list[Attack]:
        attacks = offered_attacks(self.decision)
        if answer["action"] == "fire":
            return [attack_in(answer, self.seat)]
        if answer["action"] == "volley":
            return [each for each in attacks if each.target == answer["target"]]
        by_weapon = grouped(chosen(attacks, answer), lambda each: (each.ship, each.part))
        return [min(each, key=self._gap) for each in by_weapon.values()]

    def _gap(self, attack: Attack) -> float:
        return self.battle.gap(attack.ship, attack.target)

    def reason(self, answer: Answer) -> str | None:
        if answer["action"] == "fire":
            return reasons.for_attack(self.battle, self.seat, answer)
        if answer["action"] != "hold":
            return "A response is free: the guns can still fire in your own turn."
        if self._later:
            return "The ready guns have a better target, and can fire at it when the enemy is done."
        return "No ready gun has a shot that would do any good."
