"""Items changing hands. Whether that may be done, and at what cost, is for the caller.

Wherever a `unit` is named, a machine will do too.
"""

from typing import Any

from msgspec.structs import replace

from wartable.games.brikwars.pieces import Item, Mark, Target, Thing, without
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead

_BESIDE = 0.7
_GOLDEN_ANGLE = 137.5


def item_of(battle: Battle, unit: str, item: int) -> Item | None:
    """None if the unit is dead or no longer has it."""
    owner = battle.units.get(unit) or battle.things.get(unit)
    for each in owner.gear if owner else ():
        if each.id == item:
            return each
    return None


def change_item(battle: Battle, unit: str, item: int, **changes: Any) -> None:
    gear = _gear(battle, unit)
    battle.change(
        unit, gear=tuple([replace(it, **changes) if it.id == item else it for it in gear])
    )


def mark_item(battle: Battle, unit: str, item: Item, mark: Mark) -> None:
    change_item(battle, unit, item.id, marks=(*without(item.marks, mark.trait), mark))


def unmark_item(battle: Battle, unit: str, item: Item, trait: str) -> None:
    change_item(battle, unit, item.id, marks=without(item.marks, trait))


def take(battle: Battle, unit: str, item: int) -> Item | None:
    """Take an item from a unit, if it still has it."""
    if taken := item_of(battle, unit, item):
        battle.change(unit, gear=tuple([it for it in _gear(battle, unit) if it is not taken]))
    return taken


def give(battle: Battle, unit: str, item: Item, *, held: bool) -> None:
    battle.change(unit, gear=(*_gear(battle, unit), replace(item, held=held)))


def lay(battle: Battle, item: Item, at: Point, by: Target | None = None) -> str:
    """Leave an item lying on the surface, on the story of `by`, and return the id of that thing."""
    at, name = battle.table.clamp(at), gear_of(battle.rules, item).name
    loose = replace(item, held=False, mount=None)
    z = battle.land.surface(at) if by is None else battle.floor_by(at, by)
    return battle.add(Thing("item", name, at, z, mass=0, flammable=True, item=loose))


def lay_beside(battle: Battle, item: Item, piece: str) -> str:
    """Each item has a side of its own, so that several do not pile up. None lands on a wall."""
    body = battle.body(piece)
    beside = ahead(body.at, item.id * _GOLDEN_ANGLE, _BESIDE)
    level = battle.floor_by(beside, body) == battle.floor_by(body.at, body)
    return lay(battle, item, beside if level else body.at, piece)


def _gear(battle: Battle, unit: str) -> tuple[Item, ...]:
    return (battle.units.get(unit) or battle.things[unit]).gear
