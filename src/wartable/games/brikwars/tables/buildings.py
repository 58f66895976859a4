"""The shape of `buildings.toml`: chapter 5."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, TekLevel, check_dice

Span = Annotated[float, Meta(ge=1, le=100)]


class ClassRow(Table, frozen=True):
    armor: Dice
    times: Count
    tl: TekLevel
    power: Count

    def __post_init__(self) -> None:
        check_dice(self.armor)


class WallCostTable(Table, frozen=True):
    cp: Count
    length: Span
    height: Span


class UndergroundTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Underground stories")]
    times: Count


class StrengthenTable(Table, frozen=True):
    door: Count
    wall: Count
    length: Span


class BuildingTable(Table, frozen=True):
    armor_table: Annotated[tuple[ClassRow, ...], Meta(min_length=5, max_length=5)]
    wall_cost: WallCostTable
    story_cost: Count
    underground: UndergroundTable
    fittings: Count
    strengthen: StrengthenTable
    access: Annotated[float, Meta(ge=2.25, le=100)]
    collapse: Annotated[float, Meta(ge=0, le=1)]
