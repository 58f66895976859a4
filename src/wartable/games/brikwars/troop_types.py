"""Every type of unit, read from the tables into one shape."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from wartable.engine import BadInput
from wartable.engine.names import quote
from wartable.games.brikwars.hooks import REGISTRY
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.tables.infantry import TroopRow


class TroopType(Struct, frozen=True):
    key: str
    name: str
    rule: str
    move: float
    armor: Rating
    skill: Rating
    cp: int
    power: int = 1
    close_bonus: int = 0
    hands: int = 2
    mass: int = 1
    living: bool = True
    traits: tuple[str, ...] = ()
    """The names of those that every unit of the type has."""


def from_row(key: str, name: str, rule: str, row: TroopRow) -> TroopType:
    return TroopType(key, name, rule, row.move, rating(row.armor), rating(row.skill), row.cp)


@lru_cache(maxsize=64)
def troop_types(rules: Rules) -> Mapping[str, TroopType]:
    types = [
        from_row("trooper", "Trooper", "brikwars.setup.trooper", rules.setup.trooper),
        from_row(
            "normal-person", "Normal Person", "brikwars.civilian.normal", rules.civilian.normal
        ),
    ]
    types += [each for trait in REGISTRY.values() for each in trait.troops(rules)]
    return {each.key: each for each in types}


def troop_type(rules: Rules, key: str) -> TroopType:
    if key not in troop_types(rules):
        raise BadInput(f"There is no type of unit {quote(key)}.")
    return troop_types(rules)[key]
