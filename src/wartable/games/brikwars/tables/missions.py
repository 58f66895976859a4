"""The shape of `missions.toml`: what scenarios with a purpose share."""

from typing import Annotated, Literal

from msgspec import Meta

from wartable.engine import Table


class WaveRow(Table, frozen=True):
    turns: Annotated[int, Meta(ge=1, le=200)]
    divisor: Annotated[int, Meta(ge=1, le=100)]
    """Of its price."""


class WavesTable(Table, frozen=True):
    first: WaveRow
    second: WaveRow


class MissionTable(Table, frozen=True):
    withdrawal: Annotated[Literal["none", "own", "any"], Meta(title="Edges to withdraw across")]
    waves: WavesTable
