"""Keeping clear of others, and out of weapon range, when deploying (§ 1.1)."""

import math
from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from wartable.engine import Refusal
from wartable.games.brikwars.army.lodging import hardware, is_lodged, kind_of, lodgers
from wartable.games.brikwars.army.zones import RULE
from wartable.games.brikwars.crew.aboard import company
from wartable.games.brikwars.pieces import HEIGHTS, NOBODY, RADIUS, STORY, Item, Training, Unit
from wartable.games.brikwars.profiles import gear_of, unit_profile
from wartable.games.brikwars.rows import WeaponRow
from wartable.games.brikwars.siege.stock import is_weapon
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.games.brikwars.wording import inches
from wartable.tabletop import Point, Polygon, overlap, within
from wartable.tabletop.measuring import TOLERANCE
from wartable.tabletop.solids import Body, Solid, between


def weapon_range(rules: Rules, unit: Unit) -> float:
    """Of whatever it carries that goes farthest, with the best roll for a throw."""
    gear = tuple([replace(item, id=0, held=False) for item in unit.gear])
    return _weapon_range(rules, unit.type, unit.tl, gear, unit.training)


@lru_cache(maxsize=2048)
def _weapon_range(
    rules: Rules, kind: str, tl: int, gear: tuple[Item, ...], training: Training | None
) -> float:
    ranges = [0.0]
    for wielded in range(len(gear) + 1):
        items = tuple([replace(it, id=n, held=n == wielded) for n, it in enumerate(gear, 1)])
        profile = unit_profile(rules, kind, tl, items, (), 0, training=training)
        weapon = any(each.use in ("throw", "blow") for _, each in profile.held)
        # Anything at all can be thrown, but that does not make it a thrown weapon.
        ranges += [m.reach for m in profile.modes if weapon or not wielded or m.delivery != "throw"]
    launcher = bool(profile.having("bazooka", "cannon"))
    for _, each in profile.items:
        if isinstance(each.row, WeaponRow) and (each.use == "shot" or launcher):
            ranges.append(each.range)
    return max(ranges)


def mounted_range(rules: Rules, gear: Iterable[Item]) -> float:
    return max([it.range for item in gear if is_weapon(it := gear_of(rules, item))], default=0)


def reach_of(battle: Battle, name: str) -> float:
    """The longest range of a unit, or of all that is in or on a machine or a building."""
    if name in battle.units:
        units = (battle.units[each] for each in (name, *company(battle, name)))
        return max([weapon_range(battle.rules, unit) for unit in units])
    kind, inside = kind_of(battle, name), lodgers(battle, name)
    pieces = (*(kind.pieces(battle, name) if kind else ()), *inside)
    ranges = [reach_of(battle, each) for each in inside if each in battle.units]
    things = [battle.things[each] for each in pieces if each in battle.things]
    return max([0, *ranges, *(mounted_range(battle.rules, each.gear) for each in things)])


def hull_of(battle: Battle, name: str, outline: Polygon, z: float) -> Body:
    top = z + (battle.things[name].height or STORY)
    solid = Solid(name, outline, top)
    return Body(solid.centre, solid.radius, z, top, solid)


def everyone(battle: Battle) -> list[str]:
    """Every piece that has a place of its own and belongs in a Crowd."""
    machines = [name for seat in range(len(battle.names)) for name in hardware(battle, seat)]
    return [*(name for name in battle.units if not is_lodged(battle, name)), *machines]


class Crowd:
    """The pieces that one army must keep clear of. `ranges` is off for an ambush."""

    def __init__(self, battle: Battle, seat: int, others: Iterable[str], *, ranges: bool) -> None:
        self._battle, others = battle, list(others)
        self._bases = {name: battle.units[name].at for name in others if name in battle.units}
        self._enemies = [
            (piece.name, self._body(name), reach_of(battle, name))
            for name in (others if ranges else ())
            if (piece := battle.units.get(name) or battle.things[name]).seat != NOBODY
            and battle.team(piece.seat) != battle.team(seat)
            and self._fights(name)
        ]
        self._reaches: dict[str, float] = {}

    def join(self, name: str, at: Point) -> None:
        self._bases[name] = at

    def fault(self, name: str, reach: float, at: Point) -> Refusal | None:
        """For the unit of this id, whose weapons have this range."""
        x, y = at
        for other, base in self._bases.items():
            close = abs(base[0] - x) < 2 * RADIUS > abs(base[1] - y)
            if close and overlap(at, RADIUS, base, RADIUS) and other != name:
                return Refusal(RULE, f"{self._battle.label(other)} is in the way.")
        if not self._enemies:
            return None
        z = self._battle.land.on_level(at)
        return self.range_fault(name, reach, Body(at, RADIUS, z, z + HEIGHTS["standing"]))

    def hull_fault(self, name: str, hull: Body) -> Refusal | None:
        """For a machine or a building."""
        assert hull.solid
        for other, base in self._bases.items():
            if hull.solid.distance(base) < RADIUS - TOLERANCE:
                return Refusal(RULE, f"{self._battle.label(other)} is in the way.")
        if name not in self._reaches:
            self._reaches[name] = reach_of(self._battle, name) if self._fights(name) else -1
        reach = self._reaches[name]
        return None if reach < 0 else self.range_fault(name, reach, hull)

    def range_fault(self, name: str, reach: float, body: Body) -> Refusal | None:
        for place, (label, enemy, theirs) in enumerate(self._enemies):
            longest = max(reach, theirs)
            near = within(math.dist(body.at, enemy.at) - body.radius - enemy.radius, longest)
            if near and within(gap := between(body, enemy), longest):
                # The next place tried is usually beside this one, and too near the same enemy.
                self._enemies.insert(0, self._enemies.pop(place))
                whose = "its" if reach > theirs else "that enemy's"
                apart = f"{self._battle.label(name)} would be {inches(gap)} from {label}"
                return Refusal(RULE, f"{apart}, within {whose} range of {inches(longest)}.")
        return None

    def _fights(self, name: str) -> bool:
        """An empty building with no weapons is only scenery."""
        battle = self._battle
        if name in battle.units or battle.things[name].design:
            return True
        return bool(lodgers(battle, name) or reach_of(battle, name))

    def _body(self, name: str) -> Body:
        battle = self._battle
        if kind := kind_of(battle, name):
            thing = battle.things[name]
            return hull_of(
                battle, name, kind.outline(battle, name, thing.at, thing.facing), thing.z
            )
        return battle.body(name)


def crowd_for(battle: Battle, seat: int, others: Iterable[str]) -> Crowd:
    """`brikwars.setup.scenario-edges`: in an ambush, ranges do not matter."""
    return Crowd(battle, seat, others, ranges=not battle.rules.setup.scenario_edges.ambush)
