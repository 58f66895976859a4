"""The shape of `pantus.toml`: § 9.8."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, TroopRow, check_dice


class ArmyTable(Table, frozen=True):
    soldiers: Count
    vehicles: Count
    speed: Inches


class StoneRow(TroopRow, frozen=True):
    height: Annotated[int, Meta(ge=1, le=3)] = 2
    stack: Annotated[int, Meta(ge=1, le=20)] = 4


class ShoveTable(Table, frozen=True):
    damage: Dice
    push: Inches

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class ClingTable(Table, frozen=True):
    power: Annotated[int, Meta(ge=0, le=20)]
    drag: Inches


class PantsRow(TroopRow, frozen=True):
    kick: Dice = "1d6"
    ur: Count = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        check_dice(self.kick or "none")


class PantusTable(Table, frozen=True):
    army: ArmyTable
    pants_lord: TroopRow
    stone: StoneRow
    stone_shove: ShoveTable
    stone_cling: ClingTable
    pants: PantsRow
    pants_detonate: Dice
    objective: Annotated[bool, Meta(title="Pantus may fight for one odd, secret goal")]

    def __post_init__(self) -> None:
        check_dice(self.pants_detonate or "none")
