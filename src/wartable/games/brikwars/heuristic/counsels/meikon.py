"""Commandos snipe from cover, patch up what is at hand and scramble doors."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.meikon.mobile_base import MOBILE_BASE
from wartable.games.brikwars.civilizations.meikon.teamwork import SURVIVAL, d6_chance
from wartable.games.brikwars.heuristic.chores import any_way
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import may_set_out
from wartable.games.brikwars.movement.routes import Route, route_to
from wartable.games.brikwars.pieces import RADIUS
from wartable.games.brikwars.state import Battle
from wartable.tabletop import ahead, sight
from wartable.tabletop.measuring import rounded
from wartable.tabletop.solids import Body, between

_WATCHERS = 6
"""The nearest enemies, whose eyes it thinks of."""
_WAYS, _SHARES = range(0, 360, 30), (0.3, 0.6, 0.85)


class MeikonCounsel(Counsel):
    def applies(self, battle: Battle) -> bool:
        return SURVIVAL in battle.themes or MOBILE_BASE in battle.themes

    def first(self, outlook: Outlook, crew: list[str]) -> Iterator[Answer]:
        for unit in filter(outlook.battle.carrier, crew):
            yield from any_way(outlook.battle, unit, "take-bank")

    def errand(self, outlook: Outlook, unit: str) -> list[Answer] | None:
        battle = outlook.battle
        if SURVIVAL not in battle.profile(unit).traits.names or battle.activation(unit).attacks:
            return None
        gain = max([shot.gain for shot in outlook.shots(unit)], default=0)
        for aid in any_way(battle, unit, "first-aid"):
            was = battle.things[aid["patient"]].was
            if was and was.cp * d6_chance(battle.rules.civ_meikon.commando_aid.needs) / 2 > gain:
                return [aid]
        for job in () if gain else ("field-repair", "scramble"):
            if answers := list(any_way(battle, unit, job)):
                return answers
        if gain and not battle.is_public(unit):
            return []
        return _taking_cover(outlook, unit)


def _taking_cover(outlook: Outlook, unit: str) -> list[Answer] | None:
    """Where no enemy near has a clear view of it, and it has one of them in its sights."""
    battle, body = outlook.battle, outlook.battle.body(unit)
    if not may_set_out(battle, unit) or not outlook.foes:
        return None
    foes = sorted(outlook.foes, key=lambda foe: between(body, foe.body))[:_WATCHERS]
    reach, left = battle.profile(unit).longest_reach, battle.move_left(unit)
    if between(body, foes[0].body) > reach + left:
        return None

    def will_do(there: Body) -> bool:
        solids = battle.land.opaque
        unseen = all(sight.sight(foe.body, there, solids).blocked for foe in foes)
        targets = (foe.body for foe in foes if between(there, foe.body) <= reach)
        return unseen and any(sight.sees(there, target, solids) for target in targets)

    for share, way in product(_SHARES, _WAYS):
        to = rounded(ahead(body.at, way, share * left))
        if battle.table.holds(to, RADIUS) and will_do(replace(body, at=to)):
            route = route_to(battle, unit, to)
            if isinstance(route, Route) and not route.falls:
                return [order(unit, "move", to=list(to))]
    return None
