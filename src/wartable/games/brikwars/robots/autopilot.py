"""A Robot Brain's turn: the first movement and first attack whose conditions hold (§ RV.4.1)."""

from typing import Literal

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Effect,
    Option,
    Steps,
)
from wartable.games.brikwars.bases.working import throw_switches
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.combat.attack import assault
from wartable.games.brikwars.crew.aboard import company, driver_of
from wartable.games.brikwars.driving.handling import handling
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.robots.brain import (
    Brain,
    brain_of,
    recited,
)
from wartable.games.brikwars.robots.detection import Senses
from wartable.games.brikwars.robots.errands import SPOKEN_ORDER, Review, forget_if_moot
from wartable.games.brikwars.robots.navigation import brake, travel
from wartable.games.brikwars.robots.program import (
    PROGRAM,
    SAMPLE,
    SWITCHING,
    Instruction,
    actions_for,
)
from wartable.games.brikwars.robots.reflexes import is_stalled, recover
from wartable.games.brikwars.siege.firing import broadside
from wartable.games.brikwars.siege.posts import take_posts
from wartable.games.brikwars.state import Battle

Stage = Literal["movement", "attack"]
"""Each is in the `used` of a Brain that has had it this turn."""
_STAGES: tuple[Stage, ...] = ("movement", "attack")


def stages_left(battle: Battle, unit: str) -> list[Stage]:
    brain, used = brain_of(battle, unit), battle.activation(unit).used
    if not brain or not brain.running or not battle.conscious(unit):
        return []
    return [each for each in _STAGES if each not in used and battle.units[unit].seat != NOBODY]


def _movements(*, vehicle: bool) -> tuple[str, ...]:
    return tuple([each for each in actions_for(vehicle=vehicle) if each != "attack"])


def intent_of(battle: Battle, brain: Brain, stage: Stage) -> tuple[Instruction, list[str]] | None:
    actions: tuple[str, ...] = ("attack",)
    if stage == "movement":
        vehicle = not building_of(battle, brain.machine)
        actions = _movements(vehicle=vehicle)
        if vehicle and not _has_helm(battle, brain):
            return None
    return Senses(battle, brain).first(actions)


def _has_helm(battle: Battle, brain: Brain) -> bool:
    machine = brain.machine
    if driver_of(battle, machine) != brain.unit or battle.carrier(machine):
        return False
    attacked = any(battle.activation(each).attacks for each in company(battle, machine))
    return not (attacked or has_moved(battle, machine) or handling(battle, machine).barred)


class Think(Effect[Battle], frozen=True):
    unit: str
    stage: Stage

    def apply(self, battle: Battle) -> Steps:
        unit, stage = self.unit, self.stage
        if stage not in stages_left(battle, unit):
            return ()
        battle.use(unit, stage)
        take_posts(battle)
        forget_if_moot(battle, unit)
        brain = brain_of(battle, unit)
        assert brain
        stalled = stage == "movement" and is_stalled(battle, brain) and _is_bound(battle, brain)
        return (*(recover(battle, brain) if stalled else ()), _Decide(unit, stage))


def _is_bound(battle: Battle, brain: Brain) -> bool:
    """Whether its program has somewhere for its vehicle to go."""
    intent = Senses(battle, brain).first(_movements(vehicle=True))
    return intent is not None and intent[0].do != "hold"


class _Decide(Effect[Battle], frozen=True):
    unit: str
    stage: Stage

    def apply(self, battle: Battle) -> Steps:
        unit, stage = self.unit, self.stage
        if (brain := brain_of(battle, unit)) is None:
            return ()
        if intent := intent_of(battle, brain, stage):
            instruction, subjects = intent
            if len(subjects) > 1:
                return (_BreakTie(unit, instruction, tuple(subjects)),)
            return (_Obey(unit, instruction, *subjects),)
        idle = stage == "movement" and _has_helm(battle, brain)
        return brake(battle, brain.machine) if idle else ()


class _BreakTie(Ask[Battle], frozen=True):
    unit: str
    instruction: Instruction
    subjects: tuple[str, ...]

    def question(self, battle: Battle) -> Decision | None:
        options = tuple([Option(it, battle.label(it)) for it in self.subjects if battle.has(it)])
        if not options or not battle.has(self.unit):
            return None
        action = Action("pick", "This one", SAMPLE, (Choice("piece", "Unit", SAMPLE, options),))
        prompt = f"{battle.label(self.unit)} cannot tell which is the nearest. Choose for it."
        return Decision(battle.roller(self.unit), "nearest", prompt, SAMPLE, (action,))

    def answered(self, battle: Battle, answer: Answer) -> Steps:
        return (_Obey(self.unit, self.instruction, answer["piece"]),)


class _Obey(Effect[Battle], frozen=True):
    unit: str
    instruction: Instruction
    subject: str = ""

    def apply(self, battle: Battle) -> Steps:
        unit, instruction, subject = self.unit, self.instruction, self.subject
        brain = brain_of(battle, unit)
        if brain is None or (subject and not battle.has(subject)):
            return ()
        text = f'{battle.label(unit)} drones: "{recited(battle, instruction)}."'
        rule = SPOKEN_ORDER if instruction.spoken else PROGRAM
        cue = Cue("pulse", brain.machine, style="brain", text="Beep boop")
        battle.log(rule, text, battle.roller(unit), cue=cue)
        if instruction.do == "attack":
            strikes = broadside(battle, unit, subject)
            return assault([strikes]) if strikes else ()
        if instruction.do in SWITCHING:
            base, opened = building_of(battle, brain.machine), instruction.do == "open up"
            steps = throw_switches(battle, unit, base, opened=opened)
        else:
            steps = travel(battle, brain, instruction, subject) if _has_helm(battle, brain) else ()
        return (*steps, Review(unit, subject)) if instruction.spoken else steps
