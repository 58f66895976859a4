"""The RaidCycle, an armed motorcycle that a Flyer drops like a bomb (§ 9.1.1)."""

from random import Random
from typing import ClassVar

from wartable import forces
from wartable.engine import Answer, Cue, Fact, Option, Preview, Steps
from wartable.forces import Part
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.crew.aboard import aboard, release
from wartable.games.brikwars.driving.handling import driven_by
from wartable.games.brikwars.flying.heights import airborne, altitude, beneath
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.orders import Offer, Order, pick
from wartable.games.brikwars.performance import LARGE, MEDIUM
from wartable.games.brikwars.physics.falling import FALL, Settle, stories_phrase
from wartable.games.brikwars.physics.sliding import room_near
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.models import Model
from wartable.games.brikwars.vehicles.sizes import AIR

RULE = "brikwars.civ-johar.raidcycle"
RAIDCYCLE = "raidcycle"
_SIEGE = ("Lasers", "Mortars", "Mass Drivers", "Bombs", "Missiles")
_GUNS = ("gyro rifle", "impact rifle", "impact pistol")


def is_light(part: Part) -> bool:
    """It is no siege weapon."""
    return part.group not in _SIEGE


def count_troop_weapons(rules: Rules, bill: Bill, rule: str) -> int:
    """One that is made at a siege weapon's scale is a fault."""
    weapons = [gear for item in bill.items if stock.is_weapon(gear := gear_of(rules, item))]
    for gear in weapons:
        if gear.group == stock.BLADE and gear.needs:
            bill.fault(rule, f"It mounts only troop weapons, so no {gear.name}. Make it smaller.")
    return len(weapons)


def drawn_guns(rng: Random, least: int, most: int) -> tuple[forces.Gear, ...]:
    return tuple(map(forces.Gear, rng.choices(_GUNS, k=rng.randint(least, most))))


class RaidCycles(Model):
    noun = "RaidCycle"
    key = RAIDCYCLE
    rule = RULE
    blurb = "An armed motorcycle, which a Medium or Large Flyer can drop"
    chassis = "ground"
    usual: ClassVar[Spec] = {"length": 5, "width": 2, "height": 2}
    starter = forces.Unit(
        RAIDCYCLE, gear=(forces.Gear(_GUNS[0]),), carries=(forces.Unit("pilot", "Rider"),)
    )
    fixed = True

    def sells(self, part: Part) -> bool:
        return is_light(part) and part.group != "Crew"

    def finishes(
        self, rules: Rules, build: Build, bill: Bill, lines: list[Line], spec: Spec
    ) -> Build:
        if not count_troop_weapons(rules, bill, RULE):
            bill.fault(RULE, "A RaidCycle has one or two troop weapons. Mount one.")
        return build

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        return forces.Unit(RAIDCYCLE, gear=drawn_guns(rng, 1, 2))


def has_rack(battle: Battle, machine: str) -> bool:
    drive = battle.profile(machine).drive if machine in battle.things else None
    return bool(drive and drive.medium in AIR and drive.size in (MEDIUM, LARGE))


def droppable(battle: Battle, unit: str) -> list[str]:
    """Those that a unit rides, or that hang from the Flyer that it drives."""
    if not (machine := driven_by(battle, unit)):
        return []
    return [
        name
        for name in (machine, *aboard(battle, machine))
        if RAIDCYCLE in battle.profile(name).traits.names
        if has_rack(battle, flyer := battle.carrier(name)) and airborne(battle, flyer)
    ]


def _is_low(battle: Battle, cycle: str) -> bool:
    return altitude(battle, battle.carrier(cycle)) <= battle.rules.civ_johar.raidcycle.safe_drop


class Release(Order):
    name = "release-cycle"
    label = "Release a RaidCycle"
    button = "Release", "a RaidCycle"
    rule = RULE
    takes = "nothing"
    hint = "It comes down below the Flyer, and may then make its move."
    rank = 11

    def offer(self, battle: Battle, unit: str) -> Offer:
        options = [Option(name, battle.label(name)) for name in droppable(battle, unit)]
        return pick("cycle", "RaidCycle", RULE, options)

    def carry_out(self, battle: Battle, unit: str, answer: Answer) -> Steps:
        cycle = answer["cycle"]
        low, flyer = _is_low(battle, cycle), release(battle, cycle)
        hull, floor = battle.things[flyer], beneath(battle, flyer)[0]
        below = battle.copy()
        below.change(flyer, blocks=False, aloft=False)
        at = room_near(below, cycle, hull.at, floor, hull.facing)
        cue = Cue("pulse", cycle, style="fall", text="Yee-haw!")
        battle.log(RULE, f"{hull.name} lets go of {battle.label(cycle)}.", hull.seat, cue=cue)
        return (*battle.relocate(cycle, at, floor if low else hull.z), Settle(cycle))

    def preview(self, battle: Battle, unit: str, answer: Answer) -> Preview:
        if _is_low(battle, answer["cycle"]):
            return (Fact("It lands", "unharmed", RULE),)
        stories = altitude(battle, battle.carrier(answer["cycle"]))
        return (Fact("It falls", stories_phrase(stories), FALL, warning=True),)


class RaidCycle(Way):
    name = RAIDCYCLE
    rule = RULE
    civilization = "johar"
    label = "RaidCycles"
    blurb = "Armed motorcycles that Flyers carry like bombs"
    sells = (RaidCycles.noun,)

    def drags(self, battle: Battle, vehicle: str, ferry: str, usual: float) -> float:
        return battle.rules.civ_johar.raidcycle.mp if has_rack(battle, ferry) else usual

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(RAIDCYCLE)


class BombBay(Trait):
    name = "raidcycle-release"
    rule = RULE
    universal = True
    theme = RAIDCYCLE
    orders = (Release(),)
