"""Coming down on purpose, or nearly so (§ 4.2, 4.3.1)."""

from wartable.engine import Cue, Effect, Refusal, Steps
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.driving.handling import Handling
from wartable.games.brikwars.driving.piloting import PilotingRoll
from wartable.games.brikwars.driving.speed import DRIVEN, set_skid, set_speed, speed_of
from wartable.games.brikwars.flying.arresters import RULE as ARRESTER
from wartable.games.brikwars.flying.arresters import arrester_ahead
from wartable.games.brikwars.flying.crashes import Crash, LoseHeight
from wartable.games.brikwars.flying.heights import (
    airborne,
    altitude,
    beneath,
    in_its_shadow,
    medium_of,
    set_down,
)
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import LARGE
from wartable.games.brikwars.pieces import Mark, mark_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

LANDING = "brikwars.flyer.landing"
EMERGENCY = "brikwars.flyer.emergency-landing"

ROLLING_OUT, MAYDAY = "rolling-out", "mayday"
CRAWL = 1
"""Inches a turn. A run on the strip is never slower, so it always ends."""


def strip_length(battle: Battle, machine: str) -> float:
    """`brikwars.flyer.take-off`."""
    drive = battle.profile(machine).drive
    assert drive
    return drive.class_number * battle.rules.flyer.take_off.length


def landing_run(battle: Battle, machine: str) -> tuple[float, str]:
    """Its length from where the Flyer is, and the arrester that shortens it, if one does."""
    length = strip_length(battle, machine)
    short = length * battle.rules.flyer.arrester.length
    wire = arrester_ahead(battle, machine, short, beneath(battle, machine)[0])
    return short if wire else length, wire


def no_room_below(battle: Battle, machine: str) -> Refusal | None:
    wire = landing_run(battle, machine)[1]
    if below := [each for each in in_its_shadow(battle, machine) if each != wire]:
        return Refusal(LANDING, f"{battle.label(below[0])} is under it.")
    return None


class TouchDown(Effect[Battle], frozen=True):
    """A Hover Flyer stops. A Flyer has its landing run to make, at the speed that it has."""

    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if not airborne(battle, machine):
            return ()
        if no_room_below(battle, machine):
            return (Crash(machine),)
        hull, drive = battle.things[machine], battle.profile(machine).drive
        assert drive
        battle.unmark(machine, MAYDAY)
        set_skid(battle, machine, 0, hull.facing)
        if drive.medium == "hover":
            set_speed(battle, machine, 0)
            battle.use(machine, DRIVEN)
            battle.log("brikwars.flyer.hover", f"{hull.name} settles to the ground.", hull.seat)
            return set_down(battle, machine)
        length, wire = landing_run(battle, machine)
        set_speed(battle, machine, max(CRAWL, speed_of(battle, machine)))
        battle.mark(machine, Mark(ROLLING_OUT, amount=length))
        text = f"{hull.name} touches down, with {inches(length)} to roll."
        cue = Cue("pulse", machine, style="crash", text="Screech!")
        battle.log(ARRESTER if wire else LANDING, text, hull.seat, cue=cue)
        if wire and drive.size >= LARGE:
            battle.log(ARRESTER, f"{battle.label(wire)} holds it, and snaps.")
            snap = (Destroy(wire),) if battle.profile(wire).armor else battle.remove(wire)
            return (*set_down(battle, machine), *snap)
        return set_down(battle, machine)


class RollingOut(Trait):
    """Its mark's `amount` is the inches of landing run that are left."""

    name = ROLLING_OUT
    rule = LANDING
    rank = 60

    def caption(self, battle: Battle, mark: Mark) -> str:
        return f"Landing: {inches(mark.amount)} to roll"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        if speed_of(battle, piece) <= 0:
            battle.unmark(piece, ROLLING_OUT)
        return ()

    def handle(self, battle: Battle, helm: Handling) -> None:
        mark = mark_of(battle.things[helm.machine], ROLLING_OUT)
        if mark and helm.speed > 0:
            helm.force(helm.speed)
            helm.furthest, helm.steers, helm.rule = mark.amount, False, LANDING

    def arrives(self, battle: Battle, helm: Handling) -> Steps:
        machine = helm.machine
        mark = mark_of(battle.things[machine], ROLLING_OUT)
        assert mark
        # Rough ground shortens the way that it makes, but not the time that it takes to stop.
        speed = speed_of(battle, machine)
        if speed > 0 and not within(mark.amount, speed):
            battle.mark(machine, Mark(ROLLING_OUT, amount=mark.amount - speed))
            return ()
        battle.unmark(machine, ROLLING_OUT)
        set_speed(battle, machine, 0)
        battle.log(LANDING, f"{battle.label(machine)} comes to a stop.", battle.roller(machine))
        return ()


class EmergencyLanding(Effect[Battle], frozen=True):
    """It is made on the flyer's next turn; if `gradual`, once it has sunk to its last story."""

    machine: str
    gradual: bool = False

    def apply(self, battle: Battle) -> Steps:
        if not airborne(battle, self.machine):
            return ()
        hull = battle.things[self.machine]
        earlier = mark_of(hull, MAYDAY)
        gradual = self.gradual and (earlier is None or bool(earlier.turns))
        speed = earlier.amount if earlier else abs(speed_of(battle, self.machine))
        battle.mark(self.machine, Mark(MAYDAY, amount=speed, turns=int(gradual)))
        if earlier is None:
            cue = Cue("pulse", self.machine, style="fall", text="Mayday!")
            battle.log(EMERGENCY, f"{hull.name} must make an emergency landing!", cue=cue)
        return ()


class Mayday(Trait):
    """Its mark's `amount` is the speed that it had, and `turns` is 1 if it sinks gradually."""

    name = MAYDAY
    rule = EMERGENCY
    rank = -10

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Losing height" if mark.turns else "Must make an emergency landing"

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        mark, stories = mark_of(battle.things[piece], MAYDAY), altitude(battle, piece)
        assert mark
        if not stories:
            battle.unmark(piece, MAYDAY)
            return ()
        if mark.turns and stories > 1:
            return (LoseHeight(piece, EMERGENCY),)
        if medium_of(battle, piece) == "flyer" and speed_of(battle, piece) <= 0:
            set_speed(battle, piece, mark.amount)
        ur = battle.rules.flyer.emergency_landing + stories - 1
        down, crash = (TouchDown(piece),), (Crash(piece, mark.amount),)
        return (PilotingRoll(piece, ur, EMERGENCY, down, crash, upsets=False),)
