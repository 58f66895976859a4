"""Laying out conjured Blox, whether or not they are real. Each inch is a piece of terrain."""

import math
from collections.abc import Iterable, Iterator

from wartable.engine import Choice, Heading, Option, Param, Steps
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.marvels.conjurings import CREATE, Bound
from wartable.games.brikwars.marvels.vanishing import Vanish
from wartable.games.brikwars.physics.sliding import SLACK
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, RADIUS, Feature, Mark, mark_of
from wartable.games.brikwars.powers.spells import Spell
from wartable.games.brikwars.profiles import Profile
from wartable.games.brikwars.rating import rating
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strikes import Wound
from wartable.tabletop import Point, Polygon, ahead
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import Solid

BRIDGE = 0
"""In place of a height in Brix."""
MAN_HIGH, TALLEST = 5, 6
"""In Brix. A minifig sees over anything lower than the first."""
_HALF = 0.5
"""A Blok spans an inch."""

Site = tuple[Point, float]
"""The middle of one inch, and the way that it runs."""


def plan_params(
    battle: Battle, spell: Spell, rule: str, heights: Iterable[int], usual: int
) -> tuple[Param, ...]:
    options = [Option(n, f"Wall, {n} high" if n else "Bridge") for n in heights]
    facing = round(battle.units[spell.caster].facing) % 360
    return (
        Choice("courses", "Shape", rule, tuple(options), usual),
        Heading("heading", "Heading", rule, facing),
    )


def wall_sites(at: Point, heading: float, length: int) -> list[Site]:
    """Across the heading, with its middle on the spot."""
    return [(ahead(at, heading + 90, n - (length - 1) / 2), heading) for n in range(length)]


def bridge_sites(at: Point, heading: float, length: int) -> list[Site]:
    return [(ahead(at, heading, n), heading) for n in range(length)]


def ring_sites(at: Point, radius: float) -> list[Site]:
    ways = math.ceil(2 * math.pi * radius)
    return [(ahead(at, way, radius - _HALF), way) for way in (n * 360 / ways for n in range(ways))]


def outline_of(site: Site) -> Polygon:
    at, heading = site
    corners = (ahead(at, heading + turn, _HALF * math.sqrt(2)) for turn in (45, 135, 225, 315))
    return Polygon(tuple(map(rounded, corners)))


def columns(battle: Battle, sites: Iterable[Site], z: float, courses: int) -> Iterator[Feature]:
    """Those that have free space. A wall stands on the level `z`, and a bridge carries it on."""
    armor, top = rating(battle.rules.sp.create.armor), z + courses * BRIK
    if courses == BRIDGE and z <= 0:
        top = z + BRIK
    foot = top - BRIK if courses == BRIDGE else z
    name = "Conjured wall" if courses else "Conjured bridge"
    base = foot if battle.land.storied or courses == BRIDGE else 0
    for site in sites:
        column = Feature(name, outline_of(site), top, armor, base=base)
        if _is_free(battle, site[0], column, foot):
            yield column


def _is_free(battle: Battle, at: Point, column: Feature, foot: float) -> bool:
    """A bridge may overlap the bank that it starts from."""
    solid, top = Solid("", column.outline, column.height, None, foot), column.height
    bridging = top - foot <= BRIK + SLACK
    for other in battle.land.raised:
        level = other.base < top and other.top(at) > foot + SLACK
        if level and (other.contains(at) if bridging else other.distance(at) < _HALF - SLACK):
            return False
    return battle.table.holds(at, _HALF) and not any(
        solid.distance(unit.at) < RADIUS - SLACK
        for unit in battle.units.values()
        if foot - HEIGHTS["standing"] < unit.z < top - SLACK
    )


def marks_of(anchor: str, number: int, courses: int) -> tuple[Mark, ...]:
    return Mark(Bound.name, anchor), Mark(Masonry.name, amount=max(1, courses), turns=number)


def stonework(battle: Battle, piece: str) -> list[str]:
    """All that was conjured with it, as anyone can see."""
    own = mark_of(battle.piece(piece), Masonry.name)
    marks = {name: mark_of(it, Masonry.name) for name, it in battle.terrain.items()}
    return [name for name, mark in marks.items() if own and mark and mark.turns == own.turns]


class Masonry(Trait):
    """Its `amount` is its Blox, and `turns` the number of its effect."""

    name = "sp-masonry"
    rule = CREATE

    def caption(self, battle: Battle, mark: Mark) -> str:
        return "Conjured"

    def adjust(self, profile: Profile) -> None:
        profile.mass = int(sum([it.amount for it in profile.marks if it.trait == self.name]))

    def destroyed(self, battle: Battle, piece: str, wound: Wound | None) -> Steps:
        """It leaves no rubble."""
        return (Vanish(piece),)
