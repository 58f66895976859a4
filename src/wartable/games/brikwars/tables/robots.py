"""The shape of `robots.toml`: Supplement RV."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, TekLevel, check_dice
from wartable.games.brikwars.tables.bases import BrainTable, SampleProgramTable, SpeechTable
from wartable.games.brikwars.tables.kerpow import NumbTable

Divisor = Annotated[int, Meta(ge=1, le=10_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Rate = Annotated[float, Meta(ge=0, le=100)]


class LimitRow(Table, frozen=True):
    size: Annotated[int, Meta(ge=0, le=10_000)]
    armor: Dice
    power: Annotated[int, Meta(ge=0, le=1000)] = 1000
    one_piece: bool = False

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class EngineTable(Table, frozen=True):
    muscle_until: TekLevel
    dots: dict[str, Rate]
    """Of Size, for each point of Power squared."""


class PropulsionRow(Table, frozen=True):
    cp_per_power: Rate
    capacity: Rate
    turns_to_top: Divisor
    cp: Count = 0
    armor_less: Count = 0
    armor_over: Divisor = 1
    by_height: bool = False
    least: Divisor = 1
    pivots: bool = False


class GalleyTable(Table, frozen=True):
    cp: Count
    power: Count
    armor: Dice

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class JetsTable(Table, frozen=True):
    cp: Count
    share: Share


class SupportTable(Table, frozen=True):
    climbing: Annotated[float, Meta(ge=0.01, le=1)]


class JumpTable(Table, frozen=True):
    mode: Annotated[Literal["simple", "vectors"], Meta(title="Robots' jumps")]
    gravity: Annotated[float, Meta(ge=1, le=100)]


class LimpingTable(Table, frozen=True):
    dragging: Share
    one_limb: Share
    limp_leg: Inches
    hop_ur: Count


class FallTable(Table, frozen=True):
    rising: Share


class LimbTable(Table, frozen=True):
    one_axis: Count
    flexible: Count
    dots: Divisor
    brix: Divisor
    power: Count


class ExtremityTable(Table, frozen=True):
    foot: Count
    hand: Count
    hand_mp: Inches


class PlatingTable(Table, frozen=True):
    cp: Count
    armor: Divisor


class StrikeTable(Table, frozen=True):
    ur: Count
    damage: Dice

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class RobotTable(Table, frozen=True):
    size: Divisor
    armor: Divisor
    torso_cost: Divisor
    mass: Divisor
    move: Divisor
    wheel_height: Divisor
    transform: Inches
    limits: dict[str, LimitRow]
    engine_size: EngineTable
    propulsion_tables: dict[str, PropulsionRow]
    galley: GalleyTable
    jump_jets: JetsTable
    support: SupportTable
    jump: JumpTable
    limping: LimpingTable
    fall: FallTable
    limb_cost: LimbTable
    hands_and_feet: ExtremityTable
    reinforcement: PlatingTable
    strike: StrikeTable
    limb_upgrade: Count
    limb_numb: NumbTable
    limb_explodes: Dice
    brain: BrainTable
    sample_program: SampleProgramTable
    spoken_order: SpeechTable
