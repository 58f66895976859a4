"""A Way is one rule of a civilization: a Trait that an army follows, or does not.

One of the eight follows all of its own Ways, and a custom civilization any that it picks. So a rule
never asks who an army is, only whether it `follows` a Way. Rules that make no sense apart, such as
a troop type and its abilities, are one Way and some ordinary traits.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, ClassVar

from wartable.forces.force import Spec
from wartable.games.brikwars.civilizations.heritage import CUSTOM
from wartable.games.brikwars.hooks import REGISTRY, Trait

if TYPE_CHECKING:
    from wartable.forces import Force, Problem
    from wartable.games.brikwars.army.roster import Roster
    from wartable.games.brikwars.state import Battle
    from wartable.games.brikwars.tables import Rules

CIVILIZATION = "civilization"
"""The key of a force's `spec`."""


class Way(Trait):
    """Its `name`, such as `johar-clones`, is also its switch in a custom civilization's `spec`.

    An army that follows it brings in its `theme`, if it has one.
    """

    civilization: ClassVar[str]
    label: ClassVar[str]
    blurb: ClassVar[str]
    """In a line, for the builder."""
    sells: ClassVar[tuple[str, ...]] = ()
    """What only its followers may buy: keys of troop types, gear and components; Kinds' nouns."""
    inborn: ClassVar[bool] = False
    """Each unit of a follower starts with its Mark, and so has it as a trait."""

    def judge(self, roster: "Roster") -> Iterable["Problem"]:
        """`judge_army`, for followers only."""
        return ()

    def adopted(self, battle: "Battle", seat: int, roster: "Roster") -> None:
        """`mustered`, for followers only."""

    def conforms(self, rng: Random, rules: "Rules", force: "Force") -> "Force":
        """`completes`, for followers only: make a random army fit for `judge`, and typical."""
        return force


def all_ways() -> dict[str, Way]:
    return _ways(len(REGISTRY))


@lru_cache(maxsize=1)
def _ways(registered: int) -> dict[str, Way]:
    ways = [trait for trait in REGISTRY.values() if isinstance(trait, Way)]
    return {way.name: way for way in sorted(ways, key=lambda way: (way.rank, way.name))}


def ways_in(settings: Spec) -> tuple[Way, ...]:
    """Those that an army with these settings follows, such as `Roster.settings`."""
    key = settings.get(CIVILIZATION)
    if key == CUSTOM:
        return tuple([way for name, way in all_ways().items() if settings.get(name)])
    return tuple([way for way in all_ways().values() if way.civilization == key])


def follows(battle: "Battle", army: int, way: type[Way]) -> bool:
    heritage = battle.heritages.get(army)
    return heritage is not None and way.name in heritage.ways


def has_way(roster: "Roster", way: type[Way]) -> bool:
    return any(each.name == way.name for each in ways_in(roster.settings))


def reserved(settings: Spec | None = None) -> dict[str, Way]:
    """What an army with these settings may not buy, each with a Way that sells it."""
    return _sold_by_others(ways_in(settings or {}))


def buyers(key: str) -> Spec:
    """Settings, any one of which lets an army buy something. There are none if anyone may."""
    ways = [way for way in all_ways().values() if key in way.sells]
    return {CIVILIZATION: ways[0].civilization} | {way.name: True for way in ways} if ways else {}


def denied(battle: "Battle", army: int) -> dict[str, Way]:
    """`reserved`, for an army that has been mustered."""
    ways = [way for way in all_ways().values() if follows(battle, army, type(way))]
    return _sold_by_others(ways)


def _sold_by_others(ways: Iterable[Way]) -> dict[str, Way]:
    ours = {key for way in ways for key in way.sells}
    return {key: way for way in all_ways().values() for key in way.sells if key not in ours}
