"""The ships, and where the round and the turn stand. All is public (`cosmoforce.setup.open`)."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from wartable.engine import Battlefield, Cue
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.tables import SEATS, Rules, System

Enemies = tuple[tuple[int, str], ...]
"""The seat and name of each."""


@dataclass(kw_only=True)
class Battle(Battlefield[Rules]):
    ships: dict[int, Ship]
    """By seat. Without teams, each is a team of its own."""
    timing: Literal["clock", "rounds", "off"]
    round: int = 0
    order: tuple[int, ...] = ()
    """The seats in this round's order."""
    waiting: tuple[int, ...] = ()
    """Those of them whose turn is yet to come."""
    tie_rolls: dict[int, int] = field(default_factory=dict)
    """The effective dice of each ship that has rolled in a tie not yet settled."""
    active: int | None = None
    """Whose turn it is. None while the order is being worked out."""
    actions_left: int = 0
    fired: tuple[System, ...] = ()
    """The weapon types that have attacked this turn."""
    rammed: int | None = None
    """The ship that the active one is bearing down on."""
    fallen: tuple[int, ...] = ()
    """The ships eliminated since victory was last checked."""
    expired: bool = False
    """The clock has run out, which restricts the next turn to begin."""
    time_up: bool = False

    def __post_init__(self) -> None:
        """Refuses the pieces of a damaged record."""
        seats = list(range(len(self.ships)))
        if len(seats) not in SEATS or list(self.ships) != seats:
            raise ValueError("the ships do not match the seats")
        for named in (self.order, self.waiting, self.fallen, self.winners or ()):
            if len(named) > len(seats) or not set(named) <= set(seats):
                raise ValueError("a list of ships is wrong")
        if not {self.active, self.rammed} <= {None, *seats}:
            raise ValueError("a ship is named that is not in the game")
        if not all(ship.coherent() for ship in self.ships.values()):
            raise ValueError("a roster's slots do not agree")

    def team(self, seat: int) -> int:
        return self.ships[seat].team

    def enemies(self, seat: int) -> Enemies:
        """The ships that this one may attack or ram (`cosmoforce.end.removed`)."""
        team = self.ships[seat].team
        ships = self.ships.items()
        return tuple(
            [(n, each.name) for n, each in ships if each.team != team and not each.eliminated]
        )

    def survivors(self) -> list[int]:
        return [seat for seat, ship in self.ships.items() if not ship.eliminated]

    def check_elimination(self, seat: int) -> None:
        ship = self.ships[seat]
        if not ship.working:  # Armor too, from its first mark: `cosmoforce.end.armor`
            self.eliminate(seat, "cosmoforce.end.systems", "has every system damaged")
        elif not ship.crew:
            self.eliminate(seat, "cosmoforce.end.crew", "has no living crew")

    def eliminate(self, seat: int, rule: str, cause: str) -> None:
        """Drops what the ship still owes, and its turn (`cosmoforce.turn.eliminated`)."""
        ship = self.ships[seat]
        self.ships[seat] = replace(ship, eliminated=True, damage_owed=0, harm_owed=0)
        self.fallen += (seat,)
        if seat == self.active:
            self.actions_left = 0
        if seat in (self.active, self.rammed):
            self.rammed = None
        if self.listener:
            cue = Cue("blast", ship_id(seat), style="explosion", text="Eliminated")
            self.log(rule, f"{ship.name} {cause}, and is eliminated.", seat, cue=cue)


def ship_id(seat: int) -> str:
    """The id of a ship's node in the scene."""
    return f"ship-{seat}"


def slot_id(seat: int, slot: int) -> str:
    """The id of the node of one of a ship's systems."""
    return f"ship-{seat}-slot-{slot}"
