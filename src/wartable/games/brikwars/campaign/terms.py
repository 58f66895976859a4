"""The rules and the table of one battle of a campaign (§ 10.2)."""

import math
from functools import lru_cache
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.games.brikwars.campaign.records import Clash, Site
from wartable.games.brikwars.field import scenery
from wartable.games.brikwars.field.generate import furnished
from wartable.games.brikwars.field.layout import Side, Start
from wartable.games.brikwars.missions.raid import factory_price, raid_on
from wartable.games.brikwars.missions.records import Edge
from wartable.games.brikwars.pieces import NOBODY
from wartable.games.brikwars.tables import TABLES, Rules
from wartable.tabletop import Point, Polygon, Rectangle

RULE = "brikwars.campaign.battle"

_APPROACHES: tuple[Edge, ...] = ("west", "north", "south")
_CLEARING = 1.5
"""Inches round the middle of the table, where an object may lie."""
_SCENERY: dict[Site, tuple[scenery.Builder, ...]] = {
    "plain": (scenery.hill, scenery.pond, scenery.rock, scenery.lone, scenery.lone),
    "forest": (*[scenery.woods] * 5, scenery.rock, scenery.lone, scenery.lone),
    "city": (*[scenery.house] * 3, *[scenery.barricade] * 3, scenery.stores),
    "volcanic": (scenery.hill, scenery.lava, *[scenery.rock] * 4),
    "factory": (scenery.house, *[scenery.barricade] * 3, *[scenery.stores] * 4),
    "ruins": (*[scenery.ruin] * 4, scenery.rock, scenery.barricade, scenery.lone),
}


@lru_cache(maxsize=256)
def _terms(rules: Rules, sides: int, site: Site | None, raid: bool, fortified: bool) -> Rules:
    table, edges = rules.campaign.battle, "brikwars.setup.scenario-edges"
    values: dict[str, Any] = {
        "brikwars.setup.draft": False,
        "brikwars.setup.table": {"width": table.table, "depth": table.table},
        "brikwars.setup.budget": {"mode": "capped", "limit": rules.campaign.equal_budget},
        edges: {"ambush": True, "surprise": 0, "attacker": 0, "defender": sides},
        f"{edges}.intelligence": sides * fortified,
        "brikwars.victory.time-limit": table.raid_rounds if raid else table.rounds,
        "brikwars.mission.withdrawal": "own",
        "brikwars.civ-johar.raid.enabled": False,
        "brikwars.civ-setvia.volcanic-ground.enabled": site == "volcanic",
    }
    return TABLES.altered(rules, values | (raid_on(sides - 1) if raid else {}))


def terms(rules: Rules, clash: Clash, site: Site | None) -> Rules:
    """Everyone but the defender attacks. A fortified one deploys last, as if better informed."""
    return _terms(rules, len(clash.sides), site, clash.mission == "raid", clash.fortified)


def allowance(rules: Rules, seat: int) -> int:
    """`brikwars.campaign.equal-budget`, `brikwars.campaign.neutrals`."""
    table = rules.campaign
    return math.ceil(table.equal_budget / table.neutrals) if seat == NOBODY else table.equal_budget


def upkeep(rules: Rules, clash: Clash, seat: int) -> int:
    """What a side must spend on other things than its army."""
    raided = clash.mission == "raid" and seat == clash.defender
    return factory_price(rules, rules.campaign.equal_budget) if raided else 0


def edges_of(clash: Clash) -> list[Edge]:
    """Each side's own."""
    return [*(_APPROACHES[n % len(_APPROACHES)] for n in range(len(clash.sides) - 1)), "east"]


def field_of(rules: Rules, clash: Clash, site: Site, rng: Random) -> Start:
    """Its terrain, a zone for each side, and the order of play."""
    size, zones = rules.campaign.battle.table, _zones(rules, clash)
    clearing = scenery.ring(_CLEARING, 4, 0, (size / 2, size / 2))
    clear = map(Polygon, (*zones, clearing))
    start = furnished(rng, Rectangle(0, 0, size, size), _SCENERY[site], clear)
    *attackers, defender = range(1, len(zones) + 1)
    order = (defender, *attackers) if clash.fortified else (*attackers, defender)
    return replace(start, order=order, sides=tuple(map(Side, zones)))


def ground_of(rules: Rules, clash: Clash, seat: int) -> float:
    """The square inches of a side's zone."""
    (left, top), _, (right, bottom), _ = _zones(rules, clash)[clash.sides.index(seat)]
    return (right - left) * (bottom - top)


def _zones(rules: Rules, clash: Clash) -> list[tuple[Point, ...]]:
    edges = edges_of(clash)
    return [_zone(rules, it, edges[:n].count(it), edges.count(it)) for n, it in enumerate(edges)]


def _zone(rules: Rules, edge: Edge, share: int, shares: int) -> tuple[Point, ...]:
    """Attackers who must use the same edge divide it."""
    size, depth = rules.campaign.battle.table, rules.campaign.battle.zone
    flank = edge in ("north", "south")
    first, length = (depth, size - 2 * depth) if flank else (0, size)
    a, b = (first + length * part / shares for part in (share, share + 1))
    near, far = (0, depth) if edge in ("west", "north") else (size - depth, size)
    left, top, right, bottom = (a, near, b, far) if flank else (near, a, far, b)
    return (left, top), (right, top), (right, bottom), (left, bottom)
