"""The shape of `command.toml`: § 7.3."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Inches, TekLevel

Organization = Literal["marauders", "squads", "battalions"]
Members = Annotated[int, Meta(ge=1, le=20)]


class SizeTable(Table, frozen=True):
    least: Members
    most: Members

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("a squad's `least` size cannot be more than its `most`")


class LowTekTable(Table, frozen=True):
    radios: TekLevel
    division: Members
    post: Annotated[int, Meta(ge=1, le=100)]


class SquadTable(Table, frozen=True):
    size: SizeTable
    together: Inches
    low_tek: LowTekTable


class CommandTable(Table, frozen=True):
    mode: Annotated[Organization, Meta(title="How armies are organized")]
    orders: Inches
