"""Explosives that go off when they burn (§ 3.3.5). Each is used up first, so every chain ends."""

from msgspec.structs import replace

from wartable.engine import Step, Steps
from wartable.games.brikwars.armory import FORMS, Gear
from wartable.games.brikwars.belongings import change_item, take
from wartable.games.brikwars.gear.containers import CONTAINER, Closed, packed
from wartable.games.brikwars.hazards.blast import Detonate
from wartable.games.brikwars.hazards.falloff import blast_at
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.kerpow.states import STUMP
from wartable.games.brikwars.pieces import Item, mark_of, without
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.siege.stock import ONE_SHOT
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound

VOLATILE = "brikwars.fire.volatile"
EXPLOSIVES = (*FORMS, "firebomb", *ONE_SHOT)
"""The forms of `brikwars.weapon.explosives`, the FireBomb, and the bombs and missiles of machines.

A cannonball is only iron.
"""


def volatile(battle: Battle, piece: str) -> bool:
    """Whether it is a loose item that would go off."""
    thing = battle.things.get(piece)
    return bool(thing and thing.item and _explosives(battle, thing.item))


class Volatile(Trait):
    name = "volatile"
    rule = VOLATILE
    gear = (*EXPLOSIVES, "bazooka", CONTAINER)

    def ignited(self, battle: Battle, piece: str, item: int) -> Steps:
        loose = _is_loose(battle, piece)
        lit = [it for it, _ in battle.profile(piece).items if loose or it.id == item]
        return _cook_off(battle, piece, lit[0]) if lit else ()

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        unit = None if _is_loose(battle, piece) else battle.units.get(piece) or battle.things[piece]
        if not unit or not wound or not any(part.kind == "fire" for part in wound.harm.parts):
            return ()
        return [
            step
            for item in unit.gear
            if item.kind != STUMP
            for step in _cook_off(battle, piece, item)
        ]


def _is_loose(battle: Battle, piece: str) -> bool:
    """It is an item, rather than a unit or a machine that carries some."""
    return piece in battle.things and battle.things[piece].item is not None


def _explosives(battle: Battle, item: Item) -> list[tuple[Item, Gear]]:
    """The item itself, or those that are loaded or packed in it."""
    found = [(each, gear_of(battle.rules, each)) for each in (item, *item.contents)]
    return [each for each in found if each[1].key in EXPLOSIVES or each[1].group in EXPLOSIVES]


def _cook_off(battle: Battle, piece: str, item: Item) -> Steps:
    live, bangs = dict(_explosives(battle, item)), list[Step]()
    carried = not _is_loose(battle, piece)
    for _, gear in _explosives(battle, item):
        name = f"{battle.label(piece)}'s {gear.name}" if carried else f"The {gear.name}"
        battle.log(VOLATILE, f"{name} does not care for the heat.")
        bangs.append(Detonate(blast_at(battle, piece, gear.parts, battle.roller(piece), name)))
    if item in live and not carried:
        return (*battle.remove(piece), *bangs)
    if item in live:
        take(battle, piece, item.id)
    elif live:
        left = _holding(battle, item, [each for each in item.contents if each not in live])
        if carried:
            change_item(battle, piece, item.id, contents=left.contents, marks=left.marks)
        else:
            battle.change(piece, item=left)
    return bangs


def _holding(battle: Battle, item: Item, contents: list[Item]) -> Item:
    if closed := mark_of(item, Closed.name):
        opened = replace(item, marks=without(item.marks, Closed.name))
        return packed(battle.rules, opened, contents, closed.turns)
    return replace(item, contents=tuple(contents))
