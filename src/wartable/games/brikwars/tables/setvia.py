"""The shape of `setvia.toml`: § 9.2."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import (
    Adjustment,
    Count,
    Dice,
    Inches,
    Points,
    Row,
    TroopRow,
    check_dice,
)


class VolcanicTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="A volcanic world: the ground erupts")]
    armor: Dice
    blast: Dice
    pool: Annotated[float, Meta(ge=0.1, le=12)]

    def __post_init__(self) -> None:
        check_dice(self.armor, self.blast)


class LavaTable(Table, frozen=True):
    flow: Inches
    dice: Annotated[int, Meta(ge=1, le=20)]


class RobotSpeedTable(Table, frozen=True):
    share: Annotated[float, Meta(ge=0, le=1)]


class ComputerRow(Row, frozen=True):
    skill: Dice = "1d6"

    def __post_init__(self) -> None:
        check_dice(self.skill or "none")


class DroidsTable(Table, frozen=True):
    synthetik: Points
    workdroid: Points


class CybernetikRow(TroopRow, frozen=True):
    ability: Points = 4


class RepairTable(Table, frozen=True):
    tools: Annotated[int, Meta(ge=1, le=2)]
    assistants: Annotated[int, Meta(ge=0, le=3)]
    salvage: Adjustment
    reach: Inches


class SurgeryTable(Table, frozen=True):
    head: Count
    arm: Count


class SetviaTable(Table, frozen=True):
    robot_speed: RobotSpeedTable
    robot_computer: ComputerRow
    robot_console: ComputerRow
    droids: DroidsTable
    cybernetik: CybernetikRow
    cybernetik_repair: RepairTable
    cybernetik_surgery: SurgeryTable
    computer: ComputerRow
    cyborg: TroopRow
    volcanic_ground: VolcanicTable
    lava: LavaTable
