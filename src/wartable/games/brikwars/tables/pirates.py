"""The shape of `pirates.toml`: § 8.3."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, TekLevel, TroopRow


class DocRow(TroopRow, frozen=True):
    die: Literal[4, 6, 8, 10, 12, 20] = 6


class FlyersTable(Table, frozen=True):
    tl: TekLevel
    mk: Count


class AntigravTable(Table, frozen=True):
    tl: TekLevel


class PirateTable(Table, frozen=True):
    captain: TroopRow
    first_mate: TroopRow
    matey: TroopRow
    doc: DocRow
    parrot: TroopRow
    monkey: TroopRow
    mate_droid: TroopRow
    close_combat: Adjustment
    mutiny: Annotated[int, Meta(ge=0, le=6)]
    aboard: bool
    flyers: FlyersTable
    antigrav: AntigravTable
