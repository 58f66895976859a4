"""A simplified Robot in a force file (§ 9.2.1)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from wartable import forces
from wartable.engine.names import counted
from wartable.forces import GearReport, Part, SpecField, UnitType
from wartable.forces.force import Spec
from wartable.games.brikwars.army.bills import Bill, Line
from wartable.games.brikwars.army.kinds import Build, Kind
from wartable.games.brikwars.civilizations.setvia.levels import (
    FRAME_KEY,
    LEVEL_KEY,
    ROBOT,
    RULE,
    on_level,
)
from wartable.games.brikwars.civilizations.setvia.minds import BANK, BANKS, CONSOLE, CONSOLES
from wartable.games.brikwars.civilizations.way import Way
from wartable.games.brikwars.designs import Design, Mount
from wartable.games.brikwars.pieces import BRIK, DOT, STORY, Item
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege import stock
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles import limits
from wartable.games.brikwars.vehicles.armament import Armament
from wartable.games.brikwars.vehicles.blueprints import AREA, MOST_DOTS, buy_chassis, hull_of
from wartable.games.brikwars.vehicles.fitters import FITTERS, Hull, fit_out
from wartable.games.brikwars.vehicles.parts import ENGINE, LEVEL
from wartable.games.brikwars.vehicles.sizes import SIZE_NAMES, size_class
from wartable.games.brikwars.vehicles.tuning import Tuning

NOUN = "simple robot"
MOST_LEVELS = 8

_BANK = "computerbank"
_LEGS = "stilts"
_BRIX = round(STORY / BRIK)
_LEVEL = SpecField(LEVEL, "On level", RULE, "number", 1, 1, MOST_LEVELS, hint="1 is the lowest")
_SETTINGS = (
    SpecField("length", "Length", AREA, "number", 8, 1, MOST_DOTS, measure=" dots"),
    SpecField(
        "width",
        "Width",
        AREA,
        "number",
        8,
        1,
        MOST_DOTS,
        measure=" dots",
        hint="Length times width picks the size class",
    ),
    SpecField(
        "levels",
        "Levels",
        ROBOT,
        "number",
        2,
        1,
        MOST_LEVELS,
        hint="They multiply its price, its Cargo Capacity and its TurnRate",
    ),
    replace(_LEVEL, name="bank-level", label="Level of its free ComputerBank", rule=BANKS),
)
_SHAPES = ((6, 6), (8, 6), (9, 9), (11, 10))


@lru_cache(maxsize=16)
def _parts(rules: Rules) -> tuple[Part, ...]:
    table = rules.civ_setvia
    hint = f"{table.robot_console.cp} CP: it picks its own target"
    console = SpecField("console", "ComputerConsole", CONSOLES, "switch", False, hint=hint)
    bank = Part(
        _BANK,
        "Extra ComputerBank",
        "Computers",
        "Fires at one more target, and is one more for an enemy to take",
        BANKS,
        price=f"{table.robot_computer.cp} CP",
        aliases=("computer bank",),
        settings=(_LEVEL,),
    )
    arms = [
        replace(part, settings=(_LEVEL, console, *part.settings))
        for part in FITTERS[Armament.name].parts(rules, "treaded")
    ]
    return (bank, *arms, *FITTERS[Tuning.name].parts(rules, "treaded"))


def _hull(rules: Rules, tl: int, length: int, width: int, levels: int) -> Hull:
    return hull_of(rules, tl, Design("treaded", length, width, levels * _BRIX))


class SimpleRobots(Kind):
    noun = NOUN
    rank = 5
    rarity = 4

    def types(self, rules: Rules) -> Iterator[UnitType]:
        yield UnitType(
            NOUN,
            "Setvian Robot",
            "A walking tower of weapons that needs no crew, and is shot down level by level",
            ROBOT,
            "brikwars-setvian-robot",
            forces.Unit(NOUN),
            _parts(rules),
            aliases=("simplified robot", "capital robot"),
            settings=_SETTINGS,
            group="Setvia",
            least={"teklevel": size_class(rules, "treaded", 64).tl},
            designed=True,
        )

    def read(self, rules: Rules, tl: int, entry: forces.Unit) -> Build:
        bill = Bill()
        settings, lines = (
            bill.settings(entry.spec, _SETTINGS),
            bill.lines(entry.gear, _parts(rules)),
        )
        levels = settings.number("levels")
        hull = _hull(rules, tl, settings.number("length"), settings.number("width"), levels)
        size = SIZE_NAMES[hull.size]
        buy_chassis(rules, hull, f"{size} Robot", bill)
        if levels > 1:
            bill.charge("Upper level", bill.cp, levels - 1)
        bill.fit(Item(0, FRAME_KEY))
        bill.fit(Item(0, ENGINE, mount=Mount(-round(hull.design.length * DOT / 3, 3))))
        bill.fit(Item(0, _LEGS, held=True))
        for level in range(2, levels + 1):
            bill.fit(on_level(Item(0, LEVEL_KEY, name=f"Level {level}"), level))
        fit_out(rules, hull, lines, bill)
        _assign(rules, lines, levels, bill)
        _fit_banks(rules, hull, lines, settings.number("bank-level"), levels, bill)
        limits.count_weapons(rules, hull, bill)
        limits.settle(rules, bill, powered=True)
        return Build(
            label=f"{size} Robot",
            prices=tuple(bill.prices),
            faults=tuple(bill.faults),
            reports=bill.gear_reports(),
            stats=(("Size", f"{size}, {hull.design.area} dots, {counted(levels, 'level')}"),),
            design=hull.design,
            gear=tuple(bill.items),
            unmanned=True,
        )

    def draw(self, rng: Random, rules: Rules, tl: int) -> forces.Unit:
        (length, width), levels = rng.choice(_SHAPES), rng.randint(1, 3)
        hull, gear = _hull(rules, tl, length, width, levels), []
        for each in FITTERS[Armament.name].draw(rng, rules, hull):
            spec: Spec = {LEVEL: rng.randint(1, levels), "console": rng.random() < 0.3}
            gear.append(replace(each, spec=each.spec | spec))
        gear += [forces.Gear(_BANK, spec={LEVEL: levels})] * rng.randint(0, 1)
        spec = {"length": length, "width": width, "levels": levels}
        return forces.Unit(NOUN, gear=tuple(gear), spec=spec)


def _checked(what: str, level: int, levels: int, bill: Bill) -> int:
    if level > levels:
        height = f"the Robot has {counted(levels, 'level')}"
        bill.fault(RULE, f"{what} is on level {level}, and {height}. Move it down.")
    return min(level, levels)


def _assign(rules: Rules, lines: Sequence[Line], levels: int, bill: Bill) -> None:
    """Weapons and devices were fitted in the order of their lines."""
    mounted = [n for n, it in enumerate(bill.items) if gear_of(rules, it).group in stock.GROUPS]
    bought = [it for it in lines if "console" in it.settings.values for _ in range(it.count)]
    consoles = 0
    for place, line in zip(mounted, bought, strict=False):
        level = _checked(f"The {line.part.label}", line.settings.number(LEVEL), levels, bill)
        item = bill.items[place] = on_level(bill.items[place], level)
        if line.settings.on("console") and not stock.is_weapon(gear_of(rules, item)):
            bill.fault(CONSOLES, f"The {line.part.label} is no weapon: take its console off.")
        elif line.settings.on("console"):
            at = item.mount or Mount()
            bill.fit(
                on_level(
                    Item(0, CONSOLE, mount=Mount(at.forward - DOT, at.right, on=item.id)), level
                )
            )
            consoles += 1
    if consoles:
        bill.charge("ComputerConsole", rules.civ_setvia.robot_console.cp, consoles)


def _fit_banks(
    rules: Rules, hull: Hull, lines: Sequence[Line], first: int, levels: int, bill: Bill
) -> None:
    """They stand in a row across its back."""
    placed, price = [first], rules.civ_setvia.robot_computer.cp
    for line in lines:
        if line.part.name == _BANK:
            placed += [line.settings.number(LEVEL)] * line.count
            bill.charge(line.part.label, price, line.count)
            bill.reports[line.place] = GearReport(line.part.label, f"{price} CP", line.part.blurb)
    length, width = hull.design.length * DOT, hull.design.width * DOT
    for number, level in enumerate(placed):
        mount = Mount(
            round(-length / 5, 3), round(((number + 0.5) / len(placed) - 0.5) * width * 0.6, 3)
        )
        bill.fit(
            on_level(Item(0, BANK, mount=mount), _checked("A ComputerBank", level, levels, bill))
        )


class GiantRobots(Way):
    name = "setvia-robots"
    rule = ROBOT
    civilization = "setvia"
    label = "Simplified Robots"
    blurb = "Many levels tall, and run by their own ComputerBanx"
    sells = (NOUN,)
