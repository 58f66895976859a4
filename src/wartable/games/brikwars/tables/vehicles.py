"""The shape of `vehicles.toml`: § 4.1."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Dice, Inches, TekLevel, check_dice

Area = Annotated[int, Meta(ge=1, le=10_000)]
Divisor = Annotated[int, Meta(ge=1, le=100)]
Factor = Annotated[float, Meta(ge=0, le=10)]


class SizeRow(Table, frozen=True):
    class_number: Divisor
    area: Area
    """The largest, in dots."""
    speed: Inches
    power: Count
    armor: Dice
    tl: TekLevel

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class ChassisRow(Table, frozen=True):
    """It costs `class_cp` for each point of Class Number, and 1 CP for each `dots_a_cp`."""

    one_piece_cp: Count
    class_cp: Count
    dots_a_cp: Divisor
    turns_to_top_speed: Divisor
    capacity: Factor
    """Inches for each point of Power."""


class WeaponLimit(Table, frozen=True):
    most: Count
    mk: Count


class ModificationRow(Table, frozen=True):
    """Each figure multiplies that of the same name, but for `piloting`, `armor_dice` and `mp`."""

    speed: Factor = 1
    acceleration: Factor = 1
    turn_rate: Factor = 1
    hauling: Factor = 1
    rough: Factor = 1
    piloting: Adjustment = 0
    armor_dice: Annotated[int, Meta(ge=-5, le=5)] = 0
    mp: Inches = 0


class ImprovementsTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Vehicle Performance Modifications")]
    kinds: dict[str, ModificationRow]


class PreviouslyOwnedTable(Table, frozen=True):
    damage: Factor
    fails: Count


class VehicleTable(Table, frozen=True):
    land_table: dict[str, SizeRow]
    enormous: SizeRow
    ground: ChassisRow
    treaded: ChassisRow
    minimum_cost: Count
    unpowered: Factor
    weapon_length: Factor
    one_piece_weapons: WeaponLimit
    places: Divisor
    minimum_speed: Inches
    improvements: ImprovementsTable
    previously_owned: PreviouslyOwnedTable


class OnePieceBoat(Table, frozen=True):
    power: Count
    """What prices, towing and passenger groups count it as having."""
    capacity: Inches
    submarine_capacity: Inches


class BoatChassis(ChassisRow, frozen=True):
    submarine_capacity: Factor


class BoatTable(Table, frozen=True):
    table: dict[str, SizeRow]
    chassis: BoatChassis
    one_piece: OnePieceBoat


class TakeOffTable(Table, frozen=True):
    length: Inches
    taxi: Inches


class ArresterTable(Table, frozen=True):
    cp: Count
    length: Factor


class AltitudeTable(Table, frozen=True):
    tracked: Annotated[bool, Meta(title="Track the altitude of flyers")]
    climb: Inches


class FlyerTable(Table, frozen=True):
    altitude: AltitudeTable
    glider: Inches
    take_off: TakeOffTable
    arrester: ArresterTable
    emergency_landing: Count
    table: dict[str, SizeRow]
    chassis: ChassisRow
    hover: ChassisRow
    weapon_limit: WeaponLimit
    minimum_speed: Inches
