"""Buying Recovery Vehicles, Recovery Bays and SickBays (§ 7.2.6, § 7.2.7)."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle, islice, product
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import counted
from wartable.forces import Part, Problem, SpecField
from wartable.games.brikwars.armory import workshop
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.roster import Roster, roster_of
from wartable.games.brikwars.bases.installing import fix
from wartable.games.brikwars.bases.wares import listed, number
from wartable.games.brikwars.buildings.fixtures import Erected, Fault, Furnisher, Price
from wartable.games.brikwars.buildings.plans import Fixture, Plan, armor_of, fittings_grade
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.pieces import BRIK, RADIUS, Item, Mark, Thing
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.trades import bins
from wartable.games.brikwars.trades.bins import BAY_RULE, VEHICLE_RULE
from wartable.games.brikwars.trades.mechanikal import MechanikalAbility
from wartable.games.brikwars.trades.sickbeds import BED, SICKBAY
from wartable.games.brikwars.vehicles.fitters import Fitter, Hull
from wartable.games.brikwars.vehicles.parts import CONTROLS, ENGINE, PROPULSION
from wartable.tabletop import Point, Polygon

_RECOVERY, _BAY, _SPARE, _WARD = "recovery vehicle", "recovery bay", "spare part", "sickbay"
_USUAL = ("wheels", "wheels", CONTROLS, ENGINE, "treads")
"""What a bin is stocked with, over and over, if its player does not choose."""
_MOST_BEDS = 30
_PITCH = 1.5
"""Inches between beds."""


@lru_cache(maxsize=64)
def _spare_part(rules: Rules, rule: str) -> Part:
    groups = PROPULSION, CONTROLS, ENGINE, "limb", "extremity"
    kinds = [key for group in groups for key, it in workshop(rules).items() if it.group == group]
    kinds.sort(key=lambda key: key != _USUAL[0])
    kind = SpecField("kind", "Kind", rule, "choice", kinds[0], choices=tuple(kinds))
    blurb = "For the bin. It replaces a lost part of its kind, or is built into salvage"
    return Part(_SPARE, "Spare Part", "Recovery", blurb, rule, price="Free", settings=(kind,))


def stocked(chosen: Sequence[str], least: int) -> tuple[Item, ...]:
    kinds = (*chosen, *islice(cycle(_USUAL), max(0, least - len(chosen))))
    return tuple([Item(0, kind) for kind in kinds])


class RecoveryGear(Fitter):
    name = "recovery"
    rank = 8

    def parts(self, rules: Rules, chassis: str) -> Iterator[Part]:
        table = rules.specialty.recovery_vehicle
        blurb = (
            f"A tow harness and {table.spares} spares, for −{table.mp:g}″. One for each Mechanik"
        )
        words, price = (_RECOVERY, "Recovery Vehicle", "Recovery", blurb), f"{table.cp} CP"
        yield Part(*words, VEHICLE_RULE, price=price, aliases=("recovery", "recovery gear"))
        yield _spare_part(rules, VEHICLE_RULE)

    def fit(self, rules: Rules, hull: Hull, lines: Sequence[Line], bill: Bill) -> None:
        table = rules.specialty.recovery_vehicle
        bought = sum([line.count for line in lines if line.part.name == _RECOVERY])
        spares = [line for line in lines if line.part.name == _SPARE]
        chosen = [line.settings.text("kind") for line in spares for _ in range(line.count)]
        if chosen and not bought:
            bill.fault(VEHICLE_RULE, "It has no bin for spare parts: make it a Recovery Vehicle.")
        if bought > 1:
            bill.fault(VEHICLE_RULE, "It can be made a Recovery Vehicle only once.")
        if len(chosen) > table.spares:
            most = f"its bin holds {table.spares}"
            bill.fault(VEHICLE_RULE, f"It has {len(chosen)} spare parts, and {most}.")
        if bought:
            bill.charge("Recovery Vehicle", table.cp)
            bill.fit(Item(0, bins.VEHICLE, contents=stocked(chosen, 0 if chosen else table.spares)))

    def draw(self, rng: Random, rules: Rules, hull: Hull) -> Iterator[forces.Gear]:
        if rng.random() < 0.15:
            yield forces.Gear(_RECOVERY)


def _unmanned(roster: Roster) -> tuple[int, int | None]:
    """How many more Recovery Vehicles an army has than Mechanix, and the place of the last."""
    members = list(roster.members())
    lines = [(it.entry.line, it.number) for it in members if it.entry.line]
    mechanix = sum([count for line, count in lines if MechanikalAbility.name in line.traits])
    trucks = [it for it in members if any(g.kind == bins.VEHICLE for g in it.entry.bought.gear)]
    return max(0, sum([it.number for it in trucks]) - mechanix), trucks[
        -1
    ].place if trucks else None


class RecoveryCrew(Trait):
    name = "recovery-crew"
    rule = VEHICLE_RULE

    def judge_army(self, roster: Roster) -> Iterator[Problem]:
        short, place = _unmanned(roster)
        if short:
            more = counted(short, "Mechanik", "Mechanix")
            message = f"Each Recovery Vehicle needs a Mechanik of its own: add {more}."
            yield Problem(VEHICLE_RULE, message, place)

    def completes(self, rng: Random, rules: Rules, force: forces.Force) -> forces.Force:
        short, _ = _unmanned(roster_of(rules, force))
        mechanix = forces.Unit("mechanik", count=max(1, short), gear=(forces.Gear("tools"),))
        return replace(force, units=(*force.units, mechanix)) if short else force


def _beds(plan: Plan) -> Iterator[tuple[Fixture, Point | None]]:
    """Each with its place, as near to its SickBay's as there is room; None if there is none."""
    others = [it for it in plan.fixtures if it.entry.name not in (_WARD, _SPARE)]
    taken = [(it.story, it.at) for it in others]
    taken += [(it.story, it.at) for it in plan.fittings if it.kind in ("stairs", "ladder")]
    for ward in listed(plan, _WARD):
        story, (x, y), steps = plan.story(ward.story), ward.at, range(-6, 7)
        spots = [(x + i * _PITCH, y + j * _PITCH) for i, j in product(steps, steps)]
        spots = [at for at in spots if story and Polygon(story.corners).holds(at, RADIUS)]
        spots.sort(key=lambda at: math.dist(at, ward.at))
        for _ in range(number(ward, "beds")):
            near = [at for level, at in taken if level == ward.story]
            free = (at for at in spots if all(math.dist(at, it) >= 2 * RADIUS for it in near))
            place = next(free, None)
            yield ward, place
            if place is None:
                return
            taken.append((ward.story, place))


def _spares(plan: Plan) -> list[str]:
    return [str(each.entry.spec["kind"]) for each in listed(plan, _SPARE)]


class Workshops(Furnisher):
    rank = 40

    def wares(self, rules: Rules) -> Iterator[Part]:
        bay, ward = rules.specialty.recovery_bay, rules.specialty.sickbay
        blurb = f"+1d{bay.die} to repair and salvage in it, and {bay.starts_with} spares"
        words = _BAY, "Recovery Bay", "Recovery", blurb, BAY_RULE
        yield Part(*words, price=f"{bay.cp} CP", aliases=("repair bay", "workshop"))
        yield _spare_part(rules, BAY_RULE)
        beds = SpecField("beds", "SickBeds", SICKBAY, "number", 1, 1, _MOST_BEDS)
        blurb = "A Medik treats the fallen in its beds however long dead, with a second roll"
        price = f"{ward.cp} CP, and {ward.bed} a bed"
        yield Part(_WARD, "SickBay", "Features", blurb, SICKBAY, price=price, settings=(beds,))

    def draw(self, rng: Random, rules: Rules, tl: int) -> Iterator[forces.Gear]:
        if rng.random() < 0.2:
            yield forces.Gear(_WARD, spec={"x": 1, "y": -1})
        if rng.random() < 0.2:
            yield forces.Gear(_BAY, spec={"x": 3, "y": 2})

    def bill(self, rules: Rules, plan: Plan, tl: int) -> Iterator[Price | Fault]:
        bay, ward = rules.specialty.recovery_bay, rules.specialty.sickbay
        bays, spares = listed(plan, _BAY), _spares(plan)
        yield from [Price("Recovery Bay", bay.cp, BAY_RULE)] * len(bays)
        if spares and not bays:
            yield Fault(BAY_RULE, "It has no bin for spare parts: add a Recovery Bay.")
        elif len(spares) > bay.starts_with * len(bays):
            most = f"a Recovery Bay starts with {bay.starts_with}"
            yield Fault(BAY_RULE, f"It has {len(spares)} spare parts, and {most}.")
        for each in listed(plan, _WARD):
            beds = number(each, "beds")
            yield Price(f"SickBay, {counted(beds, 'bed')}", ward.cp + ward.bed * beds, SICKBAY)
        if any(place is None for _, place in _beds(plan)):
            yield Fault(SICKBAY, "The SickBay's beds do not fit inside its story: have fewer.")

    def install(self, battle: Battle, erected: Erected) -> None:
        rules, plan, spares = battle.rules, erected.plan, _spares(erected.plan)
        each = rules.specialty.recovery_bay.starts_with
        for count, bay in enumerate(listed(plan, _BAY)):
            parts = stocked(spares[count * each :][:each], each)
            fix(battle, erected, bay, Item(0, bins.BAY, contents=parts))
            battle.bring_in(bins.GROUP)
        armor = armor_of(rules, fittings_grade(rules, plan.grade))
        for count, (ward, place) in enumerate(_beds(plan), 1):
            assert place
            bed = Thing(BED, f"{plan.name} SickBed {count}", place, 0, RADIUS, BRIK, armor=armor)
            erected.fix(battle, replace(ward, at=place), replace(bed, marks=(Mark(BED),)))
            battle.bring_in(BED)
