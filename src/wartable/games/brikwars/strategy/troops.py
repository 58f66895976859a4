"""Which battles and which units the search understands. The heuristic runs the rest."""

import math

from wartable.games.brikwars.command import unready
from wartable.games.brikwars.heuristic import specialists
from wartable.games.brikwars.heuristic.chores import chores, loot
from wartable.games.brikwars.heuristic.counsel import counsels_for
from wartable.games.brikwars.heuristic.machines.theatre import Theatre
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.weapons import arms_of
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.mercenaries.groups import contract_of
from wartable.games.brikwars.movement.walking import TRAVEL
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.organization.squads import SQUADS
from wartable.games.brikwars.powers.pools import pools_of
from wartable.games.brikwars.state import Battle
from wartable.games.brikwars.strategy.threats import striking_distance

_SLOW_WEAPONS = ("cannonball", "sniper-cannon")
_PATIENCE = 6
"""A unit that has had so many orders is left to the heuristic, so that the turn ends."""
_LEAST_MOVE = 0.5


def is_a_firefight(outlook: Outlook) -> bool:
    """Minifigs in the open, with no mission and no magic, and a whole army moving at a time."""
    battle = outlook.battle
    special = battle.interlude or battle.suspended or battle.briefings or SQUADS in battle.themes
    plain = not (special or battle.rules.turn.simultaneous or isinstance(outlook, Theatre))
    return plain and bool(outlook.foes) and not any(pools_of(battle, it) for it in battle.units)


def troops(outlook: Outlook) -> list[str]:
    """The seat's units that are near the fighting, and have nothing to do but fight."""
    battle = outlook.battle
    found = [name for name in battle.led_by(outlook.seat) if _is_plain(outlook, name)]
    for counsel in counsels_for(battle):
        found = [name for name in found if counsel.errand(outlook, name) is None]
    busy = [name for name, _ in specialists.assignments(outlook, found)]
    return [name for name in found if name not in busy]


def can_move(battle: Battle, unit: str) -> bool:
    """It makes one move in a turn."""
    unmoved = not battle.activation(unit).travelled and battle.move_left(unit) >= _LEAST_MOVE
    return unmoved and not (unready(battle, unit) or hindrance(battle, unit, TRAVEL))


def _is_plain(outlook: Outlook, name: str) -> bool:
    battle, unit, done = outlook.battle, outlook.figures[name], outlook.battle.activation(name)
    if unready(battle, name) or done.orders >= _PATIENCE or name in battle.hidden:
        return False
    arms = arms_of(unit.kind)
    if unit.kind.feats or not arms or any(arm.mode.gear.key in _SLOW_WEAPONS for arm in arms):
        return False
    if battle.carrier(name) or opponents(battle, name) or contract_of(battle, name):
        return False
    if done.travelled or done.attacks:
        return True
    own = striking_distance(unit.kind)
    engaged = any(
        math.dist(unit.body.at, foe.body.at)
        <= max(own + foe.kind.allowance, striking_distance(foe.kind) + unit.kind.allowance)
        for foe in outlook.foes
    )
    return engaged and not loot(outlook, name) and not any(chores(outlook, name))
