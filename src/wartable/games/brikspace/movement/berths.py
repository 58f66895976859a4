"""Putting a craft down so that it touches a ship."""

from collections.abc import Iterator

from msgspec.structs import replace

from wartable.engine import Berth, Heading
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.state import Battle
from wartable.tabletop import Circle, Region, ahead


def berth(battle: Battle, seat: int, ship: Craft, radius: float, *, apart: bool = False) -> Berth:
    """On the table and clear of enemies, wrecks and obstacles; if `apart`, of friends too."""
    near = [battle.craft[each] for each in battle.near(ship.id, 2 * radius)]
    side = battle.sides[seat]
    bases = [Circle(each.at, each.radius) for each in near if apart or each.side != side]
    inside = (battle.table,) if battle.rules.table.leaving == "lost" else ()
    region = Region(inside, (*battle.obstacles, *bases))
    return Berth(ship.at, ship.radius + radius, radius, region)


def free_side(room: Berth, wanted: float) -> float | None:
    """The heading nearest to `wanted`, to a degree, at which there is room."""
    for side in _outwards(wanted):
        if room.region.admits(ahead(room.origin, side, room.reach), room.radius):
            return side
    return None


def _outwards(wanted: float) -> Iterator[float]:
    yield wanted
    whole = round(wanted)
    for turn in range(181):
        yield float((whole + turn) % 360)
        yield float((whole - turn) % 360)


def berth_heading(
    battle: Battle, seat: int, ship: Craft, radius: float, rule: str
) -> Heading | None:
    """The key `side`, which starts at the bow; None if there is no room on any side."""
    room = berth(battle, seat, ship, radius)
    side = free_side(room, ship.facing)
    return None if side is None else Heading("side", "Side of the ship", rule, side, berth=room)


def place_beside(ship: Craft, craft: Craft, side: float, **changes: object) -> Craft:
    at = ahead(ship.at, side, ship.radius + craft.radius)
    return replace(craft, at=at, facing=ship.facing, **changes)
