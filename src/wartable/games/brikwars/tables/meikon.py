"""The shape of `meikon.toml`: § 9.3."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Inches, Points, TekLevel, TroopRow


class FacilitiesTable(Table, frozen=True):
    cp: Points
    mp: Inches


class RepairTable(Table, frozen=True):
    each: Adjustment
    bonus: Adjustment
    adding: Count


class AidTable(Table, frozen=True):
    needs: Count
    own: Adjustment


class MeikonTable(Table, frozen=True):
    base_weapons: TekLevel
    mobile_facilities: FacilitiesTable
    special_mission: Annotated[bool, Meta(title="Meikon ignores Troop Ratios")]
    commando: TroopRow
    survival_knife: Inches
    scrambler: Count
    commando_repair: RepairTable
    commando_aid: AidTable
