"""The actions of a decision, for when it is costly to tell which of them are open."""

from collections.abc import Callable, Iterator, Sequence
from math import floor
from random import Random
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wartable.engine.decisions import Action


class Agenda(Sequence["Action"]):
    """Reads as the actions that are open, each of which is worked out only when it is needed.

    It is given each by name: the Action, None if it is not open, or a function that returns one
    of those. As with a Menu, a function must read a copy of the battlefield.
    """

    __slots__ = ("_items",)

    def __init__(self, **items: "Action | Callable[[], Action | None] | None") -> None:
        self._items = items

    def named(self, name: object) -> "Action | None":
        if not isinstance(name, str):
            return None
        item = self._items.get(name)
        if callable(item):
            item = self._items[name] = item()
        return item

    def draw(self, rng: Random) -> "Action":
        """Drawing until one is open is uniform among those that are."""
        left, action = list(self._items), None
        while action is None:
            action = self.named(left.pop(floor(rng.random() * len(left))))
        return action

    def has_several(self) -> bool:
        waiting = [name for name, item in self._items.items() if callable(item)]
        found = len([item for item in self._items.values() if item]) - len(waiting)
        for name in waiting:
            if found > 1:
                break
            found += self.named(name) is not None
        return found > 1

    def __iter__(self) -> "Iterator[Action]":
        return filter(None, map(self.named, self._items))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __getitem__(self, place: Any) -> Any:
        return tuple(iter(self))[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"Agenda{tuple(self)}"
