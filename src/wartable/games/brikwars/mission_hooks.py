"""The hooks of `Trait` for missions: goals, alarms and leaving the table. See `missions/`."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

if TYPE_CHECKING:
    from wartable.engine import Steps
    from wartable.games.brikwars.army.roster import Discount, Roster
    from wartable.games.brikwars.missions.records import Exits, Party
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.strikes import Strike
    from wartable.tabletop import Point

Ending = Literal["", "last-team", "time"]
"""Why a battle would end by the usual rules. It is empty while the battle would go on."""


class Verdict(NamedTuple):
    team: int | None
    """None for a draw."""
    rule: str
    news: str
    """A sentence, which the name of the winner follows in the log."""


class Objective(NamedTuple):
    """How a goal stands, for everyone to see."""

    seat: int
    text: str
    """A few words: "Loot 2 of 4"."""
    at: "Point | None" = None
    radius: float = 0
    """Of a ring to draw round that place."""


class MissionHooks:
    # Goals. These are called on universal traits.

    def verdict(self, battle: "Battle", ending: Ending) -> Verdict | None:
        """It is asked after every action. The first to give one ends the battle with it."""
        return None

    def also_wins(self, battle: "Battle") -> Iterable[int]:
        """The battle is ending: the seats that have won, whoever else has."""
        return ()

    def objectives(self, battle: "Battle") -> Iterable[Objective]:
        """For the board and the terminal. `battle` is what one player knows."""
        return ()

    def keeps_secret(self, known: "Battle", seat: int | None) -> None:
        """Take out of a copy of a `secretive` battle what a seat may not know of its goals."""

    def departed(self, battle: "Battle", party: "Party") -> "Steps":
        """Some pieces have just left the table alive."""
        return ()

    def silences(self, battle: "Battle", strike: "Strike") -> bool:
        """On the traits of its mode: it neither reveals the attacker nor raises an alarm."""
        return False

    # Armies. These are asked of every trait.

    discounted: ClassVar[bool] = False
    """A unit that has it cost less than another like it would, so none is recruited like it."""

    def discounts(self, roster: "Roster", earlier: "Sequence[Discount]") -> "Iterable[Discount]":
        """The trait must also take them off the `cp` of the pieces, once those are mustered."""
        return ()

    def sends_waves(self, roster: "Roster") -> "Exits":
        """The edges at which this army's reinforcements come on, if it may have any."""
        return "none"
