"""The columns of the book's tables of weapons and equipment (`brikwars.weapon.columns`)."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import BadInput, Table
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.ratio import ratio

MOST_TEKLEVEL = 7
MOST_FEATS = 9

TekLevel = Annotated[int, Meta(ge=0, le=MOST_TEKLEVEL)]
Points = Annotated[int, Meta(ge=-100, le=1000)]
Inches = Annotated[float, Meta(ge=0, le=500)]
Count = Annotated[int, Meta(ge=0, le=100)]
Adjustment = Annotated[int, Meta(ge=-50, le=50)]
Dice = Annotated[str, Meta(max_length=40)]
"""A rating. The empty text stands for none."""


def check_dice(*texts: str) -> None:
    """For a `__post_init__`, whose ValueError msgspec reports with the place of the value."""
    try:
        for text in filter(None, texts):
            rating(text)
    except BadInput as error:
        raise ValueError(str(error)) from None


def check_ratio(*texts: str) -> None:
    try:
        for text in texts:
            ratio(text)
    except BadInput as error:
        raise ValueError(str(error)) from None


class Row(Table, frozen=True):
    tl: TekLevel
    cp: Points
    hands: Annotated[int, Meta(ge=0, le=2)] = 0
    mp: Inches = 0
    range: Inches = 0


class TroopRow(Table, frozen=True):
    """The printed line of a type of unit."""

    move: Inches
    armor: Dice
    skill: Dice
    cp: Points
    power: Count = 1
    close_bonus: Adjustment = 0
    feats: Annotated[int, Meta(ge=0, le=MOST_FEATS)] = 0
    ratio: Annotated[str, Meta(max_length=40)] = "troop"

    def __post_init__(self) -> None:
        check_dice(self.armor or "none", self.skill or "none")
        check_ratio(self.ratio)


class ArmorRow(Row, frozen=True):
    armor: Dice = ""

    def __post_init__(self) -> None:
        check_dice(self.armor)


class WeaponRow(Row, frozen=True):
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    ur: Count = 0
    damage: Dice = ""

    def __post_init__(self) -> None:
        check_dice(self.damage)


class GunRow(WeaponRow, frozen=True):
    auto: Count = 0
    """The UR of Automatic Fire; 0 if it has none."""


class ExplosiveRow(WeaponRow, frozen=True):
    launched_cp: Points = 0
    launched_ur: Count = 0


class ThrownRow(WeaponRow, frozen=True):
    throws: Count = 1
    pack: Annotated[int, Meta(ge=1, le=10)] = 1


class SpearRow(WeaponRow, frozen=True):
    most: Annotated[int, Meta(ge=0, le=1000)] = 0


class WhipRow(WeaponRow, frozen=True):
    length_cp: Count = 0


class FireRow(WeaponRow, frozen=True):
    launched_ur: Count = 0
    fire: Dice = ""
    puddle: Inches = 0

    def __post_init__(self) -> None:
        check_dice(self.damage, self.fire)


class ConversionRow(Table, frozen=True):
    tl: TekLevel
    cp: Points
    damage: Dice = ""
    ur: Adjustment = 0
    range: Inches = 0

    def __post_init__(self) -> None:
        check_dice(self.damage)


class CustomRow(Table, frozen=True):
    """Each `step` of a change costs `cp`, and each step the other way refunds it."""

    step: Adjustment
    cp: Count

    def __post_init__(self) -> None:
        if not self.step:
            raise ValueError("a step cannot be 0")


class MaterialRow(Table, frozen=True):
    tl: TekLevel
    most: Annotated[int, Meta(ge=0, le=1000)]
