"""The shape of `setvia.toml`: § 9.2."""

from typing import Annotated

from msgspec import Meta

from wartable.engine import Table
from wartable.games.brikwars.rows import Dice, Inches, check_dice


class VolcanicTable(Table, frozen=True):
    enabled: Annotated[bool, Meta(title="A volcanic world: the ground erupts")]
    armor: Dice
    blast: Dice
    pool: Annotated[float, Meta(ge=0.1, le=12)]

    def __post_init__(self) -> None:
        check_dice(self.armor, self.blast)


class LavaTable(Table, frozen=True):
    flow: Inches
    dice: Annotated[int, Meta(ge=1, le=20)]


class SetviaTable(Table, frozen=True):
    volcanic_ground: VolcanicTable
    lava: LavaTable
