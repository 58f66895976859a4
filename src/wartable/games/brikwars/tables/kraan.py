"""The shape of `kraan.toml`: § 9.6."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, TroopRow, check_dice

_Size = Annotated[int, Meta(ge=1, le=50)]


class DarkLordRow(TroopRow, frozen=True):
    die_cp: Count = 0


class HeadHuggerRow(TroopRow, frozen=True):
    leap: Inches = 0


class LightningTable(Table, frozen=True):
    range: Inches
    ur: Count


class ImplantTable(LightningTable, frozen=True):
    power: Count


class DrillTable(Table, frozen=True):
    least: _Size
    most: _Size
    together: Inches

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("`least` cannot be more than `most`")


class KraanTable(Table, frozen=True):
    dark_lord: DarkLordRow
    several_lords: Dice
    contempt: Count
    lightning: LightningTable
    headhugger: HeadHuggerRow
    implant: ImplantTable
    detonate: Dice
    squads: DrillTable
    no_allies: Annotated[bool, Meta(title="Kraan has no allies")]

    def __post_init__(self) -> None:
        check_dice(self.several_lords or "none", self.detonate or "none")
