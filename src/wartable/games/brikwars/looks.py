"""How each type of troop is drawn, as `art/looks.toml` says."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from wartable.games.brikwars.compendium import supplied
from wartable.games.brikwars.troop_types import TROOPER, TroopType


class Look(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Its parts are symbols of `art/sprites.svg`, without their `brikwars-`."""

    behind: str = ""
    body: str = ""
    """In place of a minifig's."""
    face: bool = True
    """The usual face shows its mood."""
    dress: str = ""
    """Over the body and the face. A minifig with none wears its army's hat."""
    beast: str = ""
    """The whole figure, facing east, in place of all those."""
    remains: str = ""
    """In place of a minifig's corpse."""
    scale: float = 1
    rise: float = 0
    """Inches by which the body is lifted, for long legs."""
    specialty: str = ""
    """A designed Trooper with this trait has this look."""

    @property
    def plain(self) -> bool:
        return not (self.body or self.dress or self.beast)


@cache
def looks() -> Mapping[str, Look]:
    paths = Path(__file__).parent / "art/looks.toml", *supplied("looks.toml")
    files = [msgspec.toml.decode(path.read_bytes(), type=dict[str, Look]) for path in paths]
    return {name: look for file in files for name, look in file.items()}


def look_name(line: TroopType) -> str:
    """A type with no look of its own is drawn as a Trooper."""
    name = line.look or line.key
    if name == TROOPER:
        return next((key for key, it in looks().items() if it.specialty in line.innate), name)
    return name if name in looks() else TROOPER


def portrait(line: TroopType) -> str:
    """The symbol that shows a type in the builder."""
    return f"brikwars-portrait-{look_name(line)}"
