"""Pricing a base's equipment, and installing it (§ 5.1.1 to 5.1.3)."""

import math
from collections.abc import Iterable, Iterator, Mapping
from random import Random

from msgspec.structs import replace

from wartable.forces import Gear, Part, SpecField
from wartable.games.brikwars.army.bills import Bill
from wartable.games.brikwars.bases import layout, wares
from wartable.games.brikwars.bases.capture import THEME
from wartable.games.brikwars.bases.control import (
    BANK,
    BANKS,
    COMPUTERISED,
    CONSOLE,
    CONSOLES,
    POWERED,
)
from wartable.games.brikwars.bases.decks import FEATURES
from wartable.games.brikwars.bases.features import OTHER
from wartable.games.brikwars.bases.installing import fix, install_features
from wartable.games.brikwars.bases.power import POWER, bulk, generator_item, power_of
from wartable.games.brikwars.bases.wares import COMPUTER_BANK, FEATURE_KEYS, listed, number
from wartable.games.brikwars.buildings.fixtures import Erected, Fault, Furnisher, Price
from wartable.games.brikwars.buildings.plans import (
    Fixture,
    Plan,
    class_row,
)
from wartable.games.brikwars.pieces import BRIK, DOT, Item, Mark
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.robots import brain
from wartable.games.brikwars.robots.brain_design import ROBOT_BRAIN, brain_parts, read_brains
from wartable.games.brikwars.robots.program import INSTRUCTION
from wartable.games.brikwars.siege.fitting import mountable, mountable_named
from wartable.games.brikwars.siege.stock import is_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.vehicles.armament import weapon_parts
from wartable.tabletop import Point


class BaseEquipment(Furnisher):
    rank = 20

    def wares(self, rules: Rules) -> Iterable[Part]:
        return wares.base_parts(rules)

    def settings(self, rules: Rules) -> Mapping[str, tuple[SpecField, ...]]:
        console = wares.console_setting(rules)
        guns = [it for key, it in weapon_parts(rules).items() if is_weapon(mountable(rules)[key])]
        return {"door": (wares.powered_setting(), console)} | {it.name: (console,) for it in guns}

    def draw(self, rng: Random, rules: Rules, tl: int) -> Iterator[Gear]:
        return wares.drawn(rng, rules, tl)

    def power(self, rules: Rules, plan: Plan, tl: int) -> int | None:
        if plan.kind == "wall":
            return 0
        made = [power for _, power in layout.generators(rules, plan)]
        return power_of(rules, plan.grade, tl, made)

    def bill(self, rules: Rules, plan: Plan, tl: int) -> Iterator[Price | Fault]:
        yield from _prices(rules, plan)
        brains = Bill()
        _brains(rules, plan, tl, brains)
        yield from [Price(label, cp, brain.RULE) for label, cp in brains.prices]
        yield from [Fault(*each) for each in brains.faults]
        yield from dict.fromkeys((*_faults(rules, plan, tl), *layout.misplaced(rules, plan)))

    def install(self, battle: Battle, erected: Erected) -> None:
        rules, plan, whole = battle.rules, erected.plan, battle.things[erected.building]
        for each in listed(plan, COMPUTER_BANK):
            fix(battle, erected, each, Item(0, BANK))
            battle.mark(erected.building, Mark(COMPUTERISED))
            battle.bring_in(THEME)
        for each, power in layout.generators(rules, plan):
            name, (length, width, height) = (
                fix(battle, erected, each, generator_item(power)),
                bulk(rules, power),
            )
            radius, armor = (
                math.sqrt(length * width / math.pi) * DOT,
                rating(rules.base.generator.armor),
            )
            battle.change(name, radius=radius, height=height * BRIK, armor=armor, mass=power)
        for each, item in _brains(rules, plan, whole.tl, Bill()):
            fix(battle, erected, each, item)
        install_features(battle, erected)
        wired = [(each.entry, name) for each, name in erected.fixed]
        for entry, name in (*wired, *((it.entry, name) for it, name in erected.fittings)):
            if _has(entry, "console"):
                battle.mark(name, Mark(CONSOLE, turns=whole.seat))
            if name in battle.terrain and (_has(entry, "powered") or _has(entry, "console")):
                battle.mark(name, Mark(POWERED))


def _has(entry: Gear | None, switch: str) -> bool:
    return bool(entry and entry.spec.get(switch))


def _consoles(plan: Plan) -> int:
    guns = [each.entry.count for each in plan.fixtures if _has(each.entry, "console")]
    return sum(guns) + sum([_has(each.entry, "console") for each in plan.fittings])


def _brains(rules: Rules, plan: Plan, tl: int, bill: Bill) -> list[tuple[Fixture, Item]]:
    parts = brain_parts(rules, ())
    own = [each for each in plan.fixtures if each.entry.name in (ROBOT_BRAIN, INSTRUCTION)]
    known = {field.name for part in parts for field in part.settings}
    entries = [
        replace(each.entry, spec={key: it for key, it in each.entry.spec.items() if key in known})
        for each in own
    ]
    found = read_brains(rules, tl, bill.lines(entries, parts), bill, vehicle=False)
    return [(own[line.place], item) for line, item in found]


def _prices(rules: Rules, plan: Plan) -> Iterator[Price]:
    table, free = rules.base, class_row(rules, plan.grade).power
    for backup, _ in enumerate(listed(plan, COMPUTER_BANK)):
        label = "Backup ComputerBank" if backup else "ComputerBank"
        yield Price(label, table.computer_banks.backup if backup else 0, BANKS)
    for _, power in layout.generators(rules, plan):
        yield Price(
            f"Generator, Power {power}", 0 if power == free else table.power.cp * power, POWER
        )
        free = 0 if power == free else free
    for each in listed(plan, *FEATURE_KEYS):
        if each.entry.name == wares.FEATURE:
            yield Price(str(each.entry.spec["called"]) or "Feature", number(each, "price"), OTHER)
        else:
            yield Price(each.entry.name.title(), table.features.cp, FEATURES)
    if consoles := _consoles(plan):
        label = "ComputerConsole" + (f" ×{consoles}" if consoles > 1 else "")
        yield Price(label, table.console * consoles, CONSOLES)


def _faults(rules: Rules, plan: Plan, tl: int) -> Iterator[Fault]:
    banks, least = listed(plan, COMPUTER_BANK), rules.base.computer_banks.tl
    if banks and tl < least:
        yield Fault(BANKS, f"A ComputerBank needs an army of TL {least} or more.")
    for winch, door in layout.gates(plan):
        if door and (_has(door.entry, "powered") or _has(door.entry, "console")):
            yield Fault(
                FEATURES, f"The {winch.entry.name} works its door, which cannot be powered."
            )
    mounts: dict[tuple[int, Point], set[bool]] = {}
    for each in plan.fixtures:
        if (gear := mountable_named(rules, each.entry.name)) and is_weapon(gear):
            mounts.setdefault((each.story, each.at), set()).add(_has(each.entry, "console"))
    if any(len(wired) > 1 for wired in mounts.values()):
        yield Fault(CONSOLES, "Weapons at one place must all have consoles, or none of them.")
    automatic = (
        ("powered doors", any(_has(each.entry, "powered") for each in plan.fittings)),
        ("consoles", _consoles(plan)),
        ("Robot Brains", listed(plan, ROBOT_BRAIN)),
    )
    for what, has in () if banks else automatic:
        if has:
            yield Fault(
                BANKS,
                f"With no ComputerBank all is done by hand, so it can have no {what}."
                " Add a bank, or do without.",
            )
