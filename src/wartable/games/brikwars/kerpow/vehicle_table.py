"""The Vehicle Ker-Pow table, and its results from 12 up, which break things (§ 4.3.1)."""

from wartable.engine import Step, Steps
from wartable.games.brikwars.belongings import mark_item
from wartable.games.brikwars.combat.casualties import Destroy
from wartable.games.brikwars.combat.damage import DamageRoll
from wartable.games.brikwars.crew.aboard import abandon, berth_of, driver_of, occupants
from wartable.games.brikwars.crew.jumping import JumpOut, pace_of
from wartable.games.brikwars.driving.ground import HitGround
from wartable.games.brikwars.driving.overturning import Overturn, is_overturned
from wartable.games.brikwars.driving.speed import set_speed, speed_of
from wartable.games.brikwars.flying.crashes import Crash
from wartable.games.brikwars.flying.heights import airborne
from wartable.games.brikwars.flying.landing import EmergencyLanding
from wartable.games.brikwars.kerpow import antics, states
from wartable.games.brikwars.kerpow import driver_results as upsets
from wartable.games.brikwars.kerpow.ejection import eject
from wartable.games.brikwars.kerpow.explosives import Magazine
from wartable.games.brikwars.kerpow.results import Chart, Penetration, Result, other_side
from wartable.games.brikwars.kerpow.spells import cast
from wartable.games.brikwars.kerpow.stumps import Detach, Sever
from wartable.games.brikwars.kerpow.systems import (
    BRAIN,
    active_controls,
    active_propulsion,
    backups,
    switch_over,
    working,
)
from wartable.games.brikwars.kerpow.weapon_results import WeaponOff, WeaponShotOff
from wartable.games.brikwars.kerpow.wrecks import EXPLODES, BlowUp
from wartable.games.brikwars.pieces import Item, Mark, mark_of
from wartable.games.brikwars.siege.stock import WEAPONS, is_explosive
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Harm, Location, Part
from wartable.games.brikwars.vehicles.parts import ENGINE


class DriveDamaged(Result):
    title = "A Nasty Grinding Noise"
    rule = "brikwars.ker-pow.drive-damaged"
    words = "Whatever makes {machine} go is now making it go half as well, and twice as loudly."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        system = active_propulsion(battle.profile(hit.machine))
        return system is not None and not states.halved(system)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, system = hit.machine, active_propulsion(battle.profile(hit.machine))
        assert system
        spares = switch_over(battle, machine)
        mark_item(battle, machine, system, Mark(states.DAMAGED, turns=12))
        drive, least = battle.profile(machine).drive, battle.rules.flyer.minimum_speed
        assert drive
        slow = drive.medium == "flyer" and drive.top_speed < least
        return spares or ((EmergencyLanding(machine, gradual=True),) if slow else ())


def _halt(battle: Battle, machine: str) -> Steps:
    if airborne(battle, machine):
        return (EmergencyLanding(machine),)
    set_speed(battle, machine, 0)
    return ()


class GearsStripped(Result):
    title = "Advance to the Rear"
    rule = antics.ReverseOnly.rule
    words = "The gearbox of {machine} spits out every cog but one, and that one is reverse."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        stripped = mark_of(battle.things[hit.machine], antics.ReverseOnly.name)
        return not stripped and active_propulsion(battle.profile(hit.machine)) is not None

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        battle.mark(hit.machine, Mark(antics.ReverseOnly.name, turns=13))
        return _halt(battle, hit.machine)


class DriveOff(Result):
    title = "The Wheels Come Off"
    rule = "brikwars.ker-pow.drive-off"
    words = "{machine} and its means of propulsion agree to go their separate ways."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return active_propulsion(battle.profile(hit.machine)) is not None

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, profile = hit.machine, battle.profile(hit.machine)
        system = active_propulsion(profile)
        assert system
        after = switch_over(battle, machine) if backups(profile) else _halt(battle, machine)
        return (Detach(machine, system.id, 14), *after)


class LinksCut(Result):
    title = "Look, No Hands!"
    rule = antics.Runaway.rule
    words = "The controls of {machine} come away in one piece. Who is steering? Everybody!"

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return active_controls(battle.profile(hit.machine)) is not None

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, controls = hit.machine, active_controls(battle.profile(hit.machine))
        assert controls
        mark_item(battle, machine, controls, Mark(states.DISABLED, turns=15))
        if driver := driver_of(battle, machine):
            text = f"{battle.label(driver)} takes over at the spare controls."
            battle.log("brikwars.vehicle.spares", text)
        else:
            battle.mark(machine, Mark(states.RUNAWAY, amount=other_side(battle, hit)))
        return ()


class EngineEjected(Result):
    title = "We Have Lift-Off"
    rule = antics.Spluttering.rule
    words = "The engine leaves {machine} by the roof, still running. It will be back next turn."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return bool(working(battle.profile(hit.machine), ENGINE))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, speed = hit.machine, speed_of(battle, hit.machine)
        eject(battle, machine, working(battle.profile(machine), ENGINE)[0])
        set_speed(battle, machine, speed)
        if airborne(battle, machine):
            return (EmergencyLanding(machine),)
        if speed:
            cast(battle, machine, antics.Spluttering.name)
        return ()


class Overload(Result):
    title = "Unlimited Power!"
    rule = antics.Overloaded.rule
    words = "Every dial in {machine} goes round twice. The guns melt, and it is off like a rocket."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        calm = not mark_of(battle.things[hit.machine], states.OVERLOAD)
        return calm and bool(working(battle.profile(hit.machine), ENGINE))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, weapons = hit.machine, battle.profile(hit.machine).having(*WEAPONS)
        cast(battle, machine, states.OVERLOAD, note=antics.OVERLOAD_RESULT)
        live = tuple([item.id for item, gear in weapons if is_explosive(gear)])
        guns = [item.id for item, _ in weapons if item.id not in live]
        fried = [Sever(machine, gun, "destroyed-component") for gun in guns]
        return (*fried, Magazine(machine, live, hit.seat, self.rule))


def _brain(battle: Battle, machine: str) -> Item | None:
    """The Robot Brain that drives it, if one does."""
    if driver_of(battle, machine) in ("", *occupants(battle, machine)):
        return None
    return next(iter(working(battle.profile(machine), BRAIN)), None)


class Shrapnel(Result):
    title = "Blender"
    rule = "brikwars.ker-pow.shrapnel"
    words = "Sparks and sharp bits take a thorough tour of {machine}, and meet everyone aboard."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return bool(occupants(battle, hit.machine) or _brain(battle, hit.machine))

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, armor = hit.machine, battle.profile(hit.machine).armor
        assert armor
        figures = (Part(armor),), "The shrapnel", self.rule, hit.seat
        harms = [Harm(unit, *figures) for unit in occupants(battle, machine)]
        if brain := _brain(battle, machine):
            harms.append(Harm(machine, *figures, spot=Location(brain.id, "subsystem")))
        return list(map(DamageRoll, harms))


class Flipped(Result):
    title = "This Side Up"
    rule = "brikwars.ker-pow.flipped"
    words = "{machine} turns a glorious somersault, trailing flames. It does not stick the landing."

    def applies(self, battle: Battle, hit: Penetration) -> bool:
        return not is_overturned(battle, hit.machine)

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        machine, steps = hit.machine, list[Step]()
        driver, speed = driver_of(battle, machine), pace_of(battle, machine)
        if brain := _brain(battle, machine):
            steps.append(Sever(machine, brain.id, "destroyed-component", 15))
        steps += abandon(battle, machine) if airborne(battle, machine) else ()
        for unit in occupants(battle, machine):
            berth = berth_of(battle, unit)
            clear = unit != driver and berth is not None and berth.shelter == "open"
            steps.append(JumpOut(unit, speed) if clear else Destroy(unit))
        if airborne(battle, machine):
            return (*steps, Crash(machine))
        return (*steps, Overturn(machine), HitGround(machine, speed))


class Explodes(Result):
    title = "KER-POW!"
    rule = EXPLODES
    words = "{machine} goes up in a fireball so lovely that both armies stop to applaud."

    def befall(self, battle: Battle, hit: Penetration) -> Steps:
        return (BlowUp(hit.machine, hit.seat, hit.wound),)


VEHICLE = Chart(
    "Vehicle",
    "brikwars.ker-pow.vehicle-table",
    {
        1: upsets.Inspired(),
        3: upsets.Smoking(),
        4: upsets.Bruise(),
        5: upsets.Confusion(),
        6: upsets.Fit(),
        7: upsets.CallOfNature(),
        8: upsets.Grudge(),
        9: upsets.Spoilt(),
        10: WeaponOff(),
        11: WeaponShotOff(),
        12: DriveDamaged(),
        13: GearsStripped(),
        14: DriveOff(),
        15: LinksCut(),
        16: EngineEjected(),
        17: Overload(),
        18: Shrapnel(),
        19: Flipped(),
        20: Explodes(),
    },
)
