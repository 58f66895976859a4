"""The types of the numbers in tables.toml. Their bounds are what house rules may set."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from wartable.engine import Table, Tables

Face = Annotated[int, Meta(ge=2, le=6)]


class Bout(Table, frozen=True):
    stones: Annotated[int, Meta(ge=1, le=6, title="Stones behind each giant")]
    rounds: Annotated[int, Meta(ge=1, le=99, title="Rounds before the tide")]


class Shove(Table, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=5)]
    need: Face


class Brace(Table, frozen=True):
    need: Face


class Rules(Table, frozen=True, eq=False):
    bout: Bout
    shove: Shove
    brace: Brace


TABLES = Tables("causeway", Rules, Path(__file__).with_name("tables.toml"))
