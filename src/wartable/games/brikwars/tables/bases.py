"""The shape of `bases.toml`: what makes a building a base, and Robot Brains."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Adjustment, Count, Dice, Inches, TekLevel, check_dice


class BanksTable(Table, frozen=True):
    tl: TekLevel
    backup: Count


class CaptureTable(Table, frozen=True):
    reach: Inches


class PowerTable(Table, frozen=True):
    mains: Count
    mains_tl: TekLevel
    cp: Count


class GeneratorTable(Table, frozen=True):
    armor: Dice
    stack: Annotated[int, Meta(ge=1, le=100)]

    def __post_init__(self) -> None:
        check_dice(self.armor or "none")


class ExplosionTable(Table, frozen=True):
    blast: Dice
    fire: Dice

    def __post_init__(self) -> None:
        check_dice(self.blast or "none", self.fire or "none")


class PriceTable(Table, frozen=True):
    cp: Count


class BaseTable(Table, frozen=True):
    computers_lost: Adjustment
    console: Count
    computer_banks: BanksTable
    capture: CaptureTable
    power: PowerTable
    generator: GeneratorTable
    generator_explodes: ExplosionTable
    features: PriceTable
    other_features: PriceTable


class BrainTable(Table, frozen=True):
    tl: TekLevel
    cp: Count
    """For each d6 of Skill."""


class SampleProgramTable(Table, frozen=True):
    detection: Annotated[int, Meta(ge=0, le=400)]
    company: Annotated[int, Meta(ge=0, le=400)]


class SpeechTable(Table, frozen=True):
    earshot: Inches
