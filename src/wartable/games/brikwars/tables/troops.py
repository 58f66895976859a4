"""The shape of `troops.toml`: chapter 7."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, Points, TroopRow, check_ratio
from wartable.games.brikwars.tables import hiding, trades

Gain = Annotated[int, Meta(ge=1, le=20)]
RatioText = Annotated[str, Meta(max_length=40)]


class ImproveTable(Table, frozen=True):
    points: Gain
    power: Count


class DisimproveTable(Table, frozen=True):
    points: Gain
    close_bonus: Annotated[int, Meta(ge=-20, le=0)]


class TimmyTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Timmys")]
    cp: Count


class GymnasticsTable(Table, frozen=True):
    leap: Count


class TroopTable(Table, frozen=True):
    amazon: TroopRow
    scout: TroopRow
    synthetik: TroopRow
    laborer: TroopRow
    pilot: TroopRow
    mechanik: TroopRow
    medik: TroopRow
    technik: TroopRow
    kamikaze: TroopRow
    ninja: TroopRow
    hero: TroopRow
    champion: TroopRow
    timmy: TimmyTable
    ninja_armor: Dice
    ninja_bail_out: Inches
    improve: ImproveTable
    disimprove: DisimproveTable
    powerless: Count
    minimum_cost: Annotated[int, Meta(ge=1, le=100)]
    add_specialty: dict[str, Points]


class DesignedTable(Table, frozen=True):
    plain: Annotated[RatioText, Meta(title="Ratio of a designed type")]
    one_feat: Annotated[RatioText, Meta(title="Ratio of a designed type with one feat")]
    more_feats: Annotated[RatioText, Meta(title="Ratio of a designed type with more feats")]

    def __post_init__(self) -> None:
        check_ratio(self.plain, self.one_feat, self.more_feats)


class RatioTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Troop Ratios")]
    designed: DesignedTable


class FeatPriceTable(Table, frozen=True):
    cp: Count
    least: Count


class GrabTable(Table, frozen=True):
    reach: Inches
    stories: Count


class LeapTable(Table, frozen=True):
    across: Inches
    stories: Count


class ShiftTable(Table, frozen=True):
    across: Inches
    slides: Inches


class FeatTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Stupendous Feats")]
    scale: Annotated[Literal["serious", "action-movie", "superhuman"], Meta(title="Scale of feats")]
    strength: Count
    inspire: Inches
    grab_vehicle: GrabTable
    leap: LeapTable
    move_terrain: ShiftTable
    price: FeatPriceTable


class SpecialtyTable(Table, frozen=True):
    targeting: Inches
    tag_bonus: Dice
    kamikaze_bomb: Dice
    spider_gymnastics: GymnasticsTable
    stealth: hiding.StealthTable
    backstab: hiding.BackstabTable
    repair: trades.RepairTable
    salvage: trades.SalvageTable
    salvage_result: trades.SalvageResultTable
    recovery_vehicle: trades.RecoveryVehicleTable
    recovery_bay: trades.RecoveryBayTable
    medikal: trades.MedikalTable
    sickbay: trades.SickBayTable
    technikal: trades.TechnikalTable
    piled_brix: trades.PiledBrixTable
    prefab: trades.PrefabTable
