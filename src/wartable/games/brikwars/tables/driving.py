"""The shape of `driving.toml`."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count, Dice, Inches, check_dice

Share = Annotated[float, Meta(ge=0.05, le=1)]
Angle = Annotated[float, Meta(ge=0, le=180)]
Inertia = Literal["zero", "turn-distance", "turn-radius"]


class TurnDistanceTable(Table, frozen=True):
    step: Annotated[float, Meta(ge=15, le=90)]
    least: Annotated[float, Meta(ge=0.5, le=100)]
    slow: Share


class HarshTurnTable(Table, frozen=True):
    ur: Count
    more: Count
    times: Share


class DriveTable(Table, frozen=True):
    inertia: Annotated[Inertia, Meta(title="How vehicles turn")]
    reverse: Share
    uncontrolled: Inches
    turn_distance: TurnDistanceTable
    turn_radius: Share
    harsh_turn: HarshTurnTable
    skid: Share
    train: Inches


class GroundTable(Table, frozen=True):
    dirt: Dice
    paved: Dice

    def __post_init__(self) -> None:
        check_dice(self.dirt)
        check_dice(self.paved)


class TripTable(Table, frozen=True):
    least: Angle
    most: Angle


class CrashTable(Table, frozen=True):
    ground: GroundTable
    trip: TripTable
    crushed: Count
