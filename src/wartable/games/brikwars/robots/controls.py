"""Which controls run which propulsion system, and changing from one to another (§ RV.2, RV.4)."""

from collections.abc import Sequence

from msgspec.structs import replace

from wartable.engine import Answer, Fact, Option, Preview, Refusal, Steps
from wartable.games.brikwars.belongings import item_of
from wartable.games.brikwars.crew.aboard import at_controls, occupants
from wartable.games.brikwars.driving.speed import has_moved, set_speed, speed_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, pick
from wartable.games.brikwars.pieces import Item, mark_of
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.robots.limbs import dangles, figure
from wartable.games.brikwars.robots.operating import LimbOrder
from wartable.games.brikwars.robots.propulsion import MEDIA, RULE, in_use, systems
from wartable.games.brikwars.robots.stance import LEAPING, TOPPLED
from wartable.games.brikwars.robots.torso import THEME
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.wording import inches

CONTROLS = "brikwars.robot.controls"


def runs(controls: Item, system: Item) -> bool:
    """Controls have a change of 0 for each kind of system that they do not run."""
    return bool(figure(controls, system.kind, 1))


def commands(battle: Battle, unit: str, machine: str, system: Item) -> bool:
    controls = item_of(battle, machine, at_controls(battle, unit))
    return controls is None or runs(controls, system)


def using(gear: Sequence[Item], system: Item | None) -> tuple[Item, ...]:
    """The same gear, with this as the propulsion in use."""
    chosen = system.id if system else 0
    return tuple([replace(it, held=it.id == chosen) if it.kind in MEDIA else it for it in gear])


def out_of_place(battle: Battle, machine: str, system: Item | None) -> Refusal | None:
    """Why it cannot change to this system where it is."""
    hull, medium = battle.things[machine], MEDIA[system.kind] if system else ""
    current = in_use(hull.gear)
    if system and current and system.id == current.id:
        return None
    if hull.aloft and (medium not in ("flyer", "hover") or mark_of(hull, LEAPING)):
        return Refusal(RULE, "It must land first.")
    if hull.z < 0 and current and MEDIA[current.kind] == "submarine" != medium:
        return Refusal(RULE, "It must surface first.")
    if mark_of(hull, TOPPLED):
        return Refusal("brikwars.robot.fall", "It must get up first.")
    return None


def change_gear(battle: Battle, machine: str, gear: tuple[Item, ...]) -> None:
    """It keeps as much of its speed as its new top speed allows."""
    speed = speed_of(battle, machine)
    battle.change(machine, gear=gear)
    drive = battle.profile(machine).drive
    top = drive.top_speed if drive else 0
    set_speed(battle, machine, max(-top, min(speed, top)))


def performance(battle: Battle, machine: str, gear: tuple[Item, ...], rule: str) -> Preview:
    after = battle.copy()
    after.change(machine, gear=gear)
    drive = after.profile(machine).drive
    assert drive
    return (
        Fact("Top speed", inches(drive.top_speed), rule),
        Fact("Acceleration", inches(drive.acceleration), rule),
        Fact("TurnRate", inches(drive.turn_rate), rule),
    )


class SwitchPropulsion(LimbOrder):
    name = "switch-propulsion"
    label = "Switch propulsion"
    rule = RULE
    takes = "inches"
    hint = "It is free, before it moves."
    rank = 15

    def offer_for(self, battle: Battle, unit: str, machine: str) -> Offer:
        gear = battle.things[machine].gear
        spare = [
            item
            for item in systems(gear)
            if not item.held and not dangles(gear, item) and commands(battle, unit, machine, item)
        ]
        if not spare:
            return None
        if has_moved(battle, machine) or battle.activation(machine).carried:
            return Refusal(RULE, "Propulsion is switched at the start of its move.")
        fit = [item for item in spare if not out_of_place(battle, machine, item)]
        options = [Option(item.id, gear_of(battle.rules, item).name) for item in fit]
        return pick("system", "System", RULE, options) or out_of_place(battle, machine, spare[0])

    def carry_out_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Steps:
        system = item_of(battle, machine, answer["system"])
        assert system
        change_gear(battle, machine, using(battle.things[machine].gear, system))
        text = f"{battle.label(machine)} switches to its {gear_of(battle.rules, system).name}."
        battle.log(RULE, text, battle.roller(unit))
        return ()

    def preview_for(self, battle: Battle, unit: str, machine: str, answer: Answer) -> Preview:
        gear = using(battle.things[machine].gear, item_of(battle, machine, answer["system"]))
        return performance(battle, machine, gear, RULE)


class Switching(Trait):
    name = "switching"
    rule = RULE
    universal = True
    theme = THEME
    orders = (SwitchPropulsion(),)


class ControlUnits(Trait):
    """Only controls that run the system in use can drive."""

    name = "control-units"
    rule = CONTROLS
    rank = -1
    gear = tuple(MEDIA)

    def driven_by(self, battle: Battle, machine: str, usual: str) -> str:
        system = in_use(battle.things[machine].gear)
        if not usual or system is None or commands(battle, usual, machine, system):
            return usual
        able = (
            unit
            for unit in occupants(battle, machine)
            if at_controls(battle, unit)
            if commands(battle, unit, machine, system)
        )
        return next(able, "")
