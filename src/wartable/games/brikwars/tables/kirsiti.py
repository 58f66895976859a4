"""The shape of `kirsiti.toml`: § 9.5."""

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Dice, Inches, TroopRow, check_dice


class MedikTable(Table, frozen=True):
    cp: Count
    bonus: Count


class RicochetTable(Table, frozen=True):
    skill: Dice
    times: Count

    def __post_init__(self) -> None:
        check_dice(self.skill or "none")


class LudicrousTable(Table, frozen=True):
    leap: Inches


class TelekinesisTable(Table, frozen=True):
    range: Inches
    weightless: Count
    most: Count
    skill: Dice

    def __post_init__(self) -> None:
        check_dice(self.skill or "none")


class KirsitiTable(Table, frozen=True):
    medik: MedikTable
    knight: TroopRow
    sense: Inches
    ricochet: RicochetTable
    defense_fatigue: Adjustment
    feat: LudicrousTable
    saber_cuts: Inches
    telekinesis: TelekinesisTable
