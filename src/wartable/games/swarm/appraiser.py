"""Fleets as a study of balance sees them."""

from collections import Counter
from random import Random

from wartable.engine.names import find
from wartable.forces import Force, Unit
from wartable.forces.appraiser import Appraiser, Holding
from wartable.games.swarm.tables import SHIP_TYPES, Rules

_LEAST_SPENT = 0.65


class FleetAppraiser(Appraiser[Rules]):
    def holdings(self, force: Force) -> list[Holding]:
        costs = {str(kind): cost for kind, cost in self.rules.ship.types.items()}
        kinds = [(find("type of ship", unit.type, costs), unit.count) for unit in force.units]
        return [Holding("Ship", kind.capitalize(), count, costs[kind]) for kind, count in kinds]

    def sketch(self, rng: Random) -> Force:
        """Mostly of one or two types, and often short of the limit, to show what a point buys."""
        costs, limit = self.rules.ship.types, self.rules.setup.points
        left = max(round(limit * rng.uniform(_LEAST_SPENT, 1)), min(costs.values()))
        taste = {kind: (0.01 + rng.random()) ** 4 / costs[kind] for kind in SHIP_TYPES}
        fleet = Counter[str]()
        while kinds := [kind for kind in SHIP_TYPES if costs[kind] <= left]:
            (kind,) = rng.choices(kinds, [taste[each] for each in kinds])
            fleet[kind] += 1
            left -= costs[kind]
        units = tuple(Unit(kind, count=fleet[kind]) for kind in SHIP_TYPES if fleet[kind])
        return Force("swarm", units=units)
