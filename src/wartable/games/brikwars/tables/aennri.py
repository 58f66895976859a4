"""The shape of `aennri.toml`: § 9.4."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import (
    Adjustment,
    Count,
    Dice,
    Inches,
    TekLevel,
    TroopRow,
    check_dice,
)


class TroopsTable(Table, frozen=True):
    armor: Adjustment
    skill: Adjustment
    modern: TekLevel
    close_bonus: Adjustment


class ArmyTable(Table, frozen=True):
    ratio: Annotated[int, Meta(ge=1, le=10)]
    size: Annotated[int, Meta(ge=0, le=5)]
    armed: Count
    medieval: TekLevel


class StealthTable(Table, frozen=True):
    arc: Annotated[float, Meta(ge=1, le=180)]
    distance: Inches


class HiddenBaseTable(Table, frozen=True):
    bridge_armor: Dice

    def __post_init__(self) -> None:
        check_dice(self.bridge_armor or "none")


class HidingPlaceTable(Table, frozen=True):
    cp: Count
    armor: Dice

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class TrapPriceTable(Table, frozen=True):
    mechanical: Count
    powered: Count
    computer: Count
    pit: Count
    armor: Dice
    skill: Dice

    def __post_init__(self) -> None:
        check_dice(self.armor or "none", self.skill or "none")


class TrapTriggerTable(Table, frozen=True):
    line: Annotated[int, Meta(ge=1, le=24)]
    disc: Annotated[float, Meta(ge=0.5, le=12)]
    apart: Inches
    roll: Count


class TrapRepairTable(Table, frozen=True):
    whole: Count
    half: Count


class TrapBuildTable(Table, frozen=True):
    roll: Count
    part: Count
    rig: Count


class AennriTable(Table, frozen=True):
    troops: TroopsTable
    army: ArmyTable
    stealth: StealthTable
    hidden_base: HiddenBaseTable
    hiding_place: HidingPlaceTable
    siege_visible: Inches
    trap_price: TrapPriceTable
    trap_trigger: TrapTriggerTable
    stealth_computer: Count
    tinker: TroopRow
    trap_repair: TrapRepairTable
    trap_build: TrapBuildTable
