"""What `greedy` does with Knights who have a mission."""

from wartable.engine import Answer
from wartable.games.brikwars.civilizations.kirsiti.mission import THEME, knights_of, quests
from wartable.games.brikwars.heuristic.counsel import Counsel
from wartable.games.brikwars.heuristic.gunnery import order
from wartable.games.brikwars.heuristic.outlook import Outlook
from wartable.games.brikwars.heuristic.specialists.errands import Errand, walk, walk_up
from wartable.games.brikwars.missions.edges import foot_on, own_edge
from wartable.games.brikwars.physics.loads import bearers
from wartable.games.brikwars.physics.strength import lifting_cost
from wartable.games.brikwars.pieces import RADIUS, TOUCH
from wartable.games.brikwars.state import Battle


def _homeward(battle: Battle, unit: str) -> list[Answer]:
    foot = foot_on(battle.table, own_edge(battle, battle.units[unit].seat), battle.place(unit))
    way_out = battle.table.clamp(foot, RADIUS + TOUCH / 2)
    return [order(unit, "withdraw"), *walk(battle, unit, way_out)]


def _fetching(outlook: Outlook, knight: str, prize: str) -> Errand:
    """A load needs both hands, so the LightSaber is put away only beside it."""
    battle = outlook.battle
    if knight in bearers(battle, prize):
        return _homeward(battle, knight)
    own = battle.profile(knight)
    liftable = lifting_cost(own.power, battle.profile(prize).mass) is not None
    if not liftable or battle.conscious(prize) or bearers(battle, prize):
        return None
    if not battle.touching(knight, prize):
        return walk_up(outlook, knight, prize) or None
    return [order(knight, "wield", items=[]) if own.held else order(knight, "lift", load=prize)]


class QuestCounsel(Counsel):
    def applies(self, battle: Battle) -> bool:
        return THEME in battle.themes

    def errand(self, outlook: Outlook, unit: str) -> Errand:
        battle, prize = outlook.battle, quests(outlook.battle).get(outlook.seat, "")
        if not prize or not battle.has(prize) or battle.carrier(unit):
            return None
        if unit == prize:
            return _homeward(battle, unit)
        knights = knights_of(battle, outlook.seat)
        if unit not in knights:
            return None
        if battle.rules.civ_kirsiti.mission.goal == "retrieve":
            return _fetching(outlook, unit, prize) if unit == knights[0] else None
        if outlook.shots(unit):
            return None
        return walk(battle, unit, battle.place(prize), 2 * RADIUS + TOUCH) or None
