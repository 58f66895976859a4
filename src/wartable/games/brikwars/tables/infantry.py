"""The shape of `infantry.toml`: chapters 1 to 3."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import (
    Adjustment,
    ArmorRow,
    ConversionRow,
    Count,
    CustomRow,
    Dice,
    ExplosiveRow,
    FireRow,
    GunRow,
    Inches,
    MaterialRow,
    Row,
    SpearRow,
    TekLevel,
    ThrownRow,
    TroopRow,
    WeaponRow,
    WhipRow,
    check_dice,
)

SEATS = range(2, 9)
MOST_ROUNDS = 200

Side = Annotated[float, Meta(ge=12, le=240)]
Player = Annotated[int, Meta(ge=0, le=SEATS[-1])]
"""Counted from 1, so that 0 is nobody."""
BurnLevel = Annotated[int, Meta(ge=1, le=12)]
Stride = Annotated[float, Meta(ge=1, le=100)]


class SizeTable(Table, frozen=True):
    width: Annotated[Side, Meta(title="Table width")]
    depth: Annotated[Side, Meta(title="Table depth")]


class EdgesTable(Table, frozen=True):
    ambush: Annotated[bool, Meta(title="Ambush: deploy within range")]
    surprise: Annotated[Player, Meta(title="Player with surprise (0: none)")]
    intelligence: Annotated[Player, Meta(title="Player with better intelligence (0: none)")]
    attacker: Annotated[Player, Meta(title="Player who attacks (0: none)")]
    defender: Annotated[Player, Meta(title="Player who defends (0: none)")]


class BudgetTable(Table, frozen=True):
    mode: Annotated[Literal["ignored", "matched", "capped"], Meta(title="Construction Points")]
    limit: Annotated[int, Meta(ge=1, le=100_000, title="CP limit, when capped")]


class SetupTable(Table, frozen=True):
    draft: Annotated[bool, Meta(title="Draft the armies from a shared pool")]
    teklevel: Annotated[TekLevel, Meta(title="TekLevel of an army that names none")]
    table: SizeTable
    scenario_edges: EdgesTable
    budget: BudgetTable
    trooper: TroopRow


class TurnTable(Table, frozen=True):
    phases: Annotated[bool, Meta(title="Movement and Combat phases")]
    simultaneous: Annotated[bool, Meta(title="Alternate one unit at a time")]


class VictoryTable(Table, frozen=True):
    time_limit: Annotated[int, Meta(ge=0, le=MOST_ROUNDS, title="Round limit (0: none)")]


class DiceTable(Table, frozen=True):
    criticals: Annotated[bool, Meta(title="Critical Rolls")]


class SkillTable(Table, frozen=True):
    teklevel: Adjustment
    still_target: Adjustment
    fast_target: Stride
    fast_attacker: Stride
    aim: Adjustment


class SlopesTable(Table, frozen=True):
    gentle: Inches
    steep: Inches
    least_descent: Inches


class JumpTable(Table, frozen=True):
    up: Inches
    across: Inches


class ObstaclesTable(Table, frozen=True):
    hop: Count
    climb: Count
    cost: Inches


class EffortTable(Table, frozen=True):
    move: Inches
    power: Count
    safe: Annotated[int, Meta(ge=1, le=7)]


class WheelsTable(Table, frozen=True):
    free: Annotated[float, Meta(ge=0, le=1)]
    slow: Annotated[float, Meta(ge=0, le=1)]
    cost: Stride
    slopes: Stride


class MoveTable(Table, frozen=True):
    vehicle_obstacles: WheelsTable
    liquid: Stride
    slopes: SlopesTable
    jump: JumpTable
    obstacles: ObstaclesTable
    extra_effort: EffortTable
    extra_effort_stunned: Annotated[int, Meta(ge=1, le=7)]


class CoverTable(Table, frozen=True):
    hidden: Adjustment


class AttackTable(Table, frozen=True):
    opportunity: Adjustment


class SightTable(Table, frozen=True):
    field_of_fire: Annotated[float, Meta(ge=0, le=180)]


class MissedByTable(Table, frozen=True):
    thrown: Inches
    hand: Inches
    siege: Inches
    off_table: Inches
    small_target: Annotated[tuple[Inches, ...], Meta(min_length=6, max_length=6)]
    precise: Annotated[float, Meta(ge=1, le=10)]


class CannonTable(Table, frozen=True):
    crew_reach: Inches


class RangedTable(Table, frozen=True):
    missed_by: MissedByTable
    miss_limits: Inches
    automatic_fire: Annotated[int, Meta(ge=2, le=10)]
    near_miss: Annotated[bool, Meta(title="Near misses")]
    small_target: Annotated[bool, Meta(title="Small targets")]


class GangTable(Table, frozen=True):
    most: Annotated[int, Meta(ge=1, le=100)]
    penalty: Adjustment


class InanimateTable(Table, frozen=True):
    inanimate: Adjustment


class BleedingTable(Table, frozen=True):
    damage: Dice
    skill_lost: Count

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class FistsTable(Table, frozen=True):
    hardest: Annotated[float, Meta(ge=0, le=1000)]


class ImprovisedTable(Table, frozen=True):
    armor: Count


class RushTable(Table, frozen=True):
    run: Inches


class LancesTable(Table, frozen=True):
    iron_power: Count


class CloseTable(Table, frozen=True):
    modifiers: InanimateTable
    ganging_up: GangTable
    breakage: dict[str, MaterialRow]


class DamageTable(Table, frozen=True):
    permanent: Count
    bleeding: BleedingTable
    stun_recovery: Annotated[int, Meta(ge=1, le=6)]


class PushTable(Table, frozen=True):
    friction: Count
    inertia: Annotated[int, Meta(ge=1, le=100)]


class SlopeTable(Table, frozen=True):
    gentle: Count
    steep: Count


class HurlTable(Table, frozen=True):
    ur: Count
    damage: Dice
    per_blok: Count

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class CollisionTable(Table, frozen=True):
    step: Stride
    ground_mass: Count


class BlastTable(Table, frozen=True):
    falloff: Stride
    knockback: Inches
    ignition: Count


class LevelChangeTable(Table, frozen=True):
    down: Annotated[int, Meta(ge=1, le=6)]
    up: Count


class MaximumTable(Table, frozen=True):
    equipment: BurnLevel
    minifig: BurnLevel
    larger: BurnLevel


class FireTable(Table, frozen=True):
    burning: BurnLevel
    contact: Count
    damage: Count
    extinguish: Inches
    heat: Stride
    spread: Inches
    level_change: LevelChangeTable
    maximum: MaximumTable
    fuel: dict[str, BurnLevel]


class ObjectTable(Table, frozen=True):
    push_rolling: PushTable
    push_dragging: PushTable
    slope: SlopeTable
    throw_other: HurlTable
    catch: Adjustment
    drop: Count
    collision_damage: CollisionTable
    impact_dice: Annotated[bool, Meta(title="Roll dice for collisions and falls")]
    precise_mass: Annotated[bool, Meta(title="Weigh vehicles and bases by their area")]


class WeaponTable(Table, frozen=True):
    chakram: Adjustment
    stuck: Annotated[bool, Meta(title="Spears and axes get stuck")]
    cannon: CannonTable
    sniper_cannon: Adjustment
    backblast: Annotated[float, Meta(ge=0, le=90)]
    missile_by_hand: Adjustment
    timed_charge: Count
    flaming_arrows: Annotated[str, Meta(pattern=r"^[1-6]d6$")]
    pistols: dict[str, GunRow]
    rifles: dict[str, GunRow]
    death_guns: dict[str, WeaponRow]
    explosives: dict[str, ExplosiveRow]
    archery: dict[str, WeaponRow]
    thrown: dict[str, ThrownRow]
    bludgeons: dict[str, WeaponRow]
    fists: FistsTable
    improvised: ImprovisedTable
    rush: RushTable
    lances: LancesTable
    blades: dict[str, WeaponRow]
    spears: dict[str, SpearRow]
    axes: dict[str, WeaponRow]
    whips: dict[str, WhipRow]
    fire_weapons: dict[str, FireRow]
    custom: dict[str, CustomRow]

    def __post_init__(self) -> None:
        for name, row in self.custom.items():
            lowers = name in ("tl", "hands", "ur", "mp")
            if (row.step < 0) != lowers:
                side = "below" if lowers else "above"
                raise ValueError(f"a step of {name} must be {side} 0 [brikwars.weapon.custom]")


class CommunicationsTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Squads must keep in contact")]
    yelling: Inches
    signals: dict[str, Row]


class ConversionsTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Gun conversions")]
    kits: dict[str, ConversionRow]


class PotionsTable(Table, frozen=True):
    turns: Dice
    strength: Count
    protection: Dice
    kinds: dict[str, Row]

    def __post_init__(self) -> None:
        check_dice(self.turns or "none", self.protection or "none")


class EquipmentTable(Table, frozen=True):
    power_pack: Count
    parachute: Count
    armor: dict[str, ArmorRow]
    items: dict[str, Row]
    communications: CommunicationsTable
    conversions: ConversionsTable
    epaulets: Adjustment
    potions: PotionsTable
    potion_speed: Dice

    def __post_init__(self) -> None:
        check_dice(self.potion_speed or "none")
