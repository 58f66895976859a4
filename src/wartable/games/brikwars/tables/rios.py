"""The shape of `rios.toml`: § 9.7."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, check_dice


class GadgetRow(Table, frozen=True):
    cp: Count


class AntiGravRow(GadgetRow, frozen=True):
    move: Inches


class KitRow(GadgetRow, frozen=True):
    roll: Count
    alarm: Count


class GrappleRow(GadgetRow, frozen=True):
    ur: Count
    rope: Inches
    winch: Inches


class SensorRow(GadgetRow, frozen=True):
    reach: Inches


class TorchRow(GadgetRow, frozen=True):
    reach: Inches
    damage: Dice
    cut: Inches
    ur: Count

    def __post_init__(self) -> None:
        check_dice(self.damage or "none")


class CoverTable(Table, frozen=True):
    espionage: Annotated[bool, Meta(title="Espionage: Spies are safe until exposed")]


class SecurityTable(Table, frozen=True):
    cp: Count
    points: Annotated[int, Meta(ge=1, le=100)]
    armor: Dice
    beam: Annotated[int, Meta(ge=1, le=48)]
    reach: Inches
    ur: Count

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class MissionTable(Table, frozen=True):
    goal: Annotated[Literal["none", "documents", "package"], Meta(title="Rios plays for")]
    x: Inches
    y: Inches
    radius: Inches


class RiosTable(Table, frozen=True):
    disguise: GadgetRow
    decoy: GadgetRow
    antigrav: AntiGravRow
    electronic_kit: KitRow
    grapple: GrappleRow
    transponder: GadgetRow
    sensor: SensorRow
    stun_mod: GadgetRow
    torch: TorchRow
    cover: CoverTable
    security: SecurityTable
    mission: MissionTable
