"""The shape of `campaign.toml`: chapter 10."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import MOST_FEATS, Adjustment, Count

Resolution = Literal["hand", "computer", "quick"]
_Positive = Annotated[int, Meta(ge=1, le=1000)]
_Rounds = Annotated[int, Meta(ge=1, le=50)]
_Team = Annotated[int, Meta(ge=1, le=8)]


class ConvertTable(Table, frozen=True):
    d6: _Positive
    d10: _Positive


class FeatTable(Table, frozen=True):
    roll: _Positive
    most: Annotated[int, Meta(ge=0, le=MOST_FEATS)]


class AbilityTable(Table, frozen=True):
    base: Count
    most_cp: Count


class RaidTable(Table, frozen=True):
    links: Annotated[int, Meta(ge=1, le=100)]
    gain: Count
    factory: Count
    loss: Count


class BattleTable(Table, frozen=True):
    table: Annotated[int, Meta(ge=48, le=96)]
    zone: Annotated[int, Meta(ge=12, le=14)]
    rounds: _Rounds
    raid_rounds: _Rounds


class TreatiesTable(Table, frozen=True):
    teams: Annotated[
        tuple[_Team, ...], Meta(max_length=8, title="Campaign teams: a number for each player")
    ]
    longest: _Rounds
    penalty: Count


class VictoryTable(Table, frozen=True):
    rounds: Annotated[_Rounds, Meta(title="Rounds in a campaign")]
    home: Count
    core: Count
    frontier: Count
    colony: Count


class QuickResultTable(Table, frozen=True):
    character: Adjustment
    most_characters: Count
    object: Adjustment
    fortified: Adjustment
    home: Adjustment
    neutral: Adjustment
    rout: _Positive


class QuickAftermathTable(Table, frozen=True):
    won: Count
    lost: Count
    routed: Count
    crates: Count


class CampaignTable(Table, frozen=True):
    equal_budget: Annotated[int, Meta(ge=100, le=1000, title="CP for each side of a battle")]
    linked_battles: Annotated[bool, Meta(title="A chain of battles, with no map")]
    resolve_mode: Annotated[Resolution, Meta(title="The usual way to settle a battle")]
    events: Annotated[bool, Meta(title="Campaign events")]
    dice_pool: Annotated[int, Meta(ge=10, le=10_000)]
    convert: ConvertTable
    gain_feat: FeatTable
    gain_ability: AbilityTable
    raid: RaidTable
    neutrals: Annotated[int, Meta(ge=1, le=5)]
    battle: BattleTable
    treaties: TreatiesTable
    victory: VictoryTable
    quick_result: QuickResultTable
    quick_aftermath: QuickAftermathTable
