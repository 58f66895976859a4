"""When a Robot Brain has done with a spoken instruction (§ RV.4.1)."""

from wartable.engine import (
    Effect,
    Steps,
)
from wartable.games.brikwars.robots.brain import (
    Brain,
    brain_of,
    rewrite,
)
from wartable.games.brikwars.robots.detection import contacts
from wartable.games.brikwars.robots.navigation import destination
from wartable.games.brikwars.robots.program import (
    program_of,
    spoken_to,
)
from wartable.games.brikwars.state import Battle

SPOKEN_ORDER = "brikwars.robot.spoken-order"


def _forget(battle: Battle, brain: Brain) -> None:
    rewrite(battle, brain, program_of(brain.item))
    text = f"{battle.label(brain.unit)} has done as it was told, and goes back to its program."
    battle.log(SPOKEN_ORDER, text, battle.roller(brain.unit))


def forget_if_moot(battle: Battle, unit: str) -> None:
    brain = brain_of(battle, unit)
    told = spoken_to(brain.item) if brain else None
    if brain and told and told.unit and told.unit not in contacts(battle):
        _forget(battle, brain)


class Review(Effect[Battle], frozen=True):
    """A spoken movement with no condition is over once it has got there."""

    unit: str
    subject: str

    def apply(self, battle: Battle) -> Steps:
        brain = brain_of(battle, self.unit)
        told = spoken_to(brain.item) if brain else None
        if not brain or not told or told.when != "always" or told.do in ("hold", "withdraw"):
            return ()
        there = not self.subject or battle.has(self.subject)
        if there and not destination(battle, brain, told, self.subject)[1]:
            _forget(battle, brain)
        return ()
