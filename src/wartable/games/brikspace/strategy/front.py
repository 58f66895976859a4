"""The whole fleet where it stands, facing the enemy's next turn."""

from wartable.games.brikspace.craft import Craft, Running
from wartable.games.brikspace.heuristic.firepower import enemy_ships, nearest
from wartable.games.brikspace.strategy.arms import Cover
from wartable.games.brikspace.strategy.incoming import Incoming
from wartable.games.brikspace.strategy.prices import Prices
from wartable.games.brikspace.strategy.replies import Foe, Odds
from wartable.search import Allowance

_WATCHED = 5
_NODE = 0.15


class Front:
    """It works out an enemy ship's replies only when they are asked for."""

    def __init__(self, prices: Prices, allowance: Allowance) -> None:
        battle = self.battle = prices.battle
        self.prices, self.allowance = prices, allowance
        self.ships = [
            c for c in battle.craft.values() if c.kind == "ship" and c.side == prices.side
        ]
        self.runs = [run for run in battle.running if battle.sides[run.seat] == prices.side]
        self.cover = Cover.of(battle, self.runs)
        self._known: dict[str, tuple[Foe, Odds]] = {}

    def near(self, craft: Craft, count: int = _WATCHED) -> list[tuple[Foe, Odds]]:
        enemies = nearest(craft, enemy_ships(self.battle, self.prices.seat), count)
        return [self.facing(each) for each in enemies]

    def facing(self, enemy: Craft) -> tuple[Foe, Odds]:
        if enemy.id not in self._known:
            closest = nearest(enemy, self.ships, 1) or [enemy]
            foe = Foe(self.prices, enemy, complex(*closest[0].at))
            self._known[enemy.id] = foe, self._odds(foe, self.cover)
        return self._known[enemy.id]

    def _odds(self, foe: Foe, cover: Cover) -> Odds:
        self.allowance.spend(_NODE)
        berths = [(each, complex(*each.at)) for each in nearest(foe.ship, self.ships, _WATCHED)]
        return foe.odds(foe.options(berths, cover))

    def spared_by(self, run: Running) -> float:
        """The harm that one more defensive ability would prevent in the enemy's next turn."""
        cover = Cover.of(self.battle, [*self.runs, run])
        foes = self.near(self.battle.craft[run.ship])
        spared = sum(odds.threat - self._odds(foe, cover).threat for foe, odds in foes)
        return spared + self._shielding(cover.shielded - self.cover.shielded)

    def _shielding(self, ships: frozenset[str]) -> float:
        spared = 0.0
        for ship in self.ships:
            if ship.id in ships:
                incoming, at = Incoming(self.prices, ship), complex(*ship.at)
                spared += incoming.cost(at, shielded=False) - incoming.cost(at, shielded=True)
        return spared
