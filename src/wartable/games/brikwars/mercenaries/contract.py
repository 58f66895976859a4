"""What a battle remembers of each group. It is part of the stable format of a saved game."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from wartable.games.brikwars.missions.records import Edge
from wartable.games.brikwars.pieces import Seat, Spot, Thing, Unit

Task = Literal["", "take", "defend", "destroy", "agreed"]
"""It is empty until the contract is signed. Only the players can judge an `agreed` one."""
Status = Literal["waiting", "hired", "stayed", "ditched"]


class Contract(Struct, frozen=True, omit_defaults=True):
    key: str
    """Its number in the battle."""
    name: str
    seat: Seat
    """Who runs the group."""
    employer: Seat
    members: tuple[str, ...] = ()
    """Its Mercenaries, dead or alive."""
    kit: tuple[str, ...] = ()
    """Their vehicles and mounts."""
    tacops: str = ""
    """Who starts with the radio."""
    task: Task = ""
    at: Spot = (0, 0)
    """The middle of the area, or where the target was last seen."""
    target: str = ""
    target_name: str = ""
    status: Status = "hired"
    edge: Edge = ""
    turns: int = 0
    """How many it has begun on the field."""
    round: int = 0
    """The latest in which its turn began."""
    foes: tuple[str, ...] = ()
    """Those who were in the area when it entered."""
    grudges: tuple[Seat, ...] = ()
    """The armies that have attacked it since it Ditched."""
    truces: tuple[Seat, ...] = ()
    sheltered: bool = False
    units: tuple[tuple[str, Unit], ...] = ()
    things: tuple[tuple[str, Thing], ...] = ()
    """These two are what waits off the table."""
    covert: tuple[str, ...] = ()
    """Those of them that were hiding when they withdrew."""

    @property
    def pieces(self) -> tuple[str, ...]:
        return (*self.members, *self.kit)

    @property
    def reserves(self) -> tuple[tuple[str, Unit | Thing], ...]:
        return (*self.units, *self.things)


def quitters(contracts: Mapping[str, Contract]) -> set[Seat]:
    """The players of hired-out armies that have Ditched altogether. They share in no victory."""
    hired_out = {it.seat for it in contracts.values() if it.seat != it.employer}
    return hired_out - {it.seat for it in contracts.values() if it.status != "ditched"}


def deserters(contracts: Mapping[str, Contract]) -> set[str]:
    """The pieces that count for nobody (`brikwars.merc.ditch`)."""
    return {name for it in contracts.values() if it.status == "ditched" for name in it.pieces}
