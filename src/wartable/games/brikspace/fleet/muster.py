"""Turning force files into craft."""

from msgspec.structs import replace

from wartable.forces import Unit
from wartable.games.brikspace.craft import Craft, Party
from wartable.games.brikspace.fleet.design import Design
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.traits.abilities import ABILITIES
from wartable.games.brikspace.traits.weapons import armory


def commission(battle: Battle, seat: int, unit: Unit) -> Craft:
    """One craft of a design, with an id and name of its own. Its load goes into `docked`."""
    rules = battle.rules
    design = Design.of(rules, unit)
    hull, parts, weapons = design.hull(rules), design.parts(rules), armory(rules)
    serial = battle.number()
    craft = replace(
        hull,
        id=f"{hull.kind[0]}{serial}",
        serial=serial,
        name=_unused(battle, unit.name or hull.name, numbered=unit.count > 1),
        owner=seat,
        controller=seat,
        side=battle.sides[seat],
        parts=parts,
        parties=tuple(Party(battle.number(), seat) for _ in range(design.parties(rules))),
        reach=max((weapons[p.name].range for p in parts if p.name in weapons), default=0.0),
        passives=tuple(
            n for n, p in enumerate(parts) if p.kind == "ability" and ABILITIES[p.name].passive
        ),
    )
    for carried in unit.carries:
        for _ in range(carried.count):
            each = commission(battle, seat, carried)
            battle.docked[each.id] = replace(each, carrier=craft.id)
    return craft


def _unused(battle: Battle, name: str, *, numbered: bool) -> str:
    taken = {
        each.name
        for pool in (battle.craft, battle.reserve, battle.docked)
        for each in pool.values()
    }
    if not numbered and name not in taken:
        return name
    number = 2 if name in taken else 1
    while f"{name} {number}" in taken:
        number += 1
    return f"{name} {number}"
