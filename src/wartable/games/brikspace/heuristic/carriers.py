"""Launching fighters and pods, and bringing fighters home to rearm."""

import math

from wartable.engine import Answer, Decision
from wartable.games.brikspace.craft import Craft
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest
from wartable.games.brikspace.heuristic.offers import offered, side_towards, subset
from wartable.games.brikspace.movement.bays import bay_works
from wartable.games.brikspace.movement.course import drifted
from wartable.games.brikspace.state import Battle
from wartable.tabletop import bearing

_MOVES_OUT = 3
"""Craft launch when an enemy is within this many times their Acceleration."""


def launch(battle: Battle, decision: Decision) -> Answer | None:
    for option in offered(decision, "launch"):
        carrier = battle.craft[str(option.value)]
        for enemy in nearest(carrier, enemy_ships(battle, decision.seat), 1):
            distance = math.dist(drifted(carrier), enemy.at)
            held = [battle.docked[str(item.value)] for item in subset(option).items]
            going = [
                each.id
                for each in held
                if distance <= _MOVES_OUT * each.acceleration
                # The pods of a captured carrier are still full of the enemy.
                and (each.kind == "ship" or each.parties_of(decision.seat))
            ]
            if going:
                side = side_towards(option, bearing(carrier.at, enemy.at))
                return {"action": "launch", "carrier": carrier.id, "craft": going, "side": side}
    return None


def recover(battle: Battle, decision: Decision) -> Answer:
    for option in offered(decision, "dock"):
        near = subset(option)
        spent = [item.value for item in near.items if _spent(battle.craft[str(item.value)])]
        if spent:
            return {"action": "dock", "carrier": option.value, "craft": spent[: near.most]}
    return {"action": "stay"}


def home_of(battle: Battle, craft: Craft) -> Craft | None:
    """The carrier that a fighter with empty magazines should make for."""
    if not _spent(craft):
        return None
    carriers = [
        ship
        for ship in battle.ships_of(craft.controller)
        if bay_works(battle, ship) and len(battle.aboard(ship.id)) < ship.capacity
    ]
    return next(iter(nearest(craft, carriers, 1)), None)


def _spent(craft: Craft) -> bool:
    weapons = [part for part in craft.parts if part.kind != "ability" and part.hit_points]
    return craft.type == "fighter" and bool(weapons) and all(part.ammo == 0 for part in weapons)
