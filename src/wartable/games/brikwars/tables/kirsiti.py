"""The shape of `kirsiti.toml`: § 9.5."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Dice, Inches, TroopRow, check_dice


class MedikTable(Table, frozen=True):
    cp: Count
    bonus: Count


class FarceModeTable(Table, frozen=True):
    powers: Annotated[Literal["fixed", "sp"], Meta(title="The Farce, when SP are in use")]
    aspect: Count
    know: Count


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


class QuestTable(Table, frozen=True):
    goal: Annotated[Literal["none", "defeat", "retrieve"], Meta(title="Kirsiti mission")]
    target: Annotated[str, Meta(max_length=200, title="Whom or what the Kirsiti mission is for")]
    knights: Count


class KirsitiTable(Table, frozen=True):
    medik: MedikTable
    knight: TroopRow
    farce_mode: FarceModeTable
    sense: Inches
    ricochet: RicochetTable
    defense_fatigue: Adjustment
    feat: LudicrousTable
    saber_cuts: Inches
    telekinesis: TelekinesisTable
    mission: QuestTable
