"""The shape of `hiding.toml`: tags, Stealth and backstabs."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Count


class StealthTable(Table, frozen=True):
    arc: Annotated[float, Meta(ge=1, le=180)]
    lines: Annotated[int, Meta(ge=0, le=5)]


class BackstabTable(Table, frozen=True):
    arc: Annotated[float, Meta(ge=1, le=360)]
    damage: Count
