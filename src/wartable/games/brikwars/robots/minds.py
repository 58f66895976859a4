"""Keeping the unit of each Robot Brain in step with its component (§ RV.4.1)."""

from wartable.engine import (
    Effect,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.crew.aboard import claim
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.robots.autopilot import Think, stages_left
from wartable.games.brikwars.robots.brain import (
    BRAIN,
    RULE,
    THEME,
    brain_of,
    fights_for,
    minds,
)
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike


class _Recount(Effect[Battle], frozen=True):
    """A Brain has been damaged, mended or knocked off."""

    unit: str

    def apply(self, battle: Battle) -> Steps:
        unit = self.unit
        if unit not in battle.units:
            return ()
        if (brain := brain_of(battle, unit)) is None:
            return battle.remove(unit)
        battle.change(unit, army=fights_for(battle, unit))
        claim(battle, brain.machine)
        return ()


class Brains(Trait):
    name = "brains"
    rule = RULE
    universal = True
    theme = THEME

    def between_actions(self, battle: Battle) -> Steps:
        steps: list[Step] = []
        for unit in minds(battle):
            mind = battle.units[unit]
            if brain_of(battle, unit) is None or mind.army != fights_for(battle, unit):
                steps.append(_Recount(unit))
            elif battle.phase == "combat" and battle.is_acting(unit):
                steps += [Think(unit, it) for it in stages_left(battle, unit) if it == "movement"]
        return steps

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        target = battle.units.get(strike.target) if isinstance(strike.target, str) else None
        if target and target.type == BRAIN:
            return Refusal(
                RULE, "A Brain is a component: attack the machine that it is built into."
            )
        return None
