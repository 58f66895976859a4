"""Rios agents run their errand quietly, and use their gadgets on the way."""

import math
from collections.abc import Iterator

from wartable.engine import Answer
from wartable.games.brikwars.buildings.doors import door_fault, doors_at, is_open
from wartable.games.brikwars.buildings.structure import building_of, pieces_of, whereabouts
from wartable.games.brikwars.civilizations.rios import gadgets, missions, transponder
from wartable.games.brikwars.civilizations.rios.agents import is_undercover
from wartable.games.brikwars.civilizations.rios.holograms import idle_decoys, room_beside
from wartable.games.brikwars.civilizations.rios.sensors import payloads
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, walk
from wartable.games.brikwars.hiding.detection import witnesses
from wartable.games.brikwars.hiding.figments import is_figment
from wartable.games.brikwars.hiding.guises import GUISES
from wartable.games.brikwars.hiding.posing import Posing
from wartable.games.brikwars.hiding.snares import pauses
from wartable.games.brikwars.missions.edges import briefing, foot_on, nearest_edge
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.pieces import RADIUS, TOUCH, mark_of
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded

_LURE = 3
"""Inches. An image keeps so far from the enemy whose fire it is drawing."""
_THREAT = 16


class Tradecraft(Counsel):
    def applies(self, battle: Battle) -> bool:
        return GUISES in battle.themes or missions.THEME in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        battle = outlook.battle
        for unit in crew:
            if _is_discreet(battle, unit) or battle.activation(unit).orders:
                continue
            foes, it = outlook.nearest(outlook.figures[unit]), battle.units[unit]
            if foes and idle_decoys(battle, unit) and battle.gap(unit, foes[0].name) < _THREAT:
                for at in room_beside(battle, it.at, it.z, battle.bearing(unit, foes[0].name))[:1]:
                    yield order(unit, "decoy", like=unit, at=list(rounded(at)))

    def errand(self, outlook: Outlook, unit: str) -> Errand:
        battle = outlook.battle
        if is_figment(battle, unit):
            foes = outlook.nearest(outlook.figures[unit])
            return walk(battle, unit, foes[0].body.at, _LURE) if foes else []
        if missions.THEME not in battle.themes or outlook.seat not in missions.agencies(battle):
            return None
        if briefing(battle, outlook.seat).accomplished or battle.carrier(unit):
            return None
        key = battle.rules.civ_rios.mission.goal
        if battle.profile(unit).having(key):
            return (
                _get_away(battle, unit)
                if key == missions.DOCUMENTS
                else _go(battle, unit, missions.SPOT)
            )
        prize = missions.loose(battle, key)
        if prize and battle.handy(unit) and (_is_discreet(battle, unit) or not outlook.shots(unit)):
            if battle.touching(unit, prize):
                return [order(unit, "pick-up", thing=prize)]
            return _go(battle, unit, prize)
        return [] if _is_discreet(battle, unit) else None

    def holds_fire(self, outlook: Outlook, unit: str) -> bool:
        return _is_discreet(outlook.battle, unit)


def _is_discreet(battle: Battle, unit: str) -> bool:
    """It has a mission, and a cover or a disguise to lose."""
    masked = is_undercover(battle, unit) or mark_of(battle.units[unit], Posing.name)
    return bool(masked) and missions.THEME in battle.themes


def _go(battle: Battle, unit: str, goal: str) -> list[Answer]:
    there, here = whereabouts(battle, goal), whereabouts(battle, unit)
    if there and (not here or here.building != there.building):
        return _through(battle, unit, there.building, battle.place(goal))
    return _sneak(battle, unit, battle.place(goal))


def _through(battle: Battle, unit: str, building: str, goal: Point) -> list[Answer]:
    """By its nearest door, which it opens, picks or cuts."""
    doors = [
        it
        for it in pieces_of(battle, building, "door", "doorway")
        if not battle.terrain[it].base > 0
    ]
    if not doors:
        return _sneak(battle, unit, goal)
    door = min(doors, key=lambda it: (_is_watched(battle, unit, it), battle.gap(unit, it)))
    at, inside = battle.place(door), bool(whereabouts(battle, unit))
    outward = bearing(battle.place(building), at)
    if door not in doors_at(battle, unit):
        step = ahead(at, outward + 180 * inside, RADIUS + TOUCH / 2)
        return _sneak(
            battle, unit, goal if is_open(battle, door) and battle.gap(unit, door) < 2 else step
        )
    if is_open(battle, door):
        return _sneak(battle, unit, goal)
    if not door_fault(battle, unit, door):
        return [order(unit, "door", door=door)]
    return [order(unit, "tamper", target=door), order(unit, "cut", target=door)]


def _get_away(battle: Battle, unit: str) -> list[Answer]:
    """One who must run for it leaves a booby trap behind."""
    ways = [order(unit, "transmit"), order(unit, "withdraw")]
    profile, at = battle.profile(unit), battle.place(unit)
    if any(battle.touching(unit, it) for it in transponder.transmitters(battle, ready=False)):
        return ways
    if profile.having(gadgets.TRANSPONDER):
        return [*ways, order(unit, "set-up")]
    if profile.having(gadgets.SENSOR) and not _is_discreet(battle, unit):
        bombs = payloads(battle, unit)[:1] if not battle.activation(unit).orders else []
        ways += [order(unit, "plant-sensor", payload=it.id) for it in bombs]
    edge = battle.table.clamp(foot_on(battle.table, nearest_edge(battle.table, at), at), RADIUS)
    if inside := whereabouts(battle, unit):
        return [*ways, *_through(battle, unit, inside.building, edge)]
    return [*ways, *_sneak(battle, unit, edge)]


def _is_watched(battle: Battle, unit: str, door: str) -> bool:
    if not _is_discreet(battle, unit):
        return not is_open(battle, door)
    trial, at = battle.copy(), battle.place(door)
    trial.change(unit, at=ahead(at, battle.bearing(building_of(battle, door), door), 2 * RADIUS))
    return bool(witnesses(trial, unit))


def _sneak(battle: Battle, unit: str, goal: Point) -> list[Answer]:
    """Round whatever it knows would be set off, if it can."""
    here = battle.place(unit)
    heading, far = bearing(here, goal), math.dist(here, goal)
    for turn in (0, 40, -40, 80, -80):
        for step in walk(
            battle, unit, battle.table.clamp(ahead(here, heading + turn, far), RADIUS)
        ):
            route = route_to(battle, unit, tuple(step["to"]))
            if isinstance(route, Route) and not pauses(battle, unit, route):
                return [step]
    return walk(battle, unit, goal)
