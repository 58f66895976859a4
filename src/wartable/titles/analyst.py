"""What a title tells the lab about its games, beyond who won."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from wartable.engine import Battlefield

B = TypeVar("B", bound=Battlefield[Any])


class Fighter(NamedTuple):
    seat: int
    kind: str
    """Units are counted together under this name: "Cruiser"."""
    weapons: Mapping[int, str] = {}
    """The name of each `Hit.item`."""


class Analyst(Generic[B]):
    """Reads a true battlefield at the start of each turn and at the end, and changes nothing.

    Damage is not read but told: a rule that has a `listener` calls `Battlefield.report_hit`, with
    the ids of `standing`. Override what the game has.
    """

    damage = ""
    """What a point of damage is, to follow "Damage is"."""

    def first_mover(self, root: B) -> int | None:
        """The seat that has the first turn of play. It is asked until it is not None."""
        return None

    def at_limit(self, root: B, ending: str) -> bool:
        """Whether a game that ended under this rule was stopped by the round limit."""
        return False

    def standing(self, root: B) -> Iterable[Hashable]:
        """The ids of the units that are not lost, on the table or off it."""
        return ()

    def fighter(self, root: B, unit: Any) -> Fighter:
        """It is asked once, when the unit is first seen standing."""
        raise NotImplementedError
