"""The shape of `tables.toml`, and the names of the classes and systems."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from wartable.engine import Table, Tables

SEATS = range(2, 9)
MOST_SLOTS = 20

ShipClass = Literal["fighter", "cruiser", "capital"]
System = Literal[
    "armor",
    "dissipator",
    "engine",
    "habitat",
    "laser",
    "missile",
    "afterburner",
    "hangar",
    "railgun",
]
SYSTEMS: tuple[System, ...] = get_args(System)
CLASS_NAMES: dict[ShipClass, str] = {
    "fighter": "Fighter",
    "cruiser": "Cruiser",
    "capital": "Capital Ship",
}

Few = Annotated[int, Meta(ge=1, le=5)]
FewOrNone = Annotated[int, Meta(ge=0, le=5)]
Team = Annotated[int, Meta(ge=0, le=SEATS[-1])]
_DESIGN = Meta(min_length=1, max_length=MOST_SLOTS)


class SetupTable(Table, frozen=True):
    teams: Annotated[
        tuple[Team, ...], Meta(title="Teams", max_length=SEATS[-1], extra={"teams": True})
    ]
    heat: FewOrNone


class BuildTable(Table, frozen=True):
    size: dict[ShipClass, Few] = field(name="class")
    slots: Annotated[int, Meta(title="Slots per ship", ge=1, le=MOST_SLOTS)]
    special: dict[System, ShipClass]
    thrust: dict[System, Few]
    speed: Annotated[int, Meta(ge=0, le=10)]
    crew: Few
    sample_fighter: Annotated[tuple[System, ...], _DESIGN, Meta(title="Sample Fighter")]
    sample_cruiser: Annotated[tuple[System, ...], _DESIGN, Meta(title="Sample Cruiser")]
    sample_capital: Annotated[tuple[System, ...], _DESIGN, Meta(title="Sample Capital Ship")]


class DiceTable(Table, frozen=True):
    effective: Annotated[int, Meta(ge=2, le=7)]


class SpeedTable(Table, frozen=True):
    floor: FewOrNone


class OrderTable(Table, frozen=True):
    tie_roll: Few


class TurnTable(Table, frozen=True):
    actions: Few = field(name="two-actions")


class HeatTable(Table, frozen=True):
    manage: FewOrNone
    conserve: Few


class CrewTable(Table, frozen=True):
    heal: Few


class CollisionTable(Table, frozen=True):
    trigger: Annotated[int, Meta(ge=1, le=99)]
    roll: Few


class LaserTable(Table, frozen=True):
    dice: Few
    own_heat: FewOrNone
    target_heat: FewOrNone


class MissileTable(Table, frozen=True):
    dice: Few
    depletion: Few
    detonation: FewOrNone


class RailgunDice(Table, frozen=True):
    usual: Few
    slower_target: Few


class RailgunTable(Table, frozen=True):
    dice: RailgunDice


class Triple(Table, frozen=True):
    mass: Annotated[int, Meta(ge=0, le=100)]
    damage: Few


class HangarTable(Table, frozen=True):
    dice: Few
    triple: Triple


class BurnTable(Table, frozen=True):
    heat: FewOrNone
    speed: Few


class RamTable(Table, frozen=True):
    roll: Few


class Boxes(Table, frozen=True):
    armor: Annotated[int, Meta(ge=1, le=3)]
    other: Annotated[int, Meta(ge=2, le=4)]


class DamageTable(Table, frozen=True):
    boxes: Boxes


class RepairTable(Table, frozen=True):
    resolve: Few


class TimeTable(Table, frozen=True):
    mode: Annotated[Literal["auto", "clock", "rounds", "off"], Meta(title="Time limit")]
    minutes: Annotated[int, Meta(title="Minutes on the clock", ge=1, le=600)]
    rounds: Annotated[int, Meta(title="Rounds until time is up", ge=0, le=1000)]
    round_cap: Annotated[int, Meta(title="Rounds until a draw", ge=1, le=1000)]


class Rules(Table, frozen=True, eq=False):
    setup: SetupTable
    build: BuildTable
    dice: DiceTable
    speed: SpeedTable
    order: OrderTable
    turn: TurnTable
    heat: HeatTable
    crew: CrewTable
    collision: CollisionTable
    laser: LaserTable
    missile: MissileTable
    railgun: RailgunTable
    hangar: HangarTable
    burn: BurnTable
    ram: RamTable
    damage: DamageTable
    repair: RepairTable
    time: TimeTable


TABLES = Tables("cosmoforce", Rules, Path(__file__).with_name("tables.toml"))
