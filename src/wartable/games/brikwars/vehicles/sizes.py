"""What a chassis of some type and area comes to (Tables 4.1 to 4.8)."""

import math
from functools import lru_cache

from msgspec import Struct

from wartable.games.brikwars.designs import Chassis
from wartable.games.brikwars.performance import ONE_PIECE
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.vehicles import ChassisRow, SizeRow

SIZE_NAMES = ("One-Piece", "Small", "Medium", "Large", "Huge", "Enormous")
CHASSIS_NAMES: dict[Chassis, str] = {
    "ground": "Ground Vehicle",
    "treaded": "Treaded Vehicle",
    "boat": "Boat",
    "submarine": "Submarine",
    "train": "Train",
    "flyer": "Flyer",
    "hover": "Hover Flyer",
}
CHASSIS_RULES: dict[Chassis, str] = {
    "ground": "brikwars.vehicle.ground",
    "treaded": "brikwars.vehicle.treaded",
    "boat": "brikwars.boat.chassis",
    "submarine": "brikwars.boat.chassis",
    "train": "brikwars.boat.chassis",
    "flyer": "brikwars.flyer.chassis",
    "hover": "brikwars.flyer.hover",
}
LAND, AIR = ("ground", "treaded"), ("flyer", "hover")


class SizeClass(Struct, frozen=True):
    size: int
    """From ONE_PIECE to ENORMOUS."""
    class_number: int
    speed: float
    power: int
    """What it offers to weapons."""
    rated_power: int
    """For prices, towing and passenger groups."""
    capacity: float
    quickness: float
    armor: Rating
    tl: int
    cp: int


def size_rows(rules: Rules, chassis: Chassis) -> tuple[SizeRow, ...]:
    """`brikwars.vehicle.land-table`, `brikwars.boat.table` or `brikwars.flyer.table`.

    Ground Vehicles share the first (`brikwars.vehicle.ground-table-missing`), which alone has a
    sixth row (`brikwars.vehicle.enormous`).
    """
    if chassis in LAND:
        return (*rules.vehicle.land_table.values(), rules.vehicle.enormous)
    return tuple((rules.flyer if chassis in AIR else rules.boat).table.values())


@lru_cache(maxsize=1024)
def size_class(rules: Rules, chassis: Chassis, area: int) -> SizeClass:
    """`brikwars.vehicle.area`. What is too large for its table gets the last row."""
    rows, kind = size_rows(rules, chassis), _chassis_row(rules, chassis)
    size = next((n for n, row in enumerate(rows) if area <= row.area), len(rows) - 1)
    row, boat, diving = rows[size], rules.boat, chassis == "submarine"
    rated, capacity = row.power, capacity_of(rules, chassis, row.power)
    cp = kind.class_cp * row.class_number + math.ceil(area / kind.dots_a_cp)
    if size == ONE_PIECE:
        cp = kind.one_piece_cp
    if size == ONE_PIECE and kind is boat.chassis:  # `brikwars.boat.one-piece`
        rated = max(rated, boat.one_piece.power)
        capacity = boat.one_piece.submarine_capacity if diving else boat.one_piece.capacity
    figures = row.class_number, row.speed, row.power, rated, capacity
    return SizeClass(size, *figures, 1 / kind.turns_to_top_speed, rating(row.armor), row.tl, cp)


def capacity_of(rules: Rules, chassis: Chassis, power: int) -> float:
    """The inches of Cargo Capacity that some Power gives."""
    usual, diving = _chassis_row(rules, chassis).capacity, rules.boat.chassis.submarine_capacity
    return math.floor(power * (diving if chassis == "submarine" else usual))


def _chassis_row(rules: Rules, chassis: Chassis) -> ChassisRow:
    """A Boat's is as `brikwars.boat.misprints` corrects it."""
    return {
        "ground": rules.vehicle.ground,
        "treaded": rules.vehicle.treaded,
        "flyer": rules.flyer.chassis,
        "hover": rules.flyer.hover,
    }.get(chassis, rules.boat.chassis)
