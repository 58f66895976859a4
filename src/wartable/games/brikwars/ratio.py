"""How many of a type an army may have (§ 7.1.1)."""

import re
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from wartable.engine import BadInput
from wartable.engine.names import fold, quote

TROOP, BATTLE, VEHICLE = "troop", "battle", "vehicle"

_FORM = re.compile(r"([1-9]\d?) ?(?:per|/) ?([1-9]\d?(?!\d))? ?(\D*)")


class Ratio(Struct, frozen=True):
    """`allowed` units for every `per` of its base, or any number if `per` is 0."""

    allowed: Annotated[int, Meta(ge=1, le=99)] = 1
    per: Annotated[int, Meta(ge=0, le=99)] = 0
    base: str = TROOP
    """`TROOP`, `BATTLE`, `VEHICLE` or the name of a type. Empty for what is no generic troop."""

    @property
    def generic(self) -> bool:
        """`brikwars.ratio.generic`."""
        return not self.per and self.base == TROOP


@lru_cache(maxsize=256)
def ratio(text: str) -> Ratio:
    """As the book prints it: `Troop`, `7`, `1 per 3 Laborers`, `1 per Battle`. Or `unlimited`."""
    words = " ".join(text[:100].lower().split())
    if words in ("troop", "troops", "none", "unlimited"):
        return Ratio(base="" if words == "unlimited" else TROOP)
    found = _FORM.fullmatch(f"1 per {words}" if words.isdigit() else words)
    if not found or not (found[2] or found[3]):
        forms = "troop, 7, 1 per 3 laborers, 1 per vehicle or 1 per battle"
        raise BadInput(f"{quote(text)} is not a Ratio: write it like {forms}.")
    base = fold(found[3]).removesuffix("s") or TROOP
    return Ratio(
        int(found[1]), int(found[2] or 1), base if base in (TROOP, BATTLE, VEHICLE) else found[3]
    )
