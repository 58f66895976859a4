"""A soldier who has seen a Timmy gets it over with, by the weapon that risks least."""

from wartable.games.brikwars.heuristic.gunnery import battering, order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, may_set_out
from wartable.games.brikwars.organization.compulsion import best_attack, urge_of, way_for
from wartable.games.brikwars.specialties.timmy import RULE


def loathe(outlook: Outlook, unit: str) -> Errand:
    battle = outlook.battle
    urge = urge_of(battle, unit)
    if not urge or urge.rule != RULE or battle.carrier(unit):
        return None
    if best_attack(battle, unit, urge.targets):
        return list(battering(outlook, unit, urge.targets[0]))
    way = way_for(battle, unit, urge) if may_set_out(battle, unit) else None
    return [order(unit, "move", to=list(way.end.at))] if way else []
