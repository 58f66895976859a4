"""When a Robot Brain runs (§ RV.4.1): as its owner says, or else as the turn ends."""

from collections.abc import Iterator

from wartable.engine import (
    Answer,
    Effect,
    Fact,
    Preview,
    Refusal,
    Steps,
)
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.handling import must_move
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.robots.autopilot import Stage, Think, intent_of, stages_left
from wartable.games.brikwars.robots.brain import (
    RUN,
    brain_of,
    brains,
    recited,
)
from wartable.games.brikwars.robots.program import (
    PROGRAM,
)
from wartable.games.brikwars.state import Battle


def _turn(battle: Battle, unit: str, stages: list[Stage]) -> Steps:
    """Its machine moves before it fires, whoever drives (`brikwars.drive.passenger-fire`)."""
    brain = brain_of(battle, unit)
    if brain is None or "attack" not in stages:
        return [Think(unit, stage) for stage in stages]
    mates = [it.unit for it in brains(battle, brain.machine) if not battle.hostile(unit, it.unit)]
    moves = [Think(each, "movement") for each in mates]
    return (*moves, _RollOn(brain.machine), Think(unit, "attack"))


class _RollOn(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        hull = battle.things.get(self.machine)
        due = hull and battle.is_acting(self.machine) and must_move(battle, self.machine)
        return drive(battle, self.machine, {}) if due else ()


def _due(battle: Battle, unit: str) -> list[Stage]:
    left = stages_left(battle, unit)
    return [each for each in left if each == "movement" or battle.phase != "movement"]


class Run(Order):
    name = RUN
    label = "Run its program now"
    rule = PROGRAM
    takes = "nothing"
    hint = "Otherwise it runs as the turn ends."

    def offer(self, battle: Battle, unit: str) -> Offer:
        brain = brain_of(battle, unit)
        if brain is None or not _due(battle, unit):
            return None
        machine = brain.machine
        driver = driver_of(battle, machine)
        if driver and not brain_of(battle, driver) and must_move(battle, machine):
            return Refusal("brikwars.drive.passenger-fire", "Its driver must move first.")
        return ()

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        return _turn(battle, unit, _due(battle, unit))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        return tuple(self._facts(battle, unit))

    def _facts(self, battle: Battle, unit: str) -> Iterator[Fact]:
        brain = brain_of(battle, unit)
        assert brain
        for stage in _due(battle, unit):
            intent = intent_of(battle, brain, stage)
            text = recited(battle, intent[0]) if intent else "No instruction applies"
            whom = f" ({battle.label(intent[1][0])})" if intent and len(intent[1]) == 1 else ""
            yield Fact(
                "Moves" if stage == "movement" else "Attack, from here", text + whom, PROGRAM
            )


class Thinking(Trait):
    """Of a Brain's unit."""

    name = "thinking"
    rule = PROGRAM
    orders = (Run(),)

    def closes_turn(self, battle: Battle, piece: str) -> Steps:
        return _turn(battle, piece, stages_left(battle, piece))
