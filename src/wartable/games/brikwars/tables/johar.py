"""The shape of `johar.toml`: § 9.1."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, Points, TroopRow, check_dice

Budget = Annotated[int, Meta(ge=1, le=10_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class HeavyLimitTable(Table, frozen=True):
    cp: Budget
    mk: Count
    """The least that is heavy."""


class RaidCycleTable(Table, frozen=True):
    mp: Inches
    safe_drop: Count


class DropShipTable(Table, frozen=True):
    price: Percent
    speed: Inches
    armor: Dice
    hold: Count

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class CraneTable(Table, frozen=True):
    lifts: Count
    reach: Inches


class ManiakTable(Table, frozen=True):
    line: TroopRow
    attacks: Annotated[int, Meta(ge=1, le=10)]
    jumps: Annotated[float, Meta(ge=1, le=10)]
    stories: Count


class BurstTable(Table, frozen=True):
    least: Inches
    blast: Dice

    def __post_init__(self) -> None:
        check_dice(self.blast or "none")


class DizzyTable(Table, frozen=True):
    degrees: Budget
    loses: Count
    regains: Count


class RaidTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Raid the defender's factory")]
    price: Percent
    cp_a_crate: Budget
    most_crates: Annotated[int, Meta(ge=1, le=49)]
    razing: Count


class JoharTable(Table, frozen=True):
    heavy_limit: HeavyLimitTable
    jetboard: Points
    raidcycle: RaidCycleTable
    dropship: DropShipTable
    dropship_crane: CraneTable
    maniak: ManiakTable
    maniak_burst: BurstTable
    maniak_dizzy: DizzyTable
    raid: RaidTable
