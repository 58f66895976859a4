"""The shape of `kerpow.toml`: § 4.3 and § RV.3.3."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Dice, Inches, check_dice


class SmokeTable(Table, frozen=True):
    attacks: Adjustment
    driver: Adjustment


class PanicTable(Table, frozen=True):
    shelter: Count


class EngineTable(Table, frozen=True):
    damage: Dice

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class RepairTable(Table, frozen=True):
    weapon: Count
    damaged_propulsion: Count
    propulsion: Count
    controls: Count
    engine: Count
    other: Count


class NumbTable(Table, frozen=True):
    skill: Adjustment
    inches: Inches


class KerPowTable(Table, frozen=True):
    two_dice: Annotated[bool, Meta(title="Roll 2d10 on the Vehicle Ker-Pow table")]
    subsystem_explosive: Count
    bruised: Adjustment
    demoralized: Adjustment
    inspired: Count
    subsystem_upgrade: Count
    smoke: SmokeTable
    panic: PanicTable
    engine_ejected: EngineTable
    subsystem_table: RepairTable
