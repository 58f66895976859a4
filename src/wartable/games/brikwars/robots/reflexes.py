"""What a Robot Brain does unbidden, so that it can go where its program says (§ RV.2, RV.4.1)."""

from wartable.engine import Steps
from wartable.games.brikwars.crew.aboard import driver_of
from wartable.games.brikwars.driving.speed import has_moved
from wartable.games.brikwars.kerpow.states import silenced
from wartable.games.brikwars.pieces import Item
from wartable.games.brikwars.robots.brain import Brain, systems_run
from wartable.games.brikwars.robots.controls import SwitchPropulsion, out_of_place, using
from wartable.games.brikwars.robots.jettison import Jettison
from wartable.games.brikwars.robots.limbs import dangles, locked
from wartable.games.brikwars.robots.propulsion import LEGS, in_use
from wartable.games.brikwars.robots.stance import legs
from wartable.games.brikwars.robots.toppling import Rise, is_toppled
from wartable.games.brikwars.state import Battle


def is_stalled(battle: Battle, brain: Brain) -> bool:
    """Whether its robot, which nobody else drives, is down or cannot be driven as it is."""
    machine, hull = brain.machine, battle.things[brain.machine]
    if not hull.design or not hull.design.torso or hull.seat != battle.units[brain.unit].seat:
        return False
    if battle.carrier(machine) or has_moved(battle, machine) or silenced(hull, remote=True):
        return False
    driver = driver_of(battle, machine)
    halted = is_toppled(battle, machine) or not _moves(battle, machine, hull.gear)
    return not driver or (driver == brain.unit and halted)


def recover(battle: Battle, brain: Brain) -> Steps:
    """It gets up, or changes to propulsion that works, or sheds the rigid legs that stop it."""
    unit, machine, gear = brain.unit, brain.machine, battle.things[brain.machine].gear
    if is_toppled(battle, machine):
        return Rise().carry_out(battle, unit, {}) if Rise().offer(battle, unit) == () else ()
    for system in systems_run(battle.rules, gear, brain.item):
        spare = not system.held and not out_of_place(battle, machine, system)
        if spare and _moves(battle, machine, using(gear, system)):
            return SwitchPropulsion().carry_out(battle, unit, {"system": system.id})
    current, rigid = in_use(gear), [leg for leg in legs(gear) if locked(gear, leg)]
    if not current or current.kind != LEGS or driver_of(battle, machine) != unit:
        return ()
    if not _moves(battle, machine, tuple([item for item in gear if item not in rigid])):
        return ()
    return [step for leg in rigid for step in Jettison().carry_out(battle, unit, {"limb": leg.id})]


def _moves(battle: Battle, machine: str, gear: tuple[Item, ...]) -> bool:
    """Whether it would have any speed with this gear."""
    trial, system = battle, in_use(gear)
    if gear != battle.things[machine].gear:
        trial = battle.copy()
        trial.change(machine, gear=gear)
    drive = trial.profile(machine).drive
    return bool(system and not dangles(gear, system) and drive and drive.top_speed)
