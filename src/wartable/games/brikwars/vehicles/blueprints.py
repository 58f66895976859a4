"""A standard vehicle in a force file (§ 4.1)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import cast

from msgspec.structs import replace

from wartable import forces
from wartable.forces import GearReport, Part, SpecField, UnitType
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line, Settings
from wartable.games.brikwars.army.kinds import Build, Kind
from wartable.games.brikwars.designs import Chassis, Design, Mount
from wartable.games.brikwars.pieces import DOT, Item
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import cabin, limits, parts
from wartable.games.brikwars.vehicles.fitters import Hull, draw_fittings, fit_out, parts_for
from wartable.games.brikwars.vehicles.sizes import (
    AIR,
    CHASSIS_NAMES,
    CHASSIS_RULES,
    SIZE_NAMES,
    size_class,
    size_rows,
)

AREA = "brikwars.vehicle.area"
MOST_DOTS, MOST_BRIX = 120, 48
"""Along a side, and high."""

_USUAL = 6, 4
_NONE, _BACKUP = "none", "backup propulsion"
_ALIASES: dict[Chassis, tuple[str, ...]] = {
    "ground": ("car", "truck", "cart", "wheeled"),
    "treaded": ("tank", "tracked", "walker"),
    "boat": ("ship",),
    "submarine": ("sub",),
    "flyer": ("flier", "plane", "aircraft"),
    "hover": ("hover flier", "helicopter"),
}
_BLURBS: dict[Chassis, str] = {
    "ground": "Cheap and quick, on wheels",
    "treaded": "Slow to speed up, but turns in place",
    "boat": "Carries the most, on water only",
    "submarine": "A Boat that dives, and carries half as much",
    "train": "Carries as much as a Boat, on track only",
    "flyer": "Fast, lightly armored, and must keep moving",
    "hover": "A Flyer that can stand still in the air and land anywhere",
}
_DRAWN: tuple[Chassis, ...] = (
    "ground",
    "treaded",
    "ground",
    "treaded",
    *CHASSIS_NAMES,
    "flyer",
    "hover",
)
_SHAPES = ((4, 2), (5, 2), (6, 4), (6, 4), (7, 4), (8, 4), (10, 6), (12, 7), (14, 8))
"""For `random`, whose zones have no room for the largest."""


class Vehicles(Kind):
    noun = "vehicle"

    def types(self, rules: Rules) -> Iterator[UnitType]:
        """`brikwars.vehicle.types`."""
        for chassis, label in CHASSIS_NAMES.items():
            yield UnitType(
                chassis,
                label,
                _BLURBS[chassis],
                CHASSIS_RULES[chassis],
                f"brikwars-{chassis}",
                forces.Unit(chassis, carries=(forces.Unit("pilot", "Driver"),)),
                _parts(rules, chassis),
                carried=True,
                aliases=_ALIASES.get(chassis, ()),
                settings=_settings(chassis),
                group="Vehicles",
                least={"teklevel": size_class(rules, chassis, _USUAL[0] * _USUAL[1]).tl},
                designed=True,
                holds=True,
            )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        chassis, bill = cast(Chassis, entry.type), Bill()
        settings = bill.settings(entry.spec, _settings(chassis))
        lines = bill.lines(entry.gear, _parts(rules, chassis))
        hull = _hull(rules, tl, chassis, settings)
        label = f"{SIZE_NAMES[hull.size]} {CHASSIS_NAMES[chassis]}"
        buy_chassis(rules, hull, label, bill)
        _fit_running_gear(hull, settings, lines, bill)
        fit_out(rules, hull, lines, bill)
        berths = cabin.berths(rules, hull, lines, bill, hull.design.area, settings)
        limits.count_weapons(rules, hull, bill)
        limits.settle(rules, bill, hull.powered)
        return Build(
            label=label,
            prices=tuple(bill.prices),
            faults=tuple(bill.faults),
            reports=bill.gear_reports(),
            stats=(("Size", f"{SIZE_NAMES[hull.size]}, {hull.design.area} dots"),),
            design=replace(hull.design, berths=berths),
            gear=tuple(bill.items),
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        chassis, (length, width) = rng.choice(_DRAWN), rng.choice(_SHAPES)
        propulsion = rng.choice(parts.PROPULSIONS[chassis])
        by_hand = propulsion in (parts.SAILS, parts.OARS, parts.SHAFTS) or rng.random() < 0.1
        spec: Spec = {"length": length, "width": width, "height": rng.randint(2, 6)}
        spec |= {"powered": not by_hand, "propulsion": propulsion}
        spec["cabin"] = rng.choice(cabin.SHELTERS)
        hull = _hull(rules, tl, chassis, Bill().settings(spec, _settings(chassis)))
        backup = (forces.Gear(_BACKUP),) * (rng.random() < 0.15)
        return forces.Unit(chassis, gear=(*backup, *draw_fittings(rng, rules, hull)), spec=spec)


@lru_cache(maxsize=8)
def _settings(chassis: Chassis) -> tuple[SpecField, ...]:
    def size(name: str, usual: int, least: int, most: int, measure: str, hint: str) -> SpecField:
        label = name.replace("-", " ").capitalize()
        span = usual, least, most
        return SpecField(name, label, AREA, "number", *span, measure=measure, hint=hint)

    wings = size("wings", 0, 0, 400, " dots", "The area of whatever part of them bears weapons")
    kinds, half = (*parts.PROPULSIONS[chassis], _NONE), "Without, it costs half and needs hands"
    return (
        size("length", _USUAL[0], 1, MOST_DOTS, " dots", "Three dots make an inch"),
        size("width", _USUAL[1], 1, MOST_DOTS, " dots", "Length times width picks the size class"),
        *((wings,) if chassis in AIR else ()),
        size("height", 3, 1, MOST_BRIX, " Brix", "Taller than it is wide, it rolls over easily"),
        size("wheel-height", 2, 0, MOST_BRIX, " Brix", "Tall wheels climb higher obstacles"),
        size("clearance", 1, 0, MOST_BRIX, " Brix", "What can pass beneath it"),
        SpecField("powered", "Engine", "brikwars.vehicle.unpowered", "switch", True, hint=half),
        SpecField("propulsion", "Propulsion", parts.RULE, "choice", kinds[0], choices=kinds),
        SpecField("controls", "Controls", parts.RULE, "switch", True),
        cabin.CABIN,
        *cabin.DRIVERS_SEAT,
    )


@lru_cache(maxsize=128)
def _parts(rules: Rules, chassis: Chassis) -> tuple[Part, ...]:
    kinds = parts.PROPULSIONS[chassis]
    kind = SpecField("kind", "Kind", cabin.SPARES, "choice", kinds[0], choices=kinds)
    words = "Backup Propulsion", "Spares", "Takes over at once when the one in use fails"
    backup = Part(_BACKUP, *words, cabin.SPARES, price="Power in CP", settings=(kind,))
    return (*parts_for(rules, chassis), backup)


def _hull(rules: Rules, tl: int, chassis: Chassis, settings: Settings) -> Hull:
    length, width, height = map(settings.number, ("length", "width", "height"))
    wings = settings.number("wings") if chassis in AIR else 0
    under = settings.number("wheel-height"), settings.number("clearance")
    design = Design(chassis, length, width, height, wings, *under)
    return hull_of(rules, tl, design, powered=settings.on("powered"))


def hull_of(rules: Rules, tl: int, design: Design, *, powered: bool = True) -> Hull:
    row = size_class(rules, cast(Chassis, design.chassis), design.area)
    return Hull(
        design=design,
        tl=tl,
        size=row.size,
        class_number=row.class_number,
        power=row.power,
        rated_power=row.rated_power,
        armor=row.armor,
        powered=powered,
    )


def buy_chassis(rules: Rules, hull: Hull, label: str, bill: Bill) -> None:
    chassis, area = cast(Chassis, hull.design.chassis), hull.design.area
    row, largest = size_class(rules, chassis, area), size_rows(rules, chassis)[-1].area
    bill.charge(f"{label} chassis", row.cp)
    if area > largest:
        most = f"the largest {CHASSIS_NAMES[chassis]} has {largest}"
        reason = f"It has {area} dots of area, and {most}. Build it as a building or a robot."
        bill.fault("brikwars.vehicle.oversize", reason)
    if row.tl > hull.tl:
        reason = (
            f"A {label} needs TL {row.tl}, and the army is TL {hull.tl}."
            f" Raise the army to TL {row.tl}, or choose another chassis or size."
        )
        bill.fault("brikwars.vehicle.tek-level", reason.replace("A Enormous", "An Enormous"))


def _fit_running_gear(hull: Hull, settings: Settings, lines: Sequence[Line], bill: Bill) -> None:
    """Leaving out what the chassis comes with saves nothing, but for the engine."""
    if hull.powered:
        bill.fit(Item(0, parts.ENGINE, mount=Mount(-round(hull.design.length * DOT / 3, 3))))
    if settings.on("controls"):
        bill.fit(Item(0, parts.CONTROLS))
    systems = [kind for kind in (settings.text("propulsion"),) if kind != _NONE]
    for line in lines:
        if line.part.name == _BACKUP:
            part, price = line.part, hull.rated_power
            bill.charge(part.label, price, line.count)
            bill.reports[line.place] = GearReport(part.label, f"{price} CP", part.blurb)
            systems += [line.settings.text("kind")] * line.count
    for number, kind in enumerate(systems):
        bill.fit(Item(0, kind, held=not number))
