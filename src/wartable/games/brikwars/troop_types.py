"""Every type of unit, read from the tables into one shape."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wartable.engine import BadInput
from wartable.engine.names import find, quote
from wartable.games.brikwars.hooks import REGISTRY
from wartable.games.brikwars.pieces import Training, Unit
from wartable.games.brikwars.rating import Rating, rating
from wartable.games.brikwars.ratio import BATTLE, Ratio, ratio
from wartable.games.brikwars.rows import TroopRow
from wartable.games.brikwars.tables import Rules

TROOPER = "trooper"
FEATS = "feats"
"""The trait of every unit that has some."""
POWERLESS = "powerless"

DROID, GENERIC, OFFICER, HIGH_COMMAND = 0, 1, 200, 300
"""Ranks. Other limited types lie between `GENERIC` and `OFFICER`."""


class TroopType(Struct, frozen=True, cache_hash=True):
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
    nature: Literal["human", "droid", "animal", "alien"] = "human"
    feats: int = 0
    ratio: Ratio = Ratio()
    heroism: int = 0
    """Its printed feats, which give it rank even when feats are banned."""
    group: str = ""
    """The heading that the builder lists it under. A type with none is not sold."""
    blurb: str = ""
    """What it is for, in a few words."""
    aliases: tuple[str, ...] = ()
    kin: tuple[str, ...] = ()
    """The keys of other types that it counts as in a Ratio."""
    riders: int = 0
    """How many units its entry may carry. See `Trait.takes_aboard`."""
    tack: tuple[str, ...] = ()
    """The keys of gear that is sold to this type, though not to others."""
    solitary: bool = False
    """It needs no squad and no superior."""
    die_cp: int = 0
    """The price of each 1d6 that is added to its Skill, if it is not the usual."""
    ability: str = ""
    solid: float = 0
    """As a unit's."""
    look: str = ""
    """Its entry in `art/looks.toml`, if that is not its key."""

    @property
    def human(self) -> bool:
        return self.living and self.nature == "human"

    @property
    def innate(self) -> tuple[str, ...]:
        powerless = bool(self.group) and not self.power
        return (*self.traits, *[FEATS] * bool(self.feats), *[POWERLESS] * powerless)

    @property
    def plural(self) -> str:
        name = self.name.replace("Person", "People")
        if name.endswith("ik"):
            return f"{name[:-1]}x"
        if name.endswith(("Hero", "ary")):
            return f"{name[:-1]}{'ie' if name.endswith('y') else 'oe'}s"
        return name if "People" in name or name.endswith("Pants") else f"{name}s"

    @property
    def training(self) -> Training:
        return Training(**{name: getattr(self, name) for name in Training.__struct_fields__})


def from_row(key: str, name: str, rule: str, row: TroopRow, **more: Any) -> TroopType:
    """`more` are other fields of TroopType."""
    line = TroopType(key, name, rule, row.move, rating(row.armor), rating(row.skill), row.cp)
    line = replace(line, power=row.power, close_bonus=row.close_bonus, ratio=ratio(row.ratio))
    living = more.get("nature") != "droid"
    return replace(line, **{"feats": row.feats, "heroism": row.feats, "living": living} | more)


@lru_cache(maxsize=64)
def troop_types(rules: Rules) -> Mapping[str, TroopType]:
    """As they are printed, in the order of the traits' ranks."""
    traits = sorted(REGISTRY.values(), key=lambda trait: trait.rank)
    types = [each for trait in traits for each in trait.troops(rules)]
    return {each.key: each if rules.feat.enabled else _mundane(rules, each) for each in types}


def _mundane(rules: Rules, line: TroopType) -> TroopType:
    """`brikwars.feat.enabled`."""
    return replace(line, feats=0, cp=line.cp - line.feats * rules.feat.price.cp)


def troop_type(rules: Rules, key: str, training: Training | None = None) -> TroopType:
    """Its `cp` is the printed one, whatever its training."""
    line = troop_types(rules).get(key)
    if line is None:
        raise BadInput(f"There is no type of unit {quote(key)}.")
    if training is None:
        return line
    figures = asdict(training) | {"ratio": training.ratio or line.ratio}
    return replace(line, **figures, hands=line.hands if training.power else 0)


def line_of(rules: Rules, unit: Unit) -> TroopType:
    """It serves for the `was` of a corpse too."""
    return troop_type(rules, unit.type, unit.training)


@lru_cache(maxsize=64)
def spellings(rules: Rules) -> Mapping[str, TroopType]:
    """The types that are sold, by every name that is accepted (`brikwars.troop.aliases`)."""
    sold = [line for line in troop_types(rules).values() if line.group]
    return {
        name: line for line in sold for name in (*line.aliases, line.plural, line.name, line.key)
    }


def type_named(rules: Rules, name: str) -> TroopType:
    known = spellings(rules)
    return known.get(name) or known[find("type of unit", name, known)]


def is_human(rules: Rules, unit: Unit) -> bool:
    return line_of(rules, unit).human


def rank_of(line: TroopType) -> int:
    """`brikwars.ratio.rank`: the higher outranks the lower."""
    heroism = max(line.heroism, line.feats)
    if line.nature == "droid":
        return DROID
    if heroism > 1 or line.ratio.base == BATTLE:
        return HIGH_COMMAND
    return OFFICER if heroism else GENERIC + line.ratio.per
