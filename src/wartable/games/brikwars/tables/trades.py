"""The shape of `trades.toml`: Mechanix, Medix and Technix (§ 7.2.6 to § 7.2.8)."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, Row, check_dice

Sides = Annotated[int, Meta(ge=2, le=20)]


class RepairTable(Table, frozen=True):
    tools: Annotated[int, Meta(ge=1, le=4)]
    bonus: Count


class SalvageTable(Table, frozen=True):
    needs: Count
    seconds: Count
    parts: Count


class SalvageResultTable(Table, frozen=True):
    speed: Inches


class RecoveryVehicleTable(Table, frozen=True):
    cp: Count
    mp: Inches
    spares: Count


class RecoveryBayTable(Table, frozen=True):
    cp: Count
    spares: Count
    starts_with: Count
    die: Sides


class MedikalTable(Table, frozen=True):
    die: Sides
    needs: Count
    turns: Count
    medikit: Row


class SickBayTable(Table, frozen=True):
    cp: Count
    bed: Count


class TechnikalTable(Table, frozen=True):
    spraycan: Row


class PiledBrixTable(Table, frozen=True):
    armor: Dice
    welded: Dice

    def __post_init__(self) -> None:
        check_dice(self.armor, self.welded)


class PrefabTable(Table, frozen=True):
    share: Annotated[float, Meta(ge=0, le=1)]
    blok: Count
