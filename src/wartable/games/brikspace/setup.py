"""The battlefield before its first turn: table, zones, obstacles and fleets."""

from itertools import combinations

import msgspec
from msgspec.structs import replace

from wartable.engine import BadInput, Setup
from wartable.engine.names import counted
from wartable.forces import Force
from wartable.games.brikspace.deployment import deployment_region, formation
from wartable.games.brikspace.fleet.catalogue import ADMIRALTY
from wartable.games.brikspace.fleet.muster import commission
from wartable.games.brikspace.interiors.fitting import fit_out
from wartable.games.brikspace.opening import Station, read_start
from wartable.games.brikspace.state import Battle
from wartable.games.brikspace.tables import Rules
from wartable.tabletop import Circle, Polygon, Rectangle, Region, Zone, ahead, along
from wartable.tabletop.measuring import PLACES, rounded
from wartable.titles.mapmaker import corners_of


def sides_of(rules: Rules, seats: int) -> tuple[int, ...]:
    sides, rule = rules.setup.players.teams or tuple(range(seats)), "[brikspace.setup.players]"
    if len(sides) != seats:
        numbers = counted(len(sides), "team number")
        raise BadInput(f"There are {numbers} for {seats} players: give one each, or none. {rule}")
    if len(set(sides)) < 2:
        raise BadInput(f"A battle needs at least two sides. {rule}")
    return sides


def table_for(rules: Rules, seats: int) -> Rectangle:
    """`brikspace.table.size`."""
    size = rules.table.size.two if seats == 2 else rules.table.size.more
    return Rectangle(0.0, 0.0, float(size.width), float(size.height))


def usual_zones(rules: Rules, table: Rectangle, seats: int) -> tuple[Zone, ...]:
    """`brikspace.setup.zones`."""
    zones, width, height = rules.setup.zones, table.right, table.bottom
    if seats == 2 and width >= height:
        return replace(table, right=zones.depth), replace(table, left=width - zones.depth)
    if seats == 2:
        return replace(table, bottom=zones.depth), replace(table, top=height - zones.depth)
    centres = (
        ahead((width / 2, height / 2), 180 + 360 * seat / seats, zones.distance)
        for seat in range(seats)
    )
    return tuple(Circle(rounded(centre), zones.radius) for centre in centres)


def lay_out(battle: Battle, setup: Setup) -> None:
    """Add the scenario's terrain and every fleet to an empty table."""
    start, seats = read_start(setup, battle.table), len(setup.seats)
    if start.first is not None:
        battle.order = (*range(start.first, seats), *range(start.first))
    battle.obstacles = start.obstacles  # `brikspace.table.obstacles`
    battle.zones = start.zones or usual_zones(battle.rules, battle.table, seats)
    fleets = [_muster(battle, seat, setup.seats[seat].force) for seat in range(seats)]
    fit_out(battle, setup, fleets, start.decks)
    for seat, stations in enumerate(start.fleets):
        if stations:
            _station(battle, seat, stations)
    deploying = sorted({ship.controller for ship in battle.reserve.values()})
    for a, b in combinations(deploying, 2):
        if _overlap(battle.zones[a], battle.zones[b]):
            names = f"{battle.names[a]} and {battle.names[b]}"
            raise BadInput(f"The zones of {names} run into each other. [brikspace.setup.zones]")
    for seat in deploying:
        battle.reserve |= formation(battle, seat, deployment_region(battle, seat))


def _muster(battle: Battle, seat: int, data: object) -> Force:
    try:
        force = msgspec.convert(data, Force)
    except msgspec.ValidationError as error:
        raise BadInput(f"{battle.names[seat]} has no fleet that can be read: {error}.") from None
    for problem in ADMIRALTY.check(force, battle.rules).problems:
        raise BadInput(f"{battle.names[seat]} is not legal: {problem.message} [{problem.rule}]")
    for unit in force.units:
        for _ in range(unit.count):
            ship = commission(battle, seat, unit)
            battle.reserve[ship.id] = ship
    return force


def _station(battle: Battle, seat: int, stations: tuple[Station, ...]) -> None:
    ships = [ship for ship in battle.reserve.values() if ship.controller == seat]
    if len(ships) != len(stations):
        places = f"places {counted(len(stations), 'ship')} for {battle.names[seat]}"
        raise BadInput(f"The scenario {places}, whose fleet has {len(ships)}.")
    for ship, station in zip(ships, stations, strict=True):
        bases = (Circle(each.at, each.radius) for each in battle.craft.values())
        region = Region((battle.table,), (*battle.obstacles, *bases))
        if fault := region.fault(station.at, ship.radius):
            raise BadInput(f"{ship.name} cannot start at {list(station.at)}, as {fault}.")
        del battle.reserve[ship.id]
        facing = round(station.facing % 360, PLACES) % 360
        battle.put(replace(ship, at=station.at, facing=facing, velocity=station.velocity))


def _overlap(a: Zone, b: Zone) -> bool:
    """Zones that only share a border do not."""
    if isinstance(a, Circle):
        return (b if isinstance(b, Circle) else Polygon(corners_of(b))).overlaps(a.centre, a.radius)
    if isinstance(b, Circle):
        return _overlap(b, a)
    one, other = Polygon(corners_of(a)), Polygon(corners_of(b))
    # Unless an edge of one enters the other, they are either apart or the very same.
    return (
        any(one.blocks(*edge) for edge in other.edges())
        or any(other.blocks(*edge) for edge in one.edges())
        or all(one.holds(along(*edge, 0.5)) for edge in other.edges())
    )
