"""What passengers, cargo and damage make of a machine's figures (§ 4.1.3)."""

import math

from msgspec.structs import replace

from wartable.engine import Cue, Effect, Step, Steps
from wartable.games.brikwars.crew.aboard import FERRYING, LADEN, hauler_of
from wartable.games.brikwars.crew.sinking import Sink
from wartable.games.brikwars.driving.speed import set_speed
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import BREACHED, works
from wartable.games.brikwars.kerpow.stumps import sever
from wartable.games.brikwars.kerpow.systems import Cope
from wartable.games.brikwars.performance import passenger_penalty
from wartable.games.brikwars.pieces import TOWING, Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.vehicles.parts import PROPULSION
from wartable.games.brikwars.wording import inches
from wartable.tabletop import within

PASSENGERS = "brikwars.vehicle.passenger-load"
OVERLOAD = "brikwars.vehicle.overload"
FOUNDERING = "foundering"
"""The mark of an overloaded Submarine."""


def least_speed(battle: Battle, machine: str) -> float:
    drive, rules = battle.profile(machine).drive, battle.rules
    winged = drive and drive.medium == "flyer" and airborne(battle, machine)
    return rules.flyer.minimum_speed if winged else rules.vehicle.minimum_speed


def laden_speed(battle: Battle, machine: str) -> float:
    drive = battle.profile(machine).drive
    return drive.laden_speed if drive else math.inf


def overloaded(battle: Battle, machine: str, before: float = math.inf) -> bool:
    """By a load that has been added since its laden speed was `before`."""
    speed = laden_speed(battle, machine)
    return speed < before and not within(least_speed(battle, machine), speed)


class Load(Trait):
    name = "load"
    rule = PASSENGERS
    rank = 20
    universal = True
    theme = "machines"

    def adjust(self, profile: Profile) -> None:
        if profile.drive is None:
            return
        loads = [mark for mark in profile.marks if mark.trait == LADEN]
        helm = [it.amount for it in loads if it.turns >= 0 and profile.berths[it.turns].controls]
        blox = profile.drive.blox = sum([mark.amount for mark in loads]) - max(helm, default=0)
        vehicles = [mark.amount for mark in profile.marks if mark.trait in (FERRYING, TOWING)]
        profile.drive.penalty += passenger_penalty(blox, profile.drive.hauling) + sum(vehicles)
        _show_damage(profile)


def _show_damage(profile: Profile) -> None:
    """`brikwars.ker-pow.subsystem-disabled`."""
    sound = [item.id for item, _ in profile.items if works(item)]
    breached = any(mark.trait == BREACHED for mark in profile.marks)
    profile.berths = tuple(
        replace(
            berth,
            controls=berth.controls if berth.controls in sound else 0,
            shelter="slitted" if breached and berth.shelter == "enclosed" else berth.shelter,
        )
        for berth in profile.berths
    )


class Strain(Effect[Battle], frozen=True):
    """Load has been added in play to a machine whose laden speed was `before`."""

    machine: str
    before: float

    def apply(self, battle: Battle) -> Steps:
        machine = self.machine
        if machine not in battle.things or not overloaded(battle, machine, self.before):
            return ()
        profile = battle.profile(machine)
        assert profile.drive
        text = (
            f"{battle.label(machine)} groans: its load leaves {inches(profile.drive.laden_speed)} "
            f"of top speed, and it needs {inches(least_speed(battle, machine))}."
        )
        battle.log(OVERLOAD, text, cue=Cue("pulse", machine, style="crash", text="Creak!"))
        fate: Step = Crash(machine) if airborne(battle, machine) else _GiveWay(machine)
        steps: Steps = (Sink(machine) if profile.drive.medium == "boat" else fate,)
        for trait in profile.traits[Trait.overloaded]:
            steps = trait.overloaded(battle, machine, steps)
        return steps


def strains(battle: Battle, machine: str) -> list[Strain]:
    """For a load that is about to be added: on the machine, and on each that hauls it."""
    hauler = hauler_of(battle, machine)
    above = strains(battle, hauler) if hauler in battle.things else []
    return [Strain(machine, laden_speed(battle, machine)), *above]


class _GiveWay(Effect[Battle], frozen=True):
    machine: str

    def apply(self, battle: Battle) -> Steps:
        machine, profile = self.machine, battle.profile(self.machine)
        set_speed(battle, machine, 0)
        if profile.drive and profile.drive.medium == "submarine":
            battle.mark(machine, Mark(FOUNDERING))
            battle.log(OVERLOAD, f"{battle.label(machine)} will dive until it is lightened.")
            return ()
        repair = battle.rules.ker_pow.subsystem_table.propulsion
        for item, gear in profile.having(PROPULSION):
            if item.held:
                sever(battle, machine, item, "destroyed-component", repair)
                battle.log(OVERLOAD, f"That is the end of its {gear.name}!")
        return (Cope(machine),)
