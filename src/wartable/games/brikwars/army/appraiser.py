"""Armies as a study of balance sees them."""

from random import Random

from wartable.forces import Force
from wartable.forces.appraiser import Appraiser, Holding
from wartable.games.brikwars.army import wares
from wartable.games.brikwars.army.kinds import Build
from wartable.games.brikwars.army.random_army import random_army
from wartable.games.brikwars.army.roster import roster_of
from wartable.games.brikwars.civilizations.drawing import drawn_people
from wartable.games.brikwars.tables import Rules

_MINIFIGS = 3, 8
"""Small armies fight quickly, and each of their parts counts for more."""
_MACHINES = 0, 0, 0, 1


class ArmyAppraiser(Appraiser[Rules]):
    measure = "CP"

    @property
    def has_limit(self) -> bool:
        return self.rules.setup.budget.mode == "capped"

    def holdings(self, force: Force) -> list[Holding]:
        """A machine is one part. Anything redesigned counts as its original, at its own price."""
        found = []
        for _, entry, number, _ in roster_of(self.rules, force).members():
            bought = entry.bought
            if isinstance(bought, Build):
                found.append(Holding("Machine", bought.label, number, bought.cp))
                continue
            bare = bought.cp
            for each in bought.bought:
                gear = wares.gear_named(self.rules, each.item.kind)
                group, price = "Weapon" if gear.use else "Gear", sum(cp for _, cp in each.prices)
                found.append(Holding(group, gear.name, number * each.count, price))
                bare -= price * each.count
            found.append(Holding("Troops", bought.line.name, number, bare))
        return found

    def sketch(self, rng: Random) -> Force:
        size, machines = rng.randint(*_MINIFIGS), rng.choice(_MACHINES)
        return random_army(rng, self.rules, size, machines, drawn_people(rng, self.rules))

    def line_up(self, rng: Random, count: int) -> list[Force]:
        """All of one age and people, since CP are not meant to weigh a club against a laser."""
        first = self.draw(rng)
        others = [
            random_army(rng, self.rules, rng.randint(*_MINIFIGS), rng.choice(_MACHINES), first.spec)
            for _ in range(count - 1)
        ]
        return [first, *([each for each in others if self.allows(each)] or [first])]
