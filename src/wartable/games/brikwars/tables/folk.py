"""The shape of `folk.toml`: § 8.1 and 8.4."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Inches, TroopRow
from wartable.games.brikwars.tables.infantry import Player


class CultureRow(Table, frozen=True):
    close_bonus: Adjustment = 0
    power: Count = 0


class CivilianTable(Table, frozen=True):
    present: Annotated[int, Meta(ge=0, le=24, title="Civilians added to the scenario's own")]
    paying: Annotated[Literal["free-scenery", "all-bought"], Meta(title="Neutral civilians")]
    control: Annotated[Player, Meta(title="Player who runs the neutral civilians (0: shared)")]
    normal: TroopRow
    abnormal: TroopRow
    belligerent: TroopRow
    community: Inches
    cultures: Annotated[tuple[CultureRow, ...], Meta(min_length=1, max_length=8)]


class MountTable(Table, frozen=True):
    mass: Annotated[int, Meta(ge=1, le=20)]


class AnimalTable(Table, frozen=True):
    riding_horse: TroopRow
    draft_horse: TroopRow
    mount: MountTable


class IrregularTable(Table, frozen=True):
    conehead: TroopRow
    blokhead: TroopRow
    enormous_head: TroopRow
    large_stumpy: TroopRow
    teknik_giant: TroopRow
    off_brand: TroopRow
    green_thing: TroopRow
    green_takeover: Count
    green_body: Inches
