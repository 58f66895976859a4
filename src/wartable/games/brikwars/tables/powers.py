"""The shape of `powers.toml`: supplement SP."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.games.brikwars.rows import Count, Dice, Row, WeaponRow, check_dice
from wartable.games.brikwars.tables.marvels import MarvelsTable

Grade = Literal["unlimited", "major", "minor", "indexed", "single"]
Price = Annotated[int, Meta(ge=1, le=100)]
Name = Annotated[str, Meta(max_length=60)]


class RegaliaRow(Row, frozen=True, kw_only=True):
    sp: Dice
    grade: Grade

    def __post_init__(self) -> None:
        check_dice(self.sp or "none")


class PowersTable(MarvelsTable, frozen=True):
    enabled: Annotated[bool, Meta(title="Supernatural powers")]
    rating: Price
    price: dict[str, Price]
    aspect_scope: dict[str, Price]
    listed_abilities: Annotated[int, Meta(ge=1, le=20, title="Abilities on an Indexed list")]
    limitation_discount: dict[str, Count]
    range: Count
    obstacle: Count
    area: Count
    duration: Annotated[Literal["pips", "rolled"], Meta(title="How Duration is counted")]
    damage: dict[str, Price]
    protect_heal: dict[str, Price]
    flexibility: Count
    equipment_table: dict[str, RegaliaRow]
    wands: dict[str, WeaponRow]
    cape_colors: dict[str, Annotated[tuple[Name, ...], Meta(min_length=1, max_length=10)]]
