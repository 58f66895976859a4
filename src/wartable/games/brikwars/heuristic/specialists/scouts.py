"""A Scout tags the enemy that most of its side can shoot at, from the safest place it can find."""

import math

from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, follow, may_set_out
from wartable.games.brikwars.heuristic.weapons import arms_of
from wartable.games.brikwars.hiding.targeting import Tag, Tagging
from wartable.games.brikwars.movement.going import Going
from wartable.games.brikwars.pieces import RADIUS
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import between

_TARGETS_TRIED = 3


def spot(outlook: Outlook, name: str) -> Errand:
    """With nobody to spot for, it fights as anyone does."""
    battle, unit = outlook.battle, outlook.figures[name]
    guns = [it for it in outlook.friends if it.name != name and _range(outlook, it)]
    if not guns:
        return None
    if Tag.name in battle.activation(name).used:
        return []
    kept = battle.bonds(name, Tagging.name)
    foes = [foe for foe in outlook.foes if foe.name in kept or foe.name not in outlook.tagged]
    uses = {foe.name: _use(outlook, guns, foe) for foe in foes}
    foes = sorted([foe for foe in foes if uses[foe.name]], key=lambda foe: -uses[foe.name])
    if in_view := [foe.name for foe in foes if _can_tag(outlook, unit, foe)]:
        return [] if in_view[0] in kept else [order(name, Tag.name, target=it) for it in in_view]
    for foe in foes[:_TARGETS_TRIED] if may_set_out(battle, name) else ():
        if at := _lookout(outlook, unit, foe):
            return [order(name, "move", to=list(at))]
    return follow(outlook, name, guns)


def _range(outlook: Outlook, friend: Figure) -> float:
    """Of its weapons that a tag helps, or of those that it works. Other Scouts are busy."""
    if not outlook.battle.conscious(friend.name) or "targeting" in friend.kind.traits.names:
        return 0
    if outlook.battle.units[friend.name].posts:
        return outlook.battle.profile(friend.name).longest_reach
    return max(
        [arm.reach for arm in arms_of(friend.kind) if arm.mode.delivery != "blow"], default=0
    )


def _use(outlook: Outlook, guns: list[Figure], foe: Figure) -> float:
    """Its worth for each friend who could shoot at it this turn, and half if that takes a move."""
    count = 0.0
    for gun in guns:
        beyond = between(gun.body, foe.body) - _range(outlook, gun)
        count += 1 if beyond <= 0 else 0.5 * (beyond <= gun.kind.allowance)
    return count * foe.worth


def _can_tag(outlook: Outlook, unit: Figure, foe: Figure) -> bool:
    near = between(unit.body, foe.body) <= outlook.battle.rules.specialty.targeting
    return near and outlook.in_sight(unit, foe)


def _lookout(outlook: Outlook, unit: Figure, foe: Figure) -> Point | None:
    battle, back = outlook.battle, bearing(foe.body.at, unit.body.at)
    reach, found = battle.rules.specialty.targeting, []
    for turn in (0, 25, -25, 50, -50, 80, -80):
        for far in (reach, 0.7 * reach):
            at = rounded(ahead(foe.body.at, back + turn, far))
            way = math.dist(at, unit.body.at)
            if way <= battle.move_left(unit.name) and battle.table.holds(at, RADIUS):
                there = outlook.standing_at(unit, at)
                if _can_tag(outlook, there, foe):
                    found.append((outlook.danger(there), way, at))
    going = Going(battle, unit.name)
    return next((at for *_, at in sorted(found) if footwork.is_safe(going, at)), None)
