"""The shape of `siege.toml`: chapter 6."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, Row, check_dice


class SiegeRow(Row, frozen=True):
    ur: Count = 0
    power: Count = 0
    size: Count = 0
    """Dots of length; for an explosive, Brix; for equipment, dots of area."""
    damage: Dice = ""
    load: Count = 0
    """Of a Mass Driver, in Blox."""

    def __post_init__(self) -> None:
        check_dice(self.damage)


class MountingTable(Table, frozen=True):
    cp: Count
    per_inch: Count


class TurretTable(Table, frozen=True):
    each: Count
    most: Count


class ConversionTable(Table, frozen=True):
    least_mp: Inches


class SiegeTable(Table, frozen=True):
    mounting_cost: MountingTable
    arc: Annotated[float, Meta(ge=1, le=180)]
    turret: TurretTable
    operator: Inches
    guns_table: dict[str, SiegeRow]
    reload: Annotated[bool, Meta(title="Mortars must be reloaded")]
    explosives_table: dict[str, SiegeRow]
    bomb: Inches
    driver_table: dict[str, SiegeRow]
    driver_launch: dict[str, Annotated[int, Meta(ge=0, le=5)]]
    conversion: ConversionTable
    melee_mount: Count
    equipment_table: dict[str, SiegeRow]
