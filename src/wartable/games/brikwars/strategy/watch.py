"""Making the most of Opportunity Fire."""

import math
from collections.abc import Sequence
from itertools import pairwise, starmap

from wartable.engine import Answer
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.strategy.threats import snap_at, striking_distance
from wartable.games.brikwars.strategy.troops import can_move, is_a_firefight
from wartable.tabletop import bearing, in_arc

_MARGIN = 10
"""Degrees by which an enemy should be inside the arc, since it will move."""
_NEAREST = 6
_WORTH_A_TURN = 1.3
_LIKELY = 0.6
"""The chance that an enemy who could walk into a unit's fire later in the turn does."""


def sparing(outlook: Outlook, fire: Answer) -> Answer:
    """The heuristic's Opportunity Fire, less the shots for which a better target may yet come."""
    battle, route = outlook.battle, outlook.battle.declared
    if fire["action"] != "fire" or not is_a_firefight(outlook):
        return fire
    mover = min(outlook.foes, key=lambda foe: math.dist(foe.body.at, route[0]))
    others = [foe for foe in outlook.foes if foe is not mover and can_move(battle, foe.name)]
    inches, shots = sum(starmap(math.dist, pairwise(route))), dict[str, object]()
    for name in fire["units"]:
        unit = outlook.figures[name]
        gap = min([math.dist(unit.body.at, at) for at in route]) - 2 * RADIUS
        now = snap_at(unit.kind, mover.kind, inches, gap) * mover.worth
        if not now or now >= _LIKELY * _best_to_come(outlook, unit, others):
            shots |= {key: fire[key] for key in (name, f"{name} at") if key in fire}
    units = [name for name in fire["units"] if name in shots]
    return {"action": "fire", "units": units, **shots} if units else {"action": "hold"}


def _best_to_come(outlook: Outlook, unit: Figure, foes: Sequence[Figure]) -> float:
    """In CP."""
    battle, at = outlook.battle, unit.body.at
    facing, width = battle.units[unit.name].facing, 2 * battle.rules.sight.field_of_fire
    gains = [
        foe.worth * snap_at(unit.kind, foe.kind, 0, math.dist(at, foe.body.at) - foe.kind.allowance)
        for foe in foes
        if in_arc(at, facing, width, foe.body.at) and outlook.in_sight(unit, foe)
    ]
    return max(gains, default=0)


def turning(outlook: Outlook, name: str) -> int | None:
    """The way to face that covers most of the enemies who may come, if it faces far fewer now."""
    battle, unit = outlook.battle, outlook.figures[name]
    at, width = unit.body.at, 2 * (battle.rules.sight.field_of_fire - _MARGIN)
    reach = striking_distance(unit.kind) - unit.kind.allowance
    coming = [
        foe.body.at
        for foe in outlook.nearest(unit)[:_NEAREST]
        if math.dist(at, foe.body.at) <= reach + foe.kind.allowance
    ]
    if not coming or battle.activation(name).attacks:
        return None

    def covered(facing: float) -> float:
        return sum([1 / (1 + math.dist(at, it)) for it in coming if in_arc(at, facing, width, it)])

    best = max([round(bearing(at, each)) % 360 for each in coming], key=covered)
    return best if covered(best) > _WORTH_A_TURN * covered(battle.units[name].facing) else None
