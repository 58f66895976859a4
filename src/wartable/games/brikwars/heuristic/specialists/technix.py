"""A Technik and his Laborers close the breaches in their own walls, or else pile a barricade."""

import math

from wartable.engine import Answer
from wartable.games.brikwars.buildings.structure import PART
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, fighters, keep_back, walk
from wartable.games.brikwars.kerpow.faults import AT_HAND
from wartable.games.brikwars.physics.loads import bearers, load_of
from wartable.games.brikwars.pieces import BRIK, HEIGHTS, RADIUS, TOUCH, Feature, mark_of
from wartable.games.brikwars.specialties.timmy import TIMMY
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.trades import brix, masons
from wartable.games.brikwars.trades.spraying import canless
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import Solid

_CALL = 15
"""The inches that either goes to a job."""
_ELBOW = 2 * RADIUS + 0.05
"""From the middle of a minifig to that of the next, or of a Blok in its reach."""


def build(outlook: Outlook, unit: str) -> Errand:
    battle = outlook.battle
    if canless(battle, unit) or battle.carrier(unit) or outlook.shots(unit):
        return None
    mate = _nearest(outlook, unit, _laborers(outlook))
    if mate and (gap := _breach(outlook, unit)):
        return [order(unit, "rebuild", piece=gap), *_to_the_wall(battle, unit, unit, gap)]
    if not fighters(outlook):
        return None
    if _is_sheltered(battle, unit):
        return list(any_way(battle, unit, "weld"))
    if _loose(battle, unit):
        return [] if mate and battle.touching(unit, mate) else _lay(outlook, unit)
    heading = _front(outlook, unit)
    places = [ahead(battle.place(unit), heading + turn, _ELBOW) for turn in (150, -150, 180, -90)]
    return [order(unit, "make-blok", at=list(rounded(at))) for at in places]


def labor(outlook: Outlook, unit: str) -> Errand:
    """A Timmy with no work is most use among the enemy."""
    battle = outlook.battle
    bosses = [it.name for it in outlook.friends if "technikal-training" in it.kind.traits.names]
    boss = _nearest(outlook, unit, bosses)
    if boss and not battle.carrier(unit) and _nearest(outlook, boss, _laborers(outlook)) == unit:
        if gap := _breach(outlook, boss):
            return _to_the_wall(battle, unit, boss, gap)
        if fighters(outlook):
            if not battle.touching(unit, boss):
                beside = ahead(battle.place(boss), _front(outlook, boss) + 90, _ELBOW)
                return walk(battle, unit, beside)
            return _lay(outlook, unit)
    return None if battle.units[unit].type == TIMMY else keep_back(outlook, unit)


def _laborers(outlook: Outlook) -> list[str]:
    lines = {it.name: it.kind.line for it in outlook.friends}
    return [name for name, it in lines.items() if it and masons.LABORER in (it.key, *it.kin)]


def _nearest(outlook: Outlook, unit: str, names: list[str]) -> str:
    """Of those who can work with it."""
    battle = outlook.battle
    able = [it for it in names if battle.conscious(it) and battle.units[it].seat == outlook.seat]
    near = [it for it in able if it != unit and battle.gap(unit, it) <= _CALL]
    return min(near, key=lambda it: battle.gap(unit, it), default="")


def _breach(outlook: Outlook, unit: str) -> str:
    """The nearest in its own side's buildings, on its level and with the rubble at hand."""
    battle, body, found = outlook.battle, outlook.figures[unit].body, []
    for name, gap in masons.gaps(battle).items():
        if not isinstance(gap, Feature) or not (part := mark_of(gap, PART)):
            continue
        place = Solid(name, gap.outline, gap.height)
        ours = battle.team(battle.things[part.of].seat) == battle.team(outlook.seat)
        upright = abs(gap.base - body.z) <= TOUCH < gap.height - gap.base
        if ours and upright and place.distance(battle.place(name)) <= AT_HAND:
            found.append((place.distance(body.at), name))
    far, name = min(found, default=(0, ""))
    return name if far <= _CALL else ""


def _to_the_wall(battle: Battle, unit: str, boss: str, name: str) -> list[Answer]:
    """The two stand side by side, on the Technik's side of it."""
    outline = masons.gaps(battle)[name].outline
    place, here = Solid(name, outline, 0), battle.place(unit)
    if RADIUS <= place.distance(here) <= RADIUS + TOUCH:
        return []
    edges = sorted(outline.edges(), key=lambda edge: math.dist(*edge))
    along, out = bearing(*edges[-1]), math.dist(*edges[0]) / 2 + RADIUS + TOUCH / 2
    sides = [ahead(place.centre, along + turn, out) for turn in (90, -90)]
    side = min(sides, key=lambda at: math.dist(at, battle.place(boss)))
    return walk(battle, unit, ahead(side, along + 180 * (unit == boss), _ELBOW / 2))


def _front(outlook: Outlook, unit: str) -> float:
    figure = outlook.figures[unit]
    return bearing(figure.body.at, outlook.nearest(figure)[0].body.at)


def _barricade(battle: Battle, unit: str) -> list[str]:
    return [name for name in brix.piled(battle) if _is_by(battle, unit, battle.place(name))]


def _is_by(battle: Battle, unit: str, at: Point) -> bool:
    return math.dist(battle.place(unit), at) <= 2 * _ELBOW


def _is_sheltered(battle: Battle, unit: str) -> bool:
    """Its barricade is within a Brik of its own height."""
    enough = battle.units[unit].z + HEIGHTS["standing"] - BRIK
    return any(battle.terrain[name].height >= enough for name in _barricade(battle, unit))


def _loose(battle: Battle, unit: str) -> list[str]:
    blox = [name for name, it in battle.things.items() if it.kind == brix.BLOK]
    near = [
        name for name in blox if battle.gap(unit, name) <= TOUCH or unit in bearers(battle, name)
    ]
    return [name for name in near if bearers(battle, name) in ([], [unit])]


def _lay(outlook: Outlook, unit: str) -> list[Answer]:
    """On the pile that has been begun, or else between itself and the enemy."""
    battle = outlook.battle
    if not load_of(battle.profile(unit)):
        lifts = [order(unit, "lift", load=name) for name in _loose(battle, unit)]
        return [order(unit, "wield", items=[])] if lifts and battle.profile(unit).held else lifts
    places = [battle.place(name) for name in _barricade(battle, unit)[-1:]]
    places.append(ahead(battle.place(unit), _front(outlook, unit), 2 * RADIUS))
    piles = [order(unit, "pile", way="across", at=list(rounded(at))) for at in places]
    return [*piles, *any_way(battle, unit, "pile")]
