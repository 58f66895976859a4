"""The shape of `mercenaries.toml`: § 8.2."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Inches, TroopRow


class ObjectiveTable(Table, frozen=True):
    area: Inches
    gap: Inches


class UnclearTable(Table, frozen=True):
    stays: Count
    ditches: Count


class TideTable(Table, frozen=True):
    support: Inches
    ditches: Count


class MercTable(Table, frozen=True):
    mercenary: TroopRow
    specialist: TroopRow
    cap: Count
    objective: ObjectiveTable
    progress: Annotated[int, Meta(ge=1, le=100)]
    unclear: UnclearTable
    tide: TideTable
    ditch: Inches
