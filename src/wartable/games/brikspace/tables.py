"""The shape of `tables.toml`."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from wartable.engine import Table, Tables
from wartable.engine.dice_notation import PATTERN

SEATS = range(2, 9)
MOST_SHIPS = 30

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Inches = Annotated[float, Meta(ge=0, le=200)]
Degrees = Annotated[float, Meta(ge=0, le=360)]
Rolls = Annotated[str, Meta(pattern=PATTERN)]
Edge = Annotated[float, Meta(ge=12, le=500)]
Radius = Annotated[float, Meta(ge=0.1, le=5)]
Ships = Annotated[int, Meta(ge=0, le=MOST_SHIPS)]


class SizeForTwo(Table, frozen=True):
    width: Annotated[Edge, Meta(title="Table width for two players")]
    height: Annotated[Edge, Meta(title="Table height for two players")]


class SizeForMore(Table, frozen=True):
    width: Annotated[Edge, Meta(title="Table width for three or more")]
    height: Annotated[Edge, Meta(title="Table height for three or more")]


class Sizes(Table, frozen=True):
    two: SizeForTwo
    more: SizeForMore


class BaseRadii(Table, frozen=True):
    fighter: Annotated[Radius, Meta(title="Base radius of a fighter")]
    frigate: Annotated[Radius, Meta(title="Base radius of a frigate")]
    cruiser: Annotated[Radius, Meta(title="Base radius of a cruiser")]
    battleship: Annotated[Radius, Meta(title="Base radius of a battleship")]
    mothership: Annotated[Radius, Meta(title="Base radius of a mothership")]
    torpedo: Annotated[Radius, Meta(title="Base radius of a torpedo")]
    pod: Annotated[Radius, Meta(title="Base radius of a boarding pod")]


class TableRules(Table, frozen=True):
    size: Sizes
    base_radius: BaseRadii
    leaving: Annotated[Literal["lost", "open"], Meta(title="Leaving the table")]


class Players(Table, frozen=True):
    teams: Annotated[
        tuple[Count, ...], Meta(title="Teams", max_length=SEATS[-1], extra={"teams": True})
    ]


class FleetSize(Table, frozen=True):
    least: Annotated[int, Meta(ge=1, le=MOST_SHIPS, title="Fewest ships in a fleet")]
    most: Annotated[int, Meta(ge=1, le=MOST_SHIPS, title="Most ships in a fleet")]

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise ValueError("the fewest ships in a fleet cannot be more than the most")


class ClassLimits(Table, frozen=True):
    mothership: Annotated[Ships, Meta(title="Most motherships")]
    battleship: Annotated[Ships, Meta(title="Most battleships")]
    cruiser: Annotated[Ships, Meta(title="Most cruisers")]


class Zones(Table, frozen=True):
    depth: Annotated[float, Meta(ge=1, le=200, title="Depth of two players' zones")]
    radius: Annotated[float, Meta(ge=1, le=200, title="Radius of three or more players' zones")]
    distance: Annotated[Inches, Meta(title="Distance of those zones from the centre")]


class Points(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Buy fleets with points")]
    budget: Annotated[int, Meta(ge=1, le=100_000, title="Points for each fleet")]
    least: Count
    cost: dict[str, Annotated[int, Meta(ge=-999, le=9999)]]


class SetupRules(Table, frozen=True):
    players: Players
    fleet_size: FleetSize
    class_limits: ClassLimits
    points: Points
    zones: Zones
    starting_speed: Annotated[Inches, Meta(title="Highest starting speed")]


class VictoryRules(Table, frozen=True):
    round_limit: Annotated[int, Meta(ge=0, le=1000, title="Round limit (0 for none)")]


class MoveRules(Table, frozen=True):
    partial_thrust: Annotated[bool, Meta(title="Partial thrust")]


class RamRules(Table, frozen=True):
    obstacle: Annotated[Rolls, Meta(title="Damage from striking an obstacle")]


class BlastRules(Table, frozen=True):
    cone: Annotated[Degrees, Meta(title="Width of a cone, in degrees")]


class Hull(Table, frozen=True):
    acceleration: Count
    silhouette: Count
    armor: Positive
    hit_points: Positive


class ClassRow(Hull, frozen=True):
    number: Annotated[int, Meta(ge=0, le=9)]
    slots: Annotated[int, Meta(ge=0, le=20)]


class DesignRules(Table, frozen=True):
    trait_limit: Count
    ability_count: Count


class GunneryRules(Table, frozen=True):
    fixed_forward: Annotated[
        float, Meta(ge=0, le=90, title="Degrees either side that count as dead ahead")
    ]


class AimedRow(Table, frozen=True):
    range: Inches
    accuracy: Rolls


class GunRow(AimedRow, frozen=True):
    least_range: Inches
    damage: Rolls
    blast: Inches
    ammo: Count
    fighter_ammo: Count
    fighters: bool
    turret: bool
    responds: bool


class ComponentStats(Table, frozen=True):
    silhouette: Change
    armor: Change


class ComponentHitPoints(Table, frozen=True):
    subsystem: Annotated[Positive, Meta(title="Hit points of a turret or subsystem")]
    frigate: Annotated[Positive, Meta(title="Hit points of a frigate's engines")]
    cruiser: Annotated[Positive, Meta(title="Hit points of a cruiser's engines")]
    battleship: Annotated[Positive, Meta(title="Hit points of a battleship's engines")]
    mothership: Annotated[Positive, Meta(title="Hit points of a mothership's engines")]


class ComponentRules(Table, frozen=True):
    stats: ComponentStats
    hit_points: ComponentHitPoints


class MissileUse(Table, frozen=True):
    arc: Degrees
    snap_shot: Positive
    snap_penalty: Annotated[int, Meta(ge=-99, le=0)]


class MissileRow(Table, frozen=True):
    range: Inches
    accuracy: Count
    damage: Rolls
    blast: Inches
    ammo: Count
    spare: Count
    fighters: bool


class TorpedoUse(Table, frozen=True):
    impact_fuse: Annotated[bool, Meta(title="Torpedoes explode on impact")]


class TorpedoRow(Hull, frozen=True):
    damage: Rolls
    blast: Inches
    ammo: Count


class EmpRow(AimedRow, frozen=True):
    strength: Rolls


class SpecialWeapons(Table, frozen=True):
    light_emp: EmpRow
    derpcannon: AimedRow


class StatusRules(Table, frozen=True):
    duration: Annotated[
        Literal["one-turn", "literal"], Meta(title="How long an EMP or Derpcannon hit lasts")
    ]
    dimmed: Change
    dimmed_boarders: Change


class ContactRow(Table, frozen=True):
    damage: Rolls
    parties: Count
    boarders: Count


class ContactUse(Table, frozen=True):
    response: Degrees


class WreckRules(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="Destroyed ships leave wrecks")]


class BoardingRules(Table, frozen=True):
    supply: Annotated[int, Meta(ge=0, le=20, title="Free boarding parties on each ship")]
    defenders: Change


TroopType = Literal["trooper", "amazon", "synthetik", "laborer", "pilot", "hero"]
Sidearm = Literal[
    "impact pistol", "gyro pistol", "impact rifle", "gyro rifle", "shotgun", "katana", "saber"
]


class Crew(Table, frozen=True):
    type: Annotated[TroopType, Meta(title="Troop type of the crew")]
    weapon: Annotated[Sidearm, Meta(title="Weapon of the crew")]


class Boarders(Table, frozen=True):
    type: Annotated[TroopType, Meta(title="Troop type of boarders")]
    weapon: Annotated[Sidearm, Meta(title="Weapon of boarders")]


Troops = Crew | Boarders


class Troopers(Table, frozen=True):
    crew: Crew
    boarders: Boarders


class InteriorRules(Table, frozen=True):
    enabled: Annotated[
        Literal["as chosen", "flagships", "every ship", "off"], Meta(title="Deck plans")
    ]
    consoles: Annotated[int, Meta(ge=0, le=6)]
    airlocks: Annotated[int, Meta(ge=1, le=6)]
    crew: Annotated[int, Meta(ge=0, le=4, title="Crew at each console")]
    squads: Annotated[int, Meta(ge=1, le=10, title="Minifigs in a boarding party")]
    troopers: Troopers
    operate: Annotated[float, Meta(ge=0.5, le=3, title="Reach of a console")]
    dimmed: Annotated[int, Meta(ge=-9, le=9)]


class PodRules(Table, frozen=True):
    boarding_pod: Hull
    party: Count


class BayRules(Table, frozen=True):
    recover: Annotated[Inches, Meta(title="Docking distance")]


class BoostRow(Table, frozen=True):
    acceleration: Count


class BayRow(Table, frozen=True):
    capacity: Annotated[int, Meta(ge=0, le=10)]


class FieldRow(Table, frozen=True):
    range: Inches


class TeleporterRow(FieldRow, frozen=True):
    parties: Count


class ShieldRow(FieldRow, frozen=True):
    dice: Annotated[int, Meta(ge=-99, le=0)]


class AccuracyRow(FieldRow, frozen=True):
    accuracy: Change


class GridRow(FieldRow, frozen=True):
    damage: Rolls


class ShotsRow(Table, frozen=True):
    shots: Annotated[int, Meta(ge=1, le=9)]


class Abilities(Table, frozen=True):
    boost: BoostRow
    landing_bay: BayRow
    boarding_teleporter: TeleporterRow
    shield_generator: ShieldRow
    ecm: AccuracyRow
    target_painter: AccuracyRow
    point_defense_grid: GridRow
    stealth_field_generator: FieldRow
    overcharge: ShotsRow
    multi_lock: ShotsRow


class PointDefenseRules(Table, frozen=True):
    intercept: Positive


class Rules(Table, frozen=True, eq=False):
    table: TableRules
    setup: SetupRules
    victory: VictoryRules
    move: MoveRules
    ram: RamRules
    blast: BlastRules
    classes: dict[str, ClassRow] = field(name="class")
    design: DesignRules
    perk: dict[str, dict[str, Change]]
    flaw: dict[str, dict[str, Change]]
    gunnery: GunneryRules
    gun: dict[str, GunRow]
    component: ComponentRules
    missile_use: MissileUse
    missile: dict[str, MissileRow]
    torpedo_use: TorpedoUse
    torpedo: dict[str, TorpedoRow]
    special: SpecialWeapons
    status: StatusRules
    contact: dict[str, ContactRow]
    contact_use: ContactUse
    wreck: WreckRules
    boarding: BoardingRules
    interior: InteriorRules
    pod: PodRules
    bay: BayRules
    ability: Abilities
    point_defense: PointDefenseRules


_FOLDER = Path(__file__).parent
TABLES = Tables("brikspace", Rules, _FOLDER / "tables.toml", _FOLDER / "fleet" / "points.toml")
