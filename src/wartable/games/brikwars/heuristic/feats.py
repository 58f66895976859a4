"""Feats, which are tried once everyone's ordinary orders are used up."""

import math
from collections.abc import Iterator, Sequence

from wartable.engine import Answer, Option
from wartable.engine.params import completions
from wartable.games.brikwars.combat.targeting import Attack
from wartable.games.brikwars.feats.again import fresh
from wartable.games.brikwars.feats.contest import CHANCE
from wartable.games.brikwars.feats.feat import FEAT, feats_left
from wartable.games.brikwars.feats.inspire import crowd
from wartable.games.brikwars.feats.leap import leap_to, limits
from wartable.games.brikwars.feats.stupendous import feat_option
from wartable.games.brikwars.folk.control import is_neutral
from wartable.games.brikwars.heuristic import footwork
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.machines.theatre import outlook_of
from wartable.games.brikwars.heuristic.outlook import Figure, Outlook
from wartable.games.brikwars.heuristic.weapons import menace
from wartable.games.brikwars.melee.locks import opponents
from wartable.games.brikwars.movement.going import BASE
from wartable.games.brikwars.movement.routes import Route
from wartable.games.brikwars.orders import hindrance
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import Point, ahead, bearing
from wartable.tabletop.measuring import rounded

_ATTACK = Attack()
_CAUTION = 0.5
"""The share of the added danger that counts against going on ahead of the army."""
_CROWD = 2
"""Fewer civilians are not worth the risk that they join the enemy."""


def plans(outlook: Outlook, crew: Sequence[str]) -> Iterator[Answer]:
    battle = outlook.battle
    for unit in [name for name in crew if feats_left(battle, name)]:
        yield from _any_way(battle, unit, "first-aid")
        for answer in _any_way(battle, unit, "fix-vehicle"):
            if battle.things[answer["machine"]].seat == outlook.seat:
                yield answer
        afresh = outlook_of(fresh(battle, unit), outlook.seat)
        for shot in afresh.shots(unit):
            yield _feat(unit, "attack-again", weapon=shot.arm.salvo.key, target=shot.foe.name)
        if sum([_is_worth_rousing(outlook, name) for name in crowd(battle, unit)]) >= _CROWD:
            yield _feat(unit, "inspire")
        if not (afresh.shots(unit) or battle.carrier(unit) or opponents(battle, unit)):
            yield from _closing_in(outlook, afresh, unit)


def _feat(unit: str, name: str, **params: object) -> Answer:
    return order(unit, FEAT, feat=name, **params)


def _is_worth_rousing(outlook: Outlook, civilian: str) -> bool:
    """He could walk up to an enemy soldier. One who could not is of use only to the objector."""
    battle = outlook.battle
    on_foot = [foe.name for foe in outlook.foes if foe.name in battle.units]
    soldiers = [name for name in on_foot if not is_neutral(battle, name)]
    reach = battle.profile(civilian).allowance
    near = any(battle.gap(civilian, name) <= reach for name in soldiers)
    return near and battle.units[civilian].seat != outlook.seat


def _any_way(battle: Battle, unit: str, name: str) -> Iterator[Answer]:
    if isinstance(option := feat_option(battle, unit, name), Option):
        yield next(completions(option.params, _feat(unit, name)))


def _closing_in(outlook: Outlook, afresh: Outlook, name: str) -> Iterator[Answer]:
    """For a hero with nobody in reach: to a place from which he can attack this very turn."""
    battle, unit = outlook.battle, outlook.figures[name]
    armed = battle.phase == "movement" or not hindrance(battle, name, _ATTACK)
    if battle.phase == "combat" or not (armed or feats_left(battle, name) > 1):
        return
    if (to := footwork.vantage(afresh, name)) and _profit(outlook, afresh, unit, to) > 0:
        yield _feat(name, "move-again", to=list(to))
    scored = [(_profit(outlook, afresh, unit, at), at) for at in _landings(outlook, unit)]
    for score, at in sorted(scored, reverse=True):
        if score > 0 and isinstance(leap_to(battle, name, at), Route):
            yield _feat(name, "leap", to=list(at))
    yield from _punches(outlook, unit)


def _profit(outlook: Outlook, afresh: Outlook, unit: Figure, at: Point) -> float:
    """Of going on ahead to attack from a place."""
    there, way = outlook.standing_at(unit, at), math.dist(at, unit.body.at)
    gain = max([shot.gain for shot in afresh.shots_from(there, way)], default=0)
    risk = _CAUTION * unit.worth * (outlook.danger(there) - outlook.danger(unit)) if gain else 0
    return CHANCE * gain - risk


def _landings(outlook: Outlook, unit: Figure) -> Iterator[Point]:
    battle, start = outlook.battle, unit.body.at
    for foe in outlook.nearest(unit)[:3]:
        back = bearing(foe.body.at, start)
        for _, reach in menace(unit.kind, foe.kind)[:2]:
            for turn in (0, 60, -60, 180):
                at = rounded(ahead(foe.body.at, back + turn, BASE + 0.8 * reach))
                near = math.dist(at, start) <= limits(battle.rules)[0]
                if near and battle.table.holds(at, RADIUS) and outlook.has_room(unit, at):
                    yield at


def _punches(outlook: Outlook, unit: Figure) -> Iterator[Answer]:
    """At a wall that he touches, if it hides the nearest enemy and he has found no way round."""
    battle = outlook.battle
    if battle.activation(unit.name).travelled:
        return
    for foe in outlook.nearest(unit)[:1]:
        for layer in battle.cover(unit.name, foe.name)[:1]:
            if layer in battle.terrain and battle.touching(unit.name, layer):
                yield _feat(unit.name, "punch-wall", wall=layer)
