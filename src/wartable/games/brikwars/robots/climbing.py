"""Climbing and swinging by the Hands, with any wall or cliff as a handhold (§ RV.2.2.2)."""

import math
from functools import partial
from typing import NamedTuple

from wartable.engine import Answer, Fact, Preview, Refusal, Steps
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.speed import set_speed, speed_of
from wartable.games.brikwars.field.spots import spot_within
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer
from wartable.games.brikwars.physics.falling import Settle
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.robots import footing
from wartable.games.brikwars.robots.bounding import travel
from wartable.games.brikwars.robots.carrying import Arm, empty_arms, pooled
from wartable.games.brikwars.robots.limbs import length_of, locked
from wartable.games.brikwars.robots.operating import PilotOrder, inches_left, spend
from wartable.games.brikwars.robots.stance import SUPPORT
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, ahead, within


class Scramble(NamedTuple):
    """As much of a climb as this turn has time for."""

    at: Point
    z: float
    length: float
    hanging: bool = False


def _free_arms(battle: Battle, machine: str) -> list[Arm]:
    gear = battle.things[machine].gear
    return [arm for arm in empty_arms(gear) if not locked(gear, arm[0])]


def _arm_length(battle: Battle, machine: str) -> float:
    return max([length_of(limb) for limb, _ in _free_arms(battle, machine)], default=0)


def _handholds(battle: Battle, machine: str) -> list[str]:
    near = battle.near(machine, _arm_length(battle, machine))
    solids = [battle.land.solids[name] for name in near if name in battle.terrain]
    return [solid.name for solid in solids if solid.height and not solid.ramp]


def _can_hang(battle: Battle, machine: str) -> bool:
    strong = pooled(_free_arms(battle, machine)) >= battle.profile(machine).mass
    return strong and bool(_handholds(battle, machine))


def _pace(battle: Battle, machine: str) -> float:
    """The inches that it climbs for each inch of its top speed."""
    drive = battle.profile(machine).drive
    if not drive or not drive.top_speed or not drive.powered:
        return 0
    return drive.laden_speed * battle.rules.robot.support.climbing / drive.top_speed


def _reach(battle: Battle, machine: str) -> float:
    """From its middle to the middle of where it can pull itself."""
    return 2 * battle.things[machine].radius + _arm_length(battle, machine)


def _scramble(battle: Battle, machine: str, to: Point) -> Scramble | Refusal:
    hull, holds = battle.things[machine], _handholds(battle, machine)
    across, tops = math.dist(hull.at, to), [battle.land.solids[name].height for name in holds]
    if not within(across, _reach(battle, machine)):
        return Refusal(SUPPORT, "That is beyond the reach of its Hands.")
    top = min(max(hull.z, *tops), footing.highest(battle, machine, hull.at, hull.z))
    floor = footing.floor_under(battle, machine, to, top)
    level = max(floor, hull.z)
    if piece := footing.in_the_way(battle, machine, to, level):
        return Refusal(SUPPORT, f"{battle.label(piece)} is in the way: climb onto it first.")
    if refusal := footing.unfit(battle, machine, to, floor, SUPPORT):
        return refusal
    rise, left = floor - hull.z, inches_left(battle, machine) * _pace(battle, machine)
    if within(abs(rise) + across, left):
        return Scramble(to, floor, abs(rise) + across)
    if rise > 0 and left > 0 and not within(rise, 0):
        return Scramble(hull.at, hull.z + min(rise, left), min(rise, left), hanging=True)
    if rise < 0 and across < left:
        return Scramble(to, hull.z - (left - across), left, hanging=True)
    return Refusal(SUPPORT, f"That is {inches(across)} across, and it can climb {inches(left)}.")


def _fault(battle: Battle, machine: str, to: Point) -> Refusal | None:
    scramble = _scramble(battle, machine, to)
    return scramble if isinstance(scramble, Refusal) else None


class Climb(PilotOrder):
    name = "robot-climb"
    label = "Climb by the Hands"
    rule = SUPPORT
    rank = 14

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        profile, arms = battle.profile(machine), _free_arms(battle, machine)
        if not arms or footing.off_the_ground(battle, machine):
            return None
        if not (holds := _handholds(battle, machine)):
            return None
        if (power := pooled(arms)) < profile.mass:
            return Refusal(
                SUPPORT, f"Its Hands have {power} Power, and its Mass is {profile.mass}."
            )
        if profile.drive and not within(abs(speed_of(battle, machine)), profile.drive.acceleration):
            return Refusal(SUPPORT, "It is going too fast to take hold.")
        at, reach = battle.place(machine), _reach(battle, machine)
        likely = tuple([ahead(at, battle.bearing(machine, each), reach * 0.95) for each in holds])
        fault = partial(_fault, battle, machine)
        to = spot_within(battle, machine, reach, "to", "To", SUPPORT, fault, likely=(*likely, at))
        return (to,) if to else Refusal(SUPPORT, "It has no Move left, or nowhere to climb to.")

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        end = self._scramble(battle, machine, answer)
        spend(battle, machine, end.length / _pace(battle, machine) if end.length else 0)
        set_speed(battle, machine, 0)
        battle.unmark(machine, Clinging.name)
        if end.hanging:
            battle.mark(machine, Mark(Clinging.name))
        ending = f", and clings on {inches(end.z)} up" if end.hanging else ""
        text = f"{battle.label(machine)} climbs {inches(end.length)} hand over hand{ending}."
        battle.log(SUPPORT, text, battle.roller(unit))
        hull = battle.things[machine]
        corner = (hull.at, end.z) if end.z > hull.z else (end.at, hull.z)
        return travel(battle, machine, corner, (end.at, end.z))

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        end = self._scramble(battle, machine, answer)
        left = inches_left(battle, machine) * _pace(battle, machine)
        where = f"{'clinging' if end.hanging else 'standing'} {inches(end.z)} up"
        return (
            Fact("Climb", f"{inches(end.length)} of {inches(left)}", SUPPORT),
            Fact("It ends", where, SUPPORT, warning=end.hanging),
        )

    def _scramble(self, battle: Battle, machine: str, answer: Answer) -> Scramble:
        scramble = _scramble(battle, machine, tuple(answer["to"]))
        assert isinstance(scramble, Scramble)
        return scramble


class Clinging(Trait):
    name = "clinging"
    rule = SUPPORT
    rank = 90

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Clinging to a wall"

    def adjust(self, profile: Profile) -> None:
        if profile.drive:
            profile.drive.legged = False

    def holds_up(self, battle: Battle, piece: str) -> bool:
        return True

    def handle(self, battle: Battle, helm: Handling) -> None:
        helm.barred = Refusal(SUPPORT, "It is halfway up a wall.")


class Climbing(Trait):
    name = "robot-climbing"
    rule = SUPPORT
    universal = True
    theme = THEME
    orders = (Climb(),)

    def between_actions(self, battle: Battle) -> Steps:
        hanging = [name for name, it in battle.things.items() if mark_of(it, Clinging.name)]
        falling = [machine for machine in hanging if not _can_hang(battle, machine)]
        for machine in falling:
            battle.unmark(machine, Clinging.name)
            battle.log(SUPPORT, f"{battle.label(machine)} loses its grip!")
        return [Settle(machine) for machine in falling]
