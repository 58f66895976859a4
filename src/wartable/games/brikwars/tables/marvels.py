"""The shape of `marvels.toml`: the figures of § SP.2.7 to SP.2.13."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, TekLevel, check_dice


class CreateTable(Table, frozen=True):
    tl: TekLevel
    armor: Dice

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class DangerTable(Table, frozen=True):
    strangers: Count
    friends: Count
    itself: Count
    death: Count
    sure: Count


class ResistTable(Table, frozen=True):
    other: Count
    own: Annotated[int, Meta(ge=1, le=100)]


class MarvelsTable(Table, frozen=True):
    create: CreateTable
    uncreate: Annotated[bool, Meta(title="Divine authority: natural matter can be uncreated")]
    disbelieve: Count
    influence_danger: DangerTable
    influence_resist: ResistTable
    lend: Annotated[int, Meta(ge=1, le=100)]
