"""Ships as a study of balance sees them."""

from collections import Counter
from collections.abc import Callable

from wartable.forces import Catalogue, Force, Unit
from wartable.forces.appraiser import Appraiser, Holding
from wartable.games.cosmoforce.ship import Ship
from wartable.games.cosmoforce.tables import CLASS_NAMES, Rules


class ShipAppraiser(Appraiser[Rules]):
    measure = "Elo points"
    numbers_count = False
    buys_initiative = True

    def __init__(
        self, catalogue: Catalogue[Rules], rules: Rules, build: Callable[[Rules, Unit], Ship]
    ) -> None:
        super().__init__(catalogue, rules)
        self._build = build

    def holdings(self, force: Force) -> list[Holding]:
        """A ship's first Habitat is not worth what its third is, so they are different parts."""
        ship = self._build(self.rules, force.units[0])
        found = [Holding("Class", CLASS_NAMES[ship.ship_class], 1)]
        for system, number in Counter(ship.systems).items():
            found.append(Holding("First system", system.title(), 1))
            if number > 1:
                found.append(Holding("Further system", system.title(), number - 1))
        return found
