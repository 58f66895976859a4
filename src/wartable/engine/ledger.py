"""Facts for those who count what happens in a game. They are never logged or stored."""

from collections.abc import Hashable
from typing import NamedTuple


class Hit(NamedTuple):
    """Damage was worked out against a unit, though it may have come to nothing."""

    target: Hashable
    damage: float
    weapon: str
    """Or whatever else did it, in a player's words: "Collision"."""
    by: Hashable = None
    """The unit that dealt it, if one did."""
    item: int = 0
    """Which of that unit's weapons, where the rule knows only its id."""
