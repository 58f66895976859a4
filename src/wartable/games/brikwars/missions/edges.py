"""The edges of the table, and which of them is each side's own."""

from typing import Any

from msgspec.structs import replace

from wartable.games.brikwars.army.zones import middle, zones_of
from wartable.games.brikwars.hooks import Trait
from wartable.games.brikwars.missions.records import Briefing, Edge, Exits
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, Rectangle

RULE = "brikwars.mission.edges"
THEME = "missions"
INWARD: dict[Edge, int] = {"north": 90, "east": 180, "south": 270, "west": 0}
"""The way that those who come on from each edge face."""

_STRIP = 2
"""Inches. The place at which a group enters is no farther than this from its edge."""
_UNBRIEFED = Briefing()


def briefing(battle: Battle, seat: int) -> Briefing:
    return battle.briefings.get(seat, _UNBRIEFED)


def brief(battle: Battle, seat: int, **changes: Any) -> None:
    """Change fields of a seat's Briefing."""
    battle.bring_in(THEME)
    battle.briefings[seat] = replace(briefing(battle, seat), **changes)


def own_edge(battle: Battle, seat: int) -> Edge:
    """The one nearest to its deployment zone, or without a zone to where its army starts."""
    if edge := briefing(battle, seat).edge:
        return edge
    zone = zones_of(battle).get(seat)
    places = [middle(zone)] if zone else [it.at for it in battle.units.values() if it.army == seat]
    xs, ys = zip(*places or [middle(battle.table)], strict=True)
    return nearest_edge(battle.table, (sum(xs) / len(xs), sum(ys) / len(ys)))


def edges_for(battle: Battle, seat: int, which: Exits) -> tuple[Edge, ...]:
    """Its own comes first."""
    if which == "none":
        return ()
    own = own_edge(battle, seat)
    return (own,) if which == "own" else tuple(dict.fromkeys((own, *INWARD)))


def nearest_edge(table: Rectangle, at: Point) -> Edge:
    """The west or the east, if there is nothing to choose between them and another."""
    edges: tuple[Edge, ...] = ("west", "east", "north", "south")
    return min(edges, key=lambda edge: depth_from(table, edge, at))


def depth_from(table: Rectangle, edge: Edge, at: Point) -> float:
    x, y = at
    return {"north": y, "east": table.right - x, "south": table.bottom - y, "west": x}[edge]


def foot_on(table: Rectangle, edge: Edge, at: Point) -> Point:
    """The point of an edge that is nearest to another."""
    x, y = at
    feet = {"north": (x, 0), "east": (table.right, y), "south": (x, table.bottom), "west": (0, y)}
    return feet[edge]


def edge_gap(battle: Battle, piece: str, edges: tuple[Edge, ...] = tuple(INWARD)) -> float:
    """From its base or its hull to the nearest of some edges."""
    body = battle.body(piece)
    corners = battle.things[piece].outline.corners if piece in battle.things else (body.at,)
    gap = min([depth_from(battle.table, edge, at) for edge in edges for at in corners])
    return gap - body.radius * (piece in battle.units)


def strip(table: Rectangle, edge: Edge, depth: float = _STRIP) -> Rectangle:
    right, bottom = table.right, table.bottom
    if edge in ("north", "south"):
        top = 0 if edge == "north" else bottom - depth
        return Rectangle(0, top, right, top + depth)
    left = 0 if edge == "west" else right - depth
    return Rectangle(left, 0, left + depth, bottom)


class Edges(Trait):
    """The zones are rubbed out when the battle starts, so the edges are settled just before."""

    name = "own-edges"
    rule = RULE
    rank = -10
    universal = True
    theme = THEME

    def before_battle(self, battle: Battle) -> tuple[()]:
        for seat in range(len(battle.names)):
            brief(battle, seat, edge=own_edge(battle, seat))
        return ()
