"""From a Robot Brain's instruction to an order to drive (§ RV.4.1). It avoids nothing."""

import math

from wartable.engine import (
    Steps,
)
from wartable.games.brikwars.driving.handling import Handling, handling
from wartable.games.brikwars.driving.moving import drive
from wartable.games.brikwars.driving.steering import steer_toward
from wartable.games.brikwars.pieces import TOUCH
from wartable.games.brikwars.robots.brain import (
    Brain,
)
from wartable.games.brikwars.robots.detection import Senses
from wartable.games.brikwars.robots.program import (
    Instruction,
)
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, within

_MARGIN = 0.01
"""Inches. It aims this far inside a distance, so that rounding does not leave it outside."""


def destination(
    battle: Battle, brain: Brain, instruction: Instruction, subject: str
) -> tuple[Point, float]:
    """Where it is to head, and how many inches that way it has still to go."""
    here = battle.place(brain.machine)
    if instruction.do in ("go to", "go home"):
        goal = brain.home if instruction.do == "go home" else (instruction.x, instruction.y)
        goal = battle.table.clamp(goal, battle.things[brain.machine].radius)
        return goal, 0 if within(far := math.dist(here, goal), TOUCH) else far
    if instruction.do == "withdraw":
        far = battle.table.right + battle.table.bottom
        away = ahead(here, battle.bearing(subject, brain.machine), far)
        goal = battle.table.clamp(away, battle.things[brain.machine].radius)
        return goal, math.dist(here, goal)
    if instruction.do in ("approach", "close in"):
        if instruction.do == "approach":
            far = battle.gap(brain.machine, subject) - instruction.distance
        else:
            far = Senses(battle, brain).shortfall(subject)
        return battle.place(subject), 0 if within(far, 0) else far + _MARGIN
    return here, 0


def travel(battle: Battle, brain: Brain, instruction: Instruction, subject: str) -> Steps:
    machine = brain.machine
    goal, inches = destination(battle, brain, instruction, subject)
    if not inches and not subject:
        return brake(battle, machine)
    helm = handling(battle, machine)
    return drive(battle, machine, steer_toward(battle, machine, _pace(battle, helm, inches), goal))


def brake(battle: Battle, machine: str) -> Steps:
    helm = handling(battle, machine)
    speed = helm.nearest(0)
    return (
        drive(battle, machine, {"speed": speed, "steer": "straight"}) if speed or helm.speed else ()
    )


def _pace(battle: Battle, helm: Handling, inches: float) -> float:
    """The most that it can travel now and still brake to a stop within so many inches."""
    braking = helm.drive.acceleration
    if battle.rules.drive.inertia == "zero" or within(braking, 0):
        return inches
    turns = max(1, math.ceil((math.sqrt(1 + 8 * inches / braking) - 1) / 2))
    return inches / turns + braking * (turns - 1) / 2
