"""What a machine may do, or must do, in this turn's move (§ 4.2).

Flight, legs and damage all have their say through `Trait.handle`.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from wartable.engine import Refusal
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.speed import SPEED, has_moved, skid_of, speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import Drive
from wartable.games.brikwars.pieces import STORY
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point

INERTIA = "brikwars.drive.inertia"
UNCONTROLLED = "brikwars.drive.uncontrolled"


@dataclass(kw_only=True)
class Handling:
    machine: str
    drive: Drive
    driver: str
    """Empty if it is out of control."""
    seat: int
    """Who steers."""
    answer: Mapping[str, Any]
    """The order so far, with the values of `Trait.drive_params`. Empty if none was given."""
    speed: float
    """Before this move."""
    top_speed: float
    slowest: float
    fastest: float
    """The speeds that may be declared. Reverse is negative."""
    rule: str = SPEED
    """What sets those."""
    barred: Refusal | None = None
    """It makes no move, and keeps its speed."""
    forced: bool = False
    """It moves as its turn opens, with no order."""
    steers: bool
    turn_rate: float
    pivots: bool
    harsh: bool = True
    skids: bool
    """The driver may start a skid at will."""
    straight: float = 0
    """The inches that it must run before it turns at all."""
    furthest: float = math.inf
    """The move ends after so many inches, and it keeps its speed."""
    goal: Point | None = None
    """It is steered for this point, whatever its player would like."""
    altitude: float | None = None
    """It keeps to this height, off the ground or under water, and hits whatever is there."""
    hover: float | None = None
    """Without an `altitude`: it passes over everything, this far above."""
    rams: bool = False
    """It does not avoid other machines in the air."""
    ignores: set[str] = field(default_factory=set)
    """Pieces that are never in its way."""

    @property
    def grounded(self) -> bool:
        return self.altitude is None and self.hover is None

    def force(self, speed: float) -> None:
        self.forced, self.slowest, self.fastest = True, speed, speed

    def nearest(self, speed: float) -> float:
        """Of the speeds that may be declared."""
        return min(max(speed, self.slowest), self.fastest)


def handling(battle: Battle, machine: str, answer: Mapping[str, Any] | None = None) -> Handling:
    profile, thing = battle.profile(machine), battle.things[machine]
    drive, driver, speed = profile.drive, driver_of(battle, machine), speed_of(battle, machine)
    assert drive
    top = max(0, drive.top_speed - battle.activation(machine).spent)
    helm = Handling(
        machine=machine,
        drive=drive,
        driver=driver,
        seat=battle.roller(driver or machine),
        answer=answer or {},
        speed=speed,
        top_speed=top,
        slowest=0,
        fastest=0,
        steers=bool(driver) and drive.steers,
        turn_rate=drive.turn_rate,
        pivots=drive.pivots and drive.driven,
        skids=drive.medium != "train" and not drive.legged,
        hover=STORY if thing.aloft else None,
        rams=not driver,
    )
    bound_speed(battle, helm, drive.acceleration)
    for trait in profile.traits[Trait.handle]:
        trait.handle(battle, helm)
    helm.slowest = min(helm.slowest, helm.fastest)
    return helm


def bound_speed(battle: Battle, helm: Handling, acceleration: float) -> None:
    table, drive, speed = battle.rules.drive, helm.drive, helm.speed
    if not helm.driver or not drive.driven:
        lost = min(abs(speed), table.uncontrolled)
        helm.slowest = helm.fastest = speed - lost if speed > 0 else speed + lost
        helm.rule = UNCONTROLLED
        return
    flying = battle.things[helm.machine].aloft and drive.medium == "flyer"
    astern = 0 if flying else -helm.top_speed * table.reverse  # `brikwars.drive.reverse`
    ahead = 0 if drive.reverse_only else helm.top_speed
    speed = min(max(speed, astern), ahead)
    helm.slowest, helm.fastest = astern, ahead
    if table.inertia != "zero":
        change = 0 if skid_of(battle, helm.machine)[0] else acceleration
        helm.slowest, helm.fastest = max(astern, speed - change), min(ahead, speed + change)
    if not drive.accelerates:
        helm.slowest = max(helm.slowest, min(speed, 0))
        helm.fastest = min(helm.fastest, max(speed, 0))


def unbidden_speed(battle: Battle, helm: Handling) -> float:
    """What it does if its driver is given no order: it keeps its speed, if it has inertia."""
    return helm.nearest(0 if battle.rules.drive.inertia == "zero" else helm.speed)


def must_move(battle: Battle, machine: str) -> bool:
    """It has not moved this turn, and will even if it is given no order."""
    if not battle.profile(machine).drive or has_moved(battle, machine) or battle.carrier(machine):
        return False
    helm = handling(battle, machine)
    return not helm.barred and bool(unbidden_speed(battle, helm))


def is_machine(battle: Battle, name: str) -> bool:
    """A wreck keeps the id of what it was."""
    return name in battle.things and bool(battle.profile(name).drive)


def driven_by(battle: Battle, unit: str) -> str:
    """The machine that a unit is the driver of; empty if there is none."""
    machine = battle.carrier(unit)
    return machine if is_machine(battle, machine) and driver_of(battle, machine) == unit else ""
