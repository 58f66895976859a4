"""The shape of `tables.toml`, whose bounds are `swarm.ship.data`, and each type's figures."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from wartable.engine import Table, Tables
from wartable.tabletop import within

ShipType = Literal["battleship", "cruiser", "frigate"]
SceneryKind = Literal["asteroid-field", "objective-base", "neutral-ship"]
SHIP_TYPES: tuple[ShipType, ...] = get_args(ShipType)
"""Large, medium and small (`swarm.ship.types`)."""
SCENERY_KINDS: tuple[SceneryKind, ...] = get_args(SceneryKind)

DIE = 6
MOST_DICE = 12
MOST_HULL = 50
MOST_POINTS = 60
MOST_ROUNDS = 100

Attack = Annotated[int, Meta(ge=1, le=MOST_DICE)]
Defense = Annotated[int, Meta(ge=0, le=MOST_DICE)]
Hull = Annotated[int, Meta(ge=1, le=MOST_HULL)]
Move = Annotated[float, Meta(ge=0, le=48)]
Length = Annotated[float, Meta(gt=0, le=48)]
Points = Annotated[int, Meta(ge=1, le=MOST_POINTS)]
Count = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Face = Annotated[int, Meta(ge=1, le=DIE)]
Types = Annotated[tuple[ShipType, ...], Meta(max_length=len(SHIP_TYPES))]


class BattleshipTable(Table, frozen=True):
    attack: Annotated[Attack, Meta(title="Battleship: Attack")]
    defense: Annotated[Defense, Meta(title="Battleship: Defense")]
    hull: Annotated[Hull, Meta(title="Battleship: Hull")]
    primary: Annotated[Move, Meta(title="Battleship: primary move")]
    secondary: Annotated[Move, Meta(title="Battleship: secondary move")]
    base: Annotated[Length, Meta(title="Battleship: base width")]


class CruiserTable(Table, frozen=True):
    attack: Annotated[Attack, Meta(title="Cruiser: Attack")]
    defense: Annotated[Defense, Meta(title="Cruiser: Defense")]
    hull: Annotated[Hull, Meta(title="Cruiser: Hull")]
    primary: Annotated[Move, Meta(title="Cruiser: primary move")]
    secondary: Annotated[Move, Meta(title="Cruiser: secondary move")]
    base: Annotated[Length, Meta(title="Cruiser: base width")]


class FrigateTable(Table, frozen=True):
    attack: Annotated[Attack, Meta(title="Frigate: Attack")]
    defense: Annotated[Defense, Meta(title="Frigate: Defense")]
    hull: Annotated[Hull, Meta(title="Frigate: Hull")]
    primary: Annotated[Move, Meta(title="Frigate: primary move")]
    secondary: Annotated[Move, Meta(title="Frigate: secondary move")]
    base: Annotated[Length, Meta(title="Frigate: base width")]


class ShipTable(Table, frozen=True):
    types: dict[ShipType, Points]
    ranges: dict[ShipType, Literal["short", "extended"]]
    battleship: BattleshipTable
    cruiser: CruiserTable
    frigate: FrigateTable


class TableTable(Table, frozen=True):
    size: Annotated[float, Meta(ge=8, le=96, title="Width of the table")]


class RangeTable(Table, frozen=True):
    short: Annotated[Length, Meta(title="Short range")]
    extended: Annotated[Length, Meta(title="Extended range")]

    def __post_init__(self) -> None:
        if not within(self.short, self.extended):
            raise ValueError("Extended range cannot be less than Short [swarm.range.extended]")


class FleetTable(Table, frozen=True):
    battleship: Annotated[Count, Meta(title="Battleships in the default fleet")]
    cruiser: Annotated[Count, Meta(title="Cruisers in the default fleet")]
    frigate: Annotated[Count, Meta(title="Frigates in the default fleet")]


class SetupTable(Table, frozen=True):
    points: Annotated[Points, Meta(title="Points limit")]
    fleet: FleetTable


class SizesTable(Table, frozen=True):
    asteroid_field: Annotated[Length, Meta(title="Width of an asteroid field")]
    objective_base: Annotated[Length, Meta(title="Width of an objective base")]
    neutral_ship: Annotated[Length, Meta(title="Width of a neutral ship")]


class SceneryTable(Table, frozen=True):
    sizes: SizesTable

    def radius(self, kind: SceneryKind) -> float:
        width: float = getattr(self.sizes, kind.replace("-", "_"))
        return width / 2


class ShuntTable(Table, frozen=True):
    battleship: Annotated[Move, Meta(title="Battleship: shunt")]
    cruiser: Annotated[Move, Meta(title="Cruiser: shunt")]
    frigate: Annotated[Move, Meta(title="Frigate: shunt")]


class TurnTable(Table, frozen=True):
    rotate: Annotated[tuple[Annotated[int, Meta(ge=1, lt=180)], ...], Meta(max_length=4)]
    shunt: ShuntTable


class CollisionTable(Table, frozen=True):
    scenery: Attack


class ResultsTable(Table, frozen=True):
    """The lowest faces that are a hit and an automatic hit."""

    hit: Face
    automatic: Face

    def __post_init__(self) -> None:
        if self.automatic < self.hit:
            raise ValueError("an automatic hit cannot need less than a hit [swarm.attack.results]")


class AttackTable(Table, frozen=True):
    results: ResultsTable


class BraceTable(Table, frozen=True):
    ships: Annotated[Types, Meta(title="Ships that may Brace")]
    dice: Annotated[int, Meta(ge=0, le=6, title="Extra Defense dice for Brace")]


class ClaimTable(Table, frozen=True):
    ships: Annotated[Types, Meta(title="Ships that may Claim")]


class SpecialTable(Table, frozen=True):
    brace: BraceTable
    claim: ClaimTable


class EndTable(Table, frozen=True):
    round_limit: Annotated[int, Meta(ge=1, le=MOST_ROUNDS, title="Round limit")]
    objectives: Annotated[int, Meta(ge=0, le=20, title="Points for each objective base")]


class Rules(Table, frozen=True, eq=False):
    ship: ShipTable
    table: TableTable
    range: RangeTable
    setup: SetupTable
    scenery: SceneryTable
    turn: TurnTable
    collision: CollisionTable
    attack: AttackTable
    special: SpecialTable
    end: EndTable

    def __post_init__(self) -> None:
        for kind in SHIP_TYPES:
            if not within(getattr(self.ship, kind).base, self.range.short):
                raise ValueError(f"a {kind}'s base is wider than Short range [swarm.ship.data]")
        if not within(2 * self.range.short, self.table.size):
            raise ValueError("the deployment areas, Short range deep, overlap [swarm.setup.zone]")


TABLES = Tables("swarm", Rules, Path(__file__).with_name("tables.toml"))


class Profile(Struct, frozen=True):
    """All that the tables say of one type of ship. Lengths are inches."""

    points: int
    attack: int
    defense: int
    hull: int
    primary: float
    secondary: float
    shunt: float
    radius: float
    reach: float
    may_brace: bool
    may_claim: bool


@lru_cache(maxsize=1024)
def profile(rules: Rules, kind: ShipType) -> Profile:
    figures, special = getattr(rules.ship, kind), rules.special
    return Profile(
        points=rules.ship.types[kind],
        attack=figures.attack,
        defense=figures.defense,
        hull=figures.hull,
        primary=figures.primary,
        secondary=figures.secondary,
        shunt=getattr(rules.turn.shunt, kind),
        radius=figures.base / 2,
        reach=getattr(rules.range, rules.ship.ranges[kind]),
        may_brace=kind in special.brace.ships and special.brace.dice > 0,
        may_claim=kind in special.claim.ships and rules.end.objectives > 0,
    )


@lru_cache(maxsize=256)
def turns(rules: Rules) -> tuple[int, ...]:
    """The degrees that a ship may turn, from hard left to hard right (`swarm.turn.rotate`)."""
    return tuple(sorted({0, *rules.turn.rotate, *(-each for each in rules.turn.rotate)}))
