"""What a campaign remembers. These are part of the stable format of a saved game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable import forces
from wartable.games.brikwars.pieces import NOBODY, Item, Seat, Training
from wartable.games.brikwars.tables.campaign import Resolution

Site = Literal["plain", "forest", "city", "volcanic", "factory", "ruins"]
Kind = Literal["home", "colony", "frontier", "core"]
Mission = Literal["invade", "raid"]
Share = Annotated[float, Meta(ge=0, le=1)]
Tally = Annotated[int, Meta(ge=0, le=10_000)]


class _Record(Struct, frozen=True, omit_defaults=True):
    pass


class World(_Record, frozen=True):
    name: str
    kind: Kind
    links: tuple[str, ...]
    at: tuple[Share, Share]
    """How far across and down the map it is drawn."""
    owner: Seat = NOBODY
    native: Seat = NOBODY
    """Whose Home it is, whoever holds it."""
    site: Site | None = None
    """None until it is rolled."""
    fortified: bool = False


class Empire(_Record, frozen=True):
    """One seat's affairs."""

    team: int
    army: forces.Force
    """The one that it brought, which settles its civilization and its TekLevel."""
    human: bool
    points: int = 0
    """From raids and broken truces."""
    wins: Tally = 0
    dice: Tally = 0
    survivors: tuple[forces.Unit, ...] = ()
    """Of this round's battles, each as it was bought."""
    booty: tuple[forces.Unit, ...] = ()
    crates: Tally = 0
    prototype: bool = False
    """It may field an item of the next age in this round."""


class Character(_Record, frozen=True):
    name: str
    seat: Seat
    entry: forces.Unit
    """What is bought to field it."""
    figures: Training
    fought: Tally = 0
    """The latest round in which it did."""


class Relic(_Record, frozen=True):
    """A special object. It has a `bearer`, or else lies on a `world`."""

    item: Item
    bearer: str = ""
    world: str = ""
    owed: Seat = NOBODY
    """Who has won it, and has yet to choose its bearer."""


class Truce(_Record, frozen=True):
    seats: tuple[Seat, Seat]
    last: Tally
    """The last round that it covers."""


class Foray(_Record, frozen=True):
    """Orders that have been revealed, and will lead to one battle."""

    mission: Mission
    world: str
    attackers: tuple[Seat, ...]
    rival: Seat = NOBODY
    """In a chain of battles, who defends."""


class Clash(_Record, frozen=True):
    """The battle that is under way."""

    mission: Mission
    world: str
    sides: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=8)]
    """The attackers and then the defender, who is NOBODY on a neutral world."""
    fortified: bool = False
    how: Resolution | None = None
    """None until the armies have been chosen."""

    @property
    def defender(self) -> int:
        return self.sides[-1]

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple([seat for seat in self.sides if seat != NOBODY])


class Host(_Record, frozen=True):
    """What one side has brought to a battle."""

    force: forces.Force
    cp: int
    characters: tuple[str, ...] = ()
    """They are the first entries of the force."""
    booty: bool = False
    prototype: bool = False
    """The last entry of the force carries one."""


class Line(_Record, frozen=True):
    """Of the list of Things That Happened."""

    round: Tally
    rule: str
    text: str
    seat: Seat = NOBODY
