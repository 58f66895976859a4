"""The ways in which a machine's move begins (§ 4.2)."""

import math
from collections.abc import Mapping
from typing import Any

from wartable.engine import (
    Effect,
    Step,
    Steps,
)
from wartable.games.brikwars.driving.control import LoseGrip, SetOff, Steer
from wartable.games.brikwars.driving.course import Progress
from wartable.games.brikwars.driving.handling import Handling, handling, is_machine
from wartable.games.brikwars.driving.piloting import PilotingRoll
from wartable.games.brikwars.driving.speed import (
    DRIVEN,
    set_speed,
)
from wartable.games.brikwars.driving.steering import declared_speed
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.physics.motion import COASTING
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches


def drive(battle: Battle, machine: str, answer: Mapping[str, Any]) -> Steps:
    """The whole of this turn's move. With an empty answer, it is one that nobody has ordered."""
    helm = handling(battle, machine, answer)
    if helm.barred:
        return ()
    speed = declared_speed(battle, helm, answer)
    asks = helm.forced and helm.steers and not answer and bool(speed)
    return _begin(battle, helm, speed, Steer(helm) if asks else SetOff(helm, answer))


class RunOn(Effect[Battle], frozen=True):
    """It goes straight on now, at `speed` or at that which it has. This is its turn's move."""

    machine: str
    speed: float | None = None
    inches: float = math.inf
    """It goes no further."""

    def apply(self, battle: Battle) -> Steps:
        if not is_machine(battle, self.machine):
            return ()
        helm = handling(battle, self.machine)
        helm.furthest = min(helm.furthest, self.inches)
        helm.steers, speed = False, helm.speed if self.speed is None else self.speed
        return () if helm.barred else _begin(battle, helm, speed, SetOff(helm, {}))


def _begin(battle: Battle, helm: Handling, speed: float, move: Step) -> Steps:
    machine, steps = helm.machine, list[Step]()
    battle.use(machine, DRIVEN)
    battle.unmark(machine, COASTING)
    set_speed(battle, machine, speed)
    if speed != helm.speed:
        text = f"{battle.label(machine)} goes from speed {inches(helm.speed)} to {inches(speed)}."
        battle.log(helm.rule, text, helm.seat)
    for trait in battle.profile(machine).traits[Trait.sets_off]:
        steps += trait.sets_off(battle, helm, speed)
    return (*steps, move, _Arrive(helm))


class _Arrive(Effect[Battle], frozen=True):
    helm: Handling

    def apply(self, battle: Battle) -> Steps:
        machine = self.helm.machine
        traits = battle.profile(machine).traits if is_machine(battle, machine) else None
        arriving = traits[Trait.arrives] if traits else ()
        return [step for trait in arriving for step in trait.arrives(battle, self.helm)]


def stunt(battle: Battle, machine: str, ur: int, swing: float) -> Steps:
    """`brikwars.drive.stunt`. A skid that comes of it is run out in its next move."""
    facing = (battle.things[machine].facing + swing) % 360
    lost = LoseGrip(handling(battle, machine), Progress(spent=math.inf), facing)
    return (PilotingRoll(machine, ur, "brikwars.drive.stunt", (), (lost,)),)
