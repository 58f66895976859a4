"""A Robot Brain's turn: its first movement and its first attack whose conditions hold (§ RV.4.1).

Its owner says when in the turn it runs. One that has not been told runs as the turn ends.
"""

from collections.abc import Iterator
from typing import Literal

from wartable.engine import (
    Action,
    Answer,
    Ask,
    Choice,
    Cue,
    Decision,
    Effect,
    Fact,
    Option,
    Preview,
    Refusal,
    Step,
    Steps,
)
from wartable.games.brikwars.bases.working import throw_switches
from wartable.games.brikwars.buildings.structure import building_of
from wartable.games.brikwars.combat.attack import assault
from wartable.games.brikwars.crew.aboard import claim, company, driver_of
from wartable.games.brikwars.driving.handling import handling, must_move
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.robots.brain import (
    BRAIN,
    RULE,
    RUN,
    THEME,
    Brain,
    brain_of,
    brains,
    fights_for,
    minds,
    recited,
    rewrite,
)
from wartable.games.brikwars.robots.detection import Senses, contacts
from wartable.games.brikwars.robots.navigation import brake, destination, travel
from wartable.games.brikwars.robots.program import (
    PROGRAM,
    SAMPLE,
    SWITCHING,
    Instruction,
    actions_for,
    program_of,
    spoken_to,
)
from wartable.games.brikwars.siege.firing import broadside
from wartable.games.brikwars.siege.posts import take_posts
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Strike

SPOKEN_ORDER = "brikwars.robot.spoken-order"

Stage = Literal["movement", "attack"]
"""Each is in the `used` of a Brain that has had it this turn."""
_STAGES: tuple[Stage, ...] = ("movement", "attack")


def stages_left(battle: Battle, unit: str) -> list[Stage]:
    brain, used = brain_of(battle, unit), battle.activation(unit).used
    if not brain or not brain.running or not battle.conscious(unit):
        return []
    return [each for each in _STAGES if each not in used and battle.units[unit].seat != NOBODY]


def _intent(battle: Battle, brain: Brain, stage: Stage) -> tuple[Instruction, list[str]] | None:
    actions: tuple[str, ...] = ("attack",)
    if stage == "movement":
        vehicle = not building_of(battle, brain.machine)
        actions = tuple([each for each in actions_for(vehicle=vehicle) if each != "attack"])
        if vehicle and not _has_helm(battle, brain):
            return None
    return Senses(battle, brain).first(actions)


def _has_helm(battle: Battle, brain: Brain) -> bool:
    machine = brain.machine
    if driver_of(battle, machine) != brain.unit or battle.carrier(machine):
        return False
    attacked = any(battle.activation(each).attacks for each in company(battle, machine))
    return not (attacked or has_moved(battle, machine) or handling(battle, machine).barred)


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
        due = hull and hull.seat in battle.acting and must_move(battle, self.machine)
        return drive(battle, self.machine, {}) if due else ()


class Think(Effect[Battle], frozen=True):
    unit: str
    stage: Stage

    def apply(self, battle: Battle) -> Steps:
        unit, stage = self.unit, self.stage
        if stage not in stages_left(battle, unit):
            return ()
        battle.tally(unit, used=(*battle.activation(unit).used, stage))
        take_posts(battle)
        _forget_if_moot(battle, unit)
        brain = brain_of(battle, unit)
        assert brain
        if intent := _intent(battle, brain, stage):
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
        return (*steps, _Review(unit, subject)) if instruction.spoken else steps


def _forget(battle: Battle, brain: Brain) -> None:
    rewrite(battle, brain, program_of(brain.item))
    text = f"{battle.label(brain.unit)} has done as it was told, and goes back to its program."
    battle.log(SPOKEN_ORDER, text, battle.roller(brain.unit))


def _forget_if_moot(battle: Battle, unit: str) -> None:
    brain = brain_of(battle, unit)
    told = spoken_to(brain.item) if brain else None
    if brain and told and told.unit and told.unit not in contacts(battle):
        _forget(battle, brain)


class _Review(Effect[Battle], frozen=True):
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
            intent = _intent(battle, brain, stage)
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
            elif battle.phase == "combat" and mind.seat in battle.acting:
                steps += [Think(unit, it) for it in stages_left(battle, unit) if it == "movement"]
        return steps

    def forbids(self, battle: Battle, strike: Strike) -> Refusal | None:
        target = battle.units.get(strike.target) if isinstance(strike.target, str) else None
        if target and target.type == BRAIN:
            return Refusal(
                RULE, "A Brain is a component: attack the machine that it is built into."
            )
        return None
