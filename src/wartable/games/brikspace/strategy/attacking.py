"""Orders in the Attack phase: each gun fires, waits to respond, or is silenced for an ability."""

from collections.abc import Iterator
from functools import cached_property

from wartable.engine import Answer, Decision
from wartable.games.brikspace.combat.activation import ability_number
from wartable.games.brikspace.combat.aiming import shots_left
from wartable.games.brikspace.combat.phase import volley
from wartable.games.brikspace.combat.shots import attack_in
from wartable.games.brikspace.craft import Attack, Craft, Running
from wartable.games.brikspace.heuristic import abilities, piloting, torpedoes
from wartable.games.brikspace.heuristic.gunnery import Shot, best_by_weapon, fire_best
from wartable.games.brikspace.heuristic.offers import offered, options, values
from wartable.games.brikspace.movement.course import plot
from wartable.games.brikspace.strategy import reasons
from wartable.games.brikspace.strategy.battery import Battery, Mounted, offered_attacks
from wartable.games.brikspace.strategy.counsel import Counsel
from wartable.games.brikspace.strategy.front import Front
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.strategy.runs import Run, is_plain
from wartable.search import Allowance

_SHIELD = "shield-generator"
_DEFENCES = (_SHIELD, "ecm", "stealth-field-generator")
_COOLDOWN = 0.1
"""What it costs that an ability cannot be used next turn."""
_NODE = 0.3
_SLIP = 0.3
"""The regret of departing from the heuristic's advice where nothing better is known."""


class Attacking(Counsel):
    def __init__(self, prices: Prices, decision: Decision, allowance: Allowance) -> None:
        super().__init__(prices, decision, allowance)
        self.front = Front(prices, allowance)
        self.battery = Battery(self.front)

    def answers(self, usual: Answer) -> Iterator[Answer]:
        """A shield goes up last, because it covers nearby enemies too."""
        if order := self._guidance():
            yield order
            return
        plans = [plan for plan, _ in self._plans]
        silent = {plan["ship"] for plan in plans}
        free = [
            shot
            for shot in self._best.values()
            if not (shot.gun and shot.attack.ship in silent)
            if shot.value > self._held(shot.attack)
        ]
        early = next((plan for plan in plans if plan["ability"] != _SHIELD), None)
        yield (
            early
            or fire_best(self.battle, free)
            or torpedoes.launch(self.battle, self.decision)
            or next(iter(plans), {"action": "end"})
        )

    @cached_property
    def _shots(self) -> list[Shot]:
        return self.battery.shots(offered_attacks(self.decision))

    @cached_property
    def _best(self) -> dict[Mounted, Shot]:
        return best_by_weapon(self._shots)

    def _held(self, attack: Attack) -> float:
        ship = self.battle.craft[attack.ship]
        gun = ship.parts[attack.part].kind != "missile"
        return self.battery.held(ship).get(attack.part, 0) if gun else 0.0

    def _guns(self, ship: Craft) -> float:
        """What its guns gain if no ability silences them, by firing or by responding."""
        gains = {} if ship.activated else dict(self.battery.held(ship))
        for (name, number), shot in self._best.items():
            if name == ship.id and shot.gun:
                now = shot.value * shots_left(self.battle, ship, number)
                gains[number] = max(now, gains.get(number, 0))
        return sum(gains.values())

    def _surplus(self, ship: Craft, name: str) -> float:
        """What a defensive ability gains beyond the guns that it silences."""
        run = Running(name, ship.id, ability_number(ship, name), self.seat)
        spared = self.prices.doctrine.defence * self.front.spared_by(run)
        return spared - self._guns(ship) - _COOLDOWN

    @cached_property
    def _plans(self) -> list[tuple[Answer, float]]:
        """The abilities to use, with what each gains. The heuristic judges all but defences."""
        plans: list[tuple[Answer, float]] = []
        others = False
        for option in offered(self.decision, "activate"):
            ship = self.battle.craft[str(option.value)]
            for name in values(options(option)):
                others |= name not in _DEFENCES
                if name in _DEFENCES and (surplus := self._surplus(ship, name)) > 0:
                    plans.append(
                        ({"action": "activate", "ship": ship.id, "ability": name}, surplus)
                    )
        self.allowance.spend(_NODE)
        usual = abilities.plans(self.battle, self.decision, self._shots) if others else []
        return plans + [(plan, _SLIP) for plan in usual if plan["ability"] not in _DEFENCES]

    def _guidance(self) -> Answer | None:
        """The next order for a torpedo on the table, if any needs one."""
        battle = self.battle
        if not self._plain:
            return torpedoes.guide(battle, self.decision)
        armed = values(offered(self.decision, "detonate"))
        for name in values(offered(self.decision, "steer")):
            run = Run(self.front, battle.craft[name])
            value, course = run.best()
            if name in armed and run.blast(battle) >= max(value, run.waiting()):
                return {"action": "detonate", "craft": name}
            return piloting.order(battle, "steer", course)
        for name in armed:
            run = Run(self.front, battle.craft[name])
            if (blast := run.blast(battle)) > 0 and blast >= run.waiting():
                return {"action": "detonate", "craft": name}
        return None

    @cached_property
    def _plain(self) -> bool:
        return all(is_plain(self.battle, each) for each in self.battle.torpedoes_of(self.seat))

    def regret(self, answer: Answer) -> float | None:
        battle = self.battle
        if answer == next(self.answers(answer)):
            return 0.0
        match answer["action"]:
            case "fire":
                return self._misfired([attack_in(answer, self.seat)])
            case "volley":
                return self._misfired(volley(battle, self.seat, answer["target"], answer["ship"]))
            case "activate":
                ship, name = battle.craft[answer["ship"]], answer["ability"]
                if name in _DEFENCES:
                    return max(0, -self._surplus(ship, name))
                return 0.0 if any(answer == plan for plan, _ in self._plans) else self._guns(ship)
            case "torpedo":
                return 0.0 if torpedoes.launch(battle, self.decision) else _SLIP
            case "steer" | "detonate":
                return self._misguided(answer)
        return self._left_undone()

    def _misfired(self, attacks: list[Attack]) -> float:
        """Against each weapon's best use, and the abilities that firing guns rules out."""
        lost, loud = 0.0, set()
        for attack in attacks:
            best = self._best.get((attack.ship, attack.part))
            lost += max(best.value if best else 0, self._held(attack)) - self.battery.value(attack)
            if self.battle.craft[attack.ship].parts[attack.part].kind != "missile":
                loud.add(attack.ship)
        return max(0, lost) + sum(gain for plan, gain in self._plans if plan["ship"] in loud)

    def _misguided(self, answer: Answer) -> float:
        run = Run(self.front, self.battle.craft[answer["craft"]])
        blast = run.blast(self.battle) if run.torpedo.armed else 0
        steerable = answer["craft"] in values(offered(self.decision, "steer"))
        best = max(blast, run.best()[0] if steerable else run.waiting())
        steers = answer["action"] == "steer"
        return max(0, best - (run.value(plot(self.battle, answer)) if steers else blast))

    def _left_undone(self) -> float:
        shots = sum(max(0, shot.value - self._held(shot.attack)) for shot in self._best.values())
        chores = bool(self._guidance()) + bool(torpedoes.launch(self.battle, self.decision))
        return shots + sum(gain for _, gain in self._plans) + _SLIP * chores

    def reason(self, answer: Answer) -> str | None:
        if answer["action"] != "end":
            return reasons.for_attack(self.battle, self.seat, answer)
        if any(shot.gun for shot in self._best.values()):
            return "The guns that are left will do more as responses in the enemy's turn."
        return "No shot that is left is worth taking, and guns that have not fired can respond."
