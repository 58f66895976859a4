"""A piece, or an item that it carries: whatever a pool or an effect keeps its marks on."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from wartable.games.brikwars.belongings import change_item, item_of
from wartable.games.brikwars.pieces import Item, Mark, Thing
from wartable.games.brikwars.profiles import gear_of
from wartable.games.brikwars.state import Battle


class Bearer(NamedTuple):
    """An item that lies on the ground bears its own marks, so they stay when it is picked up."""

    piece: str
    item: int = 0

    def marks(self, battle: Battle) -> tuple[Mark, ...]:
        """None if it has gone."""
        if item := self._item(battle):
            return item.marks
        return battle.piece(self.piece).marks if battle.has(self.piece) and not self.item else ()

    def find(self, battle: Battle, trait: str, number: int) -> Mark | None:
        """The mark of a trait that has this number in its `turns`."""
        for mark in self.marks(battle):
            if mark.trait == trait and mark.turns == number:
                return mark
        return None

    def put(self, battle: Battle, mark: Mark) -> None:
        """It replaces one of the same trait and the same `turns`."""
        old, marks = self.find(battle, mark.trait, mark.turns), self.marks(battle)
        self._set(
            battle, tuple([mark if it is old else it for it in marks]) if old else (*marks, mark)
        )

    def strip(self, battle: Battle, unwanted: Callable[[Mark], bool]) -> None:
        if any(map(unwanted, marks := self.marks(battle))):
            self._set(battle, tuple([mark for mark in marks if not unwanted(mark)]))

    def label(self, battle: Battle) -> str:
        item, name = self._item(battle), battle.label(self.piece)
        return f"{name}'s {gear_of(battle.rules, item).name}" if item and self.item else name

    def _item(self, battle: Battle) -> Item | None:
        if self.item:
            return item_of(battle, self.piece, self.item)
        thing = battle.things.get(self.piece)
        return thing.item if thing else None

    def _set(self, battle: Battle, marks: tuple[Mark, ...]) -> None:
        item = self._item(battle)
        if item and self.item:
            change_item(battle, self.piece, self.item, marks=marks)
        elif item:
            battle.change(self.piece, item=replace(item, marks=marks))
        elif battle.has(self.piece) and not self.item:
            battle.change(self.piece, marks=marks)


def bearers_on(battle: Battle, piece: str) -> Iterator[Bearer]:
    """The piece itself, and each of its items that has a mark."""
    yield Bearer(piece)
    owner = battle.units.get(piece) or battle.things.get(piece)
    if owner and not (isinstance(owner, Thing) and owner.item):
        yield from (Bearer(piece, item.id) for item in owner.gear if item.marks)


def marked(battle: Battle, trait: str) -> list[tuple[Bearer, Mark]]:
    """Every mark of a trait on the table."""
    return [
        (bearer, mark)
        for piece in (*battle.units, *battle.things, *battle.terrain)
        for bearer in bearers_on(battle, piece)
        for mark in bearer.marks(battle)
        if mark.trait == trait
    ]
