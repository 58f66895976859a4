"""The mobile base: an Enormous Treaded vehicle with a base's computers and rooms (§ 9.3.1)."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from wartable import forces
from wartable.engine import BadInput, Refusal, Steps
from wartable.forces import Part, Problem
from wartable.forces.force import Spec
from wartable.games.brikwars.armory import Gear, component
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.roster import Roster
from wartable.games.brikwars.bases.control import BANK
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.crew.aboard import CARGO, aboard, disembark, embark, free_places
from wartable.games.brikwars.designs import Design, Mount
from wartable.games.brikwars.missions.roles import defends
from wartable.games.brikwars.performance import ENORMOUS, SMALL
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import bins, sickbeds
from wartable.games.brikwars.trades.patients import ABED
from wartable.games.brikwars.trades.workshops import stocked
from wartable.games.brikwars.vehicles.models import Model
from wartable.games.brikwars.vehicles.sizes import size_class, size_rows

RULE = "brikwars.civ-meikon.mobile-base"
FACILITIES = "brikwars.civ-meikon.mobile-facilities"
MOBILE_BASE = "mobile-base"

_BANK = "computer bank"
_ROOMS = {"sickbay": sickbeds.WARD, "workshop": bins.BAY}
"""The kind of each component, by its name in a force file."""
_SMALL_ONLY = "A mobile base carries only One-Piece and Small vehicles."


def is_mobile_base(battle: Battle, piece: str) -> bool:
    thing = battle.things.get(piece)
    return bool(thing and thing.design and thing.design.model == MOBILE_BASE)


def _is_small(rules: Rules, design: Design) -> bool:
    chassis = "ground" if design.chassis == "robot" else design.chassis
    return (
        size_class(rules, chassis, design.torso.size if design.torso else design.area).size <= SMALL
    )


class MobileBases(Model):
    noun = "Mobile Base"
    key = MOBILE_BASE
    rule = RULE
    blurb = "An Enormous command post on treads, with TL6 guns"
    chassis = "treaded"
    usual: ClassVar[Spec] = {"length": 24, "width": 17, "height": 6, "cabin": "enclosed"}
    starter = forces.Unit(
        "mobile base", gear=(forces.Gear(_BANK),), carries=(forces.Unit("pilot", "Driver"),)
    )
    rarity = 1

    def extras(self, rules: Rules) -> tuple[Part, ...]:
        table, backup = rules.civ_meikon.mobile_facilities, rules.base.computer_banks.backup
        price, runs = (
            f"{table.cp} CP, −{table.mp:g}″",
            "It must have one. Who takes all has the base",
        )
        ward, bay = "One SickBed, for a patient at the hull", "A Recovery Bay, with its spares"
        return (
            Part(_BANK, "ComputerBank", "Base", runs, RULE, price=f"Free, then {backup} CP"),
            Part("sickbay", "SickBay", "Base", ward, FACILITIES, price=price),
            Part("workshop", "Mechanik's Workshop", "Base", bay, FACILITIES, price=price),
        )

    def finishes(
        self, rules: Rules, build: Build, bill: Bill, lines: list[Line], spec: Spec
    ) -> Build:
        assert build.design
        if size_class(rules, "treaded", build.design.area).size < ENORMOUS:
            least = size_rows(rules, "treaded")[-2].area + 1
            bill.fault(RULE, f"A mobile base is Enormous. Give it {least} dots of area or more.")
        bought = [line.part for line in lines for _ in range(line.count)]
        banks = sum([part.name == _BANK for part in bought])
        for number in range(banks):
            bill.charge("ComputerBank", rules.base.computer_banks.backup if number else 0)
            bill.fit(Item(0, BANK, mount=Mount()))
        if not banks:
            bill.fault(RULE, "A mobile base must have a ComputerBank. Add one: it is free.")
        for part in dict.fromkeys(it.name for it in bought if it.name in _ROOMS):
            self._furnish(rules, bill, [it for it in bought if it.name == part], build.design)
        return build

    def _furnish(self, rules: Rules, bill: Bill, parts: list[Part], design: Design) -> None:
        kind, label = _ROOMS[parts[0].name], parts[0].label
        spares = stocked((), rules.specialty.recovery_bay.starts_with) if kind == bins.BAY else ()
        bill.charge(label, rules.civ_meikon.mobile_facilities.cp)
        bill.fit(Item(0, kind, contents=spares, mount=Mount(-round(design.length * DOT / 4, 3))))
        if len(parts) > 1:
            bill.fault(FACILITIES, f"It has room for one {label}. Take out the rest.")

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        rooms = [forces.Gear(name) for name in _ROOMS if rng.random() < 1 / 2]
        gun = forces.Gear(f"mk{rng.randint(1, 5)} laser", spec={"turret": True})
        gear = forces.Gear(_BANK), forces.Gear("place", count=2), gun, *rooms
        return forces.Unit("mobile base", gear=gear, spec={"length": 21, "width": 20})


class MobileBase(Way):
    name = MOBILE_BASE
    rule = RULE
    rank = 15
    civilization = "meikon"
    label = "A mobile base"
    blurb = "One Enormous vehicle with a base's guns, computers and rooms, unless it defends"
    sells = (MobileBases.noun,)

    def components(self, rules: Rules) -> Iterator[Gear]:
        yield component(sickbeds.WARD, "SickBay", sickbeds.WARD, FACILITIES)

    def judge(self, roster: Roster) -> Iterator[Problem]:
        bases = [it for it in roster.members() if isinstance(it.entry.kind, MobileBases)]
        if (over := sum([it.number for it in bases]) - 1) > 0:
            yield Problem(RULE, f"An army has one mobile base. Remove {over}.", bases[-1].place)
        for place, base, _, _ in bases:
            for load in base.carried:
                if load.design and not _is_small(roster.rules, load.design):
                    yield Problem(RULE, f"{_SMALL_ONLY} List {load.title} apart.", place)

    def adopted(self, battle: Battle, seat: int, roster: Roster) -> None:
        has = any(isinstance(it.entry.kind, MobileBases) for it in roster.members())
        if has and defends(battle.rules, seat):
            cause = f"{battle.names[seat]} defends, and a mobile base is for attacking"
            raise BadInput(f"{cause}. Take it out of the army. [{RULE}]")

    def adjust(self, profile: Profile) -> None:
        assert profile.drive
        rooms = profile.having(*_ROOMS.values())
        profile.drive.penalty += profile.rules.civ_meikon.mobile_facilities.mp * len(rooms)

    def deployed(self, battle: Battle, unit: str) -> None:
        battle.bring_in(MOBILE_BASE)
        if battle.profile(unit).having(sickbeds.WARD):
            battle.bring_in(sickbeds.BED)

    def bars_cargo(self, battle: Battle, machine: str, vehicle: str) -> Refusal | None:
        design = battle.things[vehicle].design
        return (
            Refusal(RULE, _SMALL_ONLY) if design and not _is_small(battle.rules, design) else None
        )

    def opens_turn(self, battle: Battle, piece: str) -> Steps:
        """A patient who has come round gives up the bed, for a free place or the ground."""
        for name, place in aboard(battle, piece).items():
            if place == CARGO and battle.conscious(name):
                battle.unmark(name, ABED)
                free = free_places(battle, piece)
                return embark(battle, name, piece, free[-1]) if free else disembark(battle, name)
        return ()
