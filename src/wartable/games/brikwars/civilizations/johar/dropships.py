"""The DropShip, a slow and flimsy hold for loot (§ 9.1.1). See also `orbit.py` and `cranes.py`."""

import math
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from wartable import forces
from wartable.forces import Part, SpecField
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.civilizations.johar.raidcycles import (
    count_troop_weapons,
    drawn_guns,
    is_light,
)
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.crew.aboard import FERRYING, company
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.performance import passenger_penalty
from wartable.games.brikwars.pieces import Mark
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.models import Model
from wartable.games.brikwars.vehicles.sizes import size_class

RULE = "brikwars.civ-johar.dropship"
ORBIT = "brikwars.civ-johar.dropship-orbit"
DROPSHIP, IN_ORBIT = "dropship", "in-orbit"


def is_dropship(battle: Battle, piece: str) -> bool:
    thing = battle.things.get(piece)
    return bool(thing and thing.design and thing.design.model == DROPSHIP)


class DropShips(Model):
    noun = "DropShip"
    key = DROPSHIP
    rule = RULE
    blurb = "A slow Hover Flyer with a crane and a large hold, summoned from orbit"
    chassis = "hover"
    usual: ClassVar[Spec] = {"length": 10, "width": 6, "propulsion": "jets", "cabin": "slitted"}
    starter = forces.Unit(
        DROPSHIP, carries=(forces.Unit("pilot", "Skipper"),), spec={IN_ORBIT: False}
    )

    def sells(self, part: Part) -> bool:
        return is_light(part)

    def switches(self) -> tuple[SpecField, ...]:
        hint = "It comes down in the turn after it is summoned"
        return (SpecField(IN_ORBIT, "Starts in orbit", ORBIT, "switch", True, hint=hint),)

    def finishes(
        self, rules: Rules, build: Build, bill: Bill, lines: list[Line], spec: Spec
    ) -> Build:
        assert build.design
        table, flyer = rules.civ_johar.dropship, size_class(rules, "flyer", build.design.area)
        bill.prices[0] = "DropShip chassis", math.ceil(flyer.cp * table.price / 100)
        count_troop_weapons(rules, bill, RULE)
        if not spec["powered"]:
            bill.fault(RULE, "A DropShip needs its engine. Leave out `powered`.")
        hold = "Hold", f"{table.hold * flyer.class_number} Blox"
        marks = (Mark(IN_ORBIT),) if spec[IN_ORBIT] else ()
        return replace(build, stats=(*build.stats, hold), marks=marks)

    def bring(self, battle: Battle, seat: int, tl: int, title: str, build: Build) -> str:
        name = super().bring(battle, seat, tl, title, build)
        battle.change(name, armor=rating(battle.rules.civ_johar.dropship.armor))
        return name

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        spec: Spec = {"length": rng.choice((6, 10)), "width": 5, IN_ORBIT: rng.random() < 2 / 3}
        return forces.Unit(DROPSHIP, gear=drawn_guns(rng, 0, 2), spec=spec)


class DropShip(Way):
    """Its rank puts it after the load has been counted."""

    name = DROPSHIP
    rule = RULE
    rank = 21
    civilization = "johar"
    label = "DropShips"
    blurb = "Half-price Hover Flyers with a crane and a hold, summoned from orbit"
    sells = (DropShips.noun,)

    def adjust(self, profile: Profile) -> None:
        drive, table = profile.drive, profile.rules.civ_johar.dropship
        assert drive
        ferried = sum([mark.amount for mark in profile.marks if mark.trait == FERRYING])
        drive.penalty -= passenger_penalty(drive.blox, drive.hauling) + ferried
        drive.blox = max(0, drive.blox + ferried - table.hold * drive.class_number)
        drive.penalty += passenger_penalty(drive.blox, drive.hauling)
        drive.speed = table.speed

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(DROPSHIP)

    def drags(self, battle: Battle, vehicle: str, ferry: str, usual: float) -> float:
        """A vehicle in its hold is so many Blox."""
        if not is_dropship(battle, ferry):
            return usual
        return sum([battle.profile(each).mass for each in (vehicle, *company(battle, vehicle))])


class InOrbit(Trait):
    """The mark of one that is to be sent off at the muster."""

    name = IN_ORBIT
    rule = ORBIT
