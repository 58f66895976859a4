"""How fast a machine is going under its own way, and whether it is skidding (§ 4.2)."""

import math

from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

SPEED = "brikwars.drive.speed"
SKID = "brikwars.drive.skid"

UNDER_WAY, SKIDDING, OVERTURNED = "under-way", "skidding", "overturned"
DRIVEN = "driven"
"""In the `used` of a machine that has made this turn's move."""
_FINE = 1000
"""A skid's course is kept in these parts of a degree."""


def speed_of(battle: Battle, machine: str) -> float:
    """Negative in reverse. It drops at once to a top speed that has been lowered."""
    mark = mark_of(battle.things[machine], UNDER_WAY) if machine in battle.things else None
    if mark is None:
        return 0
    drive = battle.profile(machine).drive
    if mark.turns or not drive or not drive.driven:
        return mark.amount
    return math.copysign(min(abs(mark.amount), drive.top_speed), mark.amount)


def set_speed(battle: Battle, machine: str, speed: float) -> None:
    """It may be above top speed, until the machine next moves. Stopping ends a skid."""
    if within(abs(speed), 0):
        battle.unmark(machine, UNDER_WAY)
        battle.unmark(machine, SKIDDING)
        return
    drive = battle.profile(machine).drive
    beyond = not drive or not within(abs(speed), drive.top_speed)
    battle.mark(machine, Mark(UNDER_WAY, amount=round(speed, 6), turns=int(beyond)))


def has_moved(battle: Battle, machine: str) -> bool:
    """In this turn, under its own way or by being pushed."""
    done = battle.activation(machine)
    return DRIVEN in done.used or done.travelled > 0


def skid_of(battle: Battle, machine: str) -> tuple[float, float]:
    """The inches that it has still to skid, and the facing that would be along its course."""
    thing = battle.things[machine]
    mark = mark_of(thing, SKIDDING)
    return (mark.amount, mark.turns / _FINE) if mark else (0, thing.facing)


def set_skid(battle: Battle, machine: str, left: float, line: float) -> None:
    if not within(left, 0):
        battle.mark(machine, Mark(SKIDDING, amount=min(left, 1000), turns=round(line * _FINE)))
    elif mark_of(battle.things[machine], SKIDDING):
        battle.unmark(machine, SKIDDING)


def course_of(battle: Battle, machine: str) -> float:
    """The heading on which it is travelling."""
    return (skid_of(battle, machine)[1] + 180 * (speed_of(battle, machine) < 0)) % 360


class UnderWay(Trait):
    """Its mark's `amount` is the speed, and `turns` is 1 if that was set above top speed."""

    name = UNDER_WAY
    rule = SPEED

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"{'Reversing' if mark.amount < 0 else 'Going'} at {inches(abs(mark.amount))} a turn"


class Skidding(Trait):
    name = SKIDDING
    rule = SKID

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Skidding for another {inches(mark.amount)}"
