"""The shape of `tables.toml`."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from wartable.engine import Table, Tables

DIE = 6

Power = Annotated[int, Meta(ge=1, le=DIE)]
Cost = Annotated[int, Meta(ge=0, le=DIE)]


class PowerTable(Table, frozen=True):
    power: Power


class ManeuverTable(Table, frozen=True):
    both: Cost


class FireTable(Table, frozen=True):
    cost: Annotated[tuple[Cost, ...], Meta(min_length=1, max_length=6)]

    def __post_init__(self) -> None:
        if list(self.cost) != sorted(self.cost):
            raise ValueError("a larger volley cannot cost less")


class ReactionTable(Table, frozen=True):
    quarter_turn: Cost = field(name="rotate-90")
    half_turn: Cost = field(name="rotate-180")


class SentryTable(Table, frozen=True):
    square: Cost
    corner_double: Cost


class EndTable(Table, frozen=True):
    draw: Annotated[int, Meta(ge=1, le=9)]


class Rules(Table, frozen=True, eq=False):
    setup: PowerTable
    ship: PowerTable
    maneuver: ManeuverTable
    fire: FireTable
    reaction: ReactionTable
    sentry: SentryTable
    end: EndTable


TABLES = Tables("sirius", Rules, Path(__file__).with_name("tables.toml"))
