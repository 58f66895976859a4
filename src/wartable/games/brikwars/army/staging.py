"""Making a random battlefield fit for the machines that were drawn."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from wartable.engine import BadInput
from wartable.forces import Force
from wartable.games.brikwars.army.catalogue import QUARTERMASTER
from wartable.games.brikwars.army.muster import raise_armies
from wartable.games.brikwars.army.random_army import made_legal
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.army.zones import middle
from wartable.games.brikwars.field.layout import Area, Start, Track
from wartable.games.brikwars.field.reading import StartReader
from wartable.games.brikwars.field.start import lay_out
from wartable.games.brikwars.field.writing import start_data
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.tables import Rules
from wartable.tabletop import Point, Polygon, Rectangle, ahead, bearing
from wartable.tabletop.measuring import rounded

_CANAL_WIDTH, _CANAL_DEPTH = 6, 12
"""In inches, and in Brix."""
_BEHIND, _ASIDE = 3, 1.5
"""Inches from the middle of a zone to where a canal or a line begins."""


def staged(
    rng: Random, rules: Rules, field: dict[str, Any], armies: Sequence[Force]
) -> tuple[dict[str, Any], list[Force]]:
    """Boats get a canal and Trains a line. Machines for which there is no room stay at home."""
    start = StartReader("The random field", rules).start(field)
    table = Rectangle(0, 0, rules.setup.table.width, rules.setup.table.depth)
    for side, army in zip(start.sides, armies, strict=True):
        types, home = {unit.type for unit in army.units}, middle(Polygon(side.zone))
        if types & {"boat", "submarine"}:
            left, right = (_route(table, home, way * _CANAL_WIDTH / 2) for way in (-1, 1))
            canal = Area((*left, *reversed(right)), "Canal", flags=("liquid",), depth=_CANAL_DEPTH)
            start = replace(start, terrain=(*start.terrain, canal))
        if "train" in types:
            start = replace(start, tracks=(*start.tracks, Track(_route(table, home, _ASIDE))))
    armies = list(armies)
    while any(_machines(rules, army) for army in armies) and not _has_room(rules, start, armies):
        most = max(range(len(armies)), key=lambda seat: len(_machines(rules, armies[seat])))
        units, last = armies[most].units, _machines(rules, armies[most])[-1]
        fewer = replace(armies[most], units=units[:last] + units[last + 1 :])
        armies[most] = made_legal(rng, rules, fewer, complete=False)
    return start_data(start), armies


def playable(rules: Rules, field: dict[str, Any], armies: Sequence[Force]) -> bool:
    """Whether these armies are legal, and can all deploy on a field."""
    legal = all(QUARTERMASTER.check(army, rules).legal for army in armies)
    return legal and _has_room(rules, StartReader("The random field", rules).start(field), armies)


def _machines(rules: Rules, army: Force) -> list[int]:
    """Their places in its list."""
    return [place for place, it in enumerate(roster_of(rules, army).entries) if it.kind]


def _route(table: Rectangle, home: Point, aside: float) -> tuple[Point, Point]:
    way = bearing(home, centre := middle(table))
    start, end = (
        rounded(table.clamp(ahead(at, way + 90, aside)))
        for at in (ahead(home, way, -_BEHIND), centre)
    )
    return start, end


def _has_room(rules: Rules, start: Start, armies: Sequence[Force]) -> bool:
    seats = tuple(range(len(armies)))
    battle = Battle(names=("",) * len(seats), teams=start.teams or seats)
    battle.rules = rules
    lay_out(battle, start)
    try:
        raise_armies(battle, armies, start)
    except BadInput:
        return False
    return True
